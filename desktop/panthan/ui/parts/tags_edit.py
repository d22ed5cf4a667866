"""The line in which tags are typed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from panthan.store.campaign_file import Campaign
from panthan.ui.kit.workspace import Workspace


class TagsEdit(QLineEdit):
    def bind(self, workspace: Workspace, verb: Callable[[Campaign, str, str], None]) -> None:
        self._workspace, self._verb, self._owner = workspace, verb, ""
        # Queued, since it also comes when the line is hidden while its page is drawn, and nothing can be written.
        self.editingFinished.connect(self.save, Qt.ConnectionType.QueuedConnection)
        workspace.settling.connect(self.save)

    def show_tags(self, owner: str, tags: Sequence[str]) -> None:
        same, self._owner = owner == self._owner, owner
        if not (same and self.isModified()) and self.text() != ", ".join(tags):
            self.setText(", ".join(tags))

    def save(self) -> None:
        if self._owner and self.isModified():
            self.setModified(False)
            self._workspace.attempt(self._verb, self._owner, self.text())
