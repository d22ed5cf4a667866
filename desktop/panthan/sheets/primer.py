"""Mars and how to play, for a new player."""

from functools import partial

from panthan.model import primer
from panthan.rules.ruleset import Ruleset
from panthan.sheets import parts
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type, best_fit
from panthan.sheets.rows import Row, column_width, draw_rows, height_of, in_columns
from panthan.sheets.trained import odds_table

_GUTTER = 18
_TYPES = tuple(Type(size=size, small_size=8.5, line=size * 1.25 + 3) for size in (12, 11.5, 11, 10.5, 10, 9.5, 9))


def print_primer(page_layout: PageLayout) -> None:
    rules, width = page_layout.job.rules, page_layout.width
    page_layout.begin("Before you play", _TYPES[2])
    page_layout.flow(masthead(rules.name, "Before you play", ["The world, and how to play in it"], width, Type()))
    columns = best_fit(partial(_columns, rules, width), page_layout.room, _TYPES)[1] if width > 450 else []
    if columns and height_of(columns) <= page_layout.room:
        page_layout.flow(columns)
    else:
        type_ = _TYPES[3 if width > 450 else -2]
        page_layout.flow([*the_world(rules, width, type_), *how_to_play(rules, width, type_)])


def _columns(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    """Each is one row, so that it is read out to its end before the other."""
    each = column_width(width, 2, _GUTTER)
    columns = (the_world(rules, each, type_), how_to_play(rules, each, type_))
    return in_columns([[Row(height_of(rows), partial(draw_rows, rows))] for rows in columns], each, _GUTTER)


def the_world(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    return [row for title, pairs in primer.world(rules) for row in parts.terms(title, pairs, width, type_)]


def how_to_play(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    first, *rest = (parts.terms(title, pairs, width, type_) for title, pairs in primer.play(rules))
    odds = [*parts.heading("Your chance in 100", width, type_), *odds_table(rules, range(3, 10), width, type_)]
    return [*first, *odds, Row(type_.line / 2), *(row for rows in rest for row in rows)]
