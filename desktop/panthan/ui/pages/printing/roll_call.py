"""The list of characters to tick for printing."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.grid import ROOT, Index

#: A list view asks about every row that it has, so it is given more only as it is scrolled.
_BATCH = 50


class RollCall(QAbstractListModel):
    #: By the user: the character's id, and whether they are now ticked.
    toggled = Signal(str, bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.keys: Sequence[str] = ()
        self.ticked: set[str] = set()
        self._label: Callable[[str], str] = str
        self._fetched = _BATCH

    def show_rows(self, keys: Sequence[str], label: Callable[[str], str], ticked: set[str]) -> None:
        same = keys == self.keys
        if not same:
            self.beginResetModel()
        self.keys, self._label, self.ticked = keys, label, ticked
        if not same:
            self.endResetModel()
        elif keys:
            self.dataChanged.emit(self.index(0), self.index(self.rowCount() - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else min(self._fetched, len(self.keys))

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._fetched < len(self.keys)

    def fetchMore(self, parent: Index = ROOT) -> None:
        if self.canFetchMore():
            self.beginInsertRows(ROOT, self._fetched, min(self._fetched * 2, len(self.keys)) - 1)
            self._fetched *= 2
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        key = self.keys[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return self._label(key)
            case Qt.ItemDataRole.ToolTipRole:
                return plain.tip(self._label(key))
            case Qt.ItemDataRole.CheckStateRole:
                return Qt.CheckState.Checked if key in self.ticked else Qt.CheckState.Unchecked
            case Qt.ItemDataRole.SizeHintRole:
                return QSize(1, theme.em(1.9))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def toggle(self, index: Index) -> None:
        """The whole row is the target, not only its box."""
        if index.isValid():
            key = self.keys[index.row()]
            self.toggled.emit(key, key not in self.ticked)
