"""One roller's row: their pool and its chance, the dice and the result, and in a race their track.

It has no layout, so that a roll repaints it and moves nothing else on the page.
"""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from panthan.campaign.fight_odds import contest_bankings
from panthan.campaign.roll_context import RollContext
from panthan.rules import roll_state, roll_words
from panthan.rules.dice import MOST_DICE, dice_words
from panthan.rules.words import percent
from panthan.ui.kit import plain, theme
from panthan.ui.kit.reckoner import Reckoner
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.dice import Face, faces_of, fitting, paint_dice
from panthan.ui.parts.dice.bank_menu import BankMenu

#: Of the cast's colours: the first side's, the opponents', and those of further racers.
_INKS = (0, 3, 1, 2, 4, 5, 6, 7)


def ink_of(context: RollContext, place: int) -> int:
    return _INKS[{"race": place % len(_INKS), "contest": min(place, 1)}.get(context.state.mode, 0)]


class Row(NamedTuple):
    #: Empty where it stands above the row.
    name: str = ""
    sum: str = ""
    chance: str = ""
    pool: str = ""
    faces: tuple[Face, ...] = ()
    result: str = ""
    result_ink: str = "text"
    ink: int = 0
    large: bool = False
    may_bank: bool = False
    #: In a race: the total before this round, the total with it, and the goal.
    track: tuple[int, int, int] | None = None

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (self.name, self.sum, self.pool, self.chance, self.result)))


def _row(context: RollContext, place: int, *, named: bool) -> Row:
    state, rules, race = context.state, context.rules, context.state.mode == "race"
    side, pool, chance = state.sides[place], context.pools[place], context.chances[place]
    dice = 0 if context.ahead.sides[place].beaten else pool.dice
    faces = faces_of(side.roll, rules.rolling.succeeds_on) if side.roll else [("", False)] * min(dice, MOST_DICE)
    passed = "good_text" if roll_words.passes(state, place, rules) else "bad_text"
    return Row(
        name=context.names[place] if named else "",
        sum=pool.spelt_out if len(pool.terms) > 1 or context.character(place) else dice_words(dice),
        chance="" if chance is None else f"{'wins' if state.opposed else 'chance'} {percent(chance)}",
        # The dice that lie below may be those of a round in which the pool was another.
        pool=f"next {dice}d" if side.roll and side.roll.dice != dice else f"{dice}d",
        faces=tuple(faces),
        result=roll_words.result(state, place, rules) or (roll_words.outcome(state, place, rules) if race else ""),
        result_ink="text" if state.opposed else passed,
        ink=ink_of(context, place),
        large=len(state.sides) <= (2 if state.mode == "contest" else 1),
        may_bank=roll_state.why_no_bank(state, place) is None,
        track=(side.gained, side.reached, state.needed) if race else None,
    )


class ThrowView(QWidget):
    banked = Signal(int, int)
    #: With the side, when it is one of a list.
    clicked = Signal(int)

    def __init__(self, reckoner: Reckoner, *, narrow: bool = False) -> None:
        """A `narrow` one leaves its sum to be shown elsewhere, and has its result on two lines."""
        super().__init__()
        self.row, self.place, self._narrow = Row(), 0, narrow
        self.amounts = BankMenu(
            reckoner,
            lambda: contest_bankings(self._context, self.place),
            lambda successes: self.banked.emit(self.place, successes),
            self,
        )
        self.bank = plain.button("Bank…", "link")
        self.bank.setParent(self)
        self.bank.setToolTip("Carry successes into the next round")
        self.bank.clicked.connect(lambda: self.amounts.popup(self.bank.mapToGlobal(self.bank.rect().bottomLeft())))
        self._arrange()

    def show_side(self, context: RollContext, place: int, *, named: bool) -> None:
        self._context, self.place = context, place
        goal = "wins the next round" if context.state.opposed else "next roll"
        self.amounts.goal = "wins the fight" if context.state.to_the_finish else goal
        self.bank.setAccessibleName(f"Bank for {context.names[place]}")
        if (row := _row(context, place, named=named)) != self.row:
            self.row = row
            self.setAccessibleName(" ".join((row.words, *(text for text, _ in row.faces))).strip())
            self.setToolTip(plain.tip(row.words))
            self.bank.setVisible(row.may_bank)
            self._arrange()
            self.update()

    def _arrange(self) -> None:
        """A large row has its result under the dice, and a small one beside them."""
        row, width, line = self.row, self.width(), theme.em(1.7)
        self._head = QRect(0, 0, width, line)
        room = width if row.large else width // 2
        self._pitch, self._per_line = fitting(len(row.faces), room, theme.em(3.2 if row.large else 1.9), 3)
        lines = max(1, -(-len(row.faces) // self._per_line))
        self._dice = QRect(0, line + 2, self._pitch * min(len(row.faces), self._per_line), self._pitch * lines)
        if row.large:
            self._result = QRect(0, self._dice.bottom(), width, line)
        else:
            self._result = QRect(0, self._dice.top() - 1, width, max(line, self._pitch))
            self._result.setLeft(self._dice.right() + theme.em(0.6))
        self._verdict = self._result
        if self._narrow:
            self._verdict = self._result.translated(0, line - theme.em(0.2))
        bottom = max(self._dice.bottom(), self._verdict.bottom())
        self._track = QRect(0, bottom + 3, width, theme.em(0.8))
        if row.may_bank:
            size = self.bank.sizeHint()
            self.bank.setGeometry(
                width - size.width(), self._verdict.center().y() - size.height() // 2, *size.toTuple()
            )
            self._verdict.setRight(self.bank.x() - theme.em(0.6))
        if (height := (self._track.bottom() if row.track else bottom) + theme.em(0.4)) != self.minimumHeight():
            self.setFixedHeight(height)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(20), self.minimumHeight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.row.name and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self.place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        row, head, gap = self.row, QRect(self._head), theme.em(0.6)
        with painting.painting(self) as painter:
            taken = painting.text(painter, head, row.pool, theme.display_font("d"), align=painting.RIGHT)
            head.setRight(head.right() - max(taken + gap, theme.em(2.8)))
            taken = painting.text(painter, head, row.chance, theme.font("lesser"), "quiet", painting.RIGHT)
            head.setRight(head.right() - taken - gap)
            if row.name:
                head.setLeft(painting.text(painter, head, row.name, theme.font(bold=True)) + gap)
            if not self._narrow:
                painting.text(painter, head, row.sum, theme.font("lesser"), "quiet")
            paint_dice(painter, self._dice, row.faces, self._pitch, self._per_line, theme.cast_colour(row.ink))
            align = painting.LEFT if row.large else painting.RIGHT
            font = theme.font("greater" if row.large else "lesser", bold=True)
            if self._narrow:
                count, _, verdict = row.result.partition(" · ")
                painting.text(painter, self._result, count, theme.font(bold=True))
                painting.text(painter, self._verdict, verdict.capitalize(), font, row.result_ink)
            else:
                painting.text(painter, self._result, row.result, font, row.result_ink, align)
            if row.track:
                self._paint_track(painter, *row.track)

    def _paint_track(self, painter: QPainter, before: int, reached: int, goal: int) -> None:
        """A box for each success, where there is room for so many. Those of this round are paler."""
        area, earlier, latest = self._track, theme.cast_colour(self.row.ink), theme.cast_colour(self.row.ink)
        latest.setAlphaF(0.6)
        pitch = (area.width() + 3) / goal
        for start, end, ink in ((0, before, earlier), (before, reached, latest), (reached, goal, theme.colour("line"))):
            steps = range(start, min(end, goal))
            span = 1 if pitch > theme.em() else len(steps) or 1
            for step in steps[::span]:
                box = QRectF(area.x() + step * pitch, area.y(), max(2, span * pitch - 3), area.height())
                painting.shape(painter, box, 3, ink)
