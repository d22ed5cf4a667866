"""One side's pool, dice and result, with what can be done about them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign.roll_context import RollContext
from panthan.rules import odds, roll_state, roll_words
from panthan.rules.dice import MOST_DICE, dice_words
from panthan.rules.words import percent
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.dice import faces_of
from panthan.ui.pages.table.forms.throw import Ui_Throw


class ThrowView(QWidget):
    banked = Signal(int, int)
    lapsed = Signal(int)
    #: The side, and whether the dice are real ones.
    improving = Signal(int, bool)

    def __init__(self) -> None:
        super().__init__()
        ui = self.ui = Ui_Throw()
        ui.setupUi(self)
        self.place = 0
        self.amounts = QMenu(self)
        self.amounts.aboutToShow.connect(self._fill_amounts)
        ui.bank.setMenu(self.amounts)
        ui.lapse.clicked.connect(lambda: self.lapsed.emit(self.place))
        ui.improve.clicked.connect(lambda: self.improving.emit(self.place, False))
        ui.improve_typed.clicked.connect(lambda: self.improving.emit(self.place, True))

    def show_side(self, context: RollContext, place: int, *, among_others: bool) -> None:
        ui, state, rules = self.ui, context.state, context.rules
        self._context, self.place = context, place
        side, ahead, pool = state.sides[place], context.ahead.sides[place], context.pools[place]
        dice = 0 if ahead.beaten else pool.dice
        # The dice that lie below may be those of a round in which the pool was another.
        size = f"Next: {dice_words(dice)}" if side.roll and side.roll.dice != dice else dice_words(dice)
        ui.pool.setText(f"{context.names[place]} · {size}" if among_others else size)
        theme.mark(ui.pool, "role", "strong" if among_others else "heading")
        ui.sum.setText(pool.spelt_out if len(pool.terms) > 1 or context.character(place) else "")
        faces = faces_of(side.roll, rules.rolling.succeeds_on) if side.roll else [("", False)] * min(dice, MOST_DICE)
        ui.dice.show_faces(faces, small=among_others)
        result = roll_words.result(state, place, rules)
        if not result and among_others and state.mode != "contest" and dice <= MOST_DICE:
            result = f"{percent(odds.success(dice, state.needed, rules, ahead.banked))} to succeed"
        ui.result.setText(result)
        ui.result.setVisible(bool(result) or not among_others)
        ui.lost.show_state(f"{dice_words(ahead.lost)} lost", "bad")
        ui.lost.setVisible(bool(ahead.lost))
        plain.allow(ui.bank, roll_state.why_no_bank(state, place), "Carry successes into the next round")
        ui.bank.setAccessibleName(f"Bank for {context.names[place]}")
        ui.bank.setVisible(side.roll is not None or not among_others)
        ui.bank_notice.setVisible(bool(ahead.banked) and not roll_state.is_over(context.ahead) and not ahead.beaten)
        ui.in_bank.setText(f"{roll_words.successes(ahead.banked)} in the bank, for the next roll.")
        key = context.improvable(place)
        ui.offer.setVisible(key is not None)
        if key:
            ui.earned.setText(f"A complete success: {rules.rating_names[key]} may improve.")

    def _fill_amounts(self) -> None:
        state, rules, side = self._context.state, self._context.rules, self._context.state.sides[self.place]
        self.amounts.clear()
        for number in range(1, (side.roll.successes if side.roll else 0) + 1):
            then = roll_words.consequence(roll_state.banked(state, self.place, number), self.place, rules)
            self.amounts.addAction(f"Bank {number}: {then}", partial(self.banked.emit, self.place, number))
