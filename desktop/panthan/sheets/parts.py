"""The small parts that every layout is made of."""

from collections.abc import Sequence

from panthan.sheets.fonts import BOLD, Ink, Style
from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, baseline, beside, kept, overlaid, paragraph, row_of, ruled, underlined
from panthan.sheets.text import measure, text_after, wrap

PIPS = 6


def heading(text: str, width: float, type_: Type, aside: str = "", aside_style: Style | None = None) -> list[Row]:
    """Small capitals over a rule, with an aside at the right."""
    height, style = type_.size * 1.45, aside_style or type_.heading.but(size=type_.small_size)
    taken = min(measure(aside, style).width + 1, width * 0.62) if aside else 0
    rows = paragraph(text.upper(), type_.heading, width - taken - (6 if aside else 0), leading=height)
    if aside:
        rows = beside((0, rows), (width - taken, paragraph(aside, style, taken, leading=height, align="right")))
    return kept([*rows[:-1], underlined(rows[-1], width, "accent", 0.7), Row(2)])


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


def tally(label: str, number: int, type_: Type) -> tuple[float, Row]:
    """A label and pips to pencil in, and the width that they take."""
    start = measure(label, type_.body).width + 4

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(label, type_.body, x, y + baseline(type_.body, type_.line))
        pips(pen, number, x + start, y + type_.line / 2, type_)

    return start + PIPS * pip_pitch(type_), Row(type_.line, draw)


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
    return overlaid(row, lambda pen, x, y: pen.text(text, style, x + right, y + baseline(style, row.height), "right"))
