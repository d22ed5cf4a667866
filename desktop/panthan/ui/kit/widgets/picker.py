"""A drop-down whose choices can be given again without disturbing it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QWidget


class Picker(QComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, maxVisibleItems=18, minimumContentsLength=7)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._choices: list[tuple[Any, str]] = []
        self._places: dict[object, int] = {}

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def offer(self, choices: Mapping[Any, str], chosen: object) -> None:
        if (pairs := list(choices.items())) != self._choices:
            self._choices, self._places = pairs, {value: place for place, value in enumerate(choices)}
            self.clear()
            self.addItems(list(choices.values()))
        self.setCurrentIndex(self._places.get(chosen, -1))

    def showPopup(self) -> None:
        longest = max((text for _, text in self._choices), key=len, default="")[:50]
        self.view().setMinimumWidth(self.view().fontMetrics().horizontalAdvance(longest) + 48)
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Words that do not fit end in an ellipsis. Qt would cut them in the middle of a letter."""
        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(box, option, QStyle.SubControl.SC_ComboBoxEditField, self).width()
        if self.fontMetrics().horizontalAdvance(self.currentText()) <= room:
            super().paintEvent(event)
            return
        option.currentText = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        with QPainter(self) as painter:
            painter.setPen(self.palette().text().color())
            self.style().drawComplexControl(box, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page past it must not change the choice.
        event.ignore()
