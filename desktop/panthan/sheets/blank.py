"""A sheet for making a character by pencil, with the rules of creation on it."""

from dataclasses import replace

from panthan.rules import creation, reminders
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import replay
from panthan.sheets import parts
from panthan.sheets.classic import FEWEST_LINES
from panthan.sheets.columns import deal
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import TYPES, PageLayout, Type, best_fit
from panthan.sheets.ratings import GUTTER, ratings_table
from panthan.sheets.rows import Row, beside, column_width, gap, height_of, in_columns, paragraph, ruled
from panthan.sheets.sheet_parts import aspects, languages
from panthan.sheets.tracks import honor_track, tallies

#: Under Gear and Notes.
_LINES = 4


def print_blank(page_layout: PageLayout) -> None:
    rules, width = page_layout.job.rules, page_layout.width
    page_layout.begin("A new character", TYPES[0])
    page_layout.at_foot(_rolling(rules, width, TYPES[2]))
    # The last row stands in for the pencil lines while the type is chosen.
    type_, rows = best_fit(lambda t: [*_upper(rules, width, t), Row((_LINES + 1.4) * t.line)], page_layout.room)
    page_layout.flow(rows[:-1])
    each = column_width(width, 2, GUTTER)
    heads = [parts.heading(title, each, type_) for title in ("Gear", "Description and notes")]
    lines = max(FEWEST_LINES, int((page_layout.room - height_of(heads[0])) // type_.line))
    page_layout.flow(in_columns([[*head, *ruled(gap(type_.line) * lines, each)] for head in heads], each, GUTTER))


def _rolling(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    ladder = ", ".join(f"{name} {number}" for number, name in reminders.ladder(rules.rolling.difficulties))
    words = f"{reminders.rolling(rules)} Successes needed: {ladder}. {reminders.wounds(rules)}"
    return [Row(3), *parts.section("Rolling", f"{words} Contests: {reminders.contests_in_brief()}", width, type_)]


def _upper(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    start = replay(creation.blank_build(rules), (), rules)
    half = column_width(width, 2, 2 * GUTTER)
    writing = replace(type_, line=type_.line * 1.25)
    left = [
        *parts.labelled([("Name", ""), ("Player", "")], half, writing),
        *gap(6),
        *honor_track(start, half, type_, blank=True),
        *tallies(start, half, type_),
    ]
    right = parts.heading("Making a character", half, type_)
    for number, step in enumerate(reminders.creation(rules), 1):
        style = type_.body.but(size=type_.size - 1)
        right += beside((0, paragraph(f"{number}.", style, 12)), (12, paragraph(step, style, half - 12)))
    return [
        *masthead(rules.name, "A new hero", [], width, replace(type_, title_size=24)),
        *in_columns([left, right], half, 2 * GUTTER),
        *gap(5),
        *_occupations(rules, width, type_),
        *gap(6),
        *ratings_table(start, width, type_, blank=True),
        *languages(start, {}, width, type_),
        *aspects(rules, {}, width, type_),
        *gap(7),
    ]


def _occupations(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    each, style = column_width(width, 2, GUTTER), type_.body.but(size=type_.size - 1)
    entries = [
        parts.ticked(
            f"{job.name} ({rules.people_by_key[job.people].name}): {creation.requirement_words(job, rules)}",
            style,
            each,
        )
        for job in rules.live_occupations
    ]
    lists = [[row for entry in column for row in entry] for column in deal(entries, 2)]
    return [
        *parts.heading("Occupation", width, type_, "tick one, and take its skills", type_.hint),
        *in_columns(lists, each, GUTTER),
    ]
