"""Games on paper: a page with their rules above, and a grid to pencil in below."""

from collections.abc import Sequence
from functools import partial

from panthan.model.standard_rules import conflict_rules, expedition_rules
from panthan.rules.conflict import reminders as conflict
from panthan.rules.expedition import reminders as expedition
from panthan.rules.expedition.settings import STOCKS
from panthan.rules.expedition.words import NAMES
from panthan.sheets import parts
from panthan.sheets.page_layout import PageLayout, Type, best_fit
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, baseline, column_width, gap, height_of, in_columns, paragraph

Sections = Sequence[tuple[str, Sequence[tuple[str, str]]]]
_TYPES = tuple(Type(size=size, small_size=size - 0.5, line=16) for size in (10.5, 10, 9.5, 9, 8.5))
_GUTTER = 20


def print_conflict(page_layout: PageLayout) -> None:
    rules = conflict_rules(page_layout.job.rules)
    left = [("The four layers", conflict.layers(rules)), ("Reactions", conflict.reactions(rules))]
    right = [
        ("Actions", conflict.actions(rules, page_layout.job.rules.rating_names)),
        ("Falling and winning", conflict.endings(rules)),
    ]
    pools = [(one.name[:12], 3) for one in rules.approaches]
    _print(
        page_layout,
        "Conflict",
        left,
        right,
        [("Combatant, in turn order", 8), *pools, ("Resilience", 9), ("AP", 3), ("Feet", 3)],
        14,
    )


def print_expedition(page_layout: PageLayout) -> None:
    rules = expedition_rules(page_layout.job.rules)
    columns = [(name, 5) for name in ("Day", "Haads", *(NAMES[stock] for stock in STOCKS))]
    left, right = [("A day", expedition.turn(rules))], [("Green Martians, on any 8", expedition.dangers(rules))]
    _print(page_layout, "Expedition", left, right, columns, min(rules.days, 26))


def _print(
    page_layout: PageLayout, title: str, left: Sections, right: Sections, columns: Sequence[tuple[str, int]], least: int
) -> None:
    """`least` is how many lines of the grid the rules should leave room for."""
    page_layout.begin(title, _TYPES[2])
    type_, rows = best_fit(
        partial(_rules, title, left, right, page_layout.width), page_layout.room - 16 * (least + 1), _TYPES
    )
    lines = max(3, int((page_layout.room - height_of(rows)) // type_.line) - 1)
    page_layout.flow(
        [*rows, *(_grid_row(columns, page_layout.width, type_, head=not line) for line in range(lines + 1))]
    )


def _rules(title: str, left: Sections, right: Sections, width: float, type_: Type) -> list[Row]:
    each = column_width(width, 2, _GUTTER)

    def column(sections: Sections) -> list[Row]:
        rows: list[Row] = []
        for heading, terms in sections:
            rows += parts.heading(heading, each, type_)
            rows += [
                row for term, meaning in terms for row in (*parts.run_in(term, meaning, each, type_.small), *gap(2))
            ]
            rows += gap(5)
        return rows

    return [
        *paragraph(title, type_.title.but(size=25), width),
        *gap(4),
        *in_columns([column(left), column(right)], each, _GUTTER),
    ]


def _grid_row(columns: Sequence[tuple[str, int]], width: float, type_: Type, *, head: bool) -> Row:
    unit, style = width / sum(share for _, share in columns), type_.bold.but(size=8)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.rule(x, y + type_.line, width, "accent" if head else "rule", 0.7 if head else 0.5)
        for place, (name, share) in enumerate(columns):
            if head:
                pen.text(name, style, x + 3, y + baseline(style, type_.line))
            elif place:
                pen.line(x, y, x, y + type_.line)
            x += share * unit

    return Row(type_.line, draw)
