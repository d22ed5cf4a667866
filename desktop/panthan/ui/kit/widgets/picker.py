"""A drop-down whose choices can be given again without disturbing it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget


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

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page past it must not change the choice.
        event.ignore()
