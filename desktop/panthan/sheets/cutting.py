"""Pages of equal pieces to cut apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from panthan.sheets.page_layout import PageLayout
from panthan.sheets.rows import Draw

#: How near to the pieces a cut mark begins, and how far out it ends.
_MARK = (2.5, 8)


@dataclass(frozen=True)
class Grid:
    """With its marks it fits either paper, so that the pieces are the same on both."""

    columns: int
    rows: int
    #: Of one piece.
    width: float
    height: float


def print_pieces(page_layout: PageLayout, grid: Grid, pieces: Sequence[Draw]) -> None:
    pen, per_page = page_layout.pen, grid.columns * grid.rows
    across, down = grid.columns * grid.width, grid.rows * grid.height
    for start in range(0, len(pieces), per_page):
        # Scissors would ruin whatever was printed on the back.
        page_layout.start_leaf()
        page_layout.bare_page(landscape=across > down)
        left, top = (pen.width - across) / 2, (pen.height - down) / 2
        these = pieces[start : start + per_page]
        _cut_marks(page_layout, replace(grid, rows=ceil(len(these) / grid.columns)), left, top)
        for number, draw in enumerate(these):
            row, column = divmod(number, grid.columns)
            draw(pen, left + column * grid.width, top + row * grid.height)


def _cut_marks(page_layout: PageLayout, grid: Grid, left: float, top: float) -> None:
    near, far = _MARK
    for column in range(grid.columns + 1):
        x = left + column * grid.width
        for edge, outward in ((top, -1), (top + grid.rows * grid.height, 1)):
            page_layout.pen.line(x, edge + outward * near, x, edge + outward * far, "text", 0.4)
    for row in range(grid.rows + 1):
        y = top + row * grid.height
        for edge, outward in ((left, -1), (left + grid.columns * grid.width, 1)):
            page_layout.pen.line(edge + outward * near, y, edge + outward * far, y, "text", 0.4)
