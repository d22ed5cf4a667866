"""Page content as rows, which know their height before they are drawn. Pages break only between rows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from panthan.sheets.fonts import Ink, Style
from panthan.sheets.pen import Align, Pen
from panthan.sheets.text import Run, wrap

Draw = Callable[[Pen, float, float], object]


@dataclass(frozen=True)
class Row:
    height: float
    #: Given the row's top left corner. None for empty space, which is dropped at the top of a page.
    draw: Draw | None = None
    #: Stays on the page of the row that follows.
    keep: bool = False


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)


def gap(height: float) -> list[Row]:
    return [Row(height)]


def kept(rows: Iterable[Row]) -> list[Row]:
    return [replace(row, keep=True) for row in rows]


def draw_rows(rows: Iterable[Row], pen: Pen, x: float, y: float) -> None:
    for row in rows:
        if row.draw:
            row.draw(pen, x, y)
        y += row.height


def baseline(style: Style, height: float) -> float:
    """Where text sits to look centred in a row of this height."""
    return height / 2 + style.size * 0.3


def row_of(run: Run, width: float, height: float, align: Align = "left") -> Row:
    side = "right" if run.right_to_left and align == "left" else align
    across = width * {"left": 0, "centre": 0.5, "right": 1}[side]
    return Row(height, lambda pen, x, y: pen.run(run, x + across, y + baseline(run.style, height), side))


def paragraph(text: str, style: Style, width: float, *, leading: float = 0, align: Align = "left") -> list[Row]:
    return [row_of(run, width, leading or style.leading, align) for run in wrap(text, style, width)]


def overlaid(row: Row, extra: Draw) -> Row:
    def draw(pen: Pen, x: float, y: float) -> None:
        extra(pen, x, y)
        if row.draw:
            row.draw(pen, x, y)

    return replace(row, draw=draw)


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
    return [
        Row(max(item[1] for item in band) - band[0][0], partial(_draw_band, band), any(item[3].keep for item in band))
        for band in bands
    ]


def _draw_band(band: list[tuple[float, float, float, Row]], pen: Pen, x: float, y: float) -> None:
    # Column by column, so that text is copied out in the order in which it is read.
    for top, _, left, row in sorted(band, key=lambda item: item[2]):
        if row.draw:
            row.draw(pen, x + left, y + top - band[0][0])


def column_width(width: float, columns: int, gutter: float) -> float:
    return (width - gutter * (columns - 1)) / columns


def in_columns(columns: Sequence[Sequence[Row]], each: float, gutter: float) -> list[Row]:
    return beside(*((index * (each + gutter), rows) for index, rows in enumerate(columns)))
