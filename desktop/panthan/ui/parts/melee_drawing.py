"""A melee's board, drawn at any size: for the Table and for the players' window."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from panthan.campaign.melee_view import Bout, Figure, MeleeBoard
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.dice import faces_of, paint_dice

#: Of the cast's colours, as in a contest.
PARTY_INK, FOES_INK = 0, 3
#: In units, of which one is the size of the type.
_LINE, _DICE, _PIPS, _GAP, _MIDDLE = 1.5, 1.6, 1.2, 0.25, 6.8


class Plan(NamedTuple):
    """Where everything lies."""

    unit: float
    with_dice: bool
    bouts: list[tuple[QRect, Bout]]
    cells: list[tuple[QRect, Figure]]
    #: For the line on those who fell earlier.
    foot: QRect

    @property
    def height(self) -> int:
        return self.foot.y() + self.foot.height()


def plan_of(board: MeleeBoard, width: int, unit: float, *, with_dice: bool) -> Plan:
    def tall(figure: Figure) -> int:
        return round(unit * (_LINE if figure.out else _LINE + _PIPS + (_DICE if with_dice else 0)))

    bouts, cells, top = [], [], 0
    across, gap = round((width - unit * _MIDDLE) / 2), round(unit * _GAP)
    for bout in board.bouts:
        heights = [sum(map(tall, side)) for side in (bout.party, bout.foes)]
        bouts.append((QRect(0, top, width, max(heights) + 2 * gap), bout))
        for side, height, left in zip((bout.party, bout.foes), heights, (0, width - across), strict=True):
            y = top + gap + (max(heights) - height) // 2
            for figure in side:
                cells.append((QRect(left, y, across, tall(figure)), figure))
                y += tall(figure)
        top += max(heights) + 2 * gap
    return Plan(unit, with_dice, bouts, cells, QRect(0, top, width, round(unit * 1.8) if board.fallen else 0))


def _font(pixels: float, *, bold: bool = False, struck: bool = False) -> QFont:
    font = theme.font(bold=bold)
    font.setPixelSize(max(1, round(pixels)))
    font.setStrikeOut(struck)
    return font


def paint_plan(
    painter: QPainter, plan: Plan, board: MeleeBoard, succeeds_on: int, area: QRect, odds: Mapping[int, str]
) -> None:
    """Only what meets `area`. `odds` are by the bout's place."""
    unit = plan.unit
    for place, (box, bout) in enumerate(plan.bouts):
        if box.intersects(area):
            painter.fillRect(box.x(), box.y(), box.width(), 1, theme.colour("line"))
            unengaged = "not engaged" if bout.party and bout.foes and not (bout.engaged or board.verdict) else ""
            _paint_middle(painter, box, bout.score, odds.get(place, unengaged), unit)
    for box, figure in plan.cells:
        if box.intersects(area):
            _paint_figure(painter, box.adjusted(2, 0, -2, 0), figure, plan, succeeds_on)
    if board.fallen:
        painter.fillRect(0, plan.foot.y(), plan.foot.width(), 1, theme.colour("line"))
        painting.text(
            painter, plan.foot.adjusted(2, 0, 0, 0), f"Fell earlier: {board.fallen}", _font(unit * 0.92), "quiet"
        )


def _paint_middle(painter: QPainter, box: QRect, score: str, odds: str, unit: float) -> None:
    lines = [(score, _font(unit, bold=True), "text"), (odds, _font(unit * 0.88), "quiet")]
    lines = [line for line in lines if line[0]]
    row = QRect(0, 0, round(unit * _MIDDLE), round(unit * 1.3))
    row.moveCenter(box.center())
    row.translate(0, -row.height() * (len(lines) - 1) // 2)
    for words, font, ink in lines:
        painting.text(painter, row, words, font, ink, painting.CENTRE)
        row.translate(0, row.height())


def _paint_figure(painter: QPainter, box: QRect, figure: Figure, plan: Plan, succeeds_on: int) -> None:
    unit, ink = plan.unit, theme.cast_colour(FOES_INK if figure.foe else PARTY_INK)
    head, gap = QRect(box.x(), box.y(), box.width(), round(unit * _LINE)), round(unit * 0.45)
    if figure.out:
        taken = painting.text(painter, head.adjusted(0, 0, -round(unit * 5), 0), figure.name, _font(unit, struck=True))
        painting.text(painter, head.adjusted(taken + gap, 0, 0, 0), figure.out, _font(unit, bold=True), "bad_text")
        return
    face = theme.display_font("d")
    face.setPixelSize(round(unit * 1.4))
    head.setRight(head.right() - painting.text(painter, head, f"{figure.left}d", face, align=painting.RIGHT) - gap)
    if figure.lost or figure.won:
        words, tone = (f"−{figure.lost}", "bad") if figure.lost else ("won", "good")
        badge = QRect(0, head.y() + 1, round(unit * (2.3 if figure.lost else 2.9)), head.height() - 2)
        badge.moveRight(head.right())
        painting.shape(painter, badge, badge.height() / 2, tone, f"{tone}_edge")
        painting.text(painter, badge, words, _font(unit * 0.88), f"{tone}_text", painting.CENTRE)
        head.setRight(badge.left() - gap)
    painting.text(painter, head, figure.name, _font(unit, bold=True))
    top = box.y() + head.height()
    if plan.with_dice:
        faces = faces_of(figure.roll, succeeds_on) if figure.roll else [("", False)] * figure.left
        pitch = min(round(unit * _DICE), box.width() // max(1, len(faces)))
        paint_dice(painter, QRect(box.x(), top + 1, box.width(), pitch), faces, pitch, len(faces), ink)
        top += round(unit * _DICE)
    foot = QRect(box.x(), top, box.width(), round(unit * _PIPS))
    taken = _paint_pips(painter, QRectF(box.x(), top + unit * 0.35, box.width() * 0.6, unit * 0.5), figure, ink)
    painting.text(painter, foot.adjusted(taken + gap, 0, 0, 0), figure.notes, _font(unit * 0.88), "quiet")


def _paint_pips(painter: QPainter, area: QRectF, figure: Figure, ink: QColor) -> int:
    """One for each die that they had, filled while they have it. Returns the width taken."""
    pitch = min(area.height() * 1.35, area.width() / max(1, figure.whole))
    spent = theme.colour("line")
    for place in range(figure.whole):
        pip = QRectF(area.x() + place * pitch, area.y(), pitch / 1.35, area.height())
        painter.fillRect(pip, ink if place < figure.left else spent)
    return round(pitch * figure.whole)


def paint_fitted(painter: QPainter, area: QRect, board: MeleeBoard, succeeds_on: int) -> None:
    """As large as fits, and without the dice if they would make it too small to read."""
    for with_dice in (True, False):
        tall = plan_of(board, 1000, 100, with_dice=with_dice).height / 100
        unit = min(area.height() / max(1, tall), area.width() / 42)
        if unit >= area.height() / 50:
            break
    plan = plan_of(board, min(area.width(), round(unit * 64)), unit, with_dice=with_dice)
    painter.save()
    painter.translate(area.center().x() - plan.foot.width() // 2, area.y() + (area.height() - plan.height) // 3)
    paint_plan(painter, plan, board, succeeds_on, QRect(0, 0, plan.foot.width(), plan.height), {})
    painter.restore()


def words_of(figures: Iterable[Figure]) -> str:
    """For a screen reader, and a tooltip."""

    def told(one: Figure) -> str:
        if one.out:
            return f"{one.name} {one.out}"
        faces = " ".join(map(str, sorted(one.roll.faces, reverse=True))) if one.roll else ""
        facts = (f"{one.left} of {one.whole} dice", one.notes, f"rolled {faces}" if faces else "")
        return f"{one.name}: {', '.join(filter(None, facts))}"

    return "\n".join(map(told, figures))
