"""The days from top to bottom, along one line. Only the rows in view are ever read."""

from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from panthan.campaign import days
from panthan.campaign.gists import opening
from panthan.model.kinds.calendar import CALENDAR, Calendar
from panthan.model.summary import Moment, Summary
from panthan.store.reader import Reader
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.grid import Index, has_keyboard
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.pages.world.timeline.marks import paint_mark

#: Today has a row among the others.
TODAY = Summary(CALENDAR, "calendar", "Today")


class _Stops(QStyledItemDelegate):
    def __init__(self, road: "Road") -> None:
        super().__init__(road)
        self._road = road

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        road, area, row, line = self._road, option.rect, index.row(), theme.em(1.5)
        (day, summary), calendar = road.moments[row], road.calendar
        painter.fillRect(area, theme.colour("card"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if road.selectionModel().isSelected(index):
            edge = "accent" if has_keyboard(road, index) else None
            painting.shape(painter, area.adjusted(0, 1, -4, -1), 8, "warn", edge)
        left = min(road.dates_width, area.width() * 2 // 5)
        centre = QPointF(left + theme.em(2), area.center().y() + 0.5)
        self._paint_line(painter, area, centre, row)
        dates = QRect(4, area.center().y() + 1 - line, left, line)
        if summary is TODAY or not row or road.moments[row - 1].day != day:
            words, ink = calendar.words(day, short=True), "accent" if summary is TODAY else "text"
            painting.text(painter, dates, words, theme.display_font(words, "greater"), ink, painting.RIGHT)
            below = dates.translated(0, line)
            painting.text(painter, below, calendar.from_today(day), theme.font("lesser"), "quiet", painting.RIGHT)
        top = QRect(left + theme.em(4), dates.y(), area.width() - left - theme.em(5), line)
        if summary is TODAY:
            self._paint_today(painter, centre, top.right())
            return
        radius = theme.em(0.95 if summary.kind == "session" else 0.75)
        paint_mark(painter, centre, radius, summary, to_come=day > calendar.today)
        if summary.kind == "session":
            icon = QRect(0, 0, theme.em(1.15), theme.em(1.15))
            icon.moveCenter((centre - QPointF(1, 1)).toPoint())
            theme.icon("session", "text" if summary.secret else "card").paint(painter, icon)
        badge = "planned" if summary.state == "planned" else "secret" if summary.secret else ""
        room = top.adjusted(0, 0, -theme.em(5) if badge else 0, 0)
        taken = painting.text(painter, room, summary.called, theme.font("greater", bold=True))
        if badge:
            painting.pill(painter, top.adjusted(taken + 8, 1, 0, -1), badge)
        detail = road.grid.cells[row][0].text.partition("\n")[2]
        painting.text(painter, top.translated(0, line), detail, theme.font(), "quiet")

    def _paint_line(self, painter: QPainter, area: QRect, centre: QPointF, row: int) -> None:
        """It is whole as far as today, and dotted from there."""
        road = self._road
        for neighbour, end in ((row - 1, area.top()), (row + 1, area.bottom() + 1)):
            if 0 <= neighbour < len(road.moments):
                ahead = max(row, neighbour) > road.today_row
                style = Qt.PenStyle.DotLine if ahead else Qt.PenStyle.SolidLine
                painter.setPen(QPen(theme.colour("accent" if ahead else "edge"), 2, style, Qt.PenCapStyle.FlatCap))
                painter.drawLine(centre, QPointF(centre.x(), end))

    def _paint_today(self, painter: QPainter, centre: QPointF, right: int) -> None:
        """A pennant, on a line that parts what has been from what is to come."""
        em, accent = theme.em, theme.colour("accent")
        painter.setPen(QPen(accent, 1.5))
        painter.drawLine(centre, QPointF(right, centre.y()))
        painter.setBrush(accent)
        painter.drawEllipse(centre, em(0.4), em(0.4))
        corners = ((2, -0.9), (8.2, -0.9), (7.4, 0), (8.2, 0.9), (2, 0.9))
        painter.drawPolygon([centre + QPointF(x, y) * em() for x, y in corners])
        flag = QRect(round(centre.x()) + em(2), round(centre.y()) - em(), em(5.4), em(2))
        painting.text(painter, flag, TODAY.title, theme.font(bold=True), "on_accent", painting.CENTRE)


class Road(RowList):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.moments: list[Moment] = []
        self.calendar = Calendar()
        self.today_row = self.dates_width = 0
        self.setItemDelegate(_Stops(self))
        self.verticalHeader().setDefaultSectionSize(theme.em(4))

    def show_moments(self, reader: Reader, moments: Sequence[Moment], selected: str) -> None:
        """Today is selected if `selected` is not among them."""

        def words(key: str) -> tuple[str, str]:
            entry = reader.entry(key) if key != TODAY.id else None
            text = " ".join(opening(entry.body or entry.gm_notes, 220).split()) if entry else ""
            return (
                entry.title if entry else TODAY.title,
                f"Only you: {text}" if entry and text and not entry.body else text,
            )

        calendar = self.calendar = days.calendar_of(reader)
        at = self.today_row = bisect_right(moments, calendar.today, key=lambda one: one.day)
        self.moments = [*moments[:at], Moment(calendar.today, TODAY), *moments[at:]]
        dates = [calendar.words(one.day, short=True) for one in self.moments[:: len(self.moments) // 40 + 1]]
        metrics = QFontMetrics(theme.display_font("", "greater"))
        self.dates_width = max(theme.em(6.5), *map(metrics.horizontalAdvance, dates)) + theme.em()
        keys = [one.summary.id for one in self.moments]
        self.show_rows(keys, words, selected if selected in keys else TODAY.id)

    def turn_to(self, row: int) -> None:
        self.setCurrentIndex(self.grid.index(row, 0))
        self.scrollTo(self.currentIndex(), RowList.ScrollHint.PositionAtCenter)
