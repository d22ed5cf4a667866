"""One side's pool, dice and result, with what can be done about them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign.rolling import Scene
from panthan.rules import bout as bouts
from panthan.rules import bout_words, odds
from panthan.rules.dice import MOST_DICE, dice_words
from panthan.rules.words import percent
from panthan.ui import plain, theme
from panthan.ui.forms.throw import Ui_Throw
from panthan.ui.widgets.dice import faces_of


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

    def show_side(self, scene: Scene, place: int, *, among_others: bool) -> None:
        ui, bout, rules = self.ui, scene.bout, scene.rules
        self._scene, self.place = scene, place
        side, ahead, pool = bout.sides[place], scene.ahead.sides[place], scene.pools[place]
        dice = 0 if ahead.beaten else pool.dice
        # The dice that lie below may be those of a round in which the pool was another.
        size = f"Next: {dice_words(dice)}" if side.roll and side.roll.dice != dice else dice_words(dice)
        ui.pool.setText(f"{scene.names[place]} · {size}" if among_others else size)
        theme.mark(ui.pool, "role", "strong" if among_others else "heading")
        ui.sum.setText(pool.spelt_out if len(pool.terms) > 1 or scene.character(place) else "")
        faces = faces_of(side.roll, rules.rolling.succeeds_on) if side.roll else [("", False)] * min(dice, MOST_DICE)
        ui.dice.show_faces(faces, small=among_others)
        result = bout_words.result(bout, place, rules)
        if not result and among_others and bout.mode != "contest" and dice <= MOST_DICE:
            result = f"{percent(odds.success(dice, bout.needed, rules, ahead.banked))} to succeed"
        ui.result.setText(result)
        ui.result.setVisible(bool(result) or not among_others)
        ui.lost.show_state(f"{dice_words(ahead.lost)} lost", "bad")
        ui.lost.setVisible(bool(ahead.lost))
        plain.allow(ui.bank, bouts.why_no_bank(bout, place), "Carry successes into the next round")
        ui.bank.setAccessibleName(f"Bank for {scene.names[place]}")
        ui.bank.setVisible(side.roll is not None or not among_others)
        ui.bank_notice.setVisible(bool(ahead.banked) and not bouts.is_over(scene.ahead) and not ahead.beaten)
        ui.in_bank.setText(f"{bout_words.successes(ahead.banked)} in the bank, for the next roll.")
        key = scene.improvable(place)
        ui.offer.setVisible(key is not None)
        if key:
            ui.earned.setText(f"A complete success: {rules.rating_names[key]} may improve.")

    def _fill_amounts(self) -> None:
        bout, rules, side = self._scene.bout, self._scene.rules, self._scene.bout.sides[self.place]
        self.amounts.clear()
        for number in range(1, (side.roll.successes if side.roll else 0) + 1):
            then = bout_words.consequence(bouts.banked(bout, self.place, number), self.place, rules)
            self.amounts.addAction(f"Bank {number}: {then}", partial(self.banked.emit, self.place, number))
