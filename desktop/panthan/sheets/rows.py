"""Page content as rows, which know their height before they are drawn. Pages break only between rows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Literal

from panthan.sheets.fonts import Ink, Style
from panthan.sheets.pen import Align, Pen
from panthan.sheets.text import Run, wrap

Draw = Callable[[Pen, float, float], object]
#: "natural" is from the side on which the text's script begins.
Setting = Align | Literal["natural"]
_TALLEST_WHOLE = 320


@dataclass(frozen=True)
class Row:
    height: float
    #: Given the row's top left corner. None for empty space, which is dropped at the top of a page.
    draw: Draw | None = None
    #: Stays on the page of the row that follows.
    keep: bool = False
    #: When it is made of columns: each one's distance from the left, and its rows.
    columns: tuple[tuple[float, tuple["Row", ...]], ...] = ()


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)


def needed_for(rows: Sequence[Row], index: int) -> float:
    """The height of a row with those that it must stay with."""
    last = index
    while rows[last].keep and last < min(len(rows) - 1, index + 7):
        last += 1
    return height_of(rows[index : last + 1])


def first_of(rows: Sequence[Row], room: float) -> list[Row]:
    """As many as fit."""
    return list(rows[: sum(bottom <= room + 0.01 for bottom in accumulate(row.height for row in rows))])


def gap(height: float) -> list[Row]:
    return [Row(height)]


def kept(rows: Iterable[Row]) -> list[Row]:
    return [replace(row, keep=True) for row in rows]


def draw_rows(rows: Iterable[Row], pen: Pen, x: float, y: float) -> None:
    for row in rows:
        if row.draw:
            row.draw(pen, x, y)
        y += row.height


def whole(rows: list[Row]) -> list[Row]:
    """Unless it is very long, no page breaks inside it, and its text is read out before its neighbour's."""
    return [Row(height_of(rows), partial(draw_rows, rows))] if height_of(rows) < _TALLEST_WHOLE else rows


def baseline(style: Style, height: float) -> float:
    """Where text sits to look centred in a row of this height."""
    return height / 2 + style.size * 0.3


def row_of(run: Run, width: float, height: float, align: Setting = "natural") -> Row:
    side: Align = align if align != "natural" else "right" if run.right_to_left else "left"
    across = width * {"left": 0, "centre": 0.5, "right": 1}[side]
    return Row(height, lambda pen, x, y: pen.run(run, x + across, y + baseline(run.style, height), side))


def paragraph(text: str, style: Style, width: float, *, leading: float = 0, align: Setting = "natural") -> list[Row]:
    return [row_of(run, width, leading or style.leading, align) for run in wrap(text, style, width)]


def overlaid(row: Row, extra: Draw) -> Row:
    def draw(pen: Pen, x: float, y: float) -> None:
        extra(pen, x, y)
        if row.draw:
            row.draw(pen, x, y)

    return replace(row, draw=draw, columns=())


def followed(row: Row, extra: Draw) -> Row:
    """As `overlaid`, but the extra is drawn last, and so is read out last."""
    return overlaid(replace(row, draw=extra), row.draw) if row.draw else overlaid(row, extra)


def underlined(row: Row, width: float, ink: Ink = "rule", weight: float = 0.5) -> Row:
    return overlaid(row, lambda pen, x, y: pen.rule(x, y + row.height, width, ink, weight))


def ruled(rows: Iterable[Row], width: float) -> list[Row]:
    return [underlined(row, width) for row in rows]


def beside(*columns: tuple[float, Sequence[Row]]) -> list[Row]:
    """Columns, each at its distance from the left. The result can break wherever all of them can."""
    placed = [
        (round(top, 2), round(top + row.height, 2), left, row)
        for left, rows in columns
        for top, row in zip(accumulate((row.height for row in rows), initial=0.0), rows, strict=False)
    ]
    bands: list[list[tuple[float, float, float, Row]]] = []
    reached = -1.0
    for item in sorted(placed, key=lambda item: item[0]):
        if item[0] >= reached:
            bands.append([])
        bands[-1].append(item)
        reached = max(reached, item[1])
    return [_row_of_band(band) for band in bands]


def _row_of_band(band: list[tuple[float, float, float, Row]]) -> Row:
    top = band[0][0]
    # Column by column, so that text is copied out in the order in which it is read.
    lefts = sorted({item[2] for item in band})
    columns = tuple((left, tuple(row for _, _, x, row in band if x == left)) for left in lefts)

    def draw(pen: Pen, x: float, y: float) -> None:
        for left, rows in columns:
            draw_rows(rows, pen, x + left, y)

    return Row(max(item[1] for item in band) - top, draw, any(item[3].keep for item in band), columns)


def cut(row: Row, room: float) -> tuple[list[Row], list[Row]]:
    """Columns that never come level, parted at the foot of a page: what fits in `room`, and the rest."""
    above, below = [], []
    for left, rows in row.columns:
        fitting = len(first_of(rows, room))
        while fitting and rows[fitting - 1].keep and fitting < len(rows):
            fitting -= 1
        above.append((left, rows[:fitting]))
        below.append((left, rows[fitting:]))
    return beside(*above), beside(*below)


def column_width(width: float, columns: int, gutter: float) -> float:
    return (width - gutter * (columns - 1)) / columns


def in_columns(columns: Sequence[Sequence[Row]], each: float, gutter: float) -> list[Row]:
    return beside(*((index * (each + gutter), rows) for index, rows in enumerate(columns)))
