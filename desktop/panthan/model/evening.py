"""All that a GM needs to run the next session from paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from panthan.model.bestiary import Preview
from panthan.model.entry import Entry
from panthan.model.kinds.clock import Clock
from panthan.model.views import CharacterView, EntryView


class Contender(NamedTuple):
    name: str
    foe: bool
    #: Before any is lost.
    dice: int
    #: What they are made of, such as "Brawn 4 + Arms 3".
    made_of: str


class Fight(NamedTuple):
    contenders: tuple[Contender, ...] = ()
    #: Why its words could not be read.
    trouble: str = ""


class Scene(NamedTuple):
    """A scene, the opening of an adventure, or a session's preparation. Its text is its entry's GM's notes."""

    title: str
    view: EntryView
    fights: tuple[Fight, ...]
    #: Whether it is ticked off when it has been played.
    to_play: bool = False


@dataclass(frozen=True)
class Evening:
    #: The session's.
    title: str
    today: str
    last_time: EntryView | None
    #: By the title of their adventure or session.
    scenes: Mapping[str, tuple[Scene, ...]]
    #: All whom the scenes link to, each with the name that they go by. A band is there once.
    people: tuple[tuple[str, CharacterView], ...]
    beasts: tuple[Preview, ...]
    #: The places, items and other entries that the scenes link to.
    lore: tuple[EntryView, ...]
    clocks: tuple[tuple[Entry, Clock], ...]
    #: A day and what falls on it.
    deadlines: tuple[tuple[str, str], ...]
    threads: tuple[str, ...]
    #: As players are to read them.
    handouts: tuple[EntryView, ...]
