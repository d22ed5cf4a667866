"""Widgets in lines that wrap, like words."""

from collections.abc import Container, Iterable

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QSizePolicy, QWidget


class FlowLayout(QLayout):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        #: Qt asks the same question many times in one pass of layout.
        self._heights: dict[int, int] = {}
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(6)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max((place.bottom() + 1 for _, place in self._places(width)), default=0)
        return self._heights[width]

    def invalidate(self) -> None:
        self._heights = {}
        super().invalidate()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        """All on one line."""
        return QSize(
            max((place.right() + 1 for _, place in self._places(10**6)), default=0), self.heightForWidth(10**6)
        )

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, x, y, bottom = [], 0, 0, 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y = 0, bottom + self.spacing()
            places.append((item, QRect(QPoint(x, y), size)))
            x, bottom = x + size.width() + self.spacing(), max(bottom, y + size.height())
        return places


def empty(layout: QLayout, *, sparing: Container[QWidget] = ()) -> None:
    """Take every widget out, and delete all but those spared."""
    while item := layout.takeAt(0):
        if (widget := item.widget()) and widget not in sparing:
            widget.hide()
            widget.deleteLater()


def chain_focus(after: QWidget, widgets: Iterable[QWidget]) -> None:
    """Put widgets that were made late where the Tab key expects them: they would otherwise come last of all."""
    policy = after.focusPolicy()
    # Qt orders only what can take the focus.
    after.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    previous = after
    for widget in widgets:
        if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
            QWidget.setTabOrder(previous, widget)
            previous = widget
    after.setFocusPolicy(policy)


class FlowBox(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._flow = FlowLayout(self)

    def keep_on_one_line(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def fill(self, widgets: Iterable[QWidget]) -> None:
        """Those that were here before and are not among `widgets` are deleted."""
        widgets = list(widgets)
        empty(self._flow, sparing=widgets)
        for widget in widgets:
            self._flow.addWidget(widget)
            widget.show()
        chain_focus(self, widgets)
