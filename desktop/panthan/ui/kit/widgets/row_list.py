"""A list of any length whose rows each have a title and a quiet line. Only the rows in view are ever read."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.grid import Cell, Column, GridView, Index, Lazy, has_keyboard


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area, line = self._view, option.rect, theme.em(1.4)
        title, _, detail = view.grid.cells[index.row()][0].text.partition("\n")
        painter.fillRect(area, theme.colour("card"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if view.selectionModel().isSelected(index):
            painting.shape(
                painter, area.adjusted(0, 1, 0, -1), 6, "warn", "accent" if has_keyboard(view, index) else None
            )
        top = QRect(area.x() + 8, area.center().y() + 1 - (line if detail else line // 2), area.width() - 16, line)
        painting.text(painter, top, title, theme.font(bold=True))
        painting.text(painter, top.translated(0, line), detail, theme.font("lesser"), "quiet")


class RowList(GridView):
    """A table of one column: a QListView would ask about every row before it drew one."""

    #: The user has moved to the row with this key.
    chosen = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.keys: Sequence[str] = ()
        #: Shown while there are no rows.
        self.placeholder = ""
        self._showing = False
        self.setItemDelegate(_Rows(self))
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(3.5))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.selectionModel().selectionChanged.connect(self._moved)

    @property
    def key(self) -> str | None:
        return next((self.keys[index.row()] for index in self.selectedIndexes()), None)

    def show_rows(self, keys: Sequence[str], words: Callable[[str], tuple[str, str]], selected: str | None) -> None:
        def cells(key: str) -> list[Cell]:
            text = "\n".join(words(key)).strip()
            return [Cell(text, text)]

        self.keys, self._showing = keys, True
        self.replace_cells([Column("")], Lazy(keys, cells))
        self._fit()
        self.keep_selected(keys.index(selected) if selected in keys else None)
        self._showing = False

    def step(self, by: int) -> None:
        """For arrow keys that are pressed in a box above the list."""
        if self.keys:
            self.setCurrentIndex(self.grid.index((self.currentIndex().row() + by) % len(self.keys), 0))

    def _moved(self) -> None:
        if not self._showing and (key := self.key):
            self.chosen.emit(key)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Room is always left for a scroll bar, or its coming and going would have every row painted twice."""
        self.setColumnWidth(0, self.contentsRect().width() - self.verticalScrollBar().sizeHint().width())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.keys:
            with painting.painting(self.viewport()) as painter:
                painting.hint(painter, self.viewport().rect(), self.placeholder)
