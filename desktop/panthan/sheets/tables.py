"""Tables of short texts, to read or to fill in."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, Setting, beside, gap, height_of, kept, overlaid, paragraph, underlined

_PADDING = 4


class Column(NamedTuple):
    title: str
    #: In points. Those without one share what is left.
    width: float = 0
    align: Setting = "natural"
    bold: bool = False


def table(
    columns: Sequence[Column], cells: Sequence[Sequence[str | Sequence[Row]]], width: float, type_: Type
) -> list[Row]:
    """A cell is a text, which wraps, or rows that were made to fit it."""
    shares = sum(not column.width for column in columns)
    widths = [column.width or (width - sum(one.width for one in columns)) / shares for column in columns]
    lefts = list(accumulate(widths[:-1], initial=0.0))
    margin = (type_.line - type_.body.leading) / 2

    def divided(row: Row) -> Row:
        def draw(pen: Pen, x: float, y: float) -> None:
            for left in lefts[1:]:
                pen.line(x + left, y, x + left, y + row.height, weight=0.3)

        return overlaid(row, draw)

    def joined(contents: Sequence[Sequence[Row]]) -> list[Row]:
        return beside(*((left + _PADDING, rows) for left, rows in zip(lefts, contents, strict=True)))

    def content(cell: str | Sequence[Row], column: Column, room: float) -> Sequence[Row]:
        if not isinstance(cell, str):
            return cell
        return paragraph(cell, type_.bold if column.bold else type_.body, room - 2 * _PADDING, align=column.align)

    titles = [
        paragraph(column.title, type_.hint, room - 2 * _PADDING, align=column.align)
        for column, room in zip(columns, widths, strict=True)
    ]
    tallest = max(map(height_of, titles))
    rows = kept(
        [*joined([[*gap(tallest - height_of(one)), *one] for one in titles]), underlined(Row(2), width, "text")]
    )
    for line in cells:
        inner = joined([content(*parts) for parts in zip(line, columns, widths, strict=True)])
        *first, last = map(divided, (Row(margin, keep=True), *inner[:-1], *kept(inner[-1:]), Row(margin)))
        rows += [*first, underlined(last, width)]
    return rows
