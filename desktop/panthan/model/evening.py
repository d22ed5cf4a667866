"""All that a GM needs to run the next session from paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from panthan.model.bestiary import Preview
from panthan.model.kinds.clock import Clock
from panthan.model.map_view import MapView
from panthan.model.markdown.blocks import Block
from panthan.model.views import CharacterView, EntryView
from panthan.rules.conflict.state import Combatant


class Contender(NamedTuple):
    name: str
    foe: bool
    #: Before any is lost.
    dice: int
    #: What they are made of, such as "Brawn 4 + Arms 3".
    made_of: str
    character: str | None


class Fight(NamedTuple):
    contenders: tuple[Contender, ...] = ()
    #: Why its words could not be read.
    trouble: str = ""
    #: Of a Conflict, in place of contenders.
    combatants: tuple[Combatant, ...] = ()


class Scene(NamedTuple):
    """A scene, the opening of an adventure, or a session's preparation. Its text is its entry's GM's notes."""

    title: str
    view: EntryView
    #: By the paragraph that prepares each.
    fights: Mapping[Block, Fight]
    #: Whether it is ticked off when it has been played.
    to_play: bool = False


@dataclass(frozen=True)
class Evening:
    #: The session's.
    title: str
    today: str
    last_time: EntryView | None
    #: Each group after the title of its adventure or session.
    scenes: tuple[tuple[str, tuple[Scene, ...]], ...]
    #: All whom the scenes link to, each with the name that they go by. A band is there once.
    people: tuple[tuple[str, CharacterView], ...]
    beasts: tuple[Preview, ...]
    #: The places, items and other entries that the scenes link to.
    lore: tuple[EntryView, ...]
    clocks: tuple[tuple[EntryView, Clock], ...]
    #: A day and what falls on it.
    deadlines: tuple[tuple[str, str], ...]
    threads: tuple[EntryView, ...]
    #: As players are to read them.
    handouts: tuple[EntryView, ...]
    players_maps: tuple[tuple[MapView, EntryView], ...] = ()
