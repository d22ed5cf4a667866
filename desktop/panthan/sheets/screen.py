"""The GM's reference, on one page."""

from collections.abc import Sequence
from functools import partial

from panthan.rules import reminders
from panthan.rules.ruleset import Ruleset
from panthan.sheets import parts
from panthan.sheets.page_layout import PageLayout, Type, best_fit
from panthan.sheets.rows import Row, beside, column_width, gap, in_columns, paragraph, underlined
from panthan.sheets.text import measure

_GUTTER = 20
_TYPES = tuple(
    Type(size=size, small_size=small, line=line)
    for size, small, line in ((10.5, 10, 15), (10, 9.5, 13.6), (9.5, 9, 12.6), (9, 8.5, 11.6), (8.5, 8, 10.5))
)


def print_screen(page_layout: PageLayout) -> None:
    page_layout.begin("The Storyteller’s screen", _TYPES[3])
    page_layout.flow(best_fit(partial(_page, page_layout.job.rules, page_layout.width), page_layout.room, _TYPES)[1])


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


def _page(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    each = column_width(width, 2, _GUTTER)
    half = column_width(each, 2, 12)

    def prose(title: str, *sentences: str) -> list[Row]:
        return [*parts.section(title, " ".join(filter(None, sentences)), each, type_), *gap(type_.line * 0.55)]

    ladders = (("Difficulty", rules.rolling.difficulties), ("Range", rules.rolling.ranges))
    left = [
        *prose("Rolling", reminders.rolling(rules), reminders.wounds(rules)),
        *in_columns([_table(title, "", reminders.ladder(steps), half, type_) for title, steps in ladders], half, 12),
        *_table("Modifiers", "dice", reminders.modifiers(rules), each, type_),
        *prose("Contests", reminders.contests(rules)),
        *prose("Improving", reminders.improvement(rules)),
        *parts.heading("Skills", each, type_),
    ]
    for attribute in rules.attributes:
        names = ", ".join(skill.name for skill in rules.live_skills if skill.attribute == attribute.key)
        left += parts.run_in(attribute.name, names, each, type_.small)
    right = [
        *_table("A session’s award", "Honor", [(f"{a.at:,}", a.name) for a in rules.awards], each, type_),
        *_table("Renown", "Honor", [(f"{step.at:,}", step.name) for step in rules.renown], each, type_),
        *prose("Advancing", reminders.advancement(rules)),
    ]
    if rules.live_effects:
        right += parts.heading("Special Effects", each, type_, "one point each", type_.hint)
    for effect in rules.live_effects:
        right += [*parts.run_in(effect.name, effect.meaning, each, type_.small), *gap((type_.line - 9) * 0.7)]
    title = paragraph("The Storyteller’s screen", type_.title.but(size=type_.size * 2.4), width)
    return [*title, *gap(6), *in_columns([left, right], each, _GUTTER)]
