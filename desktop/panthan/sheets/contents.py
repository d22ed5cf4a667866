"""A book's table of contents, printed before its page numbers are known."""

from functools import partial

from panthan.sheets.fonts import Style
from panthan.sheets.page_layout import PageLayout
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, baseline, beside, overlaid, paragraph, underlined


class Contents:
    """Each number is a PDF form, placed with its line and filled in at the end."""

    def __init__(self) -> None:
        self._slots: dict[str, tuple[Style, float, float]] = {}
        self._pages: dict[str, int] = {}

    def line(self, key: str, title: str, style: Style, width: float, indent: float = 0) -> list[Row]:
        def slot(height: float, pen: Pen, x: float, y: float) -> None:
            self._slots[key] = style, x + width, pen.height - y - baseline(style, height)
            pen.canvas.doForm(f"number-{key}")
            pen.canvas.linkRect("", key, (x, pen.height - y - height, x + width, pen.height - y), thickness=0)

        *first, last = beside((indent, paragraph(title, style, width - indent - 30, leading=style.size * 1.45)))
        return [*first, underlined(overlaid(last, partial(slot, last.height)), width, weight=0.25)]

    def marked(self, page_layout: PageLayout, key: str, row: Row) -> Row:
        """The row at which `key` begins."""

        def mark(pen: Pen, _x: float, y: float) -> None:
            self._pages[key] = page_layout.pages
            pen.canvas.bookmarkHorizontalAbsolute(key, pen.height - y + 8)

        return overlaid(row, mark)

    def fill_in(self, pen: Pen) -> None:
        for key, (style, right, up) in self._slots.items():
            # The last page may lie the other way from that of the contents.
            pen.canvas.beginForm(f"number-{key}", uppery=max(pen.width, pen.height))
            pen.text(str(self._pages[key]), style, right, pen.height - up, "right")
            pen.canvas.endForm()
