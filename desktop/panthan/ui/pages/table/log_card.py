"""The log as it grows, with a line for the GM's quick notes."""

import datetime
from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from panthan.campaign import log, routes
from panthan.model.log import LogEntry
from panthan.rules.values import LONGEST_SENTENCE
from panthan.store import play
from panthan.ui.kit.widgets.entry_list import Entry, EntryList
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.log import Ui_Log
from panthan.ui.parts import actions

#: The whole of a session's log is in the Journal.
MOST_SHOWN = 40


def as_entries(entries: Iterable[LogEntry], *, whole: bool = False) -> list[Entry]:
    """A conflict's blows are shown only if it is wanted `whole`."""
    marks = {True: "Secret · ", False: ""}
    return [
        Entry(one.id, one.headline, "GM’s note")
        if one.kind == "note"
        else Entry(one.id, marks[one.secret] + one.headline, one.detail * (whole or one.kind != "conflict"))
        for one in entries
    ]


def allow_removal(entries: EntryList, workspace: Workspace, route: Callable[[], str]) -> None:
    """By the Delete key or a right click. `place` is where an undo of it leads."""

    def remove() -> None:
        if (chosen := entries.chosen) and workspace.attempt(log.remove_entry, chosen, route()):
            workspace.say_done("Removed from the log. Ledgers are as they were.")

    action = QAction("Remove from the log", entries, shortcut=QKeySequence(QKeySequence.StandardKey.Delete))
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.triggered.connect(remove)
    entries.addAction(action)
    entries.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)


class LogCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Log()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.entries.placeholder = "Rolls, contests and effects write themselves here."
        ui.note.setMaxLength(LONGEST_SENTENCE)
        ui.note.returnPressed.connect(self._add_note)
        workspace.leaving.connect(self._add_note)
        ui.start.clicked.connect(lambda: actions.start_session(workspace))
        ui.end.clicked.connect(lambda: actions.end_session(workspace))
        allow_removal(ui.entries, workspace, lambda: routes.TABLE)

    def refresh(self) -> None:
        ui, campaign = self.ui, self._workspace.campaign
        session = log.open_session(campaign)
        entries = play.entries_of(campaign, session.id if session else None, MOST_SHOWN)
        ui.caption.setText(f"Session {session.number}" if session else "No session is open")
        ui.start.setVisible(session is None)
        ui.end.setVisible(session is not None)
        ui.loose.setVisible(session is None and any(entry.date == datetime.date.today() for entry in entries))
        ui.entries.show_entries(as_entries(entries))

    def _add_note(self) -> None:
        if self.ui.note.text().strip() and self._workspace.attempt(log.add_note, self.ui.note.text()):
            self.ui.note.clear()
