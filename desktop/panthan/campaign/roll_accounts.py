"""What the log says of a roll, as the fields of its entry."""

from typing import Any

from panthan.campaign.roll_context import RollContext, namesakes, numbered
from panthan.model import strangers
from panthan.model.log import LogEntry, Throw
from panthan.model.naming import handle_of
from panthan.rules import roll_state, roll_words
from panthan.rules.party import short_names
from panthan.rules.words import count, listed
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience


class _Naming:
    """The sides' names in the log. A stranger is in nobody else's number or short name, which would give them away."""

    def __init__(self, context: RollContext) -> None:
        self.strangers = context.unknown if context.as_strangers else {}
        others = [name for place, name in enumerate(context.called) if place not in self.strangers]
        self.whole = numbered(others)
        self.short = short_names(self.whole)
        ids, numbers = {}, namesakes(context.called)
        for before, (place, key) in enumerate(self.strangers.items()):
            name = context.called[place]
            link = strangers.link_to(name, numbers[place], before)
            self.whole.insert(place, link.typed)
            self.short.insert(place, link.typed)
            ids[handle_of(link)] = key
            if name not in (*others, *self.short):
                # The GM reads the name, and may write it when editing the line.
                ids[name] = key
        about = [key for key in context.characters if key not in self.strangers.values()]
        self.fields = {"about": about, "names": ids}


def of_round(context: RollContext) -> dict[str, Any]:
    state, rules, naming = context.state, context.rules, _Naming(context)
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


def amended(campaign: Campaign, entry: LogEntry, before: RollContext, after: RollContext) -> LogEntry:
    """A round's line after a change to the round. Words that the GM has written in it stay."""

    def saying(context: RollContext) -> LogEntry:
        fields = of_round(context)
        return entry.but(**fields | {"highlight": entry.highlight, "names": {**entry.names, **fields["names"]}})

    # Compared as they are told, since somebody may have been renamed in the meantime.
    told, unedited = campaign.seen_by(Audience.GM).told([entry, saying(before)])
    edited = (field for field in ("headline", "detail") if getattr(told, field) != getattr(unedited, field))
    return saying(after).but(**{field: getattr(entry, field) for field in edited})


def of_ending(context: RollContext) -> dict[str, Any]:
    state, naming = context.ahead, _Naming(context)
    return naming.fields | {
        "headline": strangers.with_capitals(roll_words.verdict(state, naming.whole)),
        "detail": strangers.with_capitals(f"{listed(naming.whole)}, {count(state.round, 'round')}"),
        "highlight": roll_state.is_over(state),
    }
