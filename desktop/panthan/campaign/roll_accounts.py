"""What the log says of a roll, as the fields of its entry."""

from typing import Any

from panthan.campaign.log_naming import Naming
from panthan.campaign.roll_context import RollContext
from panthan.model import strangers
from panthan.model.log import LogEntry, Throw
from panthan.rules import roll_state, roll_words
from panthan.rules.words import count, listed
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience


def _naming(context: RollContext) -> Naming:
    return Naming(context.called, context.characters, context.unknown if context.as_strangers else {})


def of_round(context: RollContext) -> dict[str, Any]:
    state, rules, naming = context.state, context.rules, _naming(context)
    throws, heroic = [], False
    for place, side in enumerate(state.sides):
        if side.roll:
            who = context.character(place)
            colour = who.colour if who and place not in naming.strangers else None
            name, result = strangers.with_capitals(naming.whole[place]), roll_words.result(state, place, rules)
            throws.append(Throw(name=name, colour=colour, roll=side.roll, result=result))
            heroic |= bool(side.roll.complete and who and not who.npc)
    return naming.fields | {
        "headline": strangers.with_capitals(roll_words.headline(state, naming.whole, rules)),
        "detail": strangers.with_capitals(roll_words.detail(state, naming.short, rules)),
        "highlight": heroic or state.race_is_run,
        "throws": throws,
    }


def amended(campaign: Campaign, entry: LogEntry, before: dict[str, Any], after: dict[str, Any]) -> LogEntry:
    """A round's line after a change to the round, from its fields. Words that the GM has written in it stay."""

    def saying(fields: dict[str, Any]) -> LogEntry:
        return entry.but(**fields | {"highlight": entry.highlight, "names": {**entry.names, **fields["names"]}})

    # Compared as they are told, since somebody may have been renamed in the meantime.
    told, unedited = campaign.seen_by(Audience.GM).told([entry, saying(before)])
    edited = (field for field in ("headline", "detail") if getattr(told, field) != getattr(unedited, field))
    return saying(after).but(**{field: getattr(entry, field) for field in edited})


def of_ending(context: RollContext) -> dict[str, Any]:
    state, naming = context.ahead, _naming(context)
    return naming.fields | {
        "headline": strangers.with_capitals(roll_words.verdict(state, naming.whole)),
        "detail": strangers.with_capitals(f"{listed(naming.whole)}, {count(state.round, 'round')}"),
        "highlight": roll_state.is_over(state),
    }
