"""The columns of an import's rosters, each with what it is taken for."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from panthan.exchange.columns import meanings
from panthan.exchange.rosters import Roster
from panthan.rules.ruleset import Ruleset
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.parts.exchange.scrolling_grid import ScrollingGrid


class ColumnList(ScrollingGrid):
    #: The user has changed a roster.
    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.grid.setColumnStretch(2, 1)
        #: What the user has said, which holds when the files are read again. By a roster's title, and a column.
        self._meant: dict[tuple[str, int], str] = {}
        self._tops: dict[str, int] = {}
        self._rows: list[tuple[Roster, int, ShortLabel, Picker, ShortLabel]] = []

    def show_rosters(self, rosters: Sequence[Roster], rules: Ruleset) -> None:
        empty(self.grid)
        self._rows, controls, row = [], list[QWidget](), 0
        for roster in rosters:
            roster.top = self._tops.get(roster.title, roster.top)
            self.grid.addWidget(plain.label(roster.title[:80], "caption"), row, 0, 1, 3)
            if roster.is_in_doubt:
                controls.append(headed := QCheckBox("The first row is headings, not a character"))
                headed.setChecked(roster.top >= 0)
                headed.clicked.connect(partial(self._set_headed, roster, headed))
                self.grid.addWidget(headed, row := row + 1, 0, 1, 3)
            for column in filter(roster.values, range(len(roster.meanings))):
                roster.meanings[column] = self._meant.get((roster.title, column), roster.meanings[column])
                heading, picker, examples = ShortLabel(), Picker(), ShortLabel()
                heading.setProperty("role", "strong")
                heading.setMinimumWidth(theme.em(9))
                picker.offer(meanings(rules), roster.meanings[column])
                picker.setMinimumWidth(theme.em(15))
                picker.activated.connect(partial(self._mean, roster, column, picker))
                examples.setProperty("role", "quiet")
                row += 1
                for place, widget in enumerate((heading, picker, examples)):
                    self.grid.addWidget(widget, row, place)
                self._rows.append((roster, column, heading, picker, examples))
                controls.append(picker)
            row += 1
        self._show_words()
        chain_focus(self, controls)

    def _show_words(self) -> None:
        for roster, column, heading, picker, examples in self._rows:
            heading.setText(roster.heading(column)[:30])
            picker.setAccessibleName(f"Meaning of {roster.heading(column)}")
            examples.setText(" · ".join(" ".join(value[:60].split()) for value in roster.values(column)[:4]))

    def _set_headed(self, roster: Roster, box: QCheckBox, _checked: bool = False) -> None:
        roster.top = self._tops[roster.title] = roster.first_row if box.isChecked() else -1
        self._show_words()
        self.changed.emit()

    def _mean(self, roster: Roster, column: int, picker: Picker, _index: int) -> None:
        roster.meanings[column] = self._meant[roster.title, column] = picker.value
        self.changed.emit()
