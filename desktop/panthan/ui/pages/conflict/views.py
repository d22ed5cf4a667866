"""The list of combatants, and the map."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QToolTip, QWidget

from panthan.campaign.conflict_view import Board, Token
from panthan.rules.conflict.state import SQUARE, Square, feet_between
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import ENTER
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.grid import Index
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.parts import board_drawing as drawing

_ARROWS: dict[int, Square] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "CombatantList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area = self._view, option.rect
        row = *view.tokens[view.keys[index.row()]], view.selectionModel().isSelected(index)
        look = area.width(), area.height(), view.devicePixelRatioF(), theme.current()
        painter.drawPixmap(area.topLeft(), drawing.listed_row(*row, *look))


class CombatantList(RowList):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tokens: dict[str, tuple[Token, str]] = {}
        self.setItemDelegate(_Rows(self))
        self.verticalHeader().setDefaultSectionSize(theme.em(3.1))

    def show_board(self, board: Board, about: Mapping[int, str], selected: int | None) -> None:
        self.tokens = {str(token.id): (token, about[token.id]) for token in board.tokens}
        self.show_rows(list(self.tokens), self._words, str(selected))

    def _words(self, key: str) -> tuple[str, str]:
        token, about = self.tokens[key]
        left = "Resilience {} of {}".format(*token.resilience) if token.resilience else ""
        return token.name, " · ".join(
            filter(None, ("Their turn" if token.on_turn else "", token.condition, left, about))
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(19), theme.em(12))


@dataclass(frozen=True)
class Reach:
    """In feet: one move, and an attack without and with Disadvantage."""

    move: int = 0
    near: int = 0
    far: int = 0


class MapView(QWidget):
    picked = Signal(int)
    #: A combatant's id, and a square.
    dropped = Signal(int, object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._board: Board | None = None
        self._reaches: Callable[[int], Reach] = lambda _key: Reach()
        self._actor = self._target = 0
        self._dragged: Token | None = None
        self._cursor: Square = (0, 0)

    def show_board(self, board: Board, reaches: Callable[[int], Reach], actor: int, target: int) -> None:
        if actor != self._actor:
            self._cursor = next((token.at for token in board.tokens if token.id == actor), self._cursor)
        self._board, self._reaches, self._actor, self._target = board, reaches, actor, target
        self.update()

    @property
    def grid(self) -> drawing.Grid:
        assert self._board
        return drawing.Grid(self._board, self.rect().adjusted(2, 2, -3, -3))

    def _token_at(self, square: Square) -> Token | None:
        return next((token for token in self._board.tokens if token.at == square), None) if self._board else None

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(22), theme.em(17))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor = self.grid.square(event.position().toPoint())
        self._dragged = self._token_at(self._cursor)
        theme.mark(self, "keyboard", False)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._cursor = self.grid.square(event.position().toPoint())
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        token, self._dragged, square = self._dragged, None, self.grid.square(event.position().toPoint())
        self.update()
        if token and square == token.at:
            self.picked.emit(token.id)
        elif token and self.grid.area.contains(event.position().toPoint()):
            self.dropped.emit(token.id, square)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._board and (step := _ARROWS.get(event.key())):
            x, y = self._cursor[0] + step[0], self._cursor[1] + step[1]
            self._cursor = min(max(x, 0), self._board.columns - 1), min(max(y, 0), self._board.rows - 1)
            theme.mark(self, "keyboard", True)
            self.update()
        elif event.key() not in (*ENTER, Qt.Key.Key_Space) or not self.property("keyboard"):
            # After a click no cursor shows, and these keys are the page's.
            super().keyPressEvent(event)
        elif token := self._token_at(self._cursor):
            self.picked.emit(token.id)
        elif self._actor:
            self.dropped.emit(self._actor, self._cursor)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._board and (token := self._token_at(self.grid.square(event.pos()))):
            QToolTip.showText(event.globalPos(), plain.tip(token.name), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (board := self._board):
            return
        grid, tokens = self.grid, {token.id: token for token in board.tokens}
        mover = self._dragged or tokens.get(self._actor)
        with painting.painting(self) as painter:
            drawing.paint_ground(painter, grid, board)
            if mover:
                self._paint_reach(painter, grid, mover.at, self._reaches(mover.id))
            drawing.paint_tokens(painter, grid, board)
            if target := tokens.get(self._target):
                painting.shape(painter, grid.rect(target.at).adjusted(-1, -1, 2, 2), 3, None, "text", 2)
            if (
                mover
                and self._cursor != mover.at
                and (self._dragged or (self.hasFocus() and self.property("keyboard")))
            ):
                painting.shape(painter, grid.rect(self._cursor), 3, None, "accent", 2)
                label = grid.rect(self._cursor).translated(QPoint(grid.pitch + 3, 0))
                label.setSize(QSize(theme.em(5), theme.em(1.7)))
                painting.pill(painter, label, f"{feet_between(mover.at, self._cursor)} ft")

    def _paint_reach(self, painter: QPainter, grid: drawing.Grid, at: Square, reach: Reach) -> None:
        tint = QColor(theme.colour("honor"))
        tint.setAlpha(55)
        painter.fillRect(grid.rect(at, reach.move // SQUARE) & grid.area, tint)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for feet, style in ((reach.far, Qt.PenStyle.DotLine), (reach.near, Qt.PenStyle.SolidLine)):
            if feet:
                painter.setPen(QPen(theme.colour("accent"), 1.6, style))
                painter.drawRect(grid.rect(at, feet // SQUARE) & grid.area)
