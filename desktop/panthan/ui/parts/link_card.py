"""The card that shows beside a link. It lies over the page, in the same window, and leaves the focus where it is."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGraphicsDropShadowEffect,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from panthan.campaign.gists import gist_of
from panthan.model.summary import Summary
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import show_focus, step_focus
from panthan.ui.kit.widgets.peeking import Spot
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.gist_card import GistCard

#: In milliseconds: time for the pointer to cross from the link to the card.
LINGER = 300
_MARGIN = 8
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_ENDINGS = (
    QEvent.Type.Hide,
    QEvent.Type.Resize,
    QEvent.Type.WindowDeactivate,
    QEvent.Type.InputMethod,
    QEvent.Type.Wheel,
)


def show_card(workspace: Workspace, summary: Summary, heading: str, spot: Spot) -> None:
    window = spot.view.window()
    # Hiding secrets takes the central widget away, and the card with it.
    ground = window.centralWidget() if isinstance(window, QMainWindow) else window
    if ground and not QApplication.activePopupWidget():
        cards = ground.findChildren(LinkCard, options=Qt.FindChildOption.FindDirectChildrenOnly)
        (next(iter(cards), None) or LinkCard(workspace, ground)).show_at(spot, summary, heading)


class LinkCard(QFrame):
    def __init__(self, workspace: Workspace, ground: QWidget) -> None:
        super().__init__(ground)
        self._workspace, self._ground = workspace, ground
        self._spot: Spot | None = None
        self._watched: list[QObject] = []
        #: Where the focus was before F6 brought it here.
        self._came_from: QWidget | None = None
        self.setProperty("role", "popup")
        # A click on it is not for whatever lies around it.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        shadow = QGraphicsDropShadowEffect(self, blurRadius=14, xOffset=0, yOffset=3, color=QColor(0, 0, 0, 70))
        self.setGraphicsEffect(shadow)
        self.card, self._hint = GistCard(workspace), plain.label("F6 reaches the buttons. Esc closes this.", "caption")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 9, 12, 10)
        self._column.addWidget(self.card)
        self._column.addWidget(self._hint)
        self._leaving = QTimer(self, singleShot=True, interval=LINGER)
        for signal in (self._leaving.timeout, self.card.used, workspace.going, workspace.changed, workspace.shifted):
            signal.connect(self.dismiss)
        self.hide()

    def show_at(self, spot: Spot, summary: Summary, heading: str) -> None:
        if self._spot and self._spot[:2] == spot[:2]:
            return
        self.dismiss()
        if not (gist := gist_of(self._workspace.reader, summary, heading=heading)):
            return
        # The Table cannot be used from behind a dialog.
        self.card.show_gist(gist, rolling=self.window() is self._workspace.window)
        self._hint.setVisible(spot.by_keyboard and bool(self.card.buttons))
        self._spot = spot
        self._place(QRect(spot.view.viewport().mapTo(self._ground, spot.area.topLeft()), spot.area.size()))
        self.show()
        self.raise_()
        self._watched = [self.window().windowHandle(), QApplication.focusWidget() or self.window(), spot.view]
        for watched in self._watched:
            watched.installEventFilter(self)
        spot.view.verticalScrollBar().valueChanged.connect(self.dismiss)

    def _place(self, link: QRect) -> None:
        """Under the link, or else over it, or else beside it."""
        room = self._ground.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        width = min(theme.em(29), room.width())
        self.ensurePolished()
        # Layouts are not renewed while they are hidden.
        self.card.updateGeometry()
        self._column.invalidate()
        height = min(self._column.totalHeightForWidth(width), room.height())
        x, y = link.left() - 12, link.bottom() + 2
        if y + height > room.bottom():
            y = link.top() - 1 - height
        if y < room.top():
            x = link.right() + 4 if link.right() + width < room.right() else link.left() - 4 - width
        self.setFixedSize(width, height)
        self.move(max(room.left(), min(x, room.right() - width)), max(room.top(), y))

    def dismiss(self) -> None:
        spot, self._spot = self._spot, None
        if spot is None:
            return
        self._leaving.stop()
        for watched in filter(isValid, self._watched):
            watched.removeEventFilter(self)
        if isValid(spot.view):
            spot.view.verticalScrollBar().valueChanged.disconnect(self.dismiss)
        if self._has_focus and self._came_from and isValid(self._came_from):
            self._came_from.setFocus(Qt.FocusReason.PopupFocusReason)
        self.hide()

    @property
    def _has_focus(self) -> bool:
        return any(button.hasFocus() for button in self.card.buttons)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            pressed = kind in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
            return pressed and watched.isWidgetType() and self._takes(event)
        if kind in _ENDINGS:
            self.dismiss()
        elif watched.isWindowType() and self._spot:
            point = event.position().toPoint() if isinstance(event, QMouseEvent) else None
            if kind in (QEvent.Type.MouseMove, QEvent.Type.Leave):
                self._pointer_at(self._spot, point)
            elif kind == QEvent.Type.MouseButtonPress and not self._covers(point):
                self.dismiss()
        return False

    def _covers(self, point: QPoint | None) -> bool:
        return point is not None and self.rect().contains(self.mapFrom(self.window(), point))

    def _pointer_at(self, spot: Spot, point: QPoint | None) -> None:
        on_link = point is not None and spot.area.contains(spot.view.viewport().mapFrom(self.window(), point))
        if spot.by_keyboard or self._has_focus or on_link or self._covers(point):
            self._leaving.stop()
        elif not self._leaving.isActive():
            self._leaving.start()

    def _takes(self, event: QKeyEvent) -> bool:
        """Esc and F6 are the card's. Any other key puts it away, and goes where it was going."""
        entering = event.key() == Qt.Key.Key_F6 and bool(self.card.buttons)
        if not entering and event.key() != Qt.Key.Key_Escape:
            if event.key() not in _MODIFIERS:
                self.dismiss()
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and entering:
            self._came_from = QApplication.focusWidget()
            self._leaving.stop()
            show_focus(self)
            # For this reason a text keeps its place among its links.
            self.card.buttons[0].setFocus(Qt.FocusReason.PopupFocusReason)
        elif event.type() == QEvent.Type.KeyPress:
            self.dismiss()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F6):
            self.dismiss()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self.card.buttons, forward)
