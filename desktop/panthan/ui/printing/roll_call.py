"""The list of characters to tick for printing."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractListModel, QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from panthan.ui import plain, theme
from panthan.ui.widgets.grid import ROOT, Index


class RollCall(QAbstractListModel):
    #: By the user: the character's id, and whether they are now ticked.
    toggled = Signal(str, bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[tuple[str, str]] = []
        self.ticked: set[str] = set()

    def show_rows(self, labels: Mapping[str, str], ticked: set[str]) -> None:
        same = list(labels) == [key for key, _ in self.rows]
        if not same:
            self.beginResetModel()
        self.rows, self.ticked = list(labels.items()), ticked
        if not same:
            self.endResetModel()
        elif self.rows:
            self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        key, label = self.rows[index.row()]
        answers: dict[int, object] = {
            Qt.ItemDataRole.DisplayRole: label,
            Qt.ItemDataRole.ToolTipRole: plain.tip(label),
            Qt.ItemDataRole.CheckStateRole: Qt.CheckState.Checked if key in self.ticked else Qt.CheckState.Unchecked,
            Qt.ItemDataRole.SizeHintRole: QSize(1, theme.em(1.9)),
        }
        return answers.get(role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def toggle(self, index: Index) -> None:
        """The whole row is the target, not only its box."""
        if index.isValid():
            key = self.rows[index.row()][0]
            self.toggled.emit(key, key not in self.ticked)
