"""What a character rolls, as the sheet shows it: attributes, trained skills with their odds, and the rest in a line."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from panthan.model.links import flattened
from panthan.rules import odds, reminders
from panthan.rules.dice import MOST_DICE, dice_words
from panthan.rules.ruleset import Ruleset, Skill, Step
from panthan.rules.standing import Standing
from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import (
    Row,
    baseline,
    beside,
    column_width,
    gap,
    height_of,
    in_columns,
    kept,
    paragraph,
    underlined,
    whole,
)
from panthan.sheets.tables import Column, table
from panthan.sheets.text import measure, shrunk

#: So many difficulties have a column of odds, between these widths.
_COLUMNS, _ODDS = 4, (32, 50)
_DICE = 32


def attributes(standing: Standing, width: float, type_: Type, radius: float) -> list[Row]:
    """Each in a medallion, and beside them how dice are read."""
    style, lines, used = Style(DISPLAY, type_.size * 1.45), [list[tuple[float, Sequence[Row]]]()], 0.0
    for attribute in standing.rules.attributes:
        most = width - 2 * radius - 8
        fitted = shrunk(attribute.name, style, most, type_.size)
        taken = min(most, measure(attribute.name, fitted).width + 1)
        if used and used + taken + 2 * radius + 6 > width:
            lines.append([])
            used = 0
        names = paragraph(attribute.name, fitted, taken, leading=2 * radius + 2)
        lines[-1] += [(used, names), (used + taken + 6, [medallion(standing.rating(attribute.key), radius)])]
        used += taken + 2 * radius + 20
    reading, room = reminders.reading_dice(standing.rules), width - used
    if room < type_.small_size * 13:
        return [*(row for line in lines for row in beside(*line)), *paragraph(" ".join(reading), type_.small, width)]
    words = paragraph("\n".join(reading), type_.small, room, align="right")
    lines[-1].append((used, [*gap(max(0.0, radius + 1 - height_of(words) / 2)), *words]))
    return [row for line in lines for row in beside(*line)]


def medallion(rating: int, radius: float) -> Row:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.circle(x + radius, y + radius + 1, radius, "accent", weight=0.45)
        pen.circle(x + radius, y + radius + 1, radius - 2, "accent", weight=1.3)
        pen.text(str(rating), Style(DISPLAY, radius * 1.15), x + radius, y + radius * 1.4 + 1, "centre")

    return Row(2 * radius + 2, draw)


def usual_steps(rules: Ruleset) -> list[Step]:
    """The usual one, with one easier and the rest harder where the rules have them."""
    steps = sorted(rules.rolling.difficulties, key=lambda step: step.at)
    usual = sum(step.at < rules.rolling.usual_difficulty for step in steps)
    return steps[max(0, min(usual - 1, len(steps) - _COLUMNS)) :][:_COLUMNS]


def in_100(chance: Fraction) -> str:
    """Only what is certain is 100, and only what cannot be is a dash."""
    return "–" if not chance else "100" if chance == 1 else str(max(1, min(round(chance * 100), 99)))


def best_first(standing: Standing) -> list[Skill]:
    return sorted(standing.trained, key=lambda one: -standing.unwounded_pool(one.key))


def dice_list(standing: Standing, skills: Sequence[Skill], width: float, type_: Type, columns: int) -> list[Row]:
    """Where room is short: each skill with its rating, and its dice before wounds."""
    each, figure, lists = column_width(width, columns, type_.size), Style(DISPLAY, type_.size * 1.25), []
    for column in deal(skills, columns):
        rows: list[Row] = []
        for skill in column:
            pool, words = f"{standing.unwounded_pool(skill.key)}d", f"{skill.name} {standing.rating(skill.key)}"
            room = each - measure(pool, figure).width - 2
            *first, last = paragraph(words, shrunk(words, type_.body, room, 8), room, leading=type_.line)
            rows += [*first, underlined(parts.figure_at(last, pool, figure, each), each)]
        lists.append(whole(rows))
    return in_columns(lists, each, type_.size)


def odds_table(rules: Ruleset, pools: Sequence[int], width: float, type_: Type) -> list[Row]:
    """Each pool's chance in 100, at every difficulty."""
    steps, each = sorted(rules.rolling.difficulties, key=lambda step: step.at), type_.size * 2.2
    names = min(width * 0.5, max(measure(f"{step.name} ({step.at})", type_.body).width for step in steps) + 9)
    pools = pools[: int((width - names) // each)]
    columns = [Column("Dice"), *(Column(str(dice), each, "centre") for dice in pools)]
    cells = [
        [f"{step.name} ({step.at})", *(in_100(odds.success(dice, step.at, rules)) for dice in pools)] for step in steps
    ]
    return table(columns, cells, width, type_)


def skills_table(standing: Standing, width: float, type_: Type, line: float, spare: int) -> list[Row]:
    """`line` is the height of a skill's row, and `spare` how many are left empty for skills yet to be learnt."""
    steps = usual_steps(standing.rules)
    hint, pip_type = type_.hint.but(size=8), replace(type_, size=min(type_.size + 3, line * 0.7))
    widths = [max(_ODDS[0], min(measure(step.name, hint).width + 6, _ODDS[1])) for step in steps]
    lefts = list(accumulate(widths, initial=width - sum(widths)))
    dice_left = lefts[0] - _DICE
    pips_left = dice_left - parts.PIPS * parts.pip_pitch(pip_type) - 4
    titles = [
        paragraph(f"{step.name}\n{step.at}", hint, each, leading=8.6, align="centre")
        for step, each in zip(steps, widths, strict=True)
    ]
    columns = [
        (0.0, paragraph("Skills, with each one’s chance in 100", hint, pips_left, leading=8.6)),
        (dice_left, paragraph("dice", hint, _DICE, leading=8.6, align="centre")),
        *zip(lefts, titles, strict=False),
    ]
    tallest = max(height_of(rows) for _, rows in columns)
    rows = kept([*beside(*((left, [*gap(tallest - height_of(one)), *one]) for left, one in columns)), Row(1.5)])

    def numbers(skill: Skill | None) -> Row:
        def draw(pen: Pen, x: float, y: float) -> None:
            side, middle = line - max(2.0, line * 0.14), y + line / 2
            parts.pips(pen, standing.rating(skill.key) if skill else 0, x, middle, pip_type)
            centre = x + dice_left - pips_left + _DICE / 2
            pen.rounded(centre - max(side, 17) / 2, middle - side / 2, max(side, 17), side, side / 5, "text")
            if skill:
                pool, figure = standing.unwounded_pool(skill.key), Style(DISPLAY, side * 0.82)
                fitted = shrunk(str(pool), figure, max(side, 17) - 2, 8)
                pen.text(str(pool), fitted, centre, middle + fitted.size * 0.35, "centre")
                for place, step in enumerate(steps):
                    chance = in_100(odds.success(min(pool, MOST_DICE), step.at, standing.rules))
                    across = x + lefts[place] - pips_left + widths[place] / 2
                    pen.text(chance, type_.body.but(ink="quiet"), across, y + baseline(type_.body, line), "centre")

        return Row(line, draw)

    for skill in (*best_first(standing), *[None] * spare):
        name = _named(standing, skill, pips_left - 4, type_, line) if skill else gap(line)
        *first, last = beside((0, name), (pips_left, [numbers(skill)]))
        rows += [*first, underlined(last, width)]
    return rows


def _named(standing: Standing, skill: Skill, width: float, type_: Type, line: float) -> list[Row]:
    """Such as "Arms 4 + Brawn 4 + Long-sword 1", with as much of the sum as there is room for."""
    name = f"{skill.name} {standing.rating(skill.key)}"
    style = shrunk(name, type_.bold.but(size=type_.size + 1), width, type_.size - 1)
    rows, left = paragraph(name, style, width, leading=line, align="left"), measure(name, style).width + 3
    attribute = f"+ {standing.rules.rating_names[skill.attribute]} {standing.rating(skill.attribute)}"
    held = [(flattened(thing.name), thing.dice) for thing in standing.helping(skill.key)]
    gear = [("gear", sum(dice for _, dice in held))] if held else []
    sums = [
        " ".join((attribute, *(f"{'−' if dice < 0 else '+'} {what} {abs(dice)}" for what, dice in things)))
        for things in (held, gear)
    ]
    fitting = [run for run in (measure(words, type_.hint) for words in sums) if left + run.width <= width]
    if not fitting:
        return rows
    return beside((0, rows), (left, [Row(line, lambda pen, x, y: pen.run(fitting[0], x, y + baseline(style, line)))]))


def untrained(standing: Standing, width: float, type_: Type) -> list[Row]:
    """The other skills, under the attribute that is rolled for them."""
    rows: list[Row] = []
    for attribute in standing.rules.attributes:
        bare = standing.rating(attribute.key)
        names = [
            skill.name if (pool := standing.unwounded_pool(skill.key)) == bare else f"{skill.name} ({pool})"
            for skill in standing.skills
            if skill.attribute == attribute.key and not standing.rating(skill.key)
        ]
        if names:
            label = f"Untrained {attribute.name}, {dice_words(bare)}"
            rows += parts.run_in(label, ", ".join(names), width, type_.small)
    return rows
