"""The head of a first page: the game's name, a title, and a skyline on the horizon."""

from collections.abc import Sequence

from panthan.sheets.emblems import skyline
from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, gap, height_of, kept, paragraph
from panthan.sheets.text import measure, shrunk

#: The skyline's width where the words leave it room, and the least that it shrinks to.
_WIDEST, _NARROWEST = 235, 130
#: In points along the horizon: the dashes of a dead sea bottom, and the spaces between them.
_RIPPLES = ("46 5 18 9 70 6 28 12", "14 38 30 22 9 51")


def masthead(
    game: str, title: str, under: Sequence[str], width: float, type_: Type, people: str | None = None
) -> list[Row]:
    """`under` are facts for the line below the title, and `people` is the key of those whose skyline it has."""
    facts, facts_style = " · ".join(filter(None, under)), type_.body.but(size=type_.size * 1.18)
    game_style = type_.heading.but(size=max(type_.small_size, type_.size - 1), tracking=1.5)
    lines = ((game.upper(), game_style), (title, type_.title), (facts, facts_style))
    widest = max(measure(words, style).width for words, style in lines)
    across = max(min(_NARROWEST, width / 4), min(_WIDEST, width - widest - 8))
    room = width - across - 6
    style = shrunk(title, type_.title, room, type_.size * 1.6)
    rows = [
        *paragraph(game.upper(), game_style, room, align="left"),
        *paragraph(title, style, room, leading=style.size * 1.16, align="left"),
        *(paragraph(facts, shrunk(facts, facts_style, room, type_.size), room, align="left") if facts else ()),
        *gap(3),
    ]
    height = height_of(rows)

    def draw_horizon(pen: Pen, x: float, y: float) -> None:
        skyline(pen, people, x + width - across, y - height, across, height)
        horizon(pen, x, y, width)

    return kept([*rows, Row(11, draw_horizon)])


def horizon(pen: Pen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, "text", 1)
    for depth, dashes in enumerate(_RIPPLES, 1):
        pen.path([(x, y + 2.3 * depth), (x + width, y + 2.3 * depth)], "accent", dashes, 0.6 / depth)
