"""The rows, columns and cells of the list of NPCs."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from panthan.store.reader import Reader
from panthan.ui.kit.widgets.grid import Cell, Column

TITLES = ("Name", "People", "Occupation", "Honor", "Tags")


class Row(NamedTuple):
    """An NPC, or a band under the id of its first."""

    id: str
    members: tuple[str, ...] = ()
    #: Of a band: its members follow it. Of an NPC: they are one of those.
    unfolded: bool = False


def rows(ids: Sequence[str], bands: Mapping[str, Sequence[str]], unfolded: Container[str]) -> list[Row]:
    """A band stands where its first does, and has only those who are among `ids`. Any member in `unfolded` opens it."""
    groups: dict[str, list[str]] = {}
    for key in ids:
        groups.setdefault(bands[key][0] if key in bands else key, []).append(key)
    made = []
    for group in groups.values():
        if len(group) == 1:
            made.append(Row(group[0]))
        elif any(key in unfolded for key in group):
            made += [Row(group[0], tuple(group), unfolded=True), *(Row(key, unfolded=True) for key in group)]
        else:
            made.append(Row(group[0], tuple(group)))
    return made


def columns(sorted_by: str, descending: bool) -> list[Column]:
    arrow = " ↓" if descending else " ↑"
    return [
        Column(title + arrow if title == sorted_by else title, title == "Honor", stretches=title in ("Name", "Tags"))
        for title in TITLES
    ]


def cells(reader: Reader, row: Row) -> list[Cell]:
    if (npc := reader.summary(row.id)) is None:
        # Another program has just taken them away.
        return [Cell("")] * len(TITLES)
    name, secret = npc._replace(members=row.members).called, "secret" if npc.secret else ""
    if row.members:
        hidden = reader.secret_among(row.members)
        secret = "secret" if hidden == len(row.members) else f"{hidden:,} secret" if hidden else ""
        shown = f"{'▾' if row.unfolded else '▸'} {name}"
    else:
        shown = f"\u2003\u2003{name}" if row.unfolded else name
    notes = " · ".join(filter(None, (secret, npc.state, *npc.tags)))
    return [Cell(shown, name), *(Cell(text, text) for text in (npc.people, npc.occupation, f"{npc.honor:,}", notes))]
