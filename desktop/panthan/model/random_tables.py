"""Tables to roll on: those that are shipped, and the lists in a user's texts."""

import re
import tomllib
from collections.abc import Hashable, Sequence
from functools import cache
from random import Random
from typing import TypeVar

from panthan.locations import RESOURCES
from panthan.model.entry import Entry
from panthan.model.kinds import kind_of
from panthan.rules.values import Name, Sentence, Value
from panthan.rules.words import caseless

_T = TypeVar("_T", bound=Hashable)
#: What can be asked for, besides an entry of the Journal by its id.
SOURCES = {"someone": "Someone", "name": "Name", "rumour": "Rumour", "place": "Place", "complication": "Complication"}
#: An entry with this tag is a table, however much else it says.
TAG = "table"
#: An item of a list, unless it has a tick box.
_ITEM = re.compile(r"(?m)^ {0,3}(?:[-*+]|[0-9]{1,9}[.)]) +(?!\[[ xX]\])\S.*")
_MOST_DECKS = 200


class Titled(Value):
    title: Name
    text: Sentence
    #: For the GM alone.
    secret: Sentence = ""


class Tables(Value):
    looks: tuple[Sentence, ...]
    manners: tuple[Sentence, ...]
    wants: tuple[Sentence, ...]
    rumours: tuple[Titled, ...]
    places: tuple[Titled, ...]
    complications: tuple[Titled, ...]


@cache
def our_tables() -> Tables:
    return Tables.checked(**tomllib.loads((RESOURCES / "tables.toml").read_text(encoding="utf-8")))


def is_a_table(entry: Entry) -> bool:
    """Tagged as one, or mostly a list. Asked at every save, so it does without the parser."""
    if TAG in map(caseless, entry.tags):
        return True
    text = entry.body or entry.gm_notes
    items = _ITEM.findall(text)
    lines = sum(bool(line.strip()) for line in text.split("\n"))
    mostly = 3 * sum(map(len, items)) > 2 * len(text) or 4 * len(items) >= 3 * lines
    return len(items) >= 3 and mostly and kind_of(entry.kind).stands_alone


class Dealer:
    """Draws from tables as from packs of cards, so that no line comes again until all have come."""

    def __init__(self) -> None:
        #: By table, the places of the lines still to come, the next one last.
        self._left: dict[tuple[Hashable, ...], list[int]] = {}

    def place_in(self, table: Sequence[Hashable], dice: Random) -> int:
        key = tuple(table)
        left = self._left.pop(key, None) or dice.sample(range(len(key)), len(key))
        place = left.pop()
        if not left:
            left = dice.sample(range(len(key)), len(key))
            if left[-1] == place:
                left.reverse()
        self._left[key] = left
        if len(self._left) > _MOST_DECKS:
            del self._left[next(iter(self._left))]
        return place

    def draw(self, table: Sequence[_T], dice: Random) -> _T:
        return table[self.place_in(table, dice)]
