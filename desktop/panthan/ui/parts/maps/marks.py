"""What is drawn on a map: pins, names, the party and the scale. Their inks are the same in either theme."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QPolygonF

from panthan.rules.travel import Scale, round_length
from panthan.ui.kit import theme
from panthan.ui.parts.maps import camera

INK, PAPER, RED, GOLD, FADED = (
    QColor(theme.themes()["light"][name]) for name in ("rail", "card", "accent", "logo", "quiet")
)
#: Lengths are in units, which are about the height of a letter.
RADIUS, DOT = 0.95, 0.34
_TOWERS = ((-5, 5), (-5, -1), (-3, -4), (-1, -1), (-1, 5), (0.4, 5), (0.4, -3), (2.7, -7), (5, -3), (5, 5))
_BUST = ((-5.5, 5.5), (-4.5, 2), (-2, 0.6), (2, 0.6), (4.5, 2), (5.5, 5.5))
_GEM = ((0, 6), (-6, -1.5), (-3.2, -5), (3.2, -5), (6, -1.5))


def _polygon(corners: tuple[tuple[float, float], ...]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


def _blank(size: QSizeF, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=64)
def disc(kind: str, unseen: bool, unit: int, ratio: float) -> QPixmap:
    """With no `kind` it is a dot, for a pin that has no room. One that players do not see is hollow and dashed."""
    radius = unit * (RADIUS if kind else DOT)
    pixmap = _blank(QSizeF(2 * radius + 4, 2 * radius + 4), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(radius + 2, radius + 2)
        style = Qt.PenStyle.DotLine if unseen and kind else Qt.PenStyle.SolidLine
        painter.setPen(QPen(INK if unseen else PAPER, 1.4, style))
        painter.setBrush(PAPER if unseen else INK)
        painter.drawEllipse(QPointF(), radius, radius)
        painter.scale(radius / 12, radius / 12)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(FADED if unseen else GOLD)
        if kind:
            painter.drawPolygon(_polygon({"place": _TOWERS, "item": _GEM}.get(kind, _BUST)))
        if kind in ("player", "npc"):
            painter.drawEllipse(QPointF(0, -3.4), 3.1, 3.1)
    return pixmap


def _name_font(words: str, unit: int) -> QFont:
    font = theme.display_font(words)
    font.setPixelSize(round(unit * 1.25))
    return font


@lru_cache(maxsize=4096)
def name_size(words: str, unit: int) -> tuple[float, float]:
    return QFontMetricsF(_name_font(words, unit)).horizontalAdvance(words) + unit * 0.5, unit * 1.7


@lru_cache(maxsize=600)
def name(words: str, unseen: bool, unit: int, ratio: float) -> QPixmap:
    """With a rim of paper, so that it reads on any picture."""
    box = QRectF(0, 0, *name_size(words, unit))
    pixmap = _blank(box.size(), ratio)
    with QPainter(pixmap) as painter:
        painter.setFont(_name_font(words, unit))
        painter.setPen(PAPER)
        for step in range(12):
            painter.drawText(
                box.translated(QLineF.fromPolar(unit / 6, step * 30).p2()), Qt.AlignmentFlag.AlignCenter, words
            )
        painter.setPen(FADED if unseen else INK)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
    return pixmap


def paint_ring(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, weight in ((PAPER, 4.5), (RED, 2.5)):
        painter.setPen(QPen(ink, weight))
        painter.drawEllipse(centre, radius, radius)


def paint_way(painter: QPainter, line: QLineF, room: QRectF, unit: int) -> None:
    """Dotted. Only the dots in the room are worked out, however far it reaches beyond."""
    pitch, length = unit * 0.7, line.length()
    if length < 1:
        return
    along = QPointF(line.dx(), line.dy()) / length
    middle, reach = QPointF.dotProduct(room.center() - line.p1(), along), math.hypot(room.width(), room.height()) / 2
    steps = range(max(0, int((middle - reach) / pitch)), int(min(length, middle + reach) / pitch) + 1)
    x, y, across, down = line.x1(), line.y1(), along.x() * pitch, along.y() * pitch
    spots, width, height = ((x + across * step, y + down * step) for step in steps), room.width(), room.height()
    dots = QPolygonF([QPointF(a, b) for a, b in spots if 0 <= a <= width and 0 <= b <= height])
    for ink, weight in ((PAPER, 0.46), (RED, 0.3)):
        painter.setPen(QPen(ink, unit * weight, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoints(dots)


def flag_box(x: float, y: float, unit: int) -> tuple[float, float, float, float]:
    return x, y - unit * 3.3, unit * 4.5, unit * 1.6


def paint_party(painter: QPainter, foot: QPointF, unit: int, *, on_a_pin: bool) -> None:
    box, font = QRectF(*flag_box(foot.x(), foot.y(), unit)), theme.font(bold=True)
    for ink, weight in ((PAPER, 3.5), (INK, 1.5)):
        painter.setPen(QPen(ink, weight))
        painter.drawLine(box.topLeft(), foot - QPointF(0, unit * RADIUS * on_a_pin))
    painter.setPen(QPen(PAPER, 1))
    painter.setBrush(RED)
    if not on_a_pin:
        painter.drawEllipse(foot, unit * DOT, unit * DOT)
    notch = QPointF(box.right() - unit * 0.6, box.center().y())
    painter.drawPolygon([box.topLeft(), box.topRight(), notch, box.bottomRight(), box.bottomLeft()])
    font.setPixelSize(round(unit * 0.95))
    painter.setFont(font)
    painter.drawText(box.adjusted(0, 0, -unit * 0.6, 0), Qt.AlignmentFlag.AlignCenter, "Party")


def paint_plate(painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(FADED, 0.6))
    painter.setBrush(PAPER)
    painter.drawRoundedRect(box, 5, 5)
    painter.setPen(INK)


def paint_scale(painter: QPainter, scale: Scale, area: QRectF, room: QRectF, unit: int) -> None:
    """True for the middle of what is in view."""
    a_pixel = scale.across_at(camera.on_map(camera.spot_at(area, room.center()))) / area.width()
    if a_pixel * unit < 0.001:
        return
    length, font = round_length(a_pixel * unit * 13), QFont("EB Garamond")
    bar = QRectF(room.left() + unit * 1.4, room.bottom() - unit * 1.7, length / a_pixel, unit * 0.4)
    font.setPixelSize(round(unit * 1.1))
    words = scale.words(length)
    plate = bar.adjusted(-unit * 0.6, -unit * 1.6, unit * 0.6, unit * 0.5)
    plate.setWidth(max(plate.width(), QFontMetricsF(font).horizontalAdvance(words) + unit * 1.2))
    paint_plate(painter, plate)
    painter.setFont(font)
    painter.drawText(bar.topLeft() - QPointF(0, unit * 0.4), words)
    for part in range(4):
        painter.setBrush(PAPER if part % 2 else INK)
        painter.drawRect(QRectF(bar.x() + bar.width() * part / 4, bar.y(), bar.width() / 4, bar.height()))
