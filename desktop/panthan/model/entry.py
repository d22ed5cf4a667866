"""The Journal's entries, and the ties between things."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, get_args

from pydantic import Field

from panthan.rules.ledger import Id
from panthan.rules.values import Name, Text, Value
from panthan.rules.words import caseless

EntryKind = Literal["session", "place", "faction", "thread", "note"]
KINDS: tuple[EntryKind, ...] = get_args(EntryKind)
CHARACTER_KINDS = {"player": "Player character", "npc": "NPC"}
MOST_TAGS = 50


class Entry(Value):
    """A session's entry has the session's id: its body is the recap, and its GM's notes the preparation."""

    id: Id
    kind: EntryKind
    title: Name
    #: Markdown, like the GM's notes.
    body: Text = ""
    gm_notes: Text = ""
    #: The GM's own, like the notes.
    tags: tuple[Name, ...] = Field(default=(), max_length=MOST_TAGS)
    secret: bool = False
    #: Of a thread.
    resolved: bool = False
    binned: bool = False
    #: The marks of what has come in from a vault, by which an edit there is told from an edit here.
    imported: tuple[str, ...] = ()

    @property
    def text_fields(self) -> dict[str, str]:
        """The texts that may hold links, by field."""
        return {"body": self.body, "gm_notes": self.gm_notes}

    def text(self, field: str) -> str:
        return str(getattr(self, field))

    def with_text(self, field: str, text: str) -> Self:
        return self.but(**{field: text})


class Tie(Value):
    """Read as a sentence: the source, the label, the target."""

    id: Id
    source: Id
    label: Name
    target: Id
    secret: bool = False


class Summary(NamedTuple):
    """A character or an entry, as far as a list or a link needs to know it."""

    id: str
    kind: str
    title: str
    #: Kept from players. A session that is only planned is, too.
    secret: bool
    binned: bool
    #: "draft", "retired", "dead", "resolved", "planned", "open", or nothing.
    state: str
    people: str
    occupation: str
    #: Of an NPC.
    honor: int
    tags: tuple[str, ...]

    @property
    def is_character(self) -> bool:
        return self.kind in CHARACTER_KINDS

    @property
    def called(self) -> str:
        return self.title or "Unnamed"

    @property
    def about(self) -> str:
        kind = CHARACTER_KINDS.get(self.kind) or self.kind.capitalize()
        return " · ".join(filter(None, (kind, self.occupation, self.state, "secret" * self.kept_back)))

    @property
    def kept_back(self) -> bool:
        """Secret by the GM's choice."""
        return self.secret and self.state != "planned"


class Bond(NamedTuple):
    """A tie with both its ends."""

    tie: Tie
    source: Summary
    target: Summary

    @property
    def secret(self) -> bool:
        return self.tie.secret or self.source.secret or self.target.secret

    @property
    def words(self) -> str:
        return f"{self.source.called} {self.tie.label} {self.target.called}"


def read_tags(typed: str | Iterable[str]) -> list[str]:
    """Typed, they stand between commas. Of two that differ only in case, the first stays."""
    tags: dict[str, str] = {}
    parts = re.split("[,;，、]", typed) if isinstance(typed, str) else typed
    for tag in filter(None, (part.strip().lstrip("#") for part in parts)):
        tags.setdefault(caseless(tag), tag)
    return list(tags.values())
