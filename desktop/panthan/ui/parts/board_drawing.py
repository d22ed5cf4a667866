"""Rows and the map, drawn alike on the GM's page and in the players' window."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from panthan.campaign.conflict_view import Board, Token
from panthan.rules.conflict.state import Layer, Square
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.parts.stage_drawing import paint_stage
from panthan.ui.parts.token_drawing import font_of, paint_token


def paint_row(painter: QPainter, area: QRect, token: Token, about: str = "", spared: int = 0) -> None:
    """Its sizes follow the height of `area`, of which so much is `spared` at the right."""
    unit = area.height() / 3.1
    if token.on_turn:
        painting.shape(painter, area.adjusted(0, 1, 0, -1), unit / 2, None, "accent", 2)
    inner = area.adjusted(round(unit / 2), round(unit * 0.3), -round(unit / 2) - max(0, spared), -round(unit * 0.3))
    paint_token(painter, QRect(inner.x(), area.center().y() + 1 - round(unit * 1.2), *[round(2.4 * unit)] * 2), token)
    inner.setLeft(inner.x() + round(2.9 * unit))
    top = QRect(inner.x(), inner.y(), inner.width(), inner.height() // 2)
    below, about = (
        top.translated(0, top.height()),
        " · ".join(filter(None, (token.condition, "dodging" if token.dodging else "", about))),
    )
    if token.resilience:
        left, most = token.resilience
        taken = painting.text(painter, top, f"{left} / {most}", font_of(unit, bold=True), align=painting.RIGHT)
        top.setRight(top.right() - taken - 6)
        if left:
            width = min(round(unit * 4), below.width() // 4) if about else below.width()
            bar = QRect(below.right() - width, below.center().y() - round(unit * 0.15), width, round(unit * 0.45))
            painting.bar(painter, bar, left / most)
            below.setRight(below.right() - width - 4)
    name = ("▸ " if token.on_turn else "") + token.name
    painting.text(
        painter,
        top if about or token.resilience else inner,
        name,
        font_of(unit * 1.02, bold=True),
        "quiet" if token.condition else "text",
    )
    painting.text(painter, below, about, font_of(unit * 0.9), "bad_text" if token.condition else "quiet")


class Grid:
    """Where the squares of a board lie when it is fitted into an area."""

    def __init__(self, board: Board, area: QRect) -> None:
        self.pitch = max(1, min(area.width() // board.columns, area.height() // board.rows))
        self.area = QRect(0, 0, self.pitch * board.columns, self.pitch * board.rows)
        self.area.moveCenter(area.center())

    def rect(self, at: Square, around: int = 0) -> QRect:
        corner, side = QPoint(at[0] - around, at[1] - around) * self.pitch, self.pitch * (2 * around + 1)
        return QRect(corner.x(), corner.y(), side, side).translated(self.area.topLeft())

    def square(self, point: QPoint) -> Square:
        return (point.x() - self.area.x()) // self.pitch, (point.y() - self.area.y()) // self.pitch


@lru_cache(maxsize=2)
def _background(picture: bytes, width: int, height: int) -> QPixmap:
    pixmap = QPixmap()
    pixmap.loadFromData(picture)
    return pixmap.scaled(
        width, height, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def paint_ground(painter: QPainter, grid: Grid, board: Board) -> None:
    area, ratio = grid.area, painter.device().devicePixelRatioF()
    painter.fillRect(area, theme.colour("well"))
    if board.picture:
        painter.drawPixmap(area, _background(board.picture, round(area.width() * ratio), round(area.height() * ratio)))
    line = QColor(theme.colour("pip"))
    line.setAlpha(80)
    for step in range(board.columns + 1):
        painter.fillRect(area.x() + step * grid.pitch, area.y(), 1, area.height(), line)
    for step in range(board.rows + 1):
        painter.fillRect(area.x(), area.y() + step * grid.pitch, area.width(), 1, line)
    for at in board.cover:
        paint_cover(painter, grid.rect(at))
    for at in board.walls:
        paint_wall(painter, grid.rect(at))


def paint_wall(painter: QPainter, square: QRect) -> None:
    """Two courses of stone."""
    painter.fillRect(square.adjusted(0, 0, 1, 1), theme.colour("quiet"))
    mortar, half = theme.colour("pip"), square.height() // 2
    for course, joint in ((square.y(), square.width() // 4), (square.y() + half, square.width() * 3 // 4)):
        painter.fillRect(square.x(), course, square.width(), 1, mortar)
        painter.fillRect(square.x() + joint, course, 1, half + 1, mortar)


def paint_cover(painter: QPainter, square: QRect) -> None:
    """A heap of three boulders."""
    for x, y, size in ((0.28, 0.14, 0.5), (0.08, 0.44, 0.46), (0.48, 0.48, 0.44)):
        side = square.width()
        stone = QRectF(square.x() + x * side, square.y() + y * side, size * side, size * side)
        painting.shape(painter, stone, size * side * 0.4, "edge", "pip")


def paint_tokens(painter: QPainter, grid: Grid, board: Board) -> None:
    for token in board.tokens:
        if token.on_turn:
            painting.shape(painter, grid.rect(token.at).adjusted(-2, -2, 3, 3), grid.pitch, "honor")
        paint_token(painter, grid.rect(token.at).adjusted(1, 1, 0, 0), token, labelled=True)


def paint_board(painter: QPainter, area: QRect, board: Board, unit: float) -> None:
    """For the players: the order, beside the dice and the map. In a crowd, the party and those who are next."""
    turn = next((token for token in board.tokens if token.on_turn), None)
    head, mapped = QRect(area.x(), area.y(), area.width(), round(unit * 3.2)), board.layer >= Layer.MOVEMENT
    words = board.verdict or (f"Round {board.round} · {turn.name}’s turn" if turn else "Conflict")
    font = theme.display_font(words)
    font.setPixelSize(max(1, round(unit * 2.2)))
    painting.text(painter, head, words, font, "accent", painting.CENTRE)
    rest, most = area.adjusted(0, head.height() + round(unit / 2), 0, 0), 14
    start = board.tokens.index(turn) if turn else 0
    ahead = sorted(
        (*board.tokens[start:], *board.tokens[:start]),
        key=lambda one: (not (one.resilience or one.on_turn), bool(one.condition)),
    )
    shown = [token for token in board.tokens if token in ahead[:most]]
    width, height = rest.width() * 3 // 10, min(round(unit * 4.2), rest.height() // max(1, len(shown)))
    for place, token in enumerate(shown):
        paint_row(painter, QRect(rest.x(), rest.y() + place * height, width - round(unit), height), token, token.means)
    stage = rest.adjusted(width, 0, 0, 0)
    if mapped:
        grid = Grid(board, stage.adjusted(0, 0, 0, -round(unit * 7.4)))
        paint_ground(painter, grid, board)
        paint_tokens(painter, grid, board)
        stage.setTop(stage.bottom() - round(unit * 6.8))
    painting.shape(painter, stage, unit * 0.7, "card", "line")
    inside = stage.adjusted(*(round(unit * side) for side in (1, 0.4, -1, -0.4)))
    paint_stage(painter, inside, replace(board, verdict=""), unit * 1.25)
