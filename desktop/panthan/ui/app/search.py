"""Ctrl+K: any character, entry or command, as it is typed."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QLineEdit, QMainWindow, QMenu, QVBoxLayout, QWidget

from panthan.campaign import routes
from panthan.rules.words import plainly
from panthan.store.search import Found, words_of
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.kit.workspace import Workspace

MOST_FOUND = 20
_MOST_IN_VIEW = 9
#: A title, a line about it, and what choosing it does.
Result = tuple[str, str, Callable[[], object]]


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


class SearchResults(QFrame):
    """Drawn over the page, while the typing goes on in the box."""

    def __init__(self, shell: QWidget, box: QLineEdit, workspace: Workspace) -> None:
        super().__init__(shell)
        self._shell, self._box, self._workspace = shell, box, workspace
        self.results: list[Result] = []
        self.setProperty("role", "popup")
        self.rows = RowList()
        self.rows.setAccessibleName("Search results")
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setMinimumHeight(1)
        self.rows.placeholder = "Nothing has those words."
        self.rows.clicked.connect(self._take)
        QVBoxLayout(self).addWidget(self.rows)
        box.textChanged.connect(self.look)
        box.installEventFilter(self)
        self.hide()

    def look(self) -> None:
        workspace, typed = self._workspace, self._box.text()
        if not self._box.hasFocus():
            return
        workspace.settling.emit()
        found = workspace.reader.search(typed, MOST_FOUND)
        names, texts = ([self._result(one) for one in found if bool(one.snippet) == late] for late in (False, True))
        self.results = [*names, *self._commands(words_of(typed)), *texts]
        keys = [str(number) for number in range(len(self.results))]
        self.rows.show_rows(keys, lambda key: self.results[int(key)][:2], "0")
        self.rows.scrollToTop()
        corner = self._box.mapTo(self._shell, QPoint(self._box.width(), self._box.height() + 4))
        width = min(theme.em(46), corner.x() - 10)
        height = self.rows.verticalHeader().defaultSectionSize() * max(1, min(len(keys), _MOST_IN_VIEW)) + 22
        self.setGeometry(corner.x() - width, corner.y(), width, min(height, self._shell.height() - corner.y() - 10))
        self.show()
        self.raise_()

    def _result(self, found: Found) -> Result:
        summary, snippet = found
        match = f"#?{self._box.text()}" if snippet and not summary.is_character else ""
        return (
            summary.called,
            " · ".join(filter(None, (summary.about, snippet))),
            partial(self._workspace.go, routes.of(summary) + match),
        )

    def _commands(self, words: list[str]) -> Iterator[Result]:
        window = self._workspace.window
        assert isinstance(window, QMainWindow)
        for title, path, action in commands(window.menuBar()):
            if all(word in plainly(f"{title} {path.partition('>')[2]}") for word in words):
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                yield title, " · ".join(filter(None, ("Command", path, keys))), action.trigger

    def _take(self) -> None:
        if key := self.rows.key:
            act = self.results[int(key)][2]
            self._close()
            act()

    def _close(self) -> None:
        self._box.clearFocus()
        self._box.clear()
        self._workspace.focus_wanted.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.hide()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            acts: dict[int, Callable[[], None]] = {
                Qt.Key.Key_Down: partial(self.rows.step, 1) if self.isVisible() else self.look,
                Qt.Key.Key_Up: partial(self.rows.step, -1),
                Qt.Key.Key_Return: self._take,
                Qt.Key.Key_Enter: self._take,
                Qt.Key.Key_Escape: self._close,
            }
            if event.key() in acts:
                acts[event.key()]()
                return True
        return False
