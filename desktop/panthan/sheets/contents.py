"""A book's table of contents, printed before its page numbers are known, and its index."""

from collections.abc import Mapping
from functools import partial

from panthan.rules.words import plainly
from panthan.sheets.fonts import BOLD, Style
from panthan.sheets.page_layout import PageLayout
from panthan.sheets.pen import Pen
from panthan.sheets.prose import row_of_runs
from panthan.sheets.rows import Row, baseline, beside, overlaid, paragraph, underlined
from panthan.sheets.text import wrap_mixed


class Contents:
    """Each number is a PDF form, placed with its line and filled in at the end."""

    def __init__(self) -> None:
        self._slots: dict[str, tuple[Style, float, float]] = {}
        self._pages: dict[str, int] = {}

    def line(self, key: str, title: str, style: Style, width: float, indent: float = 0) -> list[Row]:
        def slot(height: float, pen: Pen, x: float, y: float) -> None:
            self._slots[key] = style, x + width, pen.height - y - baseline(style, height)
            pen.canvas.doForm(f"number-{key}")
            pen.link(key, x, y, width, height)

        *first, last = beside((indent, paragraph(title, style, width - indent - 30, leading=style.size * 1.55)))
        return [*first, underlined(overlaid(last, partial(slot, last.height)), width, weight=0.25)]

    def marked(self, page_layout: PageLayout, key: str, row: Row) -> Row:
        """The row at which `key` begins."""

        def mark(pen: Pen, _x: float, y: float) -> None:
            self._pages[key] = page_layout.pages
            pen.anchor(key, y - 8)

        return overlaid(row, mark)

    def index(self, pen: Pen, titles: Mapping[str, str], style: Style, width: float) -> list[Row]:
        """For each key: its own page in bold, among those that link to it. All of them must be printed already."""
        rows = []
        for key, title in sorted(titles.items(), key=lambda pair: plainly(pair[1]).removeprefix("the ")):
            pieces, own = [(f"{title} ", style.but(target=key))], self._pages[key]
            for place, page in enumerate(sorted({own, *pen.mentions.get(key, ())})):
                number = style.but(face=BOLD, target=key) if page == own else style.but(target=f"page {page}")
                pieces += [(", " if place else " ", style), (str(page), number)]
            first, *more = wrap_mixed(pieces, width - style.size)
            rows.append(row_of_runs(first, style, width))
            rows += beside((style.size, [row_of_runs(line, style, width - style.size) for line in more]))
        return rows

    def fill_in(self, pen: Pen) -> None:
        for key, (style, right, up) in self._slots.items():
            # The last page may lie the other way from that of the contents.
            pen.canvas.beginForm(f"number-{key}", uppery=max(pen.width, pen.height))
            pen.text(str(self._pages[key]), style, right, pen.height - up, "right")
            pen.canvas.endForm()
