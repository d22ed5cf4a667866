"""What the builder says of whatever the pointer or the focus is on."""

import textwrap
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QVBoxLayout, QWidget

from panthan.model.standard_rules import about
from panthan.rules import creation, teaching
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.labels import ShortLabel

#: A house rule's words can be much longer. The whole is then on hover.
_MOST_LETTERS = 260


class Lesson(NamedTuple):
    title: str
    words: str
    #: What it means for this character, and the small print of that.
    upshot: str = ""
    detail: str = ""


def first_lesson(rules: Ruleset, *, npc: bool) -> Lesson:
    words = "An NPC has no budget: give them what they need." if npc else teaching.budget_words(rules)
    return Lesson("How it works", words, detail="Point at anything to learn about it.")


def of_rating(key: str, start: Standing) -> Lesson:
    rules, dice = start.rules, start.pool(key)
    thing = rules.skill_by_key.get(key) or rules.attribute_by_key[key]
    words = about(thing) or start.explain_pool(key)
    return Lesson(thing.name, words, teaching.how_good(dice, rules), teaching.chances(dice, rules))


def of_occupation(title: str, rules: Ruleset) -> Lesson:
    job, _ = rules.find_occupation(title)
    people = rules.people_by_key[job.people]
    needs = f"Needs {creation.requirement_words(job, rules)}"
    return Lesson(title, about(job), needs, ": ".join(filter(None, (people.name, about(people)))))


class LessonCard(QFrame):
    """A card at the side of the page, or a strip at its foot."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.title = ShortLabel()
        self.title.setProperty("role", "heading")
        self.words = plain.label("", wrap=True)
        self.upshot = plain.label("", "strong", wrap=True)
        self.detail = plain.label("", "aside", wrap=True)
        self._head = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._head.setSpacing(12)
        self._head.addWidget(self.title)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(3)
        self._column.addLayout(self._head)
        self._column.addWidget(self.words)
        self._column.addStretch()
        self._column.addWidget(self.upshot)
        self._column.addWidget(self.detail)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._strip = self._brief = False
        self._taught: Lesson | None = None

    def lie_flat(self, flat: bool, *, brief: bool) -> None:
        """If it is to be `brief`, its type is smaller and the small print is only on hover."""
        theme.mark(self.words, "role", "small" if brief else "")
        self._brief = brief
        self.detail.setVisible(bool(self.detail.text()) and not brief)
        if flat != self._strip:
            self._strip = flat
            if flat:
                self._head.addWidget(self.upshot, 1)
            else:
                self._column.insertWidget(self._column.indexOf(self.detail), self.upshot)
        self._column.setContentsMargins(*((14, 3, 14, 4) if flat else (14, 8, 14, 10)))
        self._column.setSpacing(0 if flat else 3)
        # Room for any of the standard lessons, so that nothing moves as the pointer does.
        self.setMinimumHeight(0 if flat else theme.em(15.5))

    def teach(self, lesson: Lesson) -> None:
        if lesson == self._taught:
            return
        self._taught = lesson
        self.title.setText(lesson.title)
        theme.mark(self.title, "tone", "" if theme.federo_spells(lesson.title) else "plain")
        for label, text in zip((self.words, self.upshot, self.detail), lesson[1:], strict=True):
            label.setText(textwrap.shorten(text, _MOST_LETTERS, placeholder="…"))
            label.setVisible(bool(text) and not (self._brief and label is self.detail))
        self.setToolTip(plain.tip("\n".join(filter(None, lesson[1:]))))
