"""Emblems and skylines in the window, in the theme's colours."""

import re
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from panthan import artwork
from panthan.ui.kit import theme

#: What stands for ink, for red and for paper, like "#a63d24".
Inks = tuple[str, str, str]
_SMALLEST_LETTERS = 9


def theme_inks(paper: str = "card") -> Inks:
    return theme.colour("text").name(), theme.colour("accent").name(), theme.colour(paper).name()


@lru_cache(maxsize=128)
def _pixmap(drawing: Path, height: int, inks: Inks, without: str) -> QPixmap:
    colours = dict(zip((artwork.INK, artwork.RED, artwork.PAPER), inks, strict=True))
    text = re.sub("|".join(colours), lambda found: colours[found[0]], drawing.read_text(encoding="utf-8"))
    svg = QSvgRenderer(text.replace(f'class="{without}"', 'display="none"').encode())
    pixmap = QPixmap(round(height * svg.viewBoxF().width() / svg.viewBoxF().height()), height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        svg.render(painter)
    return pixmap


def paint_drawing(painter: QPainter, area: QRect, drawing: Path, inks: Inks, without: str = "") -> None:
    """`area` has the drawing's shape. Its parts of the class `without` are left out."""
    scale = painter.deviceTransform().m22()
    painter.drawPixmap(area, _pixmap(drawing, max(1, round(area.height() * scale)), inks, without))


def paint_emblem(painter: QPainter, area: QRect, occupation_key: str | None, inks: Inks | None = None) -> None:
    """`area` is square. An occupation without an emblem gets the neutral one."""
    paint_drawing(painter, area, artwork.emblem(occupation_key), inks or theme_inks())


def arch_path(area: QRectF) -> QPainterPath:
    path = QPainterPath(area.bottomLeft())
    path.arcTo(QRectF(area.x(), area.y(), area.width(), area.width()), 180, -180)
    path.lineTo(area.bottomRight())
    path.closeSubpath()
    return path


def paint_emblem_arch(painter: QPainter, rect: QRect | QRectF, occupation_key: str | None, label: str = "") -> None:
    """The emblem among rays. It has a ribbon if there is a label, and room to read it."""
    width, height, label = rect.width(), rect.height(), label.upper()
    font = _ribbon_font(label, width)
    lettering = QFontMetricsF(font).horizontalAdvance(label) if font else 0
    arch = artwork.arch(width, height, lettering, font.pixelSize() if font else 0)
    whole, weight = QRectF(0, 0, width, height), max(1, width / 130)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(rect.x(), rect.y())
    painter.setBrush(theme.colour("card"))
    painter.setPen(QPen(theme.colour("text"), weight))
    painter.drawPath(arch_path(whole.adjusted(weight / 2, weight / 2, -weight / 2, -weight / 2)))
    painter.setPen(QPen(theme.colour("accent"), weight * 0.7))
    painter.drawPath(arch_path(whole.adjusted(arch.inset, arch.inset, -arch.inset, -arch.inset)))
    for place, (start, end) in enumerate(arch.rays):
        painter.setPen(QPen(theme.colour("accent"), weight * (0.25 if place % 2 else 0.55)))
        painter.drawLine(QPointF(*start), QPointF(*end))
    left, top, side = map(round, arch.emblem)
    paint_emblem(painter, QRect(left, top, side, side), occupation_key)
    if font:
        painter.setPen(QPen(theme.colour("text"), weight * 0.8))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in arch.ribbon_corners]))
        painter.setFont(font)
        painter.drawText(QRectF(*arch.ribbon), Qt.AlignmentFlag.AlignCenter, label)
    painter.restore()


def _ribbon_font(label: str, width: float) -> QFont | None:
    font = theme.display_font(label)
    for size in range(max(_SMALLEST_LETTERS, round(width / 11)), _SMALLEST_LETTERS - 1, -1):
        font.setPixelSize(size)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, (size - _SMALLEST_LETTERS) / 5)
        if 0 < QFontMetricsF(font).horizontalAdvance(label) <= width - size * 1.5:
            return font
    return None
