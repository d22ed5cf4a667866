"""Noticing that the pointer or the keyboard has come to rest on a link."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

View = QTextEdit | QPlainTextEdit
#: In milliseconds. A caret passes through links on its way, and so must rest for longer.
HOVER, TAB, CARET = 300, 0, 700
_TABS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_MOVES = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class Spot(NamedTuple):
    view: View
    #: The link, in the view's viewport.
    area: QRect
    by_keyboard: bool


@dataclass(frozen=True)
class Peekable:
    """What a click on an anchor does, for one that has something to show before it is clicked."""

    act: Callable[[], object]
    peek: Callable[[Spot], object]

    def __call__(self) -> object:
        return self.act()


#: Where a link starts and ends in the document, and what shows its card.
Found = tuple[int, int, Callable[[Spot], object]]


class Peeker(QObject):
    def __init__(self, view: View, link_at: Callable[[QTextCursor], Found | None]) -> None:
        super().__init__(view)
        self._view, self._link_at = view, link_at
        #: None when it is the keyboard that has moved.
        self._pointer: QPoint | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._peek)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseMove and not event.buttons():
            if watched is self._view.viewport():
                self._wait(HOVER, event.position().toPoint())
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            editing = isinstance(self._view, QPlainTextEdit)
            if event.key() in (_MOVES if editing else _TABS):
                self._wait(CARET if editing else TAB, None)
            else:
                self._rest.stop()
        elif kind == QEvent.Type.MouseButtonRelease and isinstance(self._view, QPlainTextEdit):
            self._wait(CARET, None)
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.InputMethod):
            self._rest.stop()
        return False

    def _wait(self, milliseconds: int, pointer: QPoint | None) -> None:
        self._pointer = pointer
        self._rest.start(milliseconds)

    def _peek(self) -> None:
        view, pointer = self._view, self._pointer
        if not view.isVisible() or not (view.hasFocus() if pointer is None else view.viewport().underMouse()):
            return
        cursor = view.textCursor() if pointer is None else view.cursorForPosition(pointer)
        if found := self._link_at(cursor):
            start, end, peek = found
            area = self._area(start, end, cursor)
            if pointer is None or area.contains(pointer):
                peek(Spot(view, area, pointer is None))

    def _area(self, start: int, end: int, cursor: QTextCursor) -> QRect:
        """Of a link that runs over several lines, the part on the cursor's."""
        line, edges = self._view.cursorRect(cursor), []
        for place, side in ((start, QTextCursor.MoveOperation.StartOfLine), (end, QTextCursor.MoveOperation.EndOfLine)):
            edge = QTextCursor(cursor)
            edge.setPosition(place)
            if self._view.cursorRect(edge).y() != line.y():
                edge.setPosition(cursor.position())
                edge.movePosition(side)
            edges.append(self._view.cursorRect(edge).x())
        return QRect(min(edges), line.y(), max(edges) - min(edges), line.height()).adjusted(-1, -2, 1, 2)
