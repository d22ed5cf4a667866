"""Games on paper: a page with their rules above, and a table to pencil in below."""

from collections.abc import Sequence
from functools import partial

from panthan.model.standard_rules import conflict_rules, expedition_rules
from panthan.model.views import CharacterView
from panthan.rules.conflict import ranks
from panthan.rules.conflict import reminders as conflict
from panthan.rules.conflict.pools import pools_of
from panthan.rules.conflict.state import Layer
from panthan.rules.expedition import reminders as expedition
from panthan.rules.expedition.settings import STOCKS
from panthan.rules.expedition.words import NAMES
from panthan.rules.words import listed
from panthan.sheets import parts
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type, best_fit
from panthan.sheets.rows import Row, column_width, height_of, in_columns, whole
from panthan.sheets.tables import Column, table

Sections = Sequence[tuple[str, Sequence[tuple[str, str]]]]
_TYPES = tuple(Type(size=size, small_size=8, line=size * 1.25 + 1.5) for size in (10, 9.5, 9, 8.5, 8))
_TABLE = Type(size=10, small_size=8.5, title_size=26, line=15)
_GUTTER = 20


def print_conflict(page_layout: PageLayout, character_views: Sequence[CharacterView]) -> None:
    rules = conflict_rules(page_layout.job.rules)
    left = [
        ("The four layers", conflict.layers(rules)),
        ("Reactions", conflict.reactions(rules)),
        ("Enemies", conflict.enemies(rules)),
    ]
    right = [
        ("Actions", conflict.actions(rules, page_layout.job.rules.rating_names)),
        ("Falling and winning", conflict.endings(rules)),
    ]
    each = min(46, 230 / len(rules.approaches))
    columns = [
        Column("Turn", 28),
        Column("Combatant", 112, bold=True),
        *(Column(one.name, each, "centre") for one in rules.approaches),
        Column("Resilience"),
        Column("AP", 36),
        Column("Feet", 36),
    ]
    cells = []
    for view in character_views:
        who, standing = view.character, view.standing
        rank = ranks.usual_rank(standing, 1, rules) if who.npc else None
        ways, most = pools_of(standing, rules, rank).ways, ranks.resilience_of(rank, standing, Layer.AP, rules)
        pools = (str(ways[approach.key].dice) for approach in rules.approaches)
        cells.append(["", who.called, *pools, str(most), str(rules.ap), str(rules.feet)])
    page_layout.begin("Conflict", _TABLE, "Pools are in d20s. Cross a number out as it changes")
    _print(page_layout, ["Its rules, and a tracker"], (left, right), columns, cells, 12)


def print_expedition(page_layout: PageLayout, character_views: Sequence[CharacterView]) -> None:
    rules = expedition_rules(page_layout.job.rules)
    titles = ("Haads", *(NAMES[stock] for stock in STOCKS))
    columns = [Column("Day", 36, "centre", bold=True), *(Column(title, align="centre") for title in titles)]
    start = ["Start", "0", *(str(getattr(rules, stock, 0)) for stock in STOCKS)]
    days = [[str(day), *[""] * (len(columns) - 1)] for day in range(1, rules.days + 1)]
    sections = [("A day", expedition.turn(rules))], [("Green Martians, on any 8", expedition.dangers(rules))]
    names = listed(view.character.called for view in character_views)
    page_layout.begin("Expedition", _TABLE)
    _print(page_layout, [names or "Its rules, and a log"], sections, columns, [start, *days], rules.days + 1)


def _print(
    page_layout: PageLayout,
    under: Sequence[str],
    sides: Sequence[Sections],
    columns: Sequence[Column],
    cells: Sequence[Sequence[str]],
    least: int,
) -> None:
    """`least` is how many lines of the table the rules should leave room for. Empty ones fill the page."""
    width = page_layout.width
    page_layout.flow(masthead(page_layout.job.rules.name, page_layout.title, under, width, _TABLE))
    page_layout.flow(best_fit(partial(_rules, sides, width), page_layout.room - _TABLE.line * (least + 1), _TYPES)[1])
    spare = int((page_layout.room - height_of(table(columns, cells, width, _TABLE))) // _TABLE.line)
    page_layout.flow(table(columns, [*cells, *[[""] * len(columns)] * spare], width, _TABLE))


def _rules(sides: Sequence[Sections], width: float, type_: Type) -> list[Row]:
    each = column_width(width, 2, _GUTTER)
    columns = [[row for title, terms in side for row in parts.terms(title, terms, each, type_)] for side in sides]
    return [*in_columns(list(map(whole, columns)), each, _GUTTER), Row(4)]
