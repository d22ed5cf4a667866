"""Side by side while there is room, and one above another when there is not."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QWidget


class Reflow(QWidget):
    """Give it a horizontal box layout."""

    def _items(self) -> list[QLayoutItem]:
        box = self.layout()
        return [item for index in range(box.count()) if (item := box.itemAt(index))] if box else []

    def minimumSizeHint(self) -> QSize:
        narrowest = max((item.minimumSize().width() for item in self._items()), default=0)
        return QSize(narrowest, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            box = self.layout()
            if isinstance(box, QBoxLayout):
                box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
                widths = [item.minimumSize().width() for item in self._items()]
                fits = sum(widths) + box.spacing() * (len(widths) - 1) <= self.width()
                box.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)
        return super().event(event)
