"""A read-only table of short texts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_ROWS_MEASURED = 40
_T = TypeVar("_T")


class Lazy(Sequence[_T]):
    """Rows that are made only when they are drawn."""

    def __init__(self, items: Sequence[Any], make: Callable[[Any], _T]) -> None:
        self._items, self._make = items, make
        # A row is asked for once for each of its cells.
        self._made = lru_cache(maxsize=1)(lambda row: make(items[row]))

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, row: Any) -> Any:
        return list(map(self._make, self._items[row])) if isinstance(row, slice) else self._made(row)


def has_keyboard(view: QAbstractItemView, index: Index) -> bool:
    # Not from the painting option's state: merely naming QStyle builds hundreds of enum members, at start-up.
    return view.hasFocus() and bool(view.property("keyboard")) and view.currentIndex() == index


@dataclass(frozen=True)
class Cell:
    text: str
    tip: str = ""
    #: Bold, on a tint.
    best: bool = False


@dataclass(frozen=True)
class Column:
    title: str
    centred: bool = False
    stretches: bool = False


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.cells: Sequence[Sequence[Cell]] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.cells)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        cell = self.cells[index.row()][index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain.tip(cell.tip)
        return cell.text if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical or section >= len(self.columns):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return painting.CENTRE if self.columns[section].centred else painting.LEFT
        return self.columns[section].title if role == Qt.ItemDataRole.DisplayRole else None


class _Cells(QStyledItemDelegate):
    def __init__(self, view: "GridView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, area = self._view.grid, option.rect
        cell = grid.cells[index.row()][index.column()]
        selected = self._view.selectionModel().isSelected(index)
        if cell.best or selected:
            painter.fillRect(area, theme.colour("warn"))
        painter.setPen(theme.colour("line"))
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        if has_keyboard(self._view, index):
            painting.shape(painter, area, 0, None, "accent")
        align = painting.CENTRE if grid.columns[index.column()].centred else painting.LEFT
        font = theme.font("greater", bold=cell.best or bool(selected and not index.column()))
        painting.text(painter, area.adjusted(6, 0, -6, 0), cell.text, font, align=align)


class GridView(QTableView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, showGrid=False)
        self.setProperty("role", "bare")
        self.grid = GridModel(self)
        self.setModel(self.grid)
        self.setItemDelegate(_Cells(self))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(2.25))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._widths: list[int] = []
        self._claims: list[int] = []

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(22), theme.em(12))

    def replace_cells(self, columns: Sequence[Column], cells: Sequence[Sequence[Cell]]) -> None:
        grid = self.grid
        if (len(columns), len(cells)) == (len(grid.columns), len(grid.cells)):
            grid.columns, grid.cells = columns, cells
            self.horizontalHeader().viewport().update()
            self.viewport().update()
        else:
            scrolled = self.verticalScrollBar().value()
            grid.beginResetModel()
            grid.columns, grid.cells = columns, cells
            grid.endResetModel()
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)

    def show_cells(self, columns: Sequence[Column], cells: Sequence[Sequence[Cell]]) -> None:
        self.replace_cells(columns, cells)
        metrics = QFontMetrics(theme.font("greater", bold=True))
        measured = list(islice(cells, _ROWS_MEASURED))
        longest = [max([column.title, *(row[i].text for row in measured)], key=len) for i, column in enumerate(columns)]
        needs = [
            (column.stretches, metrics.horizontalAdvance(words) + theme.em(1.6))
            for column, words in zip(columns, longest, strict=True)
        ]
        self._widths = [min(need, theme.em(7 if stretches else 16)) for stretches, need in needs]
        # Spare width goes to the stretching columns, and more of it to one that has more to show.
        self._claims = [min(max(need, theme.em(7)), theme.em(40)) * stretches for stretches, need in needs]
        self._share_width()

    def keep_selected(self, row: int | None) -> None:
        """Select a row, or none, without scrolling."""
        if row is None:
            self.selectionModel().clear()
        else:
            self.setAutoScroll(False)
            self.setCurrentIndex(self.grid.index(row, max(0, self.currentIndex().column())))
            self.setAutoScroll(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        spare = max(0, self.viewport().width() - sum(self._widths))
        for index, (width, claim) in enumerate(zip(self._widths, self._claims, strict=True)):
            self.setColumnWidth(index, width + spare * claim // max(1, sum(self._claims)))
