"""Markdown on paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import nlargest
from itertools import groupby
from math import ceil

from panthan.model.embeds import Enclosures
from panthan.model.links import Link
from panthan.model.markdown.blocks import Block, Blocks, Span, Spans, walk, words_of
from panthan.sheets import parts
from panthan.sheets.fonts import BOLD, DISPLAY, ITALIC, Ink, Style
from panthan.sheets.pen import Pen, size_of
from panthan.sheets.rows import (
    Row,
    Setting,
    baseline,
    beside,
    gap,
    height_of,
    kept,
    overlaid,
    paragraph,
    row_of,
    ruled,
    underlined,
)
from panthan.sheets.text import Run, affordable, measure, printable, text_after, wrap, wrap_mixed

#: In points: in a book, among a sheet's pencil lines, and on a card or in a table's cell.
_TALL_PICTURE, _MIDDLING_PICTURE, _SMALL_PICTURE = 540, 130, 80
#: A table with narrower columns than this, in ems, is printed a row to a paragraph. Nothing is indented to less.
_NARROWEST = 4.5
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class _Setting:
    style: Style
    width: float
    pictures: Mapping[str, bytes]
    tallest_picture: float
    #: The height of a line, in ems.
    spacing: float = 1.32
    on_lines: bool = False
    centred: bool = False
    targets: Mapping[Link, str] = field(default_factory=dict)

    @property
    def leading(self) -> float:
        return self.style.size * self.spacing

    def indent(self, ems: float) -> float:
        return max(0, min(self.style.size * ems, self.width - self.style.size * _NARROWEST))

    def narrower(self, by: float, **style: object) -> "_Setting":
        return replace(self, width=self.width - by, style=self.style.but(**style))


@dataclass(frozen=True)
class Prose:
    """A text with its embeds and pictures, to be set in one of three ways. It is false when it is empty."""

    blocks: Blocks
    pictures: Mapping[str, bytes]
    targets: Mapping[Link, str] = field(default_factory=dict)

    @classmethod
    def of(cls, text: str, enclosures: Enclosures, owner: str = "") -> "Prose":
        if not text:
            return cls((), {})
        from panthan.model.markdown.embedding import expanded

        return cls(expanded(text, enclosures.embeds.get, owner), enclosures.pictures, enclosures.targets)

    @classmethod
    def as_typed(cls, text: str) -> "Prose":
        """For a text that is not Markdown."""
        return cls((Block("paragraph", (Span(text.strip("\n")),)),) if text.strip() else (), {})

    @classmethod
    def of_spans(cls, spans: Sequence[Span]) -> "Prose":
        return cls((Block("paragraph", tuple(spans)),) if spans else (), {})

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def _setting(self, style: Style, width: float, tallest: float) -> _Setting:
        style = affordable(style, "".join(words_of(block.all_spans) for block in walk(self.blocks)))
        return _Setting(style, width, self.pictures, tallest, targets=self.targets)

    def rows(self, style: Style, width: float, *, centred: bool = False, tallest: float = _TALL_PICTURE) -> list[Row]:
        """`tallest` is for its pictures."""
        # A narrow page is a short one too.
        setting = self._setting(style, width, min(tallest, width * 1.15))
        return _blocks(self.blocks, replace(setting, centred=centred))

    def after_label(self, label: str, style: Style, width: float) -> list[Row]:
        """Where room is short. A paragraph begins on the line of the label."""
        if not self.blocks:
            return []
        setting = replace(self._setting(style, width, _SMALL_PICTURE), spacing=style.leading / style.size)
        first, *rest = self.blocks
        if not _is_bare(first):
            head = kept(paragraph(f"{label}:", style.but(face=BOLD), width, align="left"))
            return head + _blocks(self.blocks, setting)
        if any(own != setting.style for _, own in _pieces(first.spans, setting)):
            return _blocks((replace(first, spans=(Span(f"{label}: ", bold=True), *first.spans)), *rest), setting)
        # This keeps the label bold, and at the left, before a script that needs shaping.
        head = parts.run_in(label, _printed(first.spans), width, setting.style)
        return head + _blocks(self.blocks[1:], setting, after=first)

    def on_lines(self, style: Style, width: float, line: float, most: int | None = None) -> tuple[list[Row], "Prose"]:
        """On ruled lines of that height: what fits on `most` of them, and the rest."""
        setting = replace(self._setting(style, width, _MIDDLING_PICTURE), spacing=line / style.size, on_lines=True)
        rows: list[Row] = []
        used = 0
        for place, block in enumerate(self.blocks):
            # As it was typed, a paragraph follows another after a blank line.
            blank = int(place > 0 and all(_is_bare(one) for one in self.blocks[place - 1 : place + 1]))
            left = None if most is None else max(0, most - used - blank)
            made, rest = _start_of(block, setting, left)
            lines = ceil(height_of(made) / line - 0.01)
            if left is not None and lines + (block.kind == "heading") > left:
                made, rest = [], block
            if made:
                spare = lines * line - height_of(made)
                made = ruled(made, width) if block.kind in ("paragraph", "heading", "code") else made
                rows += [*ruled(gap(line) * blank, width), *made, *(gap(spare) if spare > 0.01 else ())]
                used += blank + lines
            if rest:
                return rows, replace(self, blocks=(rest, *self.blocks[place + 1 :]))
        return rows, replace(self, blocks=())


def with_bar(rows: Sequence[Row], ink: Ink, tinted: float = 0) -> list[Row]:
    """`tinted` is the width of a ground behind them."""

    def bar(height: float, pen: Pen, x: float, y: float) -> None:
        if tinted:
            # A little too tall, so that no hairline shows between two rows.
            pen.box(x + 1, y, tinted - 1, height + 0.4, None, "tint")
        pen.line(x + 1, y, x + 1, y + height + 0.4, ink, 1.4)

    return [overlaid(row, partial(bar, row.height)) for row in rows]


def _is_bare(block: Block) -> bool:
    return block.kind == "paragraph" and not block.depth


def _saying(span: Span, text: str) -> Span:
    return span if text == span.text else replace(span, text=text)


def _start_of(block: Block, setting: _Setting, lines: int | None) -> tuple[list[Row], Block | None]:
    """So many lines of a bare paragraph, and the rest of it. Any other block is given whole."""
    if lines is None or not _is_bare(block):
        return _item(block, setting), None
    spans = [_saying(span, printable(_printed([span]))) for span in block.spans]
    shown = _wrapped(spans, setting, lines)
    words = words_of(spans)
    skipped, rest = len(words) - len(text_after(words, (run for line in shown for run in line))), []
    for span in spans:
        if skipped < len(span.text):
            rest.append(_saying(span, span.text[max(0, skipped) :]))
        skipped -= len(span.text)
    return [_row(line, setting) for line in shown], replace(block, spans=tuple(rest)) if rest else None


def _blocks(blocks: Blocks, setting: _Setting, after: Block | None = None) -> list[Row]:
    rows: list[Row] = []
    for block in blocks:
        if after:
            close = block.bullet or block.kind == after.kind == "footnote"
            space = setting.style.size * (0.9 if block.kind == "heading" else 0.15 if close else 0.5)
            rows.append(Row(space, keep=bool(rows) and rows[-1].keep))
            if block.kind == "footnote" != after.kind:
                rows += kept([underlined(Row(2), setting.width / 4), Row(3)])
        rows += _item(block, setting)
        after = block
    return rows


def _item(block: Block, setting: _Setting) -> list[Row]:
    """A block, indented and with its bullet if it is in a list."""
    if not block.depth:
        return _block(block, setting)
    indent = setting.indent(1.7 * block.depth)
    first, *rest = _block(block, replace(setting.narrower(indent), centred=False))
    if block.bullet:
        first = overlaid(first, partial(_bullet, block, setting))
    return beside((indent, [first, *rest]))


def _bullet(block: Block, setting: _Setting, pen: Pen, x: float, y: float) -> None:
    style, side = setting.style, setting.style.size * 0.78
    right, top = x - style.size * 0.45, y + (setting.leading - side) / 2
    if block.ticked is None:
        pen.text(block.bullet[-4:], style, right, y + baseline(style, setting.leading), "right")
        return
    pen.box(right - side, top, side, side, "text")
    if block.ticked:
        tick = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.22))
        pen.path([(right - side + side * across, top + side * down) for across, down in tick], "accent")


def _block(block: Block, setting: _Setting) -> list[Row]:
    style, width = setting.style, setting.width
    match block.kind:
        case "heading":
            size = style.size * {1: 1.35, 2: 1.18}.get(block.level, 1.02)
            own = style.but(face=DISPLAY, size=size, ink="accent")
            # Among ruled lines it must keep to them.
            leading = setting.leading if setting.on_lines else own.leading
            align: Setting = "centre" if setting.centred else "natural"
            return kept(paragraph(_printed(block.spans), own, width, leading=leading, align=align))
        case "rule":
            return [underlined(Row(style.size / 2), width), Row(style.size / 2)]
        case "table":
            return _table(block.rows, setting)
        case "picture":
            caption = paragraph(block.words, style.but(face=ITALIC, ink="quiet"), width, align="centre")
            picture = _picture(block.address, setting, 0.5)
            return [*picture, *(caption if block.words or not picture else ())]
        case "quote":
            indent = setting.indent(1)
            return with_bar(beside((indent, _blocks(block.children, setting.narrower(indent, face=ITALIC)))), "rule")
        case "callout" | "embed":
            return _framed(block, setting)
        case "footnote":
            small = setting.narrower(indent := setting.indent(1.7), size=max(8, style.size * 0.85))
            first, *rest = _blocks(block.children, small) or gap(small.leading)
            number = replace(block, bullet=f"{block.words}.")
            return beside((indent, [overlaid(first, partial(_bullet, number, small)), *rest]))
    return [_row(line, setting) for line in _wrapped(block.spans, setting)]


def _framed(block: Block, setting: _Setting) -> list[Row]:
    """A callout is tinted, under a bold title. An embed has only a bar, under the name of where it is from."""
    indent, callout = setting.indent(1), block.kind == "callout"
    inner = setting.narrower(indent * 1.5 if callout else indent)
    head = inner.narrower(0, face=BOLD, ink="accent") if callout else inner.narrower(0, face=ITALIC, ink="quiet")
    title = [Row(3), *(_row(line, head) for line in _wrapped(block.spans, head))]
    rows = beside((indent, [*kept(title), *_blocks(block.children, inner), Row(3)]))
    return with_bar(rows, "accent", setting.width) if callout else with_bar(rows, "rule")


def _picture(address: str, setting: _Setting, across: float) -> list[Row]:
    """`across` is 0 for the left, and 0.5 for the middle. It takes whole lines, so that columns stay level."""
    if not (picture := setting.pictures.get(address.removeprefix("picture/"))):
        return []
    natural = size_of(picture)
    scale = min(setting.width / natural[0], setting.tallest_picture / natural[1], 1)
    width, height = natural[0] * scale, natural[1] * scale
    left, room = (setting.width - width) * across, ceil((height + 4) / setting.leading) * setting.leading
    return [Row(room, lambda pen, x, y: pen.picture(picture, x + left, y + (room - height) / 2, width, height), True)]


def _printed(spans: Sequence[Span]) -> str:
    return "".join(span.text.translate(_RAISED) if span.footnote else span.text for span in spans)


def _pieces(spans: Sequence[Span], setting: _Setting) -> Iterator[tuple[str, Style]]:
    def look(span: Span) -> tuple[bool, bool, bool, bool, str]:
        target = setting.targets.get(span.link.target, "") if span.link else ""
        return span.bold, span.italic, span.struck, span.highlighted, target

    for (bold, italic, struck, lit, target), group in groupby(spans, look):
        face = BOLD if bold else ITALIC if italic else setting.style.face
        style = setting.style.but(face=face, struck=struck, highlighted=lit)
        yield _printed(list(group)), style.but(ink="accent", target=target) if target else style


def _wrapped(spans: Sequence[Span], setting: _Setting, most: int | None = None) -> list[list[Run]]:
    style, width, pieces = setting.style, setting.width, list(_pieces(spans, setting))
    if any(own != style for _, own in pieces):
        return wrap_mixed(pieces, width, most)
    return [[run] for run in wrap(_printed(spans), style, width, most)]


def row_of_runs(runs: Sequence[Run], style: Style, width: float) -> Row:
    """A line that `wrap_mixed` gave."""
    return _row(runs, _Setting(style, width, {}, 0))


def _row(runs: Sequence[Run], setting: _Setting) -> Row:
    style, leading = setting.style, setting.leading
    if runs[0].right_to_left:
        return row_of(runs[0], setting.width, leading, "centre" if setting.centred else "natural")

    def draw(pen: Pen, x: float, y: float) -> None:
        base = y + baseline(style, leading)
        x += (setting.width - sum(run.width for run in runs)) / 2 if setting.centred else 0
        for run in runs:
            if run.style.highlighted:
                pen.box(x, base - style.size * 0.82, run.width, style.size * 1.1, None, "highlight")
            pen.run(run, x, base)
            if run.style.struck:
                pen.rule(x, y + leading / 2 + 0.6, run.width, "text")
            x += run.width

    return Row(leading, draw)


def _cell(spans: Spans, setting: _Setting) -> list[Row]:
    rows: list[Row] = []
    for address, group in groupby(spans, lambda span: span.picture):
        own = list(group)
        rows += _picture(address, setting, 0) if address else []
        if words_of(own).strip():
            rows += [_row(line, setting) for line in _wrapped(own, setting)]
    return rows or gap(setting.leading)


def _widest(column: Sequence[Spans], style: Style) -> float:
    """Judged by the starts of the cells that have the most letters."""
    least = _SMALL_PICTURE if any(span.picture for cell in column for span in cell) else 0
    return max(least, *(measure(text[:200], style).width for text in nlargest(10, map(words_of, column), key=len)))


def _table(cells: Sequence[Sequence[Spans]], setting: _Setting) -> list[Row]:
    style, width, setting = setting.style, setting.width, replace(setting, tallest_picture=_SMALL_PICTURE)
    least, gutter = style.size * _NARROWEST, style.size * 0.8
    spare = width - (least + gutter) * len(cells[0])
    if spare < 0:
        lines = (tuple(span for cell in row for span in (Span(" · "), *cell))[1:] for row in cells)
        return [row for line in lines for row in (*_cell(line, setting), underlined(Row(2), width), Row(2))]
    needs = [min(width, _widest(column, style.but(face=BOLD))) + 1 for column in zip(*cells, strict=True)]
    columns = [replace(setting, width=least + spare * need / sum(needs)) for need in needs]
    heads = [column.narrower(0, face=BOLD) for column in columns]
    lefts = [sum(column.width + gutter for column in columns[:place]) for place in range(len(columns))]
    rows: list[Row] = []
    for number, row in enumerate(cells):
        made = beside(*zip(lefts, map(_cell, row, columns if number else heads), strict=True))
        made = [*made, underlined(Row(2), width, "rule" if number else "accent"), Row(2)]
        rows += made if number else kept(made)
    return rows
