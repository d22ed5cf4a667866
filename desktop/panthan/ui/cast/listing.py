"""Which NPCs the list shows, in what order, and as what cells."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from panthan.rules.words import caseless, fold
from panthan.store.cast import Listed
from panthan.ui.widgets.grid import Cell, Column

_folded = lru_cache(maxsize=20_000)(fold)


@lru_cache(maxsize=20_000)
def _natural(name: str) -> tuple[str | int, ...]:
    """Guard 2 comes before Guard 10."""
    return tuple(int(part) if place % 2 else fold(part) for place, part in enumerate(re.split(r"(\d{1,9})", name)))


def _notes(npc: Listed) -> str:
    return " · ".join(filter(None, ("secret" * npc.secret, npc.state, *npc.tags)))


SORTS: dict[str, Callable[[Listed], Any]] = {
    "Name": lambda npc: _natural(npc.name),
    "People": lambda npc: npc.people,
    "Occupation": lambda npc: npc.occupation,
    "Honor": lambda npc: npc.honor,
    "Tags": _notes,
}


def narrowed(cast: Sequence[Listed], typed: str, tag: str) -> list[Listed]:
    """Those with `tag`, if one is given, who have every word typed somewhere in their row."""
    words = [folded for word in typed.split() if (folded := fold(word))]
    return [
        npc
        for npc in cast
        if (not tag or tag in map(caseless, npc.tags))
        and all(word in _folded(f"{npc.name} {npc.people} {npc.occupation} {_notes(npc)}") for word in words)
    ]


def columns(sorted_by: str, descending: bool) -> list[Column]:
    arrow = " ↓" if descending else " ↑"
    return [
        Column(title + arrow * (title == sorted_by), centred=title == "Honor", stretches=title in ("Name", "Tags"))
        for title in SORTS
    ]


class Cells(Sequence[Sequence[Cell]]):
    """Rows made only when they are drawn."""

    def __init__(self, cast: Sequence[Listed]) -> None:
        self._cast = cast

    def __len__(self) -> int:
        return len(self._cast)

    def __getitem__(self, row: Any) -> Any:
        npc = self._cast[row]
        texts = (npc.name or "Unnamed", npc.people, npc.occupation, f"{npc.honor:,}", _notes(npc))
        return [Cell(text, text) for text in texts]
