"""The latest dice of a conflict, between the faces that they concern. Before any, the sides face each other."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QPolygonF

from panthan.campaign.conflict_view import Board, Rolled, Token
from panthan.rules.conflict.words import stem
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.parts.token_drawing import font_of, paint_token

#: A die's face, and its colour if it counts.
Die = tuple[int, str | None]
_SMALLEST_DIE = 20


def paint_stage(painter: QPainter, area: QRect, board: Board, unit: float) -> None:
    """`unit` is the height of ordinary letters."""
    if not board.rolled:
        _paint_sides(painter, area, board.tokens, unit)
    elif area.height() < 9 * unit:
        _paint_strip(painter, area, board.rolled, unit)
    else:
        _paint_duel(painter, area, board.rolled, board.verdict, unit)


def _headline(painter: QPainter, area: QRect, words: str, pixels: float, ink: str) -> None:
    font = theme.display_font(words)
    font.setPixelSize(max(1, round(min(pixels, 1.9 * area.width() / max(1, len(words))))))
    painting.text(painter, area, words, font, ink, painting.CENTRE)


def _hits(rolled: Rolled) -> list[Die]:
    return [(face, "accent" if counts else None) for face, counts in rolled.dice]


def _impact(rolled: Rolled) -> list[Die]:
    return [(face, "honor") for face in rolled.impact]


def _paint_duel(painter: QPainter, area: QRect, rolled: Rolled, verdict: str, unit: float) -> None:
    spare = max(0, area.height() - round(unit * 17)) // 2
    area = area.adjusted(0, spare, 0, -spare)
    side = round(min(area.width() * 0.21, area.height() * 0.6))
    for token, left in ((rolled.who, area.left()), (rolled.target, area.right() - side)):
        if token:
            _paint_figure(painter, QRect(left, area.top(), side, area.height()), token, unit)
    middle, tenth = area.adjusted(side + round(unit / 2), 0, -side - round(unit / 2), 0), area.height() / 10

    def band(top: float, height: float) -> QRect:
        return QRect(middle.x(), middle.y() + round(top * tenth), middle.width(), round(height * tenth))

    painting.text(painter, band(0.2, 1.3), rolled.what, font_of(unit), "quiet", painting.CENTRE)
    if rolled.impact:
        _paint_dice(painter, band(1.6, 2.7), _hits(rolled))
        painting.text(painter, band(4.3, 1), "Impact", font_of(unit * 0.9), "quiet", painting.CENTRE)
        _paint_dice(painter, band(5.3, 2.4), _impact(rolled))
    else:
        _paint_dice(painter, band(2.6, 3.6), _hits(rolled))
    _headline(painter, band(7.8, 2.1), verdict or rolled.result, tenth * 1.7, "accent" if rolled.succeeded else "quiet")


def _paint_figure(painter: QPainter, area: QRect, token: Token, unit: float) -> None:
    side, line = round(area.width() * 0.84), round(unit * 1.5)
    face = QRect(area.center().x() - side // 2, area.center().y() - side // 2 - line, side, side)
    paint_token(painter, face, token)
    below = QRect(area.x(), face.bottom() + line // 4, area.width(), line)
    painting.text(painter, below, token.name, font_of(unit, bold=True), align=painting.CENTRE)
    below.translate(0, line)
    if token.condition:
        painting.text(painter, below, token.condition, font_of(unit), "bad_text", painting.CENTRE)
    elif token.resilience:
        left, most = token.resilience
        painting.bar(painter, QRect(face.x(), below.y() + line // 5, side, round(unit * 0.5)), left / most)


def _paint_strip(painter: QPainter, area: QRect, rolled: Rolled, unit: float) -> None:
    side = min(round(area.height() * 0.8), area.width() // 8)
    for token, left in ((rolled.who, area.left()), (rolled.target, area.right() - side)):
        if token:
            paint_token(painter, QRect(left, area.center().y() - side // 2, side, side), token, labelled=True)
    middle, line = area.adjusted(side + round(unit / 2), 0, -side - round(unit / 2), 0), round(unit * 1.7)
    top = QRect(middle.x(), middle.y(), middle.width(), line)
    ink = "accent" if rolled.succeeded else "quiet"
    taken = painting.text(painter, top, rolled.result, font_of(unit * 1.2, bold=True), ink, painting.RIGHT)
    painting.text(painter, top.adjusted(0, 0, -taken - line // 2, 0), rolled.what, font_of(unit), "quiet")
    gap: list[Die] = [(0, None)] if rolled.impact else []
    _paint_dice(painter, middle.adjusted(0, line, 0, 0), [*_hits(rolled), *gap, *_impact(rolled)])


def _packed(area: QRect, number: int, largest: float) -> list[QRectF]:
    """Square cells, as large as fit, in centred lines."""
    pitch, across = max(
        (min(largest, area.width() / across, area.height() / math.ceil(number / across)), across)
        for across in range(1, number + 1)
    )
    lines = math.ceil(number / across)
    across, cells = math.ceil(number / lines), []
    for place in range(number):
        line, column = divmod(place, across)
        left = area.center().x() + (column - min(across, number - line * across) / 2) * pitch
        cells.append(QRectF(left, area.center().y() + (line - lines / 2) * pitch, pitch, pitch))
    return cells


def _paint_dice(painter: QPainter, area: QRect, dice: Sequence[Die]) -> None:
    """A face of 0 is an arrow. Those that would be too small to read are counted."""
    room = max(2, (area.width() // _SMALLEST_DIE) * max(1, area.height() // _SMALLEST_DIE))
    shown = dice if len(dice) <= room else dice[: room - 1]
    cells = _packed(area, min(len(dice), room), area.height())
    for (face, ink), cell in zip(shown, cells, strict=False):
        if face:
            _paint_d20(painter, cell, face, ink)
        else:
            painting.text(painter, cell.toRect(), "→", font_of(cell.height() * 0.5), "quiet", painting.CENTRE)
    if rest := len(dice) - len(shown):
        last = cells[-1].toRect()
        painting.text(painter, last.adjusted(0, 0, last.width(), 0), f"+{rest}", font_of(last.height() * 0.5), "quiet")


def _paint_d20(painter: QPainter, cell: QRectF, face: int, ink: str | None) -> None:
    def corner(sixths: int, share: float) -> QPointF:
        angle = math.pi * sixths / 3
        return cell.center() + QPointF(math.sin(angle), -math.cos(angle)) * cell.height() * share

    rim, front = [corner(n, 0.49) for n in range(6)], [corner(n, 0.385) for n in (0, 2, 4)]
    fill = theme.colour(ink or "card")
    painter.setPen(QPen(fill if ink else theme.colour("pip"), 1, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(fill.darker(118) if ink else fill)
    painter.drawPolygon(QPolygonF(rim))
    painter.setPen(QPen(fill.lighter(118) if ink else theme.colour("line"), max(0.6, cell.height() / 50)))
    painter.setBrush(fill)
    painter.drawPolygon(QPolygonF(front))
    for place, point in enumerate(front):
        for step in (-1, 0, 1):
            painter.drawLine(point, rim[(2 * place + step) % 6])
    # The rail's colour is dark in both themes, as gold needs.
    figures: str | QColor = {"accent": "on_accent", "honor": "rail"}.get(ink or "", "quiet")
    box = cell.translated(0, cell.height() * 0.03).toRect()
    painting.text(
        painter,
        box,
        str(face),
        font_of(cell.height() * (0.34 if cell.height() > 36 else 0.44), bold=True),
        figures,
        painting.CENTRE,
    )


def _paint_sides(painter: QPainter, area: QRect, tokens: Sequence[Token], unit: float) -> None:
    if not tokens:
        painting.hint(painter, area, "Who fights? Add the party, and then their enemies.")
        return
    first = min(tokens, key=lambda token: token.id).colour
    swords = QRect(0, 0, *[round(min(unit * 3.4, area.height() * 0.6))] * 2)
    swords.moveCenter(area.center())
    theme.icon("conflict", "accent").paint(painter, swords)
    half = (area.width() - swords.width()) // 2 - round(unit)
    for ours, left in ((True, area.left()), (False, area.right() - half)):
        side = [token for token in tokens if (token.colour == first) == ours]
        cells = _packed(QRect(left, area.y(), half, area.height()), len(side), unit * 7.5) if side else []
        for token, cell in zip(side, cells, strict=True):
            named, inset = cell.width() > 5 * unit, cell.width() * 0.06
            line = 1.4 * unit if named else 0
            face = cell.adjusted(inset + line / 2, inset, -inset - line / 2, -inset - line).toRect()
            font = font_of(unit * 0.9)
            whole = named and QFontMetrics(font).horizontalAdvance(token.name) < cell.width() - 3
            paint_token(painter, face, token, labelled=not whole)
            if named:
                below = QRectF(cell.x(), face.bottom(), cell.width() - 3, line).toRect()
                painting.text(painter, below, token.name if whole else stem(token.name), font, align=painting.CENTRE)
