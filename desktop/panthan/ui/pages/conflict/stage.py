"""The latest dice, on the GM's page."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from panthan.campaign.conflict_view import Board
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.parts.stage_drawing import paint_stage


class Stage(QWidget):
    board: Board | None = None

    def show_board(self, board: Board, *, low: bool) -> None:
        """A `low` one leaves the room to the map."""
        was, self.board = self.board, board
        self.setMaximumHeight(theme.em(4.6 if low else 1000))
        self.setAccessibleDescription(board.rolled.words if board.rolled else "")
        if not (was and board.rolled and (was.rolled, was.verdict) == (board.rolled, board.verdict)):
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(19), theme.em(4.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.board:
            with painting.painting(self) as painter:
                paint_stage(painter, self.rect(), self.board, theme.em())
