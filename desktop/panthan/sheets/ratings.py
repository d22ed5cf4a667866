"""The table of attributes and skills, with pips and dice pools."""

from collections.abc import Sequence

from panthan.rules.ruleset import Attribute, Skill
from panthan.rules.standing import Standing
from panthan.sheets.columns import deal, share_columns
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.page_layout import Type
from panthan.sheets.parts import PIPS, figure_at, pip_pitch, pips
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, beside, column_width, followed, gap, in_columns, kept, paragraph, underlined
from panthan.sheets.text import measure, shrunk

GUTTER = 13


def ratings_table(standing: Standing, width: float, type_: Type, *, blank: bool = False) -> list[Row]:
    """The attributes side by side, or one under another where columns are few. `blank` leaves out every number."""
    groups = [(a, [s for s in standing.skills if s.attribute == a.key]) for a in standing.rules.attributes]
    columns = max(1, int((width + GUTTER) // (type_.size * 14.5 + GUTTER)))
    each = column_width(width, columns, GUTTER)
    if columns <= len(groups):
        blocks = [_block(standing, attribute, skills, columns, each, type_, blank) for attribute, skills in groups]
        return [row for block in blocks for row in (*block, *gap(6))][:-1]
    shares = share_columns([len(skills) for _, skills in groups], columns)
    return beside(
        *(
            (sum(shares[:index]) * (each + GUTTER), _block(standing, attribute, skills, share, each, type_, blank))
            for index, ((attribute, skills), share) in enumerate(zip(groups, shares, strict=True))
        )
    )


def _block(
    standing: Standing,
    attribute: Attribute,
    skills: Sequence[Skill],
    columns: int,
    each: float,
    type_: Type,
    blank: bool,
) -> list[Row]:
    width, radius = columns * (each + GUTTER) - GUTTER, type_.size * 1.4
    label = type_.heading.but(size=type_.small_size)
    room = each - 2 * radius - 8 - label.size * 3
    style = shrunk(attribute.name, Style(DISPLAY, type_.size * 1.55), room, type_.size)
    names = paragraph(attribute.name, style, room, leading=2 * radius + 4, align="left")

    # The rating follows the name, so that the two are read out in that order.
    middle = min(room, measure(attribute.name, style).width) + 6 + radius

    def medallion(pen: Pen, x: float, y: float) -> None:
        pen.circle(x + middle, y + radius + 1, radius, "accent", weight=1.2)
        if not blank:
            numeral = Style(DISPLAY, radius * 1.2)
            pen.text(str(standing.rating(attribute.key)), numeral, x + middle, y + radius * 1.42 + 1, "centre")
        for column in range(columns):
            pen.text("DICE", label, x + column * (each + GUTTER) + each, y + 2 * radius, "right")

    head = list(names)
    head[0] = followed(head[0], medallion)
    head[-1] = underlined(head[-1], width, "accent", 0.7)
    lists = [[row for s in part for row in _skill(standing, s, each, type_, blank)] for part in deal(skills, columns)]
    return [*kept(head), *in_columns(lists, each, GUTTER)]


def _skill(standing: Standing, skill: Skill, width: float, type_: Type, blank: bool) -> list[Row]:
    rating = 0 if blank else standing.rating(skill.key)
    style = type_.bold if rating else type_.body
    start = width - type_.size * 1.3 - PIPS * pip_pitch(type_)
    name = f"{skill.name} {rating}" if rating else skill.name
    fitted = shrunk(name, style, start - 2, max(type_.small_size, type_.size - 2))
    rows = paragraph(name, fitted, start - 2, leading=type_.line)
    rows[0] = followed(rows[0], lambda pen, x, y: pips(pen, rating, x + start, y + type_.line / 2, type_))
    if not blank:
        rows[0] = figure_at(rows[0], str(standing.unwounded_pool(skill.key)), style, width)
    rows[-1] = underlined(rows[-1], width)
    return rows
