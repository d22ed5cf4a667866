"""Keeping users' text as text. Qt reads tooltips as HTML, and "&" on a button as a shortcut."""

import sys
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

DATE_FORMAT = "d MMM yyyy"


def tip(text: str) -> str:
    return f"<p style='white-space: pre-wrap; margin: 0'>{escape(text)}</p>" if text else ""


def on_button(text: str, longest: int = 60) -> str:
    return (text if len(text) <= longest else text[: longest - 1] + "…").replace("&", "&&")


def with_native_keys(text: str) -> str:
    """On a Mac, Qt's Ctrl is the ⌘ key."""
    return text.replace("Ctrl+Shift+", "⇧⌘").replace("Ctrl+", "⌘") if sys.platform == "darwin" else text


def label(text: str, role: str = "", *, wrap: bool = False) -> QLabel:
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    return result


def button(text: str, role: str = "") -> QPushButton:
    result = QPushButton(on_button(text), autoDefault=False)
    result.setProperty("role", role)
    return result


def allow(widget: QWidget, why_not: str | None, otherwise: str = "") -> None:
    """Enable a control, or disable it and say why."""
    widget.setEnabled(not why_not)
    widget.setToolTip(tip(why_not or otherwise))
