"""The second side of a character's sheet."""

from collections.abc import Sequence

from panthan.model.links import flattened
from panthan.model.views import CharacterView
from panthan.rules.ledger import HONOR_KINDS, Kind
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import signed
from panthan.sheets import parts, tracks
from panthan.sheets.columns import deal
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.ratings import GUTTER
from panthan.sheets.rows import Row, beside, column_width, gap, height_of, in_columns, paragraph, ruled, whole
from panthan.sheets.sheet_parts import REOPENING, people_of
from panthan.sheets.tables import Column, table

_USUAL = Type(title_size=26, line=18)
#: Of the Honor log: its lines, and how many of them the past may fill.
_LOG_LINES, _PRINTED_LINES = 11, 4


def print_back(
    page_layout: PageLayout, character_view: CharacterView, continued: Sequence[Row] = (), type_: Type = _USUAL
) -> None:
    """`continued` is what the front had no room for. It comes before the notes."""
    name = character_view.character.called
    page_layout.begin(name, type_, REOPENING if type_ is _USUAL else "", counting_on=True)
    facts = ["Effects, Honor and notes"]
    page_layout.flow(
        masthead(character_view.rules.name, name, facts, page_layout.width, type_, people_of(character_view))
    )
    width, narrow = page_layout.width, page_layout.width * 0.34
    wide = width - narrow - GUTTER * 1.5
    log, mount = _honor_log(character_view.standing, wide, type_), _mount(narrow, type_)
    mount += ruled(gap(type_.line) * int((height_of(log) - height_of(mount)) // type_.line), narrow)
    page_layout.flow(
        [
            *_effects(character_view.rules, width, type_),
            *beside((0, whole(log)), (width - narrow, whole(mount))),
            *continued,
        ]
    )
    head = [*gap(10), *parts.heading("Notes", width, type_)]
    if (lines := int((page_layout.room - height_of(head)) // type_.line)) > 1:
        page_layout.flow([*head, *ruled(gap(type_.line) * lines, width)])


def _effects(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    if not rules.live_effects:
        return []
    across = 2 if width > type_.size * 42 else 1
    each = column_width(width, across, GUTTER * 1.5)
    columns = [
        [row for one in part for row in (*parts.run_in(one.name, one.meaning, each, type_.body), Row(3.5))]
        for part in deal(rules.live_effects, across)
    ]
    head = parts.heading("Special Effects", width, type_, "each costs one Storyteller point, and needs no roll")
    return [*head, *in_columns(list(map(whole, columns)), each, GUTTER * 1.5), *gap(8)]


def _honor_log(standing: Standing, width: float, type_: Type) -> list[Row]:
    total, past = 0, list[Sequence[str]]()
    for line in standing.lines:
        if line.kind in HONOR_KINDS:
            total = max(0, total + line.amount)
            reason = flattened(line.reason) or ("To start" if line.kind is Kind.START else "")
            past += [(str(line.session or ""), reason, signed(line.amount), f"{total:,}")] * bool(line.amount)
    em = type_.size
    columns = (
        Column("Session", em * 4, "centre"),
        Column("For what"),
        Column("Honor", em * 4.4, "right"),
        Column("Total", em * 4.8, "right"),
    )
    cells = past[-_PRINTED_LINES:]
    cells += [("",) * len(columns)] * (_LOG_LINES - len(cells))
    return [*parts.heading("Honor log", width, type_), *table(columns, cells, width, type_)]


def _mount(width: float, type_: Type) -> list[Row]:
    blanks = [(label, "") for label in ("Name", "Kind", "Speed", "Dice", "Temper")]
    return [
        *parts.heading("Mount or flier", width, type_),
        *parts.labelled(blanks, width, type_),
        *gap(3),
        *paragraph("Wounds or damage", type_.bold, width, leading=type_.line),
        tracks.boxes(0, width),
        *ruled(paragraph("Carries", type_.bold, width, leading=type_.line), width),
    ]
