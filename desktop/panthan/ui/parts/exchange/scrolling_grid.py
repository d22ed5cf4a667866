"""Rows of controls that scroll when there are many."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget


class ScrollingGrid(QScrollArea):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        inside, self.grid = QWidget(), QGridLayout()
        self.grid.setSpacing(8)
        column = QVBoxLayout(inside)
        column.setContentsMargins(0, 8, 8, 0)
        column.addLayout(self.grid)
        column.addStretch()
        self.setWidget(inside)
