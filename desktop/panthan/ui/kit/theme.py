"""The light and the dark theme: colours, fonts and icons."""

import tomllib
from functools import cache
from string import Template
from typing import Any, Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QIcon, QPainter, QPalette, QPixmap, QRawFont
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from panthan.locations import RESOURCES

Choice = Literal["system", "light", "dark"]
TextSize = Literal["usual", "large", "larger", "largest"]
#: What the user can choose to multiply the system's size by.
_ENLARGED = {"usual": 1, "large": 1.15, "larger": 1.3, "largest": 1.5}
#: Sizes of type, as multiples of the system's.
SIZES = {"small": 0.84, "lesser": 0.93, "greater": 1.07, "heading": 1.55, "title": 2.1, "wordmark": 5}
#: Some systems' own size is too small to read across a table. This is 13 pixels at 96 to the inch.
SMALLEST_POINTS = 9.75

_ROLES = {
    "page": ("Window",),
    "card": ("Button", "AlternateBase", "Light"),
    "field": ("Base",),
    "well": ("Dark",),
    "line": ("Mid", "Midlight"),
    "text": ("WindowText", "Text", "ButtonText"),
    "quiet": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "on_accent": ("HighlightedText",),
}


@cache
def themes() -> dict[str, dict[str, Any]]:
    return tomllib.loads((RESOURCES / "themes" / "colours.toml").read_text(encoding="utf-8"))


def application() -> QApplication:
    running = QApplication.instance()
    assert isinstance(running, QApplication)
    return running


@cache
def current() -> str:
    return str(application().property("theme") or "light")


def colour(name: str) -> QColor:
    return QColor(themes()[current()][name])


def cast_colour(index: int) -> QColor:
    colours = themes()[current()]["cast"]
    return QColor(colours[index % len(colours)])


@cache
def _prepare() -> None:
    app = application()
    for name in ("Federo-Regular", "EBGaramond-Regular"):
        QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / f"{name}.ttf"))
    system = app.font()
    system.setPointSizeF(max(system.pointSizeF(), SMALLEST_POINTS))
    app.setFont(system)


def apply(choice: Choice, size: TextSize = "usual") -> None:
    _prepare()
    app = application()
    if size != (was := app.property("text_size") or "usual"):
        plain = app.font()
        plain.setPointSizeF(round(plain.pointSizeF() / _ENLARGED[was] * _ENLARGED[size], 4))
        app.setFont(plain)
        app.setProperty("text_size", size)
    _pixels.cache_clear()
    _font.cache_clear()
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    name = choice if choice != "system" else "dark" if system_is_dark else "light"
    sizes = {key: f"{font(key).pointSizeF():.1f}pt" for key in SIZES}
    rounding = f"{QFontMetrics(font('lesser')).height() // 2 + 3}px"
    template = Template((RESOURCES / "themes" / "window.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(
        themes()[name], **sizes, round=rounding, name=name, icons=(RESOURCES / "icons").as_posix()
    )
    if sheet == app.styleSheet():
        return
    app.setProperty("theme", name)
    current.cache_clear()
    palette = QPalette(colour("card"), colour("page"))
    for key, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], colour(key))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], colour("faint"))
    app.setPalette(palette)
    first = not app.styleSheet()
    app.setStyleSheet(sheet)
    if first:
        # The first style sheet brings back the system's own, smaller fonts for menus, lists and messages.
        app.setFont(app.font())


def font(size: str = "", *, bold: bool = False) -> QFont:
    return QFont(_font(size, bold))


@cache
def _font(size: str, bold: bool) -> QFont:
    result = QApplication.font()
    result.setPointSizeF(result.pointSizeF() * SIZES.get(size, 1))
    if bold:
        result.setWeight(QFont.Weight.DemiBold)
    return result


@cache
def _pixels() -> float:
    return QApplication.font().pointSizeF() * QApplication.primaryScreen().logicalDotsPerInch() / 72


def em(count: float = 1) -> int:
    """A length that grows with the system's font. One is its size in pixels."""
    return round(_pixels() * count)


@cache
def _federo() -> QRawFont:
    return QRawFont(str(RESOURCES / "fonts" / "Federo-Regular.ttf"), 12)


def federo_spells(text: str) -> bool:
    return all(_federo().supportsCharacter(ord(letter)) for letter in set(text))


def display_font(text: str, size: str = "heading") -> QFont:
    """Federo, or EB Garamond for the whole of a name that Federo cannot spell."""
    result = font(size)
    result.setFamilies(["Federo" if federo_spells(text) else "EB Garamond"])
    return result


def icon(name: str, ink: str, checked_ink: str = "") -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    result = QIcon()
    for state, key in ((QIcon.State.Off, ink), (QIcon.State.On, checked_ink or ink)):
        pixmap = QPixmap(QSize(96, 96))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(drawing.replace("currentColor", colour(key).name()).encode()).render(painter)
        result.addPixmap(pixmap, QIcon.Mode.Normal, state)
    return result


def mark(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.updateGeometry()
            widget.update()
