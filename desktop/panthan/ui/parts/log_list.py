"""Lines of the log in a list, where the GM can edit, mark, hide and remove them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent

from panthan.campaign import log
from panthan.model.log import LogEntry
from panthan.ui.kit.widgets.entry_list import Entry, EntryList
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.log_words import as_entries


def edit_line(workspace: Workspace, entry_id: str, route: str) -> None:
    from panthan.ui.parts.log_line_dialog import LogLineDialog

    workspace.attempt(lambda campaign: LogLineDialog(workspace, log.stored_entry(campaign, entry_id), route).open())


class LogList(EntryList):
    def bind(self, workspace: Workspace, route: Callable[[], str]) -> None:
        """`route` is where an undo leads."""
        self._workspace, self._route = workspace, route
        self._lines: dict[str, LogEntry] = {}
        self._worded: dict[str, Entry] = {}
        self._edit = self._offer("Edit…", self._edit_chosen, QKeySequence("Return"), QKeySequence("Enter"))
        self._mark = self._offer("", self._mark_chosen)
        self._hide = self._offer("", self._hide_chosen)
        self._offer("Remove from the log", self._remove_chosen, QKeySequence(QKeySequence.StandardKey.Delete))
        workspace.reserve(*self.actions())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.selectionModel().selectionChanged.connect(self._word_actions)
        self._word_actions()

    def _offer(self, words: str, act: Callable[[LogEntry], None], *keys: QKeySequence) -> QAction:
        action = QAction(words, self)
        action.setShortcuts(keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: act(line) if (line := self._line) else None)
        self.addAction(action)
        return action

    @property
    def _line(self) -> LogEntry | None:
        return self._lines.get(self.chosen or "")

    def show_lines(self, lines: Sequence[LogEntry], *, whole: bool = False) -> None:
        # One new roll does not cost the wording of forty.
        new = [line for line in lines if self._lines.get(line.id) is not line]
        worded = self._worded | {entry.id: entry for entry in as_entries(new, whole=whole)}
        self._lines = {line.id: line for line in lines}
        self._worded = {key: worded[key] for key in self._lines}
        self.show_entries(list(self._worded.values()))
        self._word_actions()

    def _word_actions(self) -> None:
        line = self._line
        self._mark.setText("Leave out of the chronicle" if line and line.highlight else "Mark for the chronicle")
        self._hide.setText("Make known" if line and line.secret else "Make secret")
        for action in self.actions():
            action.setEnabled(line is not None)

    def _edit_chosen(self, line: LogEntry) -> None:
        edit_line(self._workspace, line.id, self._route())

    def _mark_chosen(self, line: LogEntry) -> None:
        self._workspace.attempt(log.set_highlight, line.id, not line.highlight, self._route())

    def _hide_chosen(self, line: LogEntry) -> None:
        if self._workspace.attempt(log.set_secret, line.id, not line.secret, self._route()) and line.secret:
            self._workspace.say_done("Players can read that line now.")

    def _remove_chosen(self, line: LogEntry) -> None:
        if self._workspace.attempt(log.remove_entry, line.id, self._route()):
            self._workspace.say_done("Removed from the log. Ledgers are as they were.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self.is_on_ribbon(event.position().toPoint()):
            self._use(self._mark)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and self.indexAt(point).isValid():
            self.setCurrentIndex(self.indexAt(point))
            self._use(self._mark if self.is_on_ribbon(point) else self._edit)

    def _use(self, action: QAction) -> None:
        if action.isVisible():
            action.trigger()
