"""The sign for a session or an event, on the road and on the span above it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from panthan.model.summary import Summary
from panthan.ui.kit import theme


def paint_mark(painter: QPainter, centre: QPointF, radius: float, summary: Summary, *, to_come: bool) -> None:
    """A session is a disc and an event a lozenge. A secret one is hollow, and broken if it is large enough."""
    ink = theme.colour("accent" if to_come else "text" if summary.kind == "session" else "honor")
    pen = QPen(ink, 1.5)
    if summary.secret and radius > 6:
        pen.setDashPattern([2, 1.4])
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    painter.setBrush(theme.colour("card") if summary.secret else ink)
    if summary.kind == "session":
        painter.drawEllipse(QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre))
    else:
        painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in ((0, -1), (0.8, 0), (0, 1), (-0.8, 0))])
