"""Characters and entries with all that it takes to show them. A reader makes them, for one audience."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from panthan.model.character import Character
from panthan.model.embeds import Enclosures
from panthan.model.entry import Entry
from panthan.model.gear import line_of, money_words
from panthan.model.links import flattened
from panthan.model.log import LogEntry
from panthan.model.news import Deed, News, OpenTie, cut_short
from panthan.model.relation import Bond
from panthan.model.session import Session, State
from panthan.model.summary import Summary
from panthan.rules.items import in_order
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing


def tie_of(bond: Bond, character_id: str) -> OpenTie:
    inward = bond.source.id != character_id
    other = bond.source if inward else bond.target
    return OpenTie(label=cut_short(bond.relation.label), other=cut_short(other.called), inward=inward)


@dataclass(frozen=True)
class CharacterView:
    character: Character
    rules: Ruleset = field(repr=False)
    #: A JPEG.
    portrait: bytes | None = field(default=None, repr=False)
    bonds: tuple[Bond, ...] = ()
    #: The stamp of the campaign that gave it out as all that it holds of them. See issuing.py.
    issued: str = field(default="", compare=False)
    #: Of one read from a file: a sentence for the portrait, and for each line of the ledger, that could not be.
    unread: tuple[str, ...] = ()
    #: The line of the log that tells of their death or retirement.
    fate: LogEntry | None = field(default=None, compare=False)
    enclosures: Enclosures = field(default_factory=Enclosures, compare=False)
    #: Of a player character on the way to paper or a file, or read from one. See store/news.py.
    news: News | None = field(default=None, repr=False, compare=False)

    @property
    def ties(self) -> tuple[OpenTie, ...]:
        """For paper. A player character's are those that players know of, even on the GM's copy."""
        return self.news.ties if self.news else tuple(tie_of(bond, self.character.id) for bond in self.bonds)

    @property
    def last_deed(self) -> Deed | None:
        return self.news.deed if self.news else None

    @cached_property
    def standing(self) -> Standing:
        return self.character.standing(self.rules)

    @cached_property
    def belongings(self) -> list[str]:
        """For paper: a line for each item, and one for the purse."""
        lines = [line_of(thing, self.rules) for thing in in_order(self.character.items).values()]
        return [*lines, f"Purse: {money_words(self.character.purse, self.rules)}"] if self.character.purse else lines


@dataclass(frozen=True)
class EntryView:
    entry: Entry
    bonds: tuple[Bond, ...] = ()
    enclosures: Enclosures = field(default_factory=Enclosures)
    session: Session | None = None
    #: The highlights of a session's log.
    deeds: tuple[LogEntry, ...] = ()
    #: By role: an adventure's scenes, or those that a session played.
    parts: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    #: Of an item.
    holder: Summary | None = None
    #: The day of an event or a session, in the calendar's words.
    when: str = ""

    @property
    def secret(self) -> bool:
        return self.entry.secret or (self.session is not None and self.session.state is State.PLANNED)

    @property
    def untold_deeds(self) -> list[LogEntry]:
        """Those that the recap does not hold word for word, as it does if it was begun from them."""
        recap = flattened(self.entry.body)
        lines = {" ".join(line.split()).removeprefix("- ") for line in recap.splitlines()}
        return [deed for deed in self.deeds if deed.telling not in lines]
