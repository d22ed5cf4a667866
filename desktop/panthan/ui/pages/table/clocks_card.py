"""The clocks. A click on a dial turns it."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from panthan.campaign import clocks, journal
from panthan.model.entry import Entry
from panthan.model.kinds.clock import Clock
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.clocks import Ui_Clocks
from panthan.ui.parts.clock_dialog import ask_for_clock
from panthan.ui.parts.clock_drawing import paint_dial

_MOST_IN_VIEW = 4


class _Dial(QPushButton):
    clock = Clock()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting.painting(self) as painter:
            paint_dial(painter, QRectF(self.rect().adjusted(2, 2, -2, -2)), self.clock)


class _Row(QWidget):
    entry: Entry

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.dial, self.more = _Dial(autoDefault=False), plain.button("⋯", "dots")
        self.dial.setProperty("role", "flat")
        self.dial.setFixedSize(theme.em(2.9), theme.em(2.9))
        self.dial.clicked.connect(lambda: self._turn(1))
        self._name, self._facts = ShortLabel(), ShortLabel()
        self._name.setProperty("role", "strong")
        self._facts.setProperty("role", "quiet")
        self._facts.setFont(theme.font("lesser"))
        menu = QMenu(self)
        menu.addAction("Turn it back", partial(self._turn, -1))
        self._secrecy = menu.addAction("", self._turn_secrecy)
        menu.addAction("Change it…", lambda: ask_for_clock(workspace, self.entry))
        menu.addAction("Put it away", self._put_away)
        self.more.setMenu(menu)
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        words.setSpacing(0)
        words.addWidget(self._name, 1, Qt.AlignmentFlag.AlignBottom)
        words.addWidget(self._facts, 1, Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.dial)
        row.addLayout(words, 1)
        row.addWidget(self.more)

    def show_clock(self, entry: Entry, clock: Clock) -> None:
        self.entry, self.dial.clock = entry, clock
        self._name.setText(entry.title)
        state = "Run out" if clock.run_out else clock.state
        self._facts.setText(f"{state} · {'only you' if entry.secret else 'players see it'}")
        self._secrecy.setText("Let the players see it" if entry.secret else "Keep it from the players")
        self.dial.setAccessibleName(f"Turn {entry.title}")
        self.dial.setToolTip("Click to turn it one step")
        self.more.setAccessibleName(f"More for {entry.title}")
        self.dial.update()

    def _turn(self, by: int) -> None:
        self._workspace.attempt(clocks.turn_clock, self.entry.id, by)

    def _turn_secrecy(self) -> None:
        self._workspace.attempt(journal.set_secret, self.entry.id, not self.entry.secret)

    def _put_away(self) -> None:
        title = self.entry.title
        if self._workspace.attempt(journal.delete_entry, self.entry.id):
            self._workspace.say_done(f"“{title}” is in the bin.")


class ClocksCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Clocks()
        self.ui.setupUi(self)
        self.ui.area.setFrameShape(QFrame.Shape.NoFrame)
        self.ui.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.ui.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows: list[_Row] = []

    def bind(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.ui.add.clicked.connect(lambda: ask_for_clock(workspace))

    def refresh(self) -> None:
        ui, running = self.ui, clocks.running(self._workspace.reader)
        while len(self._rows) < len(running):
            self._rows.append(_Row(self._workspace))
            ui.rows.addWidget(self._rows[-1])
            chain_focus(ui.add, [button for row in self._rows for button in (row.dial, row.more)])
        for row, (entry, clock) in zip(self._rows, running, strict=False):
            row.show_clock(entry, clock)
        for place, row in enumerate(self._rows):
            row.setVisible(place < len(running))
        ui.area.setVisible(bool(running))
        ui.area.setFixedHeight(min(len(running), _MOST_IN_VIEW) * (theme.em(2.9) + 2))
