"""Showing the focus only to those who move it by keyboard. A ring after every click would be noise."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from panthan.ui import theme


def _focus_moved(_old: QWidget | None, new: QWidget | None) -> None:
    if new is None:
        return
    # Qt sets this on a window at the first Tab, and never takes it off again.
    tabbing, window = Qt.WidgetAttribute.WA_KeyboardFocusChange, new.window()
    if QApplication.mouseButtons():
        window.setAttribute(tabbing, False)
    if window.testAttribute(tabbing) != bool(new.property("keyboard")):
        theme.mark(new, "keyboard", window.testAttribute(tabbing))


@cache
def watch_keyboard_focus() -> None:
    """From now on the focused widget has the property "keyboard" when the Tab key, not a click, was used last."""
    theme.application().focusChanged.connect(_focus_moved)
