"""All of the timeline in one strip. Long gaps are drawn short, so that ancient history does not crowd out the rest."""

from bisect import bisect_left
from itertools import accumulate, pairwise
from math import asinh

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.pages.world.timeline.marks import paint_mark
from panthan.ui.pages.world.timeline.road import TODAY, Road

#: A gap of up to about so many days is drawn to scale.
_SHORT = 12


class Span(QWidget):
    def bind(self, road: Road) -> None:
        self._road = road
        road.verticalScrollBar().valueChanged.connect(lambda: self.update())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("The whole timeline, in small")

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(3.8))

    def refresh(self) -> None:
        gaps = (asinh((later.day - earlier.day) / _SHORT) for earlier, later in pairwise(self._road.moments))
        self._along = list(accumulate(gaps, initial=0.0))
        self.setVisible(self._along[-1] > 0)
        self.update()

    def _x(self, row: int) -> float:
        return theme.em() + (self.width() - theme.em(2)) * self._along[row] / self._along[-1]

    def _row_from(self, x: float) -> int:
        """The first that is not left of `x`, or else the last."""
        rows = range(len(self._road.moments))
        return min(bisect_left(rows, x, key=self._x), rows[-1])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        row = self._row_from(x)
        self._road.turn_to(min((max(0, row - 1), row), key=lambda one: abs(self._x(one) - x)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        road, em, y = self._road, theme.em, theme.em(1.2)
        last, now, calendar = len(road.moments) - 1, self._x(road.today_row), road.calendar
        with painting.painting(self) as painter:
            top, bottom = self._x(max(0, road.rowAt(0))), self._x(road.rowAt(road.viewport().height() - 1))
            painting.shape(
                painter, QRectF(top - em(0.8), y - em(), bottom - top + em(1.6), em(2)), em(), "hover", "line"
            )
            painter.setPen(QPen(theme.colour("edge"), 2))
            painter.drawLine(QPointF(self._x(0), y), QPointF(now, y))
            painter.setPen(QPen(theme.colour("accent"), 2, Qt.PenStyle.DotLine))
            painter.drawLine(QPointF(now, y), QPointF(self._x(last), y))
            # Of those that would lie on one another, the first stands for all.
            for row in sorted({self._row_from(x) for x in range(0, self.width(), em(0.4))}):
                day, summary = road.moments[row]
                if summary is not TODAY:
                    paint_mark(painter, QPointF(self._x(row), y), em(0.3), summary, to_come=day > calendar.today)
            painter.setPen(QPen(theme.colour("accent"), 2.5))
            painter.drawLine(QPointF(now, y - em(0.8)), QPointF(now, y + em(0.8)))
            half = QRect(4, y + em(1.1), self.width() // 2 - 4, em(1.3))
            for row, box, align in ((0, half, painting.LEFT), (last, half.translated(half.width(), 0), painting.RIGHT)):
                painting.text(painter, box, calendar.words(road.moments[row].day), theme.font("lesser"), "quiet", align)
