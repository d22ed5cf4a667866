"""A clock's dial, for the Table and for the players' window."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from panthan.model.kinds.clock import Clock
from panthan.ui.kit import theme

#: More would only blacken it.
_MOST_SPOKES = 16


def paint_dial(painter: QPainter, area: QRectF, clock: Clock) -> None:
    line = max(1.0, area.width() / 32)
    dial = area.adjusted(line, line, -line, -line)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("field"))
    painter.drawEllipse(dial)
    painter.setBrush(theme.colour("accent"))
    painter.drawPie(dial, 90 * 16, -round(360 * 16 * min(1, clock.filled / clock.length)))
    painter.setPen(QPen(theme.colour("pip"), line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(dial)
    for step in range(clock.length if 1 < clock.length <= _MOST_SPOKES else 0):
        turn = math.tau * step / clock.length
        painter.drawLine(dial.center(), dial.center() + QPointF(math.sin(turn), -math.cos(turn)) * dial.width() / 2)
