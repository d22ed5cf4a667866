"""One entry, to hand round."""

from collections.abc import Callable
from functools import partial

from panthan.errors import Refusal
from panthan.model.map_view import MapView
from panthan.model.views import EntryView
from panthan.sheets.entry_text import told
from panthan.sheets.fonts import DISPLAY, ITALIC, ROMAN, Style
from panthan.sheets.map_page import print_map
from panthan.sheets.masthead import masthead
from panthan.sheets.ornaments import flourish, frame, seal
from panthan.sheets.page_layout import EDGE, PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.rows import Row, beside, height_of, kept, paragraph
from panthan.sheets.text import shrunk

HANDOUT = Type(size=13.5, small_size=10.5, title_size=30)


def print_handout(page_layout: PageLayout, entry_view: EntryView, *, foot: bool = True) -> None:
    if page_layout.job.options.prop:
        _print_prop(page_layout, entry_view)
        return
    page_layout.begin(title := entry_view.entry.title, HANDOUT, foot=foot)
    width = page_layout.width - 2 * page_layout.inset
    rows = [*masthead(page_layout.job.rules.name, title, [], width, HANDOUT), *told(entry_view, HANDOUT, width)]
    page_layout.flow(beside((page_layout.inset, rows)))


def _print_prop(page_layout: PageLayout, entry_view: EntryView) -> None:
    """Its text under a seal, as large as one page allows, and nothing from outside the story."""
    entry, letter = entry_view.entry, page_layout.job.options.prop == "letter"
    page_layout.begin("", HANDOUT, foot=False)
    pen, inset, text = page_layout.pen, page_layout.width * 0.08, Prose.of(entry.body, entry_view.enclosures, entry.id)
    width = page_layout.width - 2 * inset
    if letter and not text:
        raise Refusal(f"“{entry.title}” has no text for players, so its letter would be empty.")
    sealed = Row(84, lambda pen, x, y: seal(pen, x + (width - 40 if letter else width / 2), y + 50, 30))
    # A letter's title is the GM's name for it, and no part of the letter.
    style = shrunk(entry.title.upper(), Style(DISPLAY, 44, tracking=1), width, 26)
    head = [] if letter else paragraph(entry.title.upper(), style, width, align="centre")
    for size in (19, 17, 15, 13.5) if letter else (26, 22, 18, 15, 13.5):
        *lines, last = text.rows(
            Style(ITALIC if letter else ROMAN, size), width, centred=not letter, tallest=size * 20
        ) or [Row(0)]
        rows = [*head, flourish(width, 36), *lines, *kept([last]), sealed]
        if (spare := page_layout.room - height_of(rows) - 40) >= 0:
            if not letter:
                frame(pen, EDGE + 2, EDGE + 2, pen.width - 2 * EDGE - 4, pen.height - 2 * EDGE - 4, 10)
            rows.insert(0, Row(20 + spare * (0.15 if letter else 0.42)))
            break
    page_layout.flow(beside((inset, rows)))


def print_players_map(page_layout: PageLayout, map_view: MapView, entry_view: EntryView) -> None:
    print_map(page_layout, map_view, partial(told, entry_view), foot=False)


def print_told_map(page_layout: PageLayout, map_view: MapView, marked: Callable[[Row], Row] = lambda row: row) -> None:
    entry_view = next(one for one in page_layout.job.entry_views if one.entry.id == map_view.entry.id)
    print_map(page_layout, map_view, partial(told, entry_view), marked)
