"""A form to fill in on any device. It teaches the rules of creation as it goes, and holds no script."""

from collections.abc import Callable, Sequence
from functools import partial

from panthan import artwork
from panthan.model import form_names as names
from panthan.model.standard_rules import about
from panthan.rules import creation, odds, reminders
from panthan.rules.ruleset import Attribute, Occupation, People, Skill
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count, listed
from panthan.sheets import parts
from panthan.sheets.art import draw_in_inks
from panthan.sheets.emblems import skyline
from panthan.sheets.fonts import DISPLAY, ITALIC, Style
from panthan.sheets.form_fields import BUTTON, Fields
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import (
    Row,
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
from panthan.sheets.text import measure

_TYPE = Type(size=11, small_size=9)
_NOTE = _TYPE.small.but(ink="quiet")
_GUTTER, _EMBLEM, _SKYLINE, _LINE = 16, 34, 226, 22


def print_form(page_layout: PageLayout) -> None:
    page_layout.begin("A new character", _TYPE, names.IMPRINT)
    form = _Form(page_layout)
    page_layout.flow([*form.masthead(), *form.names(), *form.occupations()])
    for step in (form.attributes(), form.skills(), form.dice(), form.aspects()):
        page_layout.flow(step)
    ending = form.sending()
    page_layout.flow([*form.story(page_layout.room - height_of(ending)), *ending])


class _Form:
    def __init__(self, page_layout: PageLayout) -> None:
        self.job, self.rules, self.width = page_layout.job, page_layout.job.rules, page_layout.width
        self.half = column_width(self.width, 2, _GUTTER)
        self.fields = Fields(page_layout.pen)
        self._steps = 0

    def _step(self, title: str, words: str = "") -> list[Row]:
        """Numbered in the order in which they are asked for."""
        self._steps += 1
        number, style = str(self._steps), Style(DISPLAY, 14, "accent", tracking=0.4)

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.circle(x + 9, y + 9, 9, "accent", None, 1)
            pen.text(number, Style(DISPLAY, 12), x + 9, y + 13.2, "centre")
            end = 25 + pen.text(title, style, x + 25, y + 14) + 8
            pen.rule(x + end, y + 9.5, self.width - end, "accent", 0.7)

        told = paragraph(words, _TYPE.body.but(size=10.5), self.width) if words else []
        return [*gap(7), *kept([Row(21, draw), *told, Row(4)])]

    def _pairs(self, entries: Sequence[list[Row]], space: float) -> list[Row]:
        """Two to a line."""
        rows: list[Row] = []
        for place in range(0, len(entries), 2):
            rows += [*in_columns(list(map(whole, entries[place : place + 2])), self.half, _GUTTER), Row(space)]
        return rows

    def _box(self, name: str, label: str, width: float, height: float, most: int = LONGEST_SENTENCE) -> Row:
        most = names.TEXTS.get(name, most)
        return Row(height, lambda _, x, y: self.fields.text(name, label, x, y, width, height, most=most))

    def _labelled_box(self, name: str, label: str, width: float) -> list[Row]:
        indent = min(measure(label, _TYPE.bold).width + 8, width / 2)
        words = paragraph(label, _TYPE.bold, indent - 6, leading=_LINE, align="left")
        return beside((0, words), (indent, [self._box(name, label, width - indent, _LINE)]))

    def masthead(self) -> list[Row]:
        width, people = self.width - _SKYLINE, self.rules.live_occupations[0].people
        title = [
            *paragraph(self.rules.name.upper(), _TYPE.heading.but(size=10, tracking=1.4), width - 8),
            *paragraph("A new character", _TYPE.title.but(size=30), width - 8),
            *paragraph(self.job.campaign and f"for {self.job.campaign}", Style(ITALIC, 12), width - 8, align="left"),
            Row(4),
        ]
        height = height_of(title)
        art = Row(height, lambda pen, x, y: skyline(pen, people, x, y, _SKYLINE, height))
        (top,) = beside((0, title), (width, [art]))
        words = "Tap a box to type in it, then save this file and send it to your GM. Nothing needs installing."
        return [underlined(top, self.width, "text", 1), Row(4), *paragraph(words, _TYPE.hint.but(size=10), self.width)]

    def names(self) -> list[Row]:
        boxes = [self._labelled_box(*pair, self.half) for pair in (("name", "Character"), ("player", "Played by"))]
        return [*self._step("Give them a name"), *self._pairs(boxes, 0)]

    def occupations(self) -> list[Row]:
        rows = self._step("Choose one occupation", "It fixes your people, and some of your skills.")
        groups = [
            (people, jobs)
            for people in self.rules.peoples
            if (jobs := [job for job in self.rules.live_occupations if job.people == people.key])
        ]

        def head(people: People, width: float) -> list[Row]:
            return kept([*parts.run_in(people.name, about(people), width, _TYPE.small), Row(4)])

        for people, jobs in groups:
            if len(jobs) > 1:
                rows += [*head(people, self.width), *self._pairs(list(map(self._occupation, jobs)), 5)]
        # Peoples with one occupation each share a line.
        lone = [(people, jobs[0]) for people, jobs in groups if len(jobs) == 1]
        for pair in (lone[place : place + 2] for place in range(0, len(lone), 2)):
            rows += kept(self._pairs([head(people, self.half) for people, _ in pair], 0))
            rows += self._pairs([self._occupation(job) for _, job in pair], 5)
        return rows

    def _occupation(self, job: Occupation) -> list[Row]:
        indent = BUTTON + _EMBLEM + 10
        width, needs = self.half - indent, f"Needs {creation.requirement_words(job, self.rules)}."

        def draw(pen: Pen, x: float, y: float) -> None:
            self.fields.option(names.OCCUPATION, "Occupation", job.key, x, y + 2 + (_EMBLEM - BUTTON) / 2)
            draw_in_inks(pen, artwork.emblem(job.key), x + BUTTON + 5, y + 2, _EMBLEM)

        words = [
            *paragraph(job.name, Style(DISPLAY, 11.5), width, leading=13, align="left"),
            *(paragraph(about(job), _NOTE, width, leading=10.2) if about(job) else []),
            *paragraph(needs, Style(ITALIC, 9, "accent"), width, leading=10.2),
            *(self._titles(job, width) if len(job.titles) > 1 else []),
        ]
        return beside((0, [Row(_EMBLEM + 2, draw)]), (indent, words))

    def _titles(self, job: Occupation, width: float) -> list[Row]:
        each = width / 2

        def button(place: int, _: Pen, x: float, y: float) -> None:
            self.fields.option(names.TITLE + job.key, "Title", f"{names.TITLE}{place}", x, y + 1)

        entries = [
            beside(
                (0, [Row(BUTTON + 2, partial(button, place))]),
                (BUTTON + 4, paragraph(title, _TYPE.small, each - BUTTON - 6, leading=BUTTON + 2, align="left")),
            )
            for place, title in enumerate(job.titles, 1)
        ]
        return [row for place in range(0, len(entries), 2) for row in in_columns(entries[place : place + 2], each, 0)]

    def _rating(self, prefix: str, thing: Attribute | Skill, side: float, style: Style) -> list[Row]:
        box = Row(side + 2, lambda _, x, y: self.fields.number(prefix + thing.key, thing.name, x, y + 2, side))
        width = self.half - side - 8
        words = paragraph(thing.name, style, width, leading=style.size + 2, align="left")
        words += paragraph(about(thing), _NOTE, width, leading=10.2) if about(thing) else []
        return beside((0, [box]), (side + 8, words))

    def attributes(self) -> list[Row]:
        rules = self.rules
        words = (
            f"Share exactly {count(rules.creation.attribute_points, 'point')} "
            f"{'between' if len(rules.attributes) == 2 else 'among'} these: from 1 to {rules.caps.player} on each."
        )
        entries = [self._rating(names.ATTRIBUTE, one, 30, Style(DISPLAY, 13)) for one in rules.attributes]
        return [*self._step("Rate their attributes", words), *self._pairs(entries, 4)]

    def skills(self) -> list[Row]:
        rules, budget = self.rules, self.rules.creation
        words = (
            f"Share exactly {count(budget.skill_points, 'point')} among exactly {count(budget.skills, 'skill')}, "
            f"with those that your occupation needs among them. None can pass {rules.caps.player}. "
            "Leave the other boxes empty: you can still try those skills, with the attribute alone."
        )
        rows = self._step("Choose their skills", words)
        for attribute in rules.attributes:
            skills = [skill for skill in rules.live_skills if skill.attribute == attribute.key]
            if skills:
                rows += [*parts.heading(f"With {attribute.name}", self.width, _TYPE), *kept([Row(2)])]
                rows += self._pairs([self._rating(names.SKILL, one, 24, _TYPE.bold) for one in skills], 5)
        notes = [self._labelled_box(names.NOTE + one.key, one.note, self.half) for one in rules.live_skills if one.note]
        if notes:
            words = f"Only if you took {listed((one.name for one in rules.live_skills if one.note), 'or')}:"
            rows += [*kept(paragraph(words, _TYPE.hint, self.width)), *self._pairs(notes, 3)]
        return rows

    def dice(self) -> list[Row]:
        rules, pools, first = self.rules, range(2, 11), 150
        each = (self.width - first) / len(pools)

        def line(label: str, cell: Callable[[int], str], style: Style) -> list[Row]:
            cells = [
                (first + each * place, paragraph(cell(dice), style, each, leading=13.5, align="centre"))
                for place, dice in enumerate(pools)
            ]
            *above, last = beside((0, paragraph(label, style, first, leading=13.5, align="left")), *cells)
            return [*above, underlined(last, self.width)]

        rows = line("Attribute + skill, in dice", str, _TYPE.bold.but(size=10))
        for step in sorted(rules.rolling.difficulties, key=lambda step: step.at):
            label = f"{step.name}: {count(step.at, 'success', 'successes')}"
            rows += line(label, partial(self._chance, step.at), _TYPE.body.but(size=10))
        words = f"{reminders.rolling(rules)} Here is your chance in 100."
        told = [*parts.heading("What the numbers buy", self.width, _TYPE), *paragraph(words, _TYPE.small, self.width)]
        return [*gap(6), *whole([*told, Row(2), *rows]), *gap(3)]

    def _chance(self, needed: int, dice: int) -> str:
        chance = odds.success(dice, needed, self.rules)
        return f"{max(1, min(99, round(chance * 100)))}" if 0 < chance < 1 else "100" if chance else "–"

    def aspects(self) -> list[Row]:
        rows = self._step("Bring them to life", "All of this is optional. It gives your GM something to build on.")
        indent = self.width * 0.3
        for aspect in self.rules.aspects:
            words = [
                *paragraph(aspect.label, _TYPE.bold, indent - 8, align="left"),
                *paragraph(aspect.question, _TYPE.hint, indent - 8, align="left"),
            ]
            box = self._box(names.ASPECT + aspect.key, aspect.question, self.width - indent, 31)
            rows += [*beside((0, words), (indent, [box])), *gap(5)]
        return rows

    def story(self, room: float) -> list[Row]:
        """Its boxes take what is left of the page."""
        height = min(260, max(90, room - 34))
        columns = [
            [
                *parts.heading(label, self.half, _TYPE, aside, _TYPE.hint),
                Row(3),
                self._box(name, label, self.half, height),
            ]
            for name, label, aside in (
                ("description", "Description", "home, looks and past"),
                ("gear", "Gear", "besides your occupation’s kit"),
            )
        ]
        return [*gap(4), *self._pairs(columns, 0)]

    def sending(self) -> list[Row]:
        budget, style = self.rules.creation, _TYPE.body.but(size=10.5)
        checks = (
            f"Check your sums: {count(budget.attribute_points, 'point')} on attributes, and {budget.skill_points} on "
            f"{count(budget.skills, 'skill')}. You start with {budget.starting_honor:,} Honor.",
            "Save this file, and send it to your GM. Do not “Print to PDF” or flatten it: that loses the boxes.",
            "To change anything, correct this same file and send it again. It updates your character.",
        )
        return [
            *self._step("Send it back"),
            *paragraph("\n".join(checks), style, self.width),
        ]
