"""A gentle word for the GM when a text that players can read has a secret's name in plain words."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from panthan.campaign import linking
from panthan.model.record import Record
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace


class SecretNames(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.words, self.link = plain.label("", "quiet", wrap=True), plain.button("Make it a link")
        self.link.setToolTip("Players then read “someone” or “somewhere” in its place, until you make it known.")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.words, 1)
        row.addWidget(self.link)
        #: The ids of the record, and of the secret.
        self._found = ("", "")
        self.hide()

    def bind(self, workspace: Workspace) -> None:
        self._reader = workspace.reader
        self.link.clicked.connect(lambda: workspace.attempt(linking.link_name, *self._found))

    def show_record(self, record: Record) -> None:
        if named := self._reader.secrets_named_in(record):
            self._found = record.id, named[0].id
            self.words.setText(f"“{named[0].called}” is secret, but players can read the name here.")
        self.setVisible(bool(named))
