"""The nearest deadlines. A campaign that has none does not see it."""

from functools import partial

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from panthan.campaign import days
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.deadlines import Ui_Deadlines
from panthan.ui.parts import actions

_MOST = 2


class DeadlinesCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Deadlines()
        self.ui.setupUi(self)
        self._rows: list[tuple[QLabel, QLabel]] = []

    def bind(self, workspace: Workspace) -> None:
        self._reader = workspace.reader
        self.ui.passing.clicked.connect(partial(actions.let_days_pass, workspace))

    def _add_row(self) -> None:
        self._rows.append((name := ShortLabel(), when := ShortLabel()))
        name.setProperty("role", "strong")
        when.setProperty("role", "quiet")
        when.setFont(theme.font("lesser"))
        for label in (name, when):
            self.ui.rows.addWidget(label)

    def refresh(self) -> None:
        coming, calendar = days.deadlines(self._reader), days.calendar_of(self._reader)
        self.setVisible(bool(coming))
        self.ui.caption.setText(f"{len(coming):,} coming" if len(coming) > _MOST else "Coming")
        while len(self._rows) < min(len(coming), _MOST):
            self._add_row()
        for (name, when), (day, event) in zip(self._rows, coming, strict=False):
            name.setText(event.called)
            when.setText(f"{calendar.from_today(day).capitalize()} · {'only you' if event.secret else 'players know'}")
            when.setToolTip(plain.tip(calendar.words(day)))
        for place, row in enumerate(self._rows):
            for label in row:
                label.setVisible(place < len(coming))
