"""A box for a number, for forms that scroll."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSpinBox


class NumberBox(QSpinBox):
    def __init__(self, maximum: int, value: int = 0, step: int = 1) -> None:
        super().__init__(maximum=maximum, value=value, singleStep=step)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the form past it must not change the number.
        event.ignore()
