"""Characters and entries with all that it takes to show them, and the one place where secrets are removed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from panthan.model.character import Character
from panthan.model.embeds import Enclosures
from panthan.model.entry import Bond, Entry
from panthan.model.links import Link, rewritten
from panthan.model.session import Session, State
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing

if TYPE_CHECKING:
    from panthan.model.log import LogEntry

_Record = TypeVar("_Record", Character, Entry)
#: What players read in place of each link to a secret.
Veils = Mapping[Link, str]


@dataclass(frozen=True)
class CharacterView:
    character: Character
    rules: Ruleset = field(repr=False)
    #: A JPEG.
    portrait: bytes | None = field(default=None, repr=False)
    veils: Veils = field(default_factory=dict)
    bonds: tuple[Bond, ...] = ()
    #: The stamp of the campaign that gave it out as all that it holds of them. See issuing.py.
    issued: str = field(default="", compare=False)
    #: Of one read from a file: a sentence for the portrait, and for each line of the ledger, that could not be.
    unread: tuple[str, ...] = ()
    enclosures: Enclosures = field(default_factory=Enclosures, compare=False)

    @cached_property
    def standing(self) -> Standing:
        return self.character.standing(self.rules)


@dataclass(frozen=True)
class EntryView:
    entry: Entry
    veils: Veils = field(default_factory=dict)
    bonds: tuple[Bond, ...] = ()
    enclosures: Enclosures = field(default_factory=Enclosures)
    session: Session | None = None
    #: The highlights of a session's log.
    deeds: tuple["LogEntry", ...] = ()

    @property
    def secret(self) -> bool:
        return self.entry.secret or (self.session is not None and self.session.state is State.PLANNED)


def for_players(character_views: Iterable[CharacterView]) -> list[CharacterView]:
    """What may be shown to players: no secret character, and no trace of the GM's notes or tags."""
    return [
        replace(
            one,
            character=_without_notes(one.character, one.veils),
            veils={},
            bonds=open_bonds(one.bonds),
            enclosures=one.enclosures.only_of(one.character.description),
        )
        for one in character_views
        if not one.character.secret
    ]


def entries_for_players(entry_views: Iterable[EntryView]) -> list[EntryView]:
    return [
        EntryView(
            _public(one.entry, one.veils),
            bonds=open_bonds(one.bonds),
            enclosures=one.enclosures.only_of(one.entry.body),
            session=one.session,
            deeds=tuple(deed for deed in one.deeds if not deed.secret),
        )
        for one in entry_views
        if not one.secret
    ]


def open_bonds(bonds: Iterable[Bond]) -> tuple[Bond, ...]:
    return tuple(
        Bond(bond.tie, bond.source._replace(tags=()), bond.target._replace(tags=()))
        for bond in bonds
        if not bond.secret
    )


def _public(record: _Record, veils: Veils) -> _Record:
    record = record.but(gm_notes="", tags=())
    for name, text in record.text_fields.items() if veils else ():
        record = record.with_text(name, rewritten(text, veils.get))
    return record


def _without_notes(character: Character, veils: Veils) -> Character:
    # Even the revision marks would tell a player that the GM has been writing about them.
    revisions = {name: marks for name, marks in character.revisions.items() if name != "gm_notes"}
    return _public(character, veils).but(revisions=revisions)
