"""The small parts that every layout is made of."""

from collections.abc import Sequence

from panthan.sheets.fonts import BOLD, Ink, Style
from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, baseline, beside, followed, kept, overlaid, paragraph, row_of, ruled
from panthan.sheets.text import measure, shrunk, text_after, wrap

PIPS = 6


def diamond(pen: Pen, x: float, y: float, across: float, down: float) -> None:
    """By its middle, and half its width and height."""
    pen.polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)], "accent")


def heading(text: str, width: float, type_: Type, aside: str = "", aside_style: Style | None = None) -> list[Row]:
    """A diamond, capitals, and a rule that runs on to an aside at the right."""
    height, style, indent = type_.size * 1.4, aside_style or type_.hint, type_.size * 0.75
    taken = min(measure(aside, style).width + 1, width * 0.62) if aside else 0
    room = width - indent - taken - (4 if aside else 0)
    title = shrunk(text.upper(), type_.heading, room, type_.small_size)
    runs = wrap(text.upper(), title, room)

    def ornament(pen: Pen, x: float, y: float) -> None:
        diamond(pen, x + indent * 0.3, y + height / 2, indent * 0.3, indent * 0.3)
        if (spare := room - runs[0].width - 4) > 4:
            pen.rule(x + indent + runs[0].width + 4, y + height / 2, spare, "accent", 0.6)

    columns = [(indent, [row_of(run, room, height, "left") for run in runs])]
    columns += [(width - taken, paragraph(aside, style, taken, leading=height, align="right"))] * bool(aside)
    first, *rest = beside(*columns)
    return kept([overlaid(first, ornament), *rest, Row(1)])


def pip_pitch(type_: Type) -> float:
    return type_.size * 0.8


def pips(pen: Pen, rating: int, x: float, middle: float, type_: Type) -> None:
    """Six circles to fill in. A higher rating is its numeral, white on a bar, so as not to be taken for the dice."""
    pitch = pip_pitch(type_)
    if rating > PIPS:
        pen.box(x + pitch * 0.1, middle - type_.size * 0.48, pitch * (PIPS - 0.4), type_.size * 0.96, None, "text")
        pen.text(
            str(rating), Style(BOLD, type_.size, "paper"), x + pitch * PIPS / 2, middle + type_.size * 0.3, "centre"
        )
        return
    for index in range(PIPS):
        inks: tuple[Ink, Ink | None] = ("text", "text") if index < rating else ("quiet", None)
        pen.circle(x + pitch * (index + 0.5), middle, pitch * 0.41, *inks, 0.45)


def labelled(pairs: Sequence[tuple[str, str]], width: float, type_: Type) -> list[Row]:
    """Ruled lines of text, each after its label in bold."""
    indent = min(max((measure(label, type_.bold).width for label, _ in pairs), default=0) + 14, width * 0.4)
    rows: list[Row] = []
    for label, text in pairs:
        label_rows = paragraph(label, type_.bold, indent - 8, leading=type_.line, align="left")
        rows += beside((0, label_rows), (indent, paragraph(text, type_.body, width - indent, leading=type_.line)))
    return ruled(rows, width)


def section(title: str, text: str, width: float, type_: Type) -> list[Row]:
    return [*heading(title, width, type_), *paragraph(text, type_.small, width)]


def terms(title: str, pairs: Sequence[tuple[str, str]], width: float, type_: Type, aside: str = "") -> list[Row]:
    """A section of short paragraphs, each after its term in bold if it has one. With none, there is no heading."""
    space = type_.line - type_.body.leading
    rows = [row for term, text in pairs if text for row in (*run_in(term, text, width, type_.body), Row(space))]
    return [*heading(title, width, type_, aside), *rows, Row(space * 1.5)] if rows else []


def run_in(label: str, text: str, width: float, style: Style) -> list[Row]:
    """A paragraph that starts on the line of its bold label, where there is room."""
    text, bold = text.strip("\n"), style.but(face=BOLD)
    if not label:
        return paragraph(text, style, width)
    head, indent = (
        paragraph(f"{label}:", bold, width, align="left"),
        measure(f"{label}:", bold).width + style.size * 0.35,
    )
    if indent + measure("".join(text.split(maxsplit=1)[:1]), style).width > width:
        return [*kept(head), *paragraph(text, style, width)]
    (first,) = wrap(text, style, width - indent, 1)
    rows = beside((0, head), (indent, [row_of(first, width - indent, style.leading)]))
    return rows + (paragraph(rest, style, width) if (rest := text_after(text, [first])) else [])


def ticked(text: str, style: Style, width: float) -> list[Row]:
    """Text after a circle to tick."""
    indent = style.size * 1.15
    circle = Row(
        style.leading, lambda pen, x, y: pen.circle(x + indent * 0.35, y + style.leading / 2, indent * 0.3, "text")
    )
    return [*beside((0, [circle]), (indent, paragraph(text, style, width - indent))), Row(1.5)]


def figure_at(row: Row, text: str, style: Style, right: float) -> Row:
    """Add a number to a row, ending at `right`."""
    return followed(row, lambda pen, x, y: pen.text(text, style, x + right, y + baseline(style, row.height), "right"))
