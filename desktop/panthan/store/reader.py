"""A campaign as one audience may read it. Pages, the players' window, sheets, exports and search filter nothing.

`Reader` builds all that it gives from a few abstract methods, and only those decide what the audience sees.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from enum import Enum
from itertools import pairwise
from typing import Any, ClassVar, TypeVar

from panthan.model import naming, strangers
from panthan.model.bands import stem_of
from panthan.model.character import Character, Status
from panthan.model.cover import Cover
from panthan.model.embeds import Embedded, Enclosures, enclosures_of
from panthan.model.entry import Entry
from panthan.model.holding import THE_PARTY, holder_of, thing_of
from panthan.model.issuing import stamp_of
from panthan.model.kinds import KINDS, kind_of
from panthan.model.kinds.calendar import CALENDAR, Calendar
from panthan.model.kinds.event import day_of
from panthan.model.kinds.item import PARTY
from panthan.model.kinds.map import PINS, SHOWS, Map, Pin
from panthan.model.links import Link, flattened, linkable, rewritten
from panthan.model.log import FATE_OF, LogEntry
from panthan.model.map_view import MapView, PinView
from panthan.model.optional_games import Game
from panthan.model.record import Record
from panthan.model.relation import TIE, Bond
from panthan.model.secrecy import for_players, is_shown, summary_for_players
from panthan.model.session import Session
from panthan.model.summary import Moment, Summary
from panthan.model.tiles import SIGNATURE
from panthan.model.veils import veil_for
from panthan.model.views import CharacterView, EntryView
from panthan.rules.items import Thing, in_order
from panthan.rules.ledger import Line
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.rules.words import plainly
from panthan.store import index, lineage, maps, play, search
from panthan.store.catalogue import DATED_KINDS
from panthan.store.line_search import LineSearch
from panthan.store.records import Records
from panthan.store.search import Found

_V = TypeVar("_V", bound=Value)


_READ_AHEAD = 40


class Audience(Enum):
    GM = "the GM"
    PLAYERS = "players"


class Reader(ABC):
    """What is in the bin, or not for this audience, is None or left out."""

    #: Whether the audience is let into the secrets.
    secrets: ClassVar[bool]

    def __init__(self, records: Records) -> None:
        self._records, self._catalogue = records, records.catalogue

    @abstractmethod
    def _knows(self, summary: Summary | None) -> bool:
        """Whether it may be named. None is something that is gone for good."""

    @abstractmethod
    def _value(self, value: _V) -> _V: ...

    @abstractmethod
    def _summary(self, summary: Summary) -> Summary: ...

    def snapshot(self) -> AbstractContextManager[None]:
        return self._records.database.snapshot()

    def veiled(self, text: str) -> str:
        def veil(link: Link) -> str | None:
            summary = self._catalogue.resolve(link)
            return None if summary is None or self._knows(summary) else veil_for(link, summary)

        return text if self.secrets else rewritten(text, veil)

    @property
    def campaign_name(self) -> str:
        return self.veiled(self._records.info().name)

    @property
    def hidden_games(self) -> tuple[Game, ...]:
        return play.hidden_games(self._records)

    def rules(self, character: Character | None = None) -> Ruleset:
        return self._records.rules(character)

    def picture(self, picture_id: str | None) -> bytes | None:
        """Its hash can only be had from something that shows it. A map's is given by `map_view` alone."""
        content = self._records.picture(picture_id)
        return None if content and content.startswith(SIGNATURE) else content

    def embedded(self, link: Link) -> Embedded | None:
        """What ![[link]] shows: the public text of what is not secret, even for the GM, who may read it aloud."""
        summary = self.resolve(link)
        if not summary or summary.secret or not (record := self.record(summary.id)):
            return None
        text = record.description if isinstance(record, Character) else record.body
        return Embedded(summary.id, summary.called, text)

    def _enclosures(self, *records: Record) -> Enclosures:
        texts = (text for record in records for text in record.text_fields.values())
        return enclosures_of(texts, self.embedded, self.picture)

    def summary(self, record_id: str) -> Summary | None:
        return self._live(self._catalogue.summary(record_id))

    def may_name(self, record_id: str) -> bool:
        """Whether the audience knows of it, in the bin or not."""
        return self._knows(self._catalogue.summary(record_id))

    def resolve(self, link: Link) -> Summary | None:
        return self._live(self._catalogue.resolve(link))

    def binned(self, link: Link) -> Summary | None:
        """What a link that leads nowhere led to, if that is in the bin."""
        summary = self._catalogue.resolve(link)
        return self._summary(summary) if summary and summary.binned and self._knows(summary) else None

    def _live(self, summary: Summary | None) -> Summary | None:
        return self._summary(summary) if summary and not summary.binned and self._knows(summary) else None

    def listed(self, kinds: Iterable[str], **how: Any) -> Sequence[str]:
        """Ids, as `Catalogue.listed` gives them."""
        return self._catalogue.listed(kinds, secrets=self.secrets, **how)

    def tags(self, kinds: Iterable[str]) -> Sequence[str]:
        return self._catalogue.tags(kinds) if self.secrets else ()

    def has_many_secrets(self) -> bool:
        return self.secrets and len(self._catalogue.secrets_by_choice(2)) > 1

    def tables(self) -> list[Summary]:
        return self._catalogue.tables() if self.secrets else []

    def secrets_named_in(self, record: Record) -> list[Summary]:
        """Those whose names players can read in its texts, since they are plain words and not links."""
        summary = self._catalogue.summary(record.id)
        if not self.secrets or summary is None or summary.secret:
            return []
        texts = [text for name, text in record.text_fields.items() if is_shown(record, name)]
        keys = naming.plainly_named("\n".join(texts), self._catalogue.secret_titles())
        named = filter(None, map(self._catalogue.summary, keys))
        # A name that something known has too gives nothing away.
        return [one for one in named if one.kind != "session" and self._catalogue.resolve(Link(one.title)) == one]

    def mentions_of(self, summary: Summary, most: int = -1) -> list[Summary]:
        found = self._catalogue.mentions_of(summary, secrets=self.secrets, most=most)
        return [self._for_their_band(one) for one in map(self._live, found) if one]

    def bonds(self, record_id: str, role: str = TIE) -> tuple[Bond, ...]:
        return self._seen(self._catalogue.bonds(record_id, role))

    def ties(self) -> tuple[Bond, ...]:
        """Everybody's."""
        return self._seen(self._catalogue.ties())

    def _seen(self, bonds: Iterable[Bond]) -> tuple[Bond, ...]:
        return tuple(
            Bond(self._value(bond.relation), self._summary(bond.source), self._summary(bond.target))
            for bond in bonds
            if self._sees(bond)
        )

    def _sees(self, bond: Bond) -> bool:
        if self.secrets:
            return True
        pin = bond.relation.data
        covered = isinstance(pin, Pin) and maps.cover_of(self._records, bond.source.id).hides(pin.spot)
        return not (bond.secret or covered) and self._knows(bond.source) and self._knows(bond.target)

    def bands(self) -> Mapping[str, tuple[str, ...]]:
        """For each NPC who is in a band, the ids of all its members."""
        return self._catalogue.bands(secrets=self.secrets)

    def secret_among(self, members: Sequence[str]) -> int:
        return len(self._catalogue.secret_titles().keys() & members) if self.secrets else 0

    def _for_their_band(self, summary: Summary) -> Summary:
        return summary._replace(members=self.bands().get(summary.id, ())) if stem_of(summary.title) else summary

    def by_name(self, typed: str, most: int, kinds: Collection[str] = (), *, banded: bool = True) -> list[Summary]:
        """A band is given once, as its first member with `members` filled in, unless a number is typed."""
        banded = banded and not search.has_a_number(typed)
        found = search.by_name(self._catalogue, typed, secrets=self.secrets, most=most, kinds=kinds, banded=banded)
        shown = ((whole, seen) for whole in found if (seen := self._live(whole)))
        # The match may have been in a link that this audience is not shown.
        named = [seen for whole, seen in shown if seen.title == whole.title or _has_words(seen.title, typed)]
        return list(map(self._for_their_band, named)) if banded else named

    def search(self, typed: str, most: int = -1, *, banded: bool = True) -> list[Found]:
        """Those that have every word, names first. Bands are as in `by_name`."""
        banded = banded and not search.has_a_number(typed)
        if not (words := search.words_of(typed)):
            return []
        with self.snapshot():
            found = {summary.id: Found(summary) for summary in self.by_name(typed, most, banded=banded)}
            others = (
                search.by_text(self._catalogue, words, secrets=self.secrets, most=most, banded=banded)
                if len(found) != most
                else ()
            )
            self._records.read_entries_ahead(one.id for one in others[:_READ_AHEAD])
            for summary in map(self._summary, others):
                if summary.id not in found and len(found) != most and (record := self.record(summary.id)):
                    text = index.without_markup("\n".join(index.readable(record, summary)))
                    if self.secrets or _has_words(f"{summary.title}\n{text}", typed):
                        shown = self._for_their_band(summary) if banded else summary
                        found[summary.id] = Found(shown, search.snippet(text, words))
            return list(found.values())

    def lines(self) -> LineSearch:
        """For searching logs and ledgers."""
        return self._records.cache.get("until any write", type(self), lambda: LineSearch(self._records, self))

    def record(self, record_id: str) -> Record | None:
        return self.entry(record_id) or self.character(record_id)

    def character(self, character_id: str) -> Character | None:
        stored = self._records.find_character(character_id)
        if stored is None or not self.summary(character_id):
            return None
        # Worked out again when the character changes, or the name or secrecy of anything.
        return self._records.cache.get(
            f"characters/{character_id}", (type(self), self.names_as_they_are), lambda: self._character(stored)
        )

    @property
    def names_as_they_are(self) -> object:
        """The same until anything is made, deleted, renamed, hidden or made known."""
        return self._records.cache.mark("as they are")

    def _character(self, character: Character) -> Character:
        if any(line.names for line in character.ledger):
            ledger = (
                line.model_copy(update={"reason": self._told(line.reason, line.names)}) for line in character.ledger
            )
            character = character.model_copy(update={"ledger": tuple(ledger)})
        return self._value(character)

    def party(self, most: int | None = None) -> list[Character]:
        with self.snapshot():
            return list(filter(None, map(self.character, self.listed(["player"], states=[""], order="age")[:most])))

    def character_view(self, character: Character) -> CharacterView | None:
        """`character` is as stored, as read here, or made from those: as they were after some session, for one."""
        with self.snapshot():
            if not self.summary(character.id):
                return None
            shown, portrait = self._character(character), self.picture(character.portrait)
            issued = self._stamp() if not character.npc and shown == self.character(character.id) else ""
            # Every sheet, file, export and copy is made from a view.
            shown = shown.model_copy(update={"private_notes": ""}) if shown.private_notes else shown
            bonds, enclosures = self.bonds(character.id), self._enclosures(shown)
            return CharacterView(
                shown, self.rules(character), portrait, bonds, issued, enclosures=enclosures, fate=self._fate(character)
            )

    def fates(self, character: Character) -> list[LogEntry]:
        """The lines of the log that tell how they left play or came back, the latest first."""
        # Looking costs a pass over the whole log, and most characters have never left.
        return list(self.told(play.fates_of(self._records, character.id))) if "status" in character.revisions else []

    def _fate(self, character: Character) -> LogEntry | None:
        fates = [] if character.status is Status.ACTIVE else self.fates(character)
        return next((one for one in fates[:1] if one.kind == FATE_OF[character.status]), None)

    def character_views(self, characters: Iterable[Character] | None = None) -> list[CharacterView]:
        """By default, everyone."""
        with self.snapshot():
            wanted = self._records.characters() if characters is None else characters
            return list(filter(None, map(self.character_view, wanted)))

    def _stamp(self) -> str:
        info, database = self._records.info(), self._records.database
        try:
            written = database.path.stat().st_mtime
        except OSError:
            return ""
        return "" if info.personal else stamp_of(info.id, written, database.value(lineage.WRITES) or 0)

    def entry(self, entry_id: str) -> Entry | None:
        stored = self._records.find_entry(entry_id)
        return self._value(stored) if stored and self.summary(entry_id) else None

    def parts(self, entry_id: str, role: str) -> tuple[Entry, ...]:
        """The entries that it leads to by that role, in their order."""
        bonds = filter(self._sees, self._catalogue.parts(entry_id, role))
        return tuple(filter(None, (self.entry(bond.target.id) for bond in bonds)))

    def calendar(self) -> Calendar | None:
        """None while the campaign does not count days."""
        entry = self.entry(CALENDAR)
        return entry.details if entry and isinstance(entry.details, Calendar) else None

    def moments(self, after: int | None = None) -> list[Moment]:
        """The events and sessions that have a day, the earliest first."""
        days = {key: day for key, day in self._catalogue.days().items() if after is None or day > after}
        held = self._catalogue.summaries(tuple(days), DATED_KINDS)
        return [Moment(day, summary) for key, day in days.items() if (summary := self._live(held.get(key)))]

    def holder(self, item_id: str) -> Summary | None:
        """Who has it, as far as the audience knows."""
        key = holder_of(self._records.find_entry(item_id))
        return THE_PARTY if key == PARTY else self.summary(key) if key else None

    def held_by(self, holder: str) -> dict[str, Thing]:
        """The items of a character, a place or the party, by id."""
        if who := self.character(holder):
            return in_order(who.items)
        entries = map(self.entry, self._records.held_by(holder) if holder == PARTY or self.summary(holder) else ())
        return in_order({entry.id: thing_of(entry) for entry in entries if entry})

    def session(self, session_id: str) -> Session | None:
        stored = self._records.find_session(session_id) if self.summary(session_id) else None
        if stored is None:
            return None
        present = tuple(key for key in stored.present if self.may_name(key))
        return self._value(stored.model_copy(update={"present": present}))

    def entry_view(self, entry_id: str, *, pictures: bool = True) -> EntryView | None:
        with self.snapshot():
            if not (entry := self.entry(entry_id)):
                return None
            session = self.session(entry_id) if entry.kind == "session" else None
            kind = kind_of(entry.kind)
            parts = {role: self.parts(entry_id, role) for role in kind.roles if role != PINS}
            return EntryView(
                entry,
                self.bonds(entry_id),
                self._enclosures(entry, *parts.get(kind.owns, ())) if pictures else Enclosures(),
                session,
                tuple(self.told(play.deeds_of(self._records, entry_id))) if session else (),
                parts,
                self.holder(entry_id),
                "" if (day := day_of(entry.details)) is None else (self.calendar() or Calendar()).words(day),
            )

    def entry_views(self, *, pictures: bool = True) -> list[EntryView]:
        """Kind by kind: sessions by number, and the others by title."""
        with self.snapshot():
            keys = (key for kind in KINDS for key in self.listed([kind]))
            return [view for key in keys if (view := self.entry_view(key, pictures=pictures))]

    def map_view(self, map_id: str, *, pixels: bool = True) -> MapView | None:
        with self.snapshot():
            entry, stored = self.entry(map_id), self._records.find_entry(map_id)
            if not (entry and stored and isinstance(entry.details, Map) and isinstance(stored.details, Map)):
                return None
            cover, trail = maps.cover_of(self._records, map_id), stored.details.trail
            withheld = Cover() if self.secrets else cover
            pins = tuple(
                PinView(
                    target,
                    pin.spot,
                    hidden=relation.secret or (target.secret and not pin.keeps_secret),
                    covered=cover.hides(pin.spot),
                )
                for relation, _, target in self.bonds(map_id, PINS)
                if isinstance(pin := relation.data, Pin)
            )
            return MapView(
                entry,
                entry.details,
                pins,
                cover,
                tuple(leg for leg in pairwise(trail) if not any(map(withheld.hides, leg))),
                trail[-1] if trail and not withheld.hides(trail[-1]) else None,
                next((bond.target for bond in self.bonds(map_id, SHOWS)), None),
                maps.tiles_of(self._records, stored.details, withheld) if pixels else None,
                self.secrets,
            )

    def log(self, session_id: str | None, most: int | None = None) -> list[LogEntry]:
        """The latest first. None is for what happened outside any session."""
        return list(self.told(play.entries_of(self._records, session_id, most)))

    def latest_roll(self) -> LogEntry | None:
        return next(self.told(play.open_rolls(self._records)), None)

    def told(self, entries: Iterable[LogEntry]) -> Iterator[LogEntry]:
        """Lines of the log with the names of today. The GM's say whether players can read them."""
        for entry in entries:
            doers = [self._catalogue.summary(key) for key in entry.about]
            secret = entry.secret or any(doer is None or doer.secret for doer in doers)
            if self.secrets or not secret:
                yield self._value(self._retold(entry, secret))

    def told_line(self, line: Line) -> Line:
        """A line of a ledger, in the same way."""
        return self._value(line.model_copy(update={"reason": self._told(line.reason, line.names)}))

    def _retold(self, entry: LogEntry, secret: bool) -> LogEntry:
        as_written = all(self._is_called(key, words) for words, key in entry.names.items())
        if as_written and secret == entry.secret and "[[" not in entry.headline + entry.detail:
            return entry

        def told(text: str) -> str:
            return flattened(self._told(text, entry.names))

        throws = tuple(throw.model_copy(update={"name": told(throw.name)}) for throw in entry.throws)
        texts = {"headline": told(entry.headline), "detail": told(entry.detail)}
        return entry.model_copy(update={**texts, "throws": throws, "secret": secret})

    def _is_called(self, record_id: str, words: str) -> bool:
        summary = self._catalogue.summary(record_id)
        return summary is not None and summary.called == words and self._knows(summary)

    def _told(self, text: str, names: Mapping[str, str]) -> str:
        def tell(link: Link, record_id: str | None, linked: bool) -> str:
            summary = self._catalogue.summary(record_id) if record_id else self._catalogue.resolve(link)
            if strangers.is_stranger(link):
                known = summary if self._knows(summary) else None
                return strangers.unmasked(link, self.veiled(known.called)) if known else link.alias
            if (record_id or summary) and not self._knows(summary):
                return veil_for(link, summary)
            if summary is None or naming.follows(link, summary):
                return link.typed if linked else link.name
            title = self.veiled(summary.called)
            return link._replace(name=linkable(title)).typed if linked else title

        return naming.retold(text, names, tell)


def _has_words(text: str, typed: str) -> bool:
    folded = plainly(text)
    return all(word in folded for word in search.words_of(typed))


class GmReader(Reader):
    secrets = True

    def _knows(self, summary: Summary | None) -> bool:
        return True

    def _value(self, value: _V) -> _V:
        return value

    def _summary(self, summary: Summary) -> Summary:
        return summary


class PlayersReader(Reader):
    secrets = False

    def _knows(self, summary: Summary | None) -> bool:
        return summary is not None and not summary.secret and (summary.is_character or summary.kind in KINDS)

    def _value(self, value: _V) -> _V:
        return for_players(value, self.veiled)

    def _summary(self, summary: Summary) -> Summary:
        return summary_for_players(summary, self.veiled)

    def handed_out(self, entry_id: str) -> EntryView | None:
        """Its title and text as players will read them, though it is a secret until the GM hands it over."""
        stored = self._records.find_entry(entry_id)
        if stored is None or stored.binned or stored.kind not in KINDS:
            return None
        shown = self._value(stored)
        return EntryView(shown, enclosures=self._enclosures(shown))
