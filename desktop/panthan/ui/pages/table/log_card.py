"""The log as it grows, with a line for the GM's quick notes."""

import datetime

from PySide6.QtWidgets import QFrame, QWidget

from panthan.campaign import log, routes
from panthan.rules.values import LONGEST_SENTENCE
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.log import Ui_Log

#: The whole of a session's log is in the Journal.
MOST_SHOWN = 40


class LogCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Log()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.entries.placeholder = "Rolls, contests and effects write themselves here."
        ui.entries.setMinimumHeight(theme.em(2))
        ui.note.setMaxLength(LONGEST_SENTENCE)
        ui.note.returnPressed.connect(self._add_note)
        workspace.leaving.connect(self._add_note)
        ui.entries.bind(workspace, lambda: routes.TABLE)

    def refresh(self) -> None:
        ui, campaign = self.ui, self._workspace.campaign
        session = log.open_session(campaign)
        entries = self._workspace.reader.log(session.id if session else None, MOST_SHOWN)
        ui.caption.setText(f"Session {session.number}" if session else "No session is open")
        ui.loose.setVisible(session is None and any(entry.date == datetime.date.today() for entry in entries))
        ui.entries.show_lines(entries)

    def _add_note(self) -> None:
        if self.ui.note.text().strip() and self._workspace.attempt(log.add_note, self.ui.note.text()):
            # Unlike clear(), this leaves the field nothing to undo, so Ctrl+Z takes the note out of the log.
            self.ui.note.setText("")
