"""Tokens, rows and the map, drawn alike on the GM's page and in the players' window."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from panthan.campaign.conflict_view import Board, Token
from panthan.rules.conflict.state import Layer, Square
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting


def _font(pixels: float, *, bold: bool = False) -> QFont:
    font = theme.font(bold=bold)
    font.setPixelSize(max(1, round(pixels)))
    return font


def _blank(width: int, height: int, ratio: float, fill: QColor | Qt.GlobalColor) -> QPixmap:
    pixmap = QPixmap((QSize(width, height) * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(fill)
    return pixmap


@lru_cache(maxsize=500)
def _drawn(name: str, colour: int, down: bool, side: int, ratio: float, _theme: str) -> QPixmap:
    pixmap = _blank(side, side, ratio, Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_token(
            painter, QRect(0, 0, side, side).adjusted(down, down, -down, -down), name, theme.cast_colour(colour), down
        )
    return pixmap


def paint_token(painter: QPainter, area: QRect, token: Token) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(
        area.topLeft(), _drawn(token.name, token.colour, bool(token.condition), area.width(), ratio, theme.current())
    )


def _paint_token(painter: QPainter, area: QRect, name: str, colour: QColor, down: bool) -> None:
    """Someone who is down is hollow, so that colour is not the only sign."""
    last = name.rpartition(" ")[2]
    letters = name[0] + last if last.isdecimal() else painting.initials(name) if " " in name else name[:2]
    painter.setPen(QPen(colour, 1.5, Qt.PenStyle.DashLine) if down else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("card") if down else colour)
    painter.drawEllipse(area)
    font = _font(area.height() * (0.46 if len(letters) < 3 else 0.38), bold=True)
    painting.text(
        painter,
        area.adjusted(-9, 0, 9, 0),
        letters[:4],
        font,
        "quiet" if down else "on_accent",
        painting.CENTRE,
    )


def paint_row(painter: QPainter, area: QRect, token: Token, about: str = "") -> None:
    """Its sizes follow the height of `area`."""
    unit = area.height() / 3.1
    if token.on_turn:
        painting.shape(painter, area.adjusted(0, 1, 0, -1), unit / 2, None, "accent", 2)
    inner = area.adjusted(round(unit / 2), round(unit * 0.3), -round(unit / 2), -round(unit * 0.3))
    paint_token(painter, QRect(inner.x(), inner.center().y() - round(unit), round(2 * unit), round(2 * unit)), token)
    inner.setLeft(inner.x() + round(2.5 * unit))
    top = QRect(inner.x(), inner.y(), inner.width(), inner.height() // 2)
    below, about = top.translated(0, top.height()), " · ".join(filter(None, (token.condition, about)))
    if token.resilience:
        left, most = token.resilience
        taken = painting.text(painter, top, f"{left} / {most}", _font(unit, bold=True), align=painting.RIGHT)
        top.setRight(top.right() - taken - 6)
        width = min(round(unit * 4), below.width() // 3) if about else below.width()
        painting.bar(
            painter,
            QRect(below.right() - width, below.center().y() - round(unit * 0.15), width, round(unit * 0.45)),
            left / most,
        )
        below.setRight(below.right() - width - 4)
    name = ("▸ " if token.on_turn else "") + token.name
    painting.text(
        painter,
        top if about or token.resilience else inner,
        name,
        _font(unit * 1.02, bold=True),
        "quiet" if token.condition else "text",
    )
    painting.text(painter, below, about, _font(unit * 0.9), "bad_text" if token.condition else "quiet")


@lru_cache(maxsize=128)
def listed_row(token: Token, about: str, selected: bool, width: int, height: int, ratio: float, _theme: str) -> QPixmap:
    """For the GM's list, which is repainted whole at each move, though a move changes only a row or two."""
    pixmap, area = _blank(width, height, ratio, theme.colour("card")), QRect(0, 0, width, height)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected:
            painting.shape(painter, area.adjusted(0, 1, 0, -1), 6, "warn")
        paint_row(painter, area, token, about)
    return pixmap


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


def paint_tokens(painter: QPainter, grid: Grid, board: Board) -> None:
    inset = max(1, grid.pitch // 14)
    for token in board.tokens:
        if token.on_turn:
            painting.shape(painter, grid.rect(token.at).adjusted(-1, -1, 2, 2), grid.pitch / 2, "honor")
        area = grid.rect(token.at).adjusted(inset + 1, inset + 1, -inset, -inset)
        paint_token(painter, area, token)


def paint_board(painter: QPainter, area: QRect, board: Board, unit: float) -> None:
    """For the players: the order beside the map. In a crowd, the party and those who are next."""
    turn = next((token for token in board.tokens if token.on_turn), None)
    head, mapped = QRect(area.x(), area.y(), area.width(), round(unit * 3.2)), board.layer >= Layer.MOVEMENT
    words = f"Round {board.round} · {turn.name}’s turn" if turn else "Conflict"
    font = theme.display_font(words)
    font.setPixelSize(max(1, round(unit * 2.2)))
    painting.text(painter, head, words, font, "accent", painting.CENTRE)
    rest, most = area.adjusted(0, head.height() + round(unit / 2), 0, 0), 13 if mapped else 26
    start = board.tokens.index(turn) if turn else 0
    ahead = sorted(
        (*board.tokens[start:], *board.tokens[:start]),
        key=lambda one: (not (one.resilience or one.on_turn), bool(one.condition)),
    )
    shown = [token for token in board.tokens if token in ahead[:most]]
    across = 1 if mapped else 2
    down = -(-len(shown) // across)
    width, height = (
        rest.width() * 3 // 10 if mapped else rest.width() // 2,
        min(round(unit * 4.6), rest.height() // max(1, down)),
    )
    for place, token in enumerate(shown):
        cell = QRect(rest.x() + place // down * width, rest.y() + place % down * height, width - round(unit), height)
        paint_row(painter, cell, token)
    if mapped:
        grid = Grid(board, rest.adjusted(width, 0, 0, 0))
        paint_ground(painter, grid, board)
        paint_tokens(painter, grid, board)
