"""Markdown on paper."""

from collections.abc import Mapping, Sequence
from functools import partial
from heapq import nlargest

from panthan.model.prose import Block, Spans, read_prose
from panthan.sheets.fonts import BOLD, DISPLAY, ITALIC, Ink, Style
from panthan.sheets.pen import Pen, size_of
from panthan.sheets.rows import Row, baseline, beside, gap, kept, overlaid, paragraph, underlined
from panthan.sheets.text import Run, affordable, measure, wrap_mixed

_TALLEST_PICTURE = 540
#: A table with narrower columns than this, in ems, is printed a row to a paragraph.
_NARROWEST_COLUMN = 4.5


def prose(text: str, pictures: Mapping[str, bytes], style: Style, width: float) -> list[Row]:
    rows: list[Row] = []
    style = affordable(style, text)
    for block in read_prose(text):
        quote, step = style.size * block.quoted, style.size * 1.7
        indent = quote + step * min(block.depth, 8)
        made = _block(block, pictures, style.but(face=ITALIC) if block.quoted else style, width - indent)
        if block.bullet:
            made[0] = overlaid(made[0], partial(_bullet, block.bullet[-4:], style, made[0].height))
        made = beside((indent, made)) if indent else made
        made = with_bar(made, "rule") if block.quoted else made
        space = 0.9 if block.kind == "heading" else 0.15 if block.bullet else 0.5
        rows += [*(kept if rows and rows[-1].keep else list)(gap(style.size * space if rows else 0)), *made]
    return rows


def with_bar(rows: Sequence[Row], ink: Ink) -> list[Row]:
    def bar(height: float, pen: Pen, x: float, y: float) -> None:
        pen.line(x + 1, y, x + 1, y + height, ink, 1.4)

    return [overlaid(row, partial(bar, row.height)) for row in rows]


def _bullet(bullet: str, style: Style, height: float, pen: Pen, x: float, y: float) -> None:
    pen.text(bullet, style, x - style.size * 0.45, y + baseline(style, height), "right")


def _block(block: Block, pictures: Mapping[str, bytes], style: Style, width: float) -> list[Row]:
    match block.kind:
        case "heading":
            size = style.size * {1: 1.35, 2: 1.18}.get(block.level, 1.02)
            return kept(paragraph(block.words, style.but(face=DISPLAY, size=size, ink="accent"), width))
        case "rule":
            return [underlined(Row(style.size / 2), width), Row(style.size / 2)]
        case "table":
            return _table(block.rows, style, width)
        case "picture":
            caption = paragraph(block.words, style.but(face=ITALIC, ink="quiet"), width, align="centre")
            picture = pictures.get(block.address)
            return [_picture(picture, width), *(caption if block.words else ())] if picture else caption
    return _lines(block.spans, style, width)


def _picture(picture: bytes, width: float) -> Row:
    across, down = size_of(picture)
    scale = min(width / across, _TALLEST_PICTURE / down, 1)
    left = (width - across * scale) / 2
    return Row(
        down * scale + 4, lambda pen, x, y: pen.picture(picture, x + left, y + 2, across * scale, down * scale), True
    )


def _lines(spans: Spans, style: Style, width: float) -> list[Row]:
    leading = style.size * 1.32
    pieces = [
        (span.text, style.but(face=BOLD if span.bold else ITALIC if span.italic else style.face, struck=span.struck))
        for span in spans
    ]
    lines = wrap_mixed(pieces, width) if any(own != style for _, own in pieces) else None
    if lines is None:
        return paragraph("".join(span.text for span in spans), style, width, leading=leading)

    def draw(runs: Sequence[Run], pen: Pen, x: float, y: float) -> None:
        for run in runs:
            pen.run(run, x, y + baseline(style, leading))
            if run.style.struck:
                pen.rule(x, y + leading / 2 + 0.6, run.width, "text")
            x += run.width

    return [Row(leading, partial(draw, line)) for line in lines]


def _widest(column: Sequence[Spans], style: Style) -> float:
    """Judged by the starts of the cells that have the most letters."""
    longest = nlargest(10, ("".join(span.text for span in cell) for cell in column), key=len)
    return max(measure(text[:200], style).width for text in longest)


def _table(cells: Sequence[Sequence[Spans]], style: Style, width: float) -> list[Row]:
    least, gutter = style.size * _NARROWEST_COLUMN, style.size * 0.8
    needs = [min(width, _widest(column, style.but(face=BOLD))) + 1 for column in zip(*cells, strict=True)]
    spare = width - (least + gutter) * len(needs)
    if spare < 0:
        lines = (" · ".join("".join(span.text for span in cell) for cell in row) for row in cells)
        return [row for line in lines for row in (*paragraph(line, style, width), underlined(Row(2), width), Row(2))]
    widths = [least + spare * need / sum(needs) for need in needs]
    lefts = [sum(widths[:place]) + gutter * place for place in range(len(widths))]
    rows: list[Row] = []
    for number, row in enumerate(cells):
        own = style if number else style.but(face=BOLD)
        made = beside(*((left, _lines(cell, own, room)) for left, room, cell in zip(lefts, widths, row, strict=True)))
        rule = underlined(Row(2), width, "rule" if number else "accent")
        rows += (list if number else kept)([*made, rule, Row(2)])
    return rows
