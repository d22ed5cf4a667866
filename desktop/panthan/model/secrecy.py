"""What players may see, field by field. Whatever is not listed here, or in a kind's details, they do not."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from panthan.model.character import NOT_FIELDS, Character
from panthan.model.entry import Entry
from panthan.model.kind import Details
from panthan.model.log import LogEntry, Throw
from panthan.model.record import Record
from panthan.model.relation import Relation
from panthan.model.session import Session
from panthan.model.summary import Summary
from panthan.rules.creation import Build
from panthan.rules.dice import Roll
from panthan.rules.items import Thing
from panthan.rules.ledger import Line
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import FrozenDict, Value

_V = TypeVar("_V", bound=Value)
#: Gives a text without the names of the secrets that it links to.
Veil = Callable[[str], str]

_LISTS: dict[type, str] = {
    Character: "id kind status name player description gear aspects skill_notes portrait colour build draft "
    "built_under own_rules ledger revisions items purse",
    Thing: "name text quantity weapon dice skills",
    Line: "id revisions kind amount rating mark effect dice reason session_id session date position removed",
    Entry: "id kind title body details",
    Session: "id number date state title present",
    Relation: "id source role target data",
    LogEntry: "id session_id date kind headline detail highlight throws",
    Throw: "name colour roll result",
    Summary: "id kind title state people occupation honor",
}
SHOWN = {kind: frozenset(names.split()) for kind, names in _LISTS.items()}
#: The game's own values, which have no secrets.
_WHOLE = (Build, Ruleset, Roll)


def for_players(value: _V, veil: Veil = str) -> _V:
    """A copy with the fields that are listed, their texts veiled, and every other field at its default."""
    shown = value.SHOWN if isinstance(value, Details) else SHOWN[type(value)]
    fields = {name: _inside(getattr(value, name), veil) for name in shown}
    if isinstance(value, Character):
        # Even its revision marks would tell a player that the GM has been writing in a field.
        marks = {name: chain for name, chain in value.revisions.items() if is_shown(value, name) or name in NOT_FIELDS}
        fields["revisions"] = FrozenDict(marks)
        fields["items"] = FrozenDict({key: one for key, one in fields["items"].items() if not value.items[key].secret})
    return cast(_V, type(value).model_construct(**fields))


def _inside(value: Any, veil: Veil) -> Any:
    if isinstance(value, str):
        return veil(value) if "[[" in value else value
    if isinstance(value, tuple):
        items = (_inside(item, veil) for item in value)
        return tuple(items) if type(value) is tuple else type(value)(*items)
    if isinstance(value, Value):
        return value if isinstance(value, _WHOLE) else for_players(value, veil)
    if isinstance(value, Mapping):
        return FrozenDict({key: _inside(item, veil) for key, item in value.items()})
    return value


def summary_for_players(summary: Summary, veil: Veil) -> Summary:
    return Summary(**{name: _inside(getattr(summary, name), veil) for name in SHOWN[Summary]})


def is_shown(record: Record, field: str) -> bool:
    """`field` is as `text` takes it."""
    return field.partition(".")[0] in SHOWN[type(record)] or (
        isinstance(record, Entry) and field in record.details.SHOWN
    )
