"""A player's own dice, beside their ratings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from panthan.campaign import rolling
from panthan.campaign.roll_context import RollContext, context_of
from panthan.campaign.roll_drafts import OwnDraft
from panthan.model.character import Character
from panthan.rules import dice, roll_setup
from panthan.rules.asks import Order
from panthan.rules.pool import pool_of
from panthan.rules.roll_state import RollState
from panthan.ui.kit import plain
from panthan.ui.kit.keyboard import leave_letters_to_shortcuts
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.character.forms.roll_card import Ui_RollCard
from panthan.ui.parts.dice import notices
from panthan.ui.parts.dice.steps import offer_steps, show_number
from panthan.ui.parts.dice.team import Team
from panthan.ui.parts.real_dice import RealDiceDialog

_MOST_WEAPONS = 6


class RollCard(QWidget):
    #: There is something new to look at.
    wanted = Signal()
    context: RollContext

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        ui = self.ui = Ui_RollCard()
        ui.setupUi(self)
        self._workspace = workspace
        self._drafts: dict[str, OwnDraft] = {}
        self._weapons: dict[str, QPushButton] = {}
        #: Whose rating or weapon was last clicked, and which. A second click on it rolls.
        self._clicked = "", ""
        self.team = Team(workspace, alone=True)
        ui.team.addWidget(self.team)
        chain_focus(ui.weapons, self.team.stops)
        self.team.set_up.connect(self._set_up)
        self.team.banked.connect(partial(self._attempt, rolling.bank))
        ui.modes.offer({"check": "Check", "shot": "Shot"})
        ui.modes.picked.connect(self._choose_mode)
        ui.steps.picked.connect(lambda: self._aim(ui.steps.value))
        ui.needed.valueChanged.connect(self._aim)
        leave_letters_to_shortcuts([ui.needed])
        ui.roll.clicked.connect(lambda: self._attempt(rolling.roll, self._thrown))
        ui.real_dice.clicked.connect(self._enter_real_dice)
        ui.notices.stacked = True
        ui.notices.lapsed.connect(partial(self._attempt, rolling.let_lapse))
        ui.notices.improving.connect(self._improve)

    def show_character(self, character: Character, why_not: str | None = None) -> None:
        if character.id not in self._drafts:
            self._drafts[character.id] = OwnDraft(self._workspace.campaign, character.id)
        self._who, self._draft, self._why_not = character, self._drafts[character.id], why_not
        self._draft.follow_file()
        self._show()

    def _show(self) -> None:
        ui = self.ui
        context = self.context = context_of(self._workspace.campaign, self._draft.state)
        state, rules = context.state, context.rules
        self.team.show_team(context, [0])
        self._show_weapons()
        skill = rules.skill_by_key.get(state.sides[0].roller.skill or "")
        ui.modes.choose(state.mode)
        ui.modes.setVisible(state.mode == "shot" or bool(skill and skill.combat == "ranged"))
        offer_steps(ui.steps, context)
        show_number(ui.needed, state.needed)
        ui.notices.show_notices(list(notices.notices_of(context)))
        why_not = self._why_not or context.why_no_roll()
        plain.allow(ui.roll, why_not, "Or click the skill again")
        plain.allow(ui.real_dice, why_not)
        ui.why_not.setText(why_not or "")
        ui.why_not.setVisible(bool(why_not))

    def _show_weapons(self) -> None:
        standing, ahead = self.context.standings[self._who.id], self.context.ahead
        armed = list(roll_setup.with_each_weapon(ahead, standing).items())[:_MOST_WEAPONS]
        if [key for key, _ in armed] != list(self._weapons):
            self._weapons = {key: plain.button("", "chip") for key, _ in armed}
            for key, button in self._weapons.items():
                button.clicked.connect(partial(self._take_up, key))
            self.ui.weapons.fill(self._weapons.values())
            chain_focus(self.ui.weapons, self._weapons.values())
        self.ui.weapons.setVisible(bool(armed))
        for key, state in armed:
            pool = pool_of(state.sides[0].roller, standing, standing.rules)
            self._weapons[key].setText(f"{plain.on_button(standing.items[key].name, 22)} {pool.dice}d")
            self._weapons[key].setToolTip(plain.tip(f"{pool.spelt_out}\nClick to roll."))

    def take_rating(self, key: str) -> None:
        self._take(key, roll_setup.alone_with(self.context.ahead, key, self.context.rules))

    def _take_up(self, item_id: str) -> None:
        armed = roll_setup.with_each_weapon(self.context.ahead, self.context.standings[self._who.id])
        self._take(item_id, armed[item_id])

    def _take(self, clicked: str, state: RollState) -> None:
        new, old = (one.sides[0].roller for one in (state, self.context.state))
        same = (new.skill or new.attribute) == (old.skill or old.attribute)
        again = same and self._clicked == (self._who.id, clicked)
        self._clicked = self._who.id, clicked
        if again and self.isVisible():
            self.ui.roll.click()
        else:
            self._set_up(state)
        self.wanted.emit()

    def take_order(self, order: Order) -> None:
        rules, ask = self.context.rules, order.ask
        state = roll_setup.in_mode(roll_setup.alone_with(self.context.ahead, ask.key, rules), ask.mode, rules)
        self._set_up(state.but(needed=ask.needed or state.needed))
        self.wanted.emit()
        if order.now:
            self.ui.roll.click()

    def _choose_mode(self) -> None:
        self._set_up(roll_setup.in_mode(self.context.ahead, self.ui.modes.value, self.context.rules))

    def _aim(self, needed: int) -> None:
        # Dice that lie there were rolled against the old difficulty.
        self._set_up(self.context.ahead.but(needed=needed))

    def _set_up(self, state: RollState) -> None:
        self._draft.state = state
        self._show()

    def _thrown(self, _place: int, pool: int) -> dice.Roll:
        return dice.throw(pool, self.context.rules, self._workspace.dice)

    def _call(self, verb: Callable[..., RollContext], *arguments: Any) -> None:
        self._workspace.call(verb, self._draft.state, *arguments, seen=self._draft.seen)

    def _attempt(self, verb: Callable[..., RollContext], *arguments: Any) -> None:
        self._workspace.attempt(lambda _: self._call(verb, *arguments))

    def _enter_real_dice(self) -> None:
        pools = {0: (self._who.called, self.context.pools[0].dice)}
        RealDiceDialog(self._workspace, pools, partial(self._call, rolling.roll), self.context.rules).open()

    def _improve(self, place: int, real: bool) -> None:
        def use(thrown: rolling.Dice) -> None:
            roll = thrown(place, rating)
            self._call(rolling.improve, place, lambda *_: roll)
            outcome = f"rises to {rating + 1}" if roll.complete else f"stays at {rating}"
            faces = f" ({' '.join(map(str, roll.faces))})" if roll.faces else ""
            self._workspace.say_done(f"{name} {outcome}: {roll.hits} of {roll.dice} succeed{faces}.")

        context = self.context
        if key := context.improvable(place):
            name, rating = context.rules.rating_names[key], context.standings[self._who.id].rating(key)
            if real:
                RealDiceDialog(self._workspace, {place: (self._who.called, rating)}, use, context.rules).open()
            else:
                self._workspace.attempt(lambda _: use(self._thrown))
            self._workspace.shifted.emit()
