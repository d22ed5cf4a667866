"""Honor by session, a line for each character."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from operator import itemgetter

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from panthan.rules.party import round_step
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting

_MOST_POINTS = 100


@dataclass(frozen=True)
class Series:
    name: str
    colour: int
    #: Session and Honor, in order.
    points: Sequence[tuple[int, int]]


class HonorChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.series: Sequence[Series] = ()
        self._highest = 0

    def show_series(self, series: Sequence[Series]) -> None:
        self.series = [one for one in series if one.points] if any(len(one.points) > 1 for one in series) else []
        self._highest = max((max(map(itemgetter(1), one.points)) for one in self.series), default=0)
        self.setAccessibleDescription(", ".join(f"{one.name} {one.points[-1][1]:,}" for one in self.series))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(22), theme.em(12))

    def _span(self) -> tuple[int, int]:
        return min(one.points[0][0] for one in self.series), max(one.points[-1][0] for one in self.series)

    def _scale(self) -> tuple[int, int]:
        """The step between lines, and the top one."""
        highest = max(100, self._highest)
        step = round_step(highest, 4)
        return step, ceil(highest / step) * step

    def _plot(self) -> QRectF:
        metrics = QFontMetrics(theme.font())
        names = min(max(metrics.horizontalAdvance(one.name) for one in self.series), theme.em(8))
        left = metrics.horizontalAdvance(f"{self._scale()[1]:,}") + 8
        return QRectF(self.rect()).adjusted(left, theme.em(1), -names - 14, -theme.em(2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            if self.series:
                self._paint(painter)
            else:
                painting.hint(painter, self.rect(), "End a session, and everyone’s Honor is charted here.")

    def _paint(self, painter: QPainter) -> None:
        plot, (first, last), (step, top), font, line = (
            self._plot(),
            self._span(),
            self._scale(),
            theme.font(),
            theme.em(1.3),
        )

        def at(session: int, honor: int) -> QPointF:
            across = (session - first) / (last - first)
            return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * honor / top)

        for honor in range(0, top + 1, step):
            y = round(at(first, honor).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.colour("line"))
            label = QRect(0, y - line // 2, int(plot.left()) - 6, line)
            painting.text(painter, label, f"{honor:,}", font, "quiet", painting.RIGHT)
        stride = round_step(last - first, max(2, int(plot.width()) // theme.em(3)))
        for session in range((first // stride + 1) * stride, last + 1, stride):
            label = QRect(int(at(session, 0).x()) - 50, int(plot.bottom()) + 6, 100, line)
            painting.text(painter, label, str(session), font, "quiet", painting.CENTRE)
        ranked = sorted(self.series, key=lambda one: -one.points[-1][1])
        named, free = min(len(ranked), self.height() // line), 0
        for place, one in enumerate(ranked):
            # Years of sessions have more points than the line has room to show.
            drawn = one.points[:: -(1 + len(one.points) // _MOST_POINTS)][::-1]
            ink, points = theme.cast_colour(one.colour), [at(*point) for point in (one.points[0], *drawn)]
            painter.setPen(QPen(ink, 2.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(points)
            painter.setBrush(ink)
            painter.drawEllipse(points[-1], 1.8, 1.8)
            if place < named:
                # Names are pushed apart where lines end close together, leaving room for those still to come.
                y = min(max(int(points[-1].y()) - line // 2, free), self.height() - (named - place) * line)
                left = int(plot.right()) + 8
                painting.text(painter, QRect(left, y, self.width() - left, line), one.name, font, ink)
                free = y + line

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.series:
            plot, (first, last) = self._plot(), self._span()
            session = min(
                last, max(first + 1, round(first + (event.pos().x() - plot.left()) / plot.width() * (last - first)))
            )
            lines = [f"After session {session}"]
            for one in self.series:
                if so_far := [honor for number, honor in one.points if number <= session]:
                    lines.append(f"{one.name}: {so_far[-1]:,}")
            QToolTip.showText(event.globalPos(), plain.tip("\n".join(lines)), self)
            return True
        return super().event(event)
