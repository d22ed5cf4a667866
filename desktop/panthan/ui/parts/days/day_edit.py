"""The line in which the day of an event or a session is typed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from panthan.campaign import days
from panthan.model.kinds.event import Dated
from panthan.model.views import EntryView
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace


class DayEdit(QLineEdit):
    def bind(self, workspace: Workspace) -> None:
        self._workspace, self._owner, self._words = workspace, "", ""
        self.setToolTip(plain.tip("Its day in the world. Type one, or “today”, “in 3 days” or “10 days ago”."))
        self.setFixedWidth(theme.em(11))
        # Queued, since it also comes when the line is hidden while its page is drawn, and nothing can be written.
        self.editingFinished.connect(self._save, Qt.ConnectionType.QueuedConnection)
        workspace.settling.connect(self._save)

    def show_day(self, view: EntryView) -> None:
        entry = view.entry
        same, self._owner, self._words = entry.id == self._owner, entry.id, view.when
        counting = bool(entry.kind == "event" or view.when or self._workspace.reader.calendar())
        self.setVisible(isinstance(entry.details, Dated) and counting)
        if not (same and self.isModified()):
            self._show_words()

    def _show_words(self) -> None:
        self.setText(self._words)
        self.setCursorPosition(0)

    def _save(self) -> None:
        def date(campaign: Campaign) -> None:
            days.set_day(campaign, self._owner, days.calendar_of(self._workspace.reader).read(typed) if typed else None)

        if self.isModified():
            typed = self.text().strip()
            self.setModified(False)
            self._workspace.attempt(date)
            self._show_words()
