"""What a roll must reach: a difficulty, a range, or a race's goal."""

from PySide6.QtCore import QObject, Signal

from panthan.campaign.roll_context import RollContext
from panthan.rules import dice
from panthan.rules.roll_state import RollState
from panthan.ui.pages.table.forms.dice import Ui_Dice
from panthan.ui.parts.dice.steps import offer_steps, show_number


class Aim(QObject):
    """Works the pane's chips and numbers."""

    #: With the roll as the GM now wants it.
    set_up = Signal(RollState)

    def __init__(self, ui: Ui_Dice, parent: QObject) -> None:
        super().__init__(parent)
        self.ui = ui
        self._shown: object = None
        ui.steps.picked.connect(lambda: self._change(needed=ui.steps.value))
        ui.needed.valueChanged.connect(lambda number: self._change(needed=number))
        ui.rounds.valueChanged.connect(lambda number: self._change(rounds=number))

    def _change(self, **changes: int) -> None:
        # Dice that lie on the table were rolled against the old difficulty. In a race they count all the same.
        state = self._context.state
        if state.mode != "race":
            state = self._context.ahead
        elif state.under_way:
            # Should this decide the race, the log has yet to say so.
            state = state.but(entry=None)
        self.set_up.emit(state.but(**changes))

    def show_aim(self, context: RollContext) -> None:
        ui, state, rules, self._context = self.ui, context.state, context.rules, context
        race, alone = state.mode == "race", len(state.sides) == 1
        pool, banked = min(context.pools[0].dice, dice.MOST_DICE), context.ahead.sides[0].banked
        shown = state.mode, state.needed, state.rounds, alone, pool, banked, rules.digest
        if shown == self._shown:
            return
        self._shown = shown
        ui.needed_label.setText("Successes needed" if not race else "Goal" if alone else "First to")
        show_number(ui.needed, state.needed)
        show_number(ui.rounds, state.rounds)
        for widget in (ui.rounds_label, ui.rounds):
            widget.setVisible(race and alone)
        for widget in (ui.needed_label, ui.needed):
            widget.setVisible(state.mode != "contest")
        ui.steps.setVisible(not state.opposed)
        if not state.opposed:
            offer_steps(ui.steps, context)
