"""What is told of an entry: its text, deeds, ties, notes and scenes."""

from collections.abc import Sequence

from panthan.model.kinds.scene import Stage
from panthan.model.links import flattened
from panthan.model.relation import Bond
from panthan.model.views import EntryView
from panthan.sheets import parts
from panthan.sheets.fonts import BOLD, DISPLAY, Style
from panthan.sheets.page_layout import Type
from panthan.sheets.prose import Prose, with_bar
from panthan.sheets.rows import Row, beside, gap, kept, paragraph


def told(entry_view: EntryView, type_: Type, width: float) -> list[Row]:
    entry = entry_view.entry
    rows = Prose.of(entry.body, entry_view.enclosures, entry.id).rows(type_.body, width)
    notes = Prose.of(entry.gm_notes, entry_view.enclosures).rows(type_.body, width - 10)
    title = "Preparation" if entry_view.session else "GM’s notes"
    return [
        *rows,
        *deeds(entry_view, type_, width),
        *ties(entry_view.bonds, type_, width),
        *for_gm(title, notes, width),
        *_scenes(entry_view, type_, width),
    ]


def deeds(entry_view: EntryView, type_: Type, width: float) -> list[Row]:
    rows: list[Row] = []
    for deed in entry_view.untold_deeds:
        words = paragraph(deed.telling + " (secret)" * deed.secret, type_.body, width - 16)
        rows += beside((4, paragraph("•", type_.body, 10)), (16, words))
    head = kept(paragraph("Deeds", type_.heading.but(size=type_.small_size + 1), width))
    return [*gap(5), *head, *rows] if rows else []


def _scenes(entry_view: EntryView, type_: Type, width: float) -> list[Row]:
    """An adventure's are set in full where they have a text. A session's are named, if its recap does not name them."""
    scenes = [part for group in entry_view.parts.values() for part in group if part.kind == "scene"]
    if entry_view.session and all(scene.title in entry_view.entry.body for scene in scenes):
        return []
    if entry_view.session or not any(scene.gm_notes for scene in scenes):
        titles = "; ".join(flattened(scene.title) for scene in scenes)
        return (
            [*gap(4), *parts.run_in("Scenes", f"{titles}.", width, type_.body.but(size=type_.size - 1))]
            if scenes
            else []
        )
    rows: list[Row] = []
    for number, scene in enumerate(scenes, 1):
        stage = "" if scene.details.state == Stage.WAITING else f" ({scene.details.state})"
        heading = f"{number}. {flattened(scene.title)}{stage}"
        rows += [*gap(10), *kept(paragraph(heading, Style(DISPLAY, type_.size + 2, "accent"), width)), *kept(gap(3))]
        rows += Prose.of(scene.gm_notes, entry_view.enclosures).rows(type_.body, width)
    return rows


def ties(bonds: Sequence[Bond], type_: Type, width: float) -> list[Row]:
    words = "; ".join(bond.words + (" (secret)" if bond.secret else "") for bond in bonds)
    return [*gap(4), *parts.run_in("Ties", f"{words}.", width, type_.body.but(size=type_.size - 1))] if bonds else []


def for_gm(title: str, rows: list[Row], width: float) -> list[Row]:
    head = kept(paragraph(title, Style(BOLD, 9.5, "accent"), width))
    return [*gap(6), *with_bar(beside((10, [*head, *rows])), "accent")] if rows else []
