"""Ctrl+K: whatever is typed is looked up, and answered beside the results."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QMainWindow, QMenu, QVBoxLayout, QWidget
from shiboken6 import isValid

from panthan.campaign import lookup, routes
from panthan.campaign.roll_offers import offers
from panthan.model.markdown.parser import parser
from panthan.rules.words import plainly
from panthan.store.search import words_of
from panthan.ui.app.answers import Answers, Result, terms_table
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import is_for_typing, step_focus
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.kit.workspace import Workspace

#: Of characters and entries, and of each other sort of thing.
MOST_FOUND, MOST_OTHERS = 20, 6
_IN_VIEW = 9
#: In pixels, enough to clear the round corners.
_INSET = 4
#: In milliseconds, how long to read ahead before the keys are heard again.
_SPELL = 6
#: And how long it waits after a key, so that the answer is painted first.
_GIVING_WAY = 20


def commands(menu: QWidget, path: str = "") -> Iterator[tuple[str, str, QAction]]:
    """Whatever the menus offer just now, each with the menu that it is in."""
    inner = {one.menuAction(): one for one in menu.findChildren(QMenu)}
    for action in menu.actions():
        words = action.text().replace("&&", "\0").replace("&", "").replace("\0", "&")
        if action.isVisible() and action.isEnabled() and words:
            if action in inner:
                yield from commands(inner[action], f"{path} > {words}" if path else words)
            else:
                yield words, path, action


def _warming(workspace: Workspace) -> Iterator[None]:
    """What is slow only the first time is done before the first key."""
    parser()
    yield
    workspace.reader.search("e", 1)
    yield


class _Ground(QWidget):
    """Opaque, as a frame with round corners is not, so that a key does not cost the painting of the page behind.

    It lies under the frame and not in it, since Qt spares a widget only for an opaque sibling.
    """

    def __init__(self, shell: QWidget) -> None:
        super().__init__(shell, visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("card"))


class SearchResults(QFrame):
    """Drawn over the page, while the typing goes on in the box."""

    def __init__(self, shell: QWidget, box: QLineEdit, workspace: Workspace) -> None:
        super().__init__(shell)
        self._shell, self._box, self._workspace = shell, box, workspace
        assert isinstance(workspace.window, QMainWindow)
        self._menu_bar, self._ground = workspace.window.menuBar(), _Ground(shell)
        self.results: list[Result] = []
        #: What the menus offer, each with its words as they are matched.
        self._offered: list[tuple[str, Result]] = []
        #: The field in which a sentence was being typed when the search began.
        self._interrupted: QWidget | None = None
        self.setProperty("role", "popup")
        self.rows, self.answers = RowList(), Answers(workspace)
        self.rows.setAccessibleName("Search results")
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setMinimumHeight(1)
        self.rows.setMouseTracking(True)
        self.rows.placeholder = "Nothing has those words."
        self._go, self._keys = plain.button("", "primary"), plain.label("", "quiet")
        self._go.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lay_out()
        #: While this runs, the older lines of logs and ledgers have yet to be read.
        self.reading = QTimer(self)
        self._steps: Iterator[None] = iter(())
        self.reading.timeout.connect(self._read_on)
        self.rows.clicked.connect(self._take)
        self.rows.chosen.connect(self._answer)
        self.rows.viewport().installEventFilter(self)
        self._go.clicked.connect(self._take)
        self.answers.card.used.connect(self._close)
        workspace.changed.connect(self._outdated)
        for menu in self._menu_bar.findChildren(QMenu):
            # A menu that opens may make its actions anew, and those that are listed here would be gone.
            menu.aboutToShow.connect(self.hide)
        theme.application().focusChanged.connect(self._focus_moved)
        box.textChanged.connect(self.look)
        box.installEventFilter(self)
        self.hide()

    def _lay_out(self) -> None:
        sides, beside, foot = QHBoxLayout(self), QVBoxLayout(), QHBoxLayout()
        line = QFrame()
        line.setProperty("role", "well")
        line.setFixedWidth(1)
        self._keys.setMinimumWidth(1)
        foot.addWidget(self._go)
        foot.addWidget(self._keys, 1, Qt.AlignmentFlag.AlignRight)
        beside.setContentsMargins(6, 4, 4, 2)
        beside.addWidget(self.answers, 1)
        beside.addLayout(foot)
        sides.addWidget(self.rows, 9)
        sides.addWidget(line)
        sides.addLayout(beside, 11)

    def look(self) -> None:
        if not self._box.hasFocus():
            return
        self._workspace.settling.emit()
        if self.isHidden():
            self._read_afresh()
            self._ground.raise_()
            self.raise_()
        self._show(self._results(), 0 if self._box.text().strip() else None)
        self.rows.scrollToTop()
        self._place()
        self.show()
        if self.reading.isActive():
            self.reading.start(_GIVING_WAY)

    def _place(self) -> None:
        corner = self._box.mapTo(self._shell, QPoint(self._box.width(), self._box.height() + 4))
        width = min(theme.em(62), self._shell.width() - 20)
        height = self.rows.verticalHeader().defaultSectionSize() * _IN_VIEW + 22
        self.setFixedSize(width, min(height, self._shell.height() - corner.y() - 10))
        self.move(max(10, corner.x() - width), corner.y())
        self._ground.setGeometry(self.geometry().adjusted(_INSET, _INSET, -_INSET, -_INSET))

    def setVisible(self, visible: bool) -> None:
        self._ground.setVisible(visible)
        super().setVisible(visible)

    def _read_afresh(self) -> None:
        self._offered = list(self._commands())
        self._steps = chain(_warming(self._workspace), lookup.reading_ahead(self._workspace.reader))
        if not self._read():
            self.reading.start()

    def _read(self) -> bool:
        """For a spell. True if that was all."""
        clock = QElapsedTimer()
        clock.start()
        return not any(clock.hasExpired(_SPELL) for _ in self._steps)

    def _read_on(self) -> None:
        self.reading.setInterval(0)
        if self.isHidden() or self._read():
            self.reading.stop()
            self._look_again()

    def _outdated(self) -> None:
        if self.isVisible():
            self._offered, self._steps = list(self._commands()), lookup.reading_ahead(self._workspace.reader)
            self.reading.start()

    def _look_again(self) -> None:
        """What has the selection keeps it."""
        if self.isVisible() and self._box.text():
            chosen, results = self._chosen, self._results()
            rows = [result[:2] for result in results]
            if rows != [result[:2] for result in self.results]:
                self._show(results, rows.index(chosen[:2]) if chosen and chosen[:2] in rows else 0)

    def _results(self) -> list[Result]:
        workspace, reader, typed = self._workspace, self._workspace.reader, self._box.text()
        with reader.snapshot():
            hits = lookup.look_up(reader, typed, reader.search(typed, MOST_FOUND), MOST_OTHERS)
            has_dice = workspace.personal or routes.TABLE not in workspace.shut
            rolls = offers(reader, typed, workspace.campaign) if has_dice else []
        results = (*(self.answers.of_hit(hit, typed) for hit in hits), *map(self.answers.of_offer, rolls))
        words = lookup.weighty(words_of(typed))
        offered = (result for text, result in self._offered if all(word in text for word in words))
        return sorted((*results, *offered), key=lambda result: result.rank)

    def _commands(self) -> Iterator[tuple[str, Result]]:
        for title, path, action in commands(self._menu_bar):
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            result = self.answers.of_command(title, path, keys, action.trigger)
            yield plainly(f"{title} {path.partition('>')[2]}"), result

    def _show(self, results: list[Result], chosen: int | None) -> None:
        self.results = results
        keys = [str(number) for number in range(len(results))]
        self.rows.show_rows(keys, lambda key: results[int(key)][:2], str(chosen))
        self._answer()

    @property
    def _chosen(self) -> Result | None:
        key = self.rows.key
        return self.results[int(key)] if key else None

    def _answer(self) -> None:
        if chosen := self._chosen:
            chosen.answer()
        else:
            self.answers.tell("Look anything up", "A few letters are enough.", "", html=terms_table(self._examples()))
        self._go.setVisible(bool(chosen and chosen.act))
        self._go.setText(f"{plain.on_button(chosen.verb, 28)}  (Enter)" if chosen else "")
        self._keys.setText("Tab reaches the buttons." if self.answers.buttons else "Esc closes this.")

    def _examples(self) -> list[tuple[str, str]]:
        """From this campaign's own rules."""
        rules = self._workspace.reader.rules()
        skill, step = rules.live_skills[0].name, rules.rolling.difficulties[0].name
        named = [*(one.name for one in rules.modifiers[-1:]), *(one.name for one in rules.live_effects[:1]), step]
        rolls = [("A roll", f"A name and a skill, or “party {skill} {step}”".lower().capitalize())]
        return [
            ("A name", "A character, a place, a session or a beast"),
            ("A rule", ", ".join(named)),
            *([] if routes.TABLE in self._workspace.shut else rolls),
            ("Any words", "From a text, a log, a ledger or the manual"),
            ("A command", "Whatever is in the menus"),
        ]

    def _take(self) -> None:
        if (chosen := self._chosen) and chosen.act:
            self._close()
            chosen.act()

    def _close(self) -> None:
        if focused := self.window().focusWidget():
            focused.clearFocus()
        self._box.clear()
        self.hide()
        self._workspace.focus_wanted.emit()

    def _give_up(self) -> None:
        """The rest of an interrupted sentence must not reach the page, where its spaces would roll the dice."""
        field = self._interrupted
        self._close()
        if field and isValid(field) and field.isVisible():
            field.setFocus()

    def _holds(self, widget: QWidget | None) -> bool:
        return widget is not None and (widget is self._box or self.isAncestorOf(widget))

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if not self._holds(new):
            self.hide()
        elif old and not self._holds(old):
            self._interrupted = old if is_for_typing(old) else None

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus([self._box, *self.answers.buttons], forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._give_up()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove and watched is not self._box:
            if (row := self.rows.indexAt(event.position().toPoint()).row()) >= 0 and str(row) != self.rows.key:
                self._box.setFocus()
                self.rows.keep_selected(row)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            acts: dict[int, Callable[[], object]] = {
                Qt.Key.Key_Down: partial(self.rows.step, 1) if self.isVisible() else self.look,
                Qt.Key.Key_Up: partial(self.rows.step, -1),
                Qt.Key.Key_PageDown: partial(self.answers.turn, 1),
                Qt.Key.Key_PageUp: partial(self.answers.turn, -1),
                Qt.Key.Key_Return: self._take if self.isVisible() else self.look,
                Qt.Key.Key_Enter: self._take if self.isVisible() else self.look,
                Qt.Key.Key_Escape: self._give_up,
            }
            if self.isVisible() and self.answers.buttons:
                acts[Qt.Key.Key_Tab] = partial(self.focusNextPrevChild, True)
            if event.key() in acts:
                acts[event.key()]()
                return True
        return False
