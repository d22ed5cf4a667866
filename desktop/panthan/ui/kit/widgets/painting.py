"""What the hand-painted widgets share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from panthan.ui.kit import theme
from panthan.ui.kit.widgets import art

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        yield painter


def _colour(ink: str | QColor) -> QColor:
    return theme.colour(ink) if isinstance(ink, str) else ink


@lru_cache(maxsize=2048)
def _fitted(words: str, font: QFont, width: int) -> tuple[str, int]:
    """Cutting a line and measuring it each cost as much as drawing it, and most lines are drawn again and again."""
    metrics = QFontMetrics(font)
    words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, width)
    return words, metrics.horizontalAdvance(words)


@cache
def _unclipped(align: Qt.AlignmentFlag) -> int:
    """Joining two of Qt's flags costs a fifth as much as drawing a line."""
    return int(align | Qt.TextFlag.TextDontClip)


def text(
    painter: QPainter, area: QRect, words: str, font: QFont, ink: str | QColor = "text", align: Qt.AlignmentFlag = LEFT
) -> int:
    """One line, ending in an ellipsis if it must. Returns the width taken."""
    words, taken = _fitted(words, font, area.width() + 1)
    painter.setFont(font)
    painter.setPen(_colour(ink))
    painter.drawText(area, _unclipped(align), words)
    return taken


def hint(painter: QPainter, area: QRect, words: str) -> None:
    """What belongs in an empty place."""
    painter.setFont(theme.font())
    painter.setPen(theme.colour("quiet"))
    painter.drawText(area.adjusted(8, 0, -8, 0), CENTRE | Qt.TextFlag.TextWordWrap, words)


def shape(
    painter: QPainter,
    area: QRect | QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | None = None,
    weight: float = 1,
) -> None:
    inset = weight / 2 if edge else 0
    painter.setPen(QPen(theme.colour(edge), weight) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(_colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)


def pill_width(words: str, height: int, size: str = "lesser") -> int:
    return QFontMetrics(theme.font(size)).horizontalAdvance(words) + 2 * (height * 2 // 5)


def pill(painter: QPainter, area: QRect, words: str, tone: str = "warn", size: str = "lesser") -> int:
    """A badge at the left of `area`. Returns the width taken."""
    font = theme.font(size)
    padding = area.height() * 2 // 5
    box = QRect(area)
    box.setWidth(min(area.width(), pill_width(words, area.height(), size)))
    shape(painter, box, box.height() / 2, tone, f"{tone}_edge")
    text(painter, box.adjusted(padding, 0, -padding, 0), words, font, f"{tone}_text")
    return box.width()


def bar(painter: QPainter, area: QRect, share: float) -> None:
    radius = area.height() / 2
    shape(painter, area, radius, "line")
    if share > 0:
        filled = QRect(area)
        filled.setWidth(max(area.height(), round(area.width() * share)))
        shape(painter, filled, radius, "honor")


def cover(painter: QPainter, area: QRect, picture: QPixmap) -> None:
    """Set the brush to a picture that fills `area`, cropped as the sheet crops it."""
    ratio = painter.device().devicePixelRatioF()
    scaled = picture.scaled(
        area.size() * ratio, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
    )
    scaled.setDevicePixelRatio(1)
    brush = QBrush(scaled)
    spare = scaled.size() / ratio - area.size()
    origin = QTransform.fromTranslate(area.x() - spare.width() / 2, area.y() - spare.height() / 4)
    brush.setTransform(origin.scale(1 / ratio, 1 / ratio))
    painter.setBrush(brush)


def initials(name: str) -> str:
    words = [word for word in name.split() if word[0].isalnum()]
    return "".join(word[0] for word in (words if len(words) < 3 else (words[0], words[-1]))).upper() or "?"


def _between(ground: QColor, ink: QColor) -> QColor:
    parts = (QColor.red, QColor.green, QColor.blue)
    return QColor(*((3 * part(ground) + 2 * part(ink)) // 5 for part in parts))


def avatar(
    painter: QPainter, area: QRect, name: str, colour: int, picture: QPixmap | None, occupation: str | None = None
) -> None:
    """Their picture, or else the emblem of their occupation's key, or else their initials."""
    painter.setPen(Qt.PenStyle.NoPen)
    if picture:
        cover(painter, area, picture)
    else:
        painter.setBrush(theme.cast_colour(colour))
    painter.drawEllipse(area)
    if picture:
        return
    if occupation:
        ground, ink = theme.cast_colour(colour), theme.colour("on_accent")
        inset = round(area.height() * 0.05)
        inks = ink.name(), _between(ground, ink).name(), ground.name()
        art.paint_emblem(painter, area.adjusted(inset, inset, -inset, -inset), occupation, inks)
    else:
        font = theme.display_font(initials(name))
        font.setPixelSize(round(area.height() * 0.42))
        text(painter, area, initials(name), font, "on_accent", CENTRE)
