"""One entry, to hand round."""

from collections.abc import Callable
from functools import partial

from panthan.model.map_view import MapView
from panthan.model.views import EntryView
from panthan.sheets.entry_text import told
from panthan.sheets.map_page import print_map
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.rows import Row, beside

HANDOUT = Type(size=13.5, small_size=10.5, title_size=30)
_INSET = 22


def print_handout(page_layout: PageLayout, entry_view: EntryView) -> None:
    page_layout.begin(title := entry_view.entry.title, HANDOUT)
    width = page_layout.width - 2 * _INSET
    rows = [*masthead(page_layout.job.rules.name, title, [], width, HANDOUT), *told(entry_view, HANDOUT, width)]
    page_layout.flow(beside((_INSET, rows)))


def print_told_map(page_layout: PageLayout, map_view: MapView, marked: Callable[[Row], Row] = lambda row: row) -> None:
    entry_view = next(one for one in page_layout.job.entry_views if one.entry.id == map_view.entry.id)
    print_map(page_layout, map_view, partial(told, entry_view), marked)
