"""Showing the focus only to those who move it by keyboard. A ring after every click would be noise."""

from functools import cache

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from panthan.ui import theme


class _Watcher(QObject):
    """Sees the events of whole windows, which are few. A filter on the application would see every paint."""

    by_keyboard = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self.by_keyboard = event.type() == QEvent.Type.KeyPress
            self.focus_moved(None, QApplication.focusWidget())
        return False

    def focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is not None:
            if window := new.window().windowHandle():
                window.installEventFilter(self)
            if self.by_keyboard != bool(new.property("keyboard")):
                theme.mark(new, "keyboard", self.by_keyboard)


@cache
def watch_keyboard_focus() -> QObject:
    """From now on the focused widget has the property "keyboard" when a key, not a click, came last."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    watcher = _Watcher(application)
    application.focusChanged.connect(watcher.focus_moved)
    return watcher
