"""A list whose entries each have a bold line and some quiet ones: a ledger, or a log."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.grid import ROOT, Index

_WRAP = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignAbsolute
_PADDING = 6
#: Each row must be measured, so a long list is taken this many at a time as it is scrolled.
_BATCH = 30


@dataclass(frozen=True)
class Entry:
    id: str
    headline: str
    detail: str
    #: All that there is to say, where the detail is less than that.
    tip: str = ""
    #: Whether its ribbon shows. None for an entry that cannot have one.
    marked: bool | None = None


class _Entries(QAbstractListModel):
    #: All of them, and those taken so far.
    source: Sequence[Entry] = ()
    entries: Sequence[Entry] = ()

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return len(self.entries) < len(self.source)

    def fetchMore(self, parent: Index = ROOT) -> None:
        if more := self.source[len(self.entries) : len(self.entries) + _BATCH]:
            self.beginInsertRows(ROOT, len(self.entries), len(self.entries) + len(more) - 1)
            self.entries = [*self.entries, *more]
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        words = f"{entry.headline}\n{entry.detail}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain.tip(entry.tip or words)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return entry.tip or words
        return words if role == Qt.ItemDataRole.DisplayRole else None


class _Part(NamedTuple):
    words: str
    font: QFont
    ink: str
    width: int
    height: int


@lru_cache(maxsize=1024)
def _measured(entry: Entry, width: int, _for_font: QFont) -> Sequence[_Part]:
    """Remembered, since a new entry has the whole list laid out again."""

    def part(words: str, font: QFont, ink: str, margin: int) -> _Part:
        room = QRect(0, 0, width - _PADDING - margin, 0)
        return _Part(words, font, ink, room.width(), QFontMetrics(font).boundingRect(room, _WRAP, words).height())

    beside_ribbon = _PADDING if entry.marked is None else theme.em(1.3)
    headline = part(entry.headline, theme.font(bold=True), "text", beside_ribbon)
    return [one for one in (headline, part(entry.detail, theme.font("lesser"), "quiet", _PADDING // 2)) if one.words]


def _ribbon(painter: QPainter, row: QRect, *, filled: bool) -> None:
    """A bookmark, in the top right corner of the row."""
    width, height = theme.em(0.7), theme.em(1.25)
    corners = ((0, 0), (width, 0), (width, height), (width / 2, height - width / 2), (0, height))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.colour("accent" if filled else "pip"))
    painter.setBrush(theme.colour("accent" if filled else "card"))
    painter.drawPolygon([QPointF(row.right() - width - 3.5 + x, row.top() + _PADDING + 0.5 + y) for x, y in corners])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "EntryList") -> None:
        super().__init__(view)
        self._view = view

    def _parts(self, index: Index) -> Sequence[_Part]:
        return _measured(self._view.entries[index.row()], self._view.viewport().width(), QApplication.font())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, sum(part.height for part in self._parts(index)) + 2 * _PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, entry = option.rect, self._view.entries[index.row()]
        painter.setPen(theme.colour("line"))
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        if option.state & QStyle.StateFlag.State_Selected:
            painting.shape(painter, area, 4, "hover", "accent")
        pointed_at = option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver)
        if entry.marked or (entry.marked is not None and pointed_at):
            _ribbon(painter, area, filled=entry.marked)
        area = area.adjusted(_PADDING, _PADDING, 0, 0)
        for words, font, ink, width, height in self._parts(index):
            area.setWidth(width)
            painter.setFont(font)
            painter.setPen(theme.colour(ink))
            painter.drawText(area, _WRAP, words)
            area.setTop(area.top() + height)


class EntryList(QListView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "bare")
        #: Shown while there are no entries.
        self.placeholder = ""
        self._measured_for = 0
        self._model = _Entries(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    @property
    def chosen(self) -> str | None:
        return next((self.entries[index.row()].id for index in self.selectedIndexes()), None)

    def is_on_ribbon(self, point: QPoint) -> bool:
        index = self.indexAt(point)
        row = self.visualRect(index)
        near = point.x() > row.right() - theme.em(1.6) and point.y() < row.top() + theme.em(2.2)
        return index.isValid() and near and self.entries[index.row()].marked is not None

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """The newest comes first. The list stays where it was scrolled to, unless another has become the newest."""
        same_newest = [entry.id for entry in entries[:1]] == [entry.id for entry in self.entries[:1]]
        self._model.source = entries
        scrolled = self.verticalScrollBar().value() if same_newest else 0
        entries = list(entries[: max(_BATCH, len(self.entries) if scrolled else 0)])
        if entries == self.entries:
            return
        chosen = self.chosen
        self._model.beginResetModel()
        self._model.entries = entries
        self._model.endResetModel()
        self.setAutoScroll(False)
        for row, entry in enumerate(entries):
            if entry.id == chosen:
                self.setCurrentIndex(self._model.index(row))
        self.setAutoScroll(True)
        if scrolled or self.isVisible():
            self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """It is the selection that shows where the focus is."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.setCurrentIndex(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt would leave laying the rows out until it paints them, and then paint them a second time."""
        super().resizeEvent(event)
        # The event cannot tell: after a scroll bar has come in during the first layout, its two sizes are the same.
        if self.viewport().width() != self._measured_for:
            self._measured_for = self.viewport().width()
            self.doItemsLayout()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(10))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            with painting.painting(self.viewport()) as painter:
                painting.hint(painter, self.viewport().rect(), self.placeholder)
