"""Pages of equal pieces to cut apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from panthan.sheets.page_layout import PageLayout
from panthan.sheets.rows import Row, draw_rows

#: The same on both papers, with room around for the marks.
_AREA = (492, 684)
_PADDING = 17
_MARK = (4, 16)


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    @property
    def piece(self) -> tuple[float, float]:
        return _AREA[0] / self.columns, _AREA[1] / self.rows

    @property
    def inside(self) -> tuple[float, float]:
        """The width and height that a piece has for its content."""
        return self.piece[0] - 2 * _PADDING, self.piece[1] - 2 * _PADDING + 6


def print_pieces(page_layout: PageLayout, grid: Grid, pieces: Sequence[Sequence[Row]]) -> None:
    pen, (width, height), per_page = page_layout.pen, grid.piece, grid.columns * grid.rows
    left, top = (pen.width - _AREA[0]) / 2, (pen.height - _AREA[1]) / 2
    for number, rows in enumerate(pieces):
        row, column = divmod(number % per_page, grid.columns)
        if row == column == 0:
            # Scissors would ruin whatever was printed on the back.
            page_layout.start_leaf()
            page_layout.bare_page()
            _cut_marks(page_layout, grid, left, top)
        x, y = left + column * width, top + row * height
        for inset, weight in ((6, 1.1), (8.6, 0.4)):
            pen.box(x + inset, y + inset, width - 2 * inset, height - 2 * inset, "accent", weight=weight)
        draw_rows(rows, pen, x + _PADDING, y + _PADDING - 3)


def _cut_marks(page_layout: PageLayout, grid: Grid, left: float, top: float) -> None:
    near, far = _MARK
    for column in range(grid.columns + 1):
        x = left + column * grid.piece[0]
        for edge, outward in ((top, -1), (top + _AREA[1], 1)):
            page_layout.pen.line(x, edge + outward * near, x, edge + outward * far, "text", 0.4)
    for row in range(grid.rows + 1):
        y = top + row * grid.piece[1]
        for edge, outward in ((left, -1), (left + _AREA[0], 1)):
            page_layout.pen.line(edge + outward * near, y, edge + outward * far, y, "text", 0.4)
