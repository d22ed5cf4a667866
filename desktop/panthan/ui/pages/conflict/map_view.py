"""The map, on which tokens are moved and walls and cover are drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from panthan.campaign.conflict_view import Board, Token
from panthan.rules.conflict import ground
from panthan.rules.conflict.setup import Built
from panthan.rules.conflict.state import SQUARE, Square
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import ENTER
from panthan.ui.kit.widgets import painting
from panthan.ui.parts import board_drawing as drawing

_ARROWS: dict[int, Square] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True)
class Reach:
    """The feet to each square that one move reaches, and those of an attack without and with Disadvantage."""

    walks: Mapping[Square, int] = field(default_factory=dict)
    near: int = 0
    far: int = 0


class MapView(QWidget):
    picked = Signal(int)
    #: A combatant's id, and a square.
    dropped = Signal(int, object)
    #: What is Built, and on which squares.
    drawn = Signal(str, object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._board: Board | None = None
        self._reaches: Callable[[int], Reach] = lambda _key: Reach()
        self._actor = self._target = 0
        self._dragged: Token | None = None
        self._cursor: Square = (0, 0)
        #: What a drag draws, if it does not move a token.
        self.tool: Built | None = None
        self._stroke: list[Square] = []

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
        return QSize(theme.em(19), theme.em(15))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor = self.grid.square(event.position().toPoint())
        self._dragged = None if self.tool else self._token_at(self._cursor)
        self._stroke = [self._cursor] if self.tool else []
        theme.mark(self, "keyboard", False)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        was, self._cursor = self._cursor, self.grid.square(event.position().toPoint())
        if self._stroke:
            self._stroke += ground.line(was, self._cursor)
        self.update()

    def _draw(self, squares: list[Square]) -> None:
        """A stroke that begins on its own kind rubs out."""
        if self.tool:
            self.drawn.emit("open" if squares[0] in getattr(self._board, self.tool) else self.tool, squares)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        token, self._dragged, square = self._dragged, None, self.grid.square(event.position().toPoint())
        stroke, self._stroke = self._stroke, []
        self.update()
        if stroke:
            self._draw(stroke)
        elif token and square == token.at:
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
        elif self.tool:
            self._draw([self._cursor])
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
            reach = self._reaches(mover.id) if mover and not self.tool else Reach()
            if mover:
                self._paint_reach(painter, grid, mover.at, reach)
            for at in (at for at in self._stroke if grid.area.contains(grid.rect(at).center())):
                (drawing.paint_wall if self.tool == "walls" else drawing.paint_cover)(painter, grid.rect(at))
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
                if reach.walks:
                    feet = reach.walks.get(self._cursor)
                    painting.pill(painter, label, f"{feet} ft" if feet else "Too far", "warn" if feet else "bad")

    def _paint_reach(self, painter: QPainter, grid: drawing.Grid, at: Square, reach: Reach) -> None:
        tint = QColor(theme.colour("honor"))
        tint.setAlpha(55)
        for square in reach.walks:
            painter.fillRect(grid.rect(square), tint)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for feet, style in ((reach.far, Qt.PenStyle.DotLine), (reach.near, Qt.PenStyle.SolidLine)):
            if feet:
                painter.setPen(QPen(theme.colour("accent"), 1.6, style))
                painter.drawRect(grid.rect(at, feet // SQUARE) & grid.area)
