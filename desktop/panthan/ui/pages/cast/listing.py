"""The columns and cells of the list of NPCs."""

from panthan.model.summary import Summary
from panthan.ui.kit.widgets.grid import Cell, Column

TITLES = ("Name", "People", "Occupation", "Honor", "Tags")


def columns(sorted_by: str, descending: bool) -> list[Column]:
    arrow = " ↓" if descending else " ↑"
    return [
        Column(title + arrow * (title == sorted_by), centred=title == "Honor", stretches=title in ("Name", "Tags"))
        for title in TITLES
    ]


def cells(npc: Summary | None) -> list[Cell]:
    """None is someone whom another program has just taken away."""
    if npc is None:
        return [Cell("")] * len(TITLES)
    notes = " · ".join(filter(None, ("secret" * npc.secret, npc.state, *npc.tags)))
    return [Cell(text, text) for text in (npc.called, npc.people, npc.occupation, f"{npc.honor:,}", notes)]
