"""The GM's screen: three panels, in type that reads at arm's length."""

from collections.abc import Callable, Sequence
from functools import partial

from panthan.model.standard_rules import melee_terms
from panthan.rules import reminders
from panthan.rules.ruleset import Ruleset
from panthan.sheets import parts
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type, best_fit
from panthan.sheets.rows import Row, beside, column_width, gap, in_columns, paragraph, underlined, whole
from panthan.sheets.text import measure
from panthan.sheets.trained import odds_table

_GUTTER = 26
_TYPES = tuple(
    Type(size=size, small_size=max(12, size - 3), title_size=28, line=size * 1.5)
    for size in (18, 17, 16, 15, 14, 13, 12)
)
_Panel = Callable[[Ruleset, float, Type], tuple[list[Row], list[Row]]]


def print_screen(page_layout: PageLayout) -> None:
    for title, panel in (("Rolling", _rolling), ("Fighting", _fighting), ("Honor and effects", _rewards)):
        page_layout.start_leaf()
        page_layout.begin(title, Type(), "The Storyteller’s screen", landscape=True)
        rows = partial(_rows, title, panel, page_layout.job.rules, page_layout.width)
        page_layout.flow(best_fit(rows, page_layout.room, _TYPES)[1])


def _rows(title: str, panel: _Panel, rules: Ruleset, width: float, type_: Type) -> list[Row]:
    each = column_width(width, 2, _GUTTER)
    columns = in_columns(list(map(whole, panel(rules, each, type_))), each, _GUTTER)
    return [*masthead(rules.name, title, [], width, Type(title_size=28)), *columns]


def _table(title: str, aside: str, pairs: Sequence[tuple[str, str]], width: float, type_: Type) -> list[Row]:
    """Words at the left, and their number at the right."""
    rows = parts.heading(title, width, type_, aside, type_.hint)
    for number, words in pairs:
        taken = min(measure(number, type_.bold).width + 1, width / 2)
        *first, last = beside(
            (0, paragraph(words, type_.body, width - taken - 6, leading=type_.line)),
            (width - taken, paragraph(number, type_.bold, taken, leading=type_.line, align="right")),
        )
        rows += [*first, underlined(last, width)]
    return [*rows, *gap(type_.line * 0.55)]


def _rolling(rules: Ruleset, width: float, type_: Type) -> tuple[list[Row], list[Row]]:
    half = column_width(width, 2, 14)
    ladders = (("Difficulty", rules.rolling.difficulties), ("Range", rules.rolling.ranges))
    skills = [
        (attribute.name, ", ".join(skill.name for skill in rules.live_skills if skill.attribute == attribute.key))
        for attribute in rules.attributes
    ]
    left = [
        *parts.terms("A check", [("", reminders.rolling(rules))], width, type_),
        *in_columns([_table(title, "", reminders.ladder(steps), half, type_) for title, steps in ladders], half, 14),
        *parts.terms("Improving", [("", reminders.improvement(rules))], width, type_),
    ]
    odds = [*parts.heading("Chance in 100", width, type_), *odds_table(rules, range(3, 10), width, type_)]
    return left, [*odds, Row(type_.line / 2), *parts.terms("Skills", skills, width, type_)]


def _fighting(rules: Ruleset, width: float, type_: Type) -> tuple[list[Row], list[Row]]:
    right = [
        *parts.terms("Contests", [("", reminders.contests(rules)), ("", reminders.wounds(rules))], width, type_),
        *parts.terms("Against a crowd", reminders.melee(melee_terms(rules)), width, type_),
    ]
    return _table("Modifiers", "dice", reminders.modifiers(rules), width, type_), right


def _rewards(rules: Ruleset, width: float, type_: Type) -> tuple[list[Row], list[Row]]:
    left = [
        *_table("A session’s award", "Honor", [(f"{a.at:,}", a.name) for a in rules.awards], width, type_),
        *_table("Renown", "Honor", [(f"{step.at:,}", step.name) for step in rules.renown], width, type_),
        *parts.terms("Advancing", [("", reminders.advancement(rules))], width, type_),
    ]
    effects = [(effect.name, effect.meaning or " ") for effect in rules.live_effects]
    return left, parts.terms("Special Effects", effects, width, type_, "one point each")
