"""The Table's dice. It keeps a check, a shot and a contest, so that a duel can wait while something else is rolled."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenu, QSpinBox, QWidget

from panthan.campaign import character_events, log, rolling
from panthan.campaign.roll_context import RollContext, context_of
from panthan.campaign.roll_drafts import Drafts
from panthan.rules import dice, odds, roll_setup, roll_state, roll_words
from panthan.rules.asks import Order
from panthan.rules.pool import Mode
from panthan.rules.pool import rolling as rolling_fields
from panthan.rules.roll_state import RollState
from panthan.rules.words import percent
from panthan.store.campaign_file import Campaign, Notice
from panthan.ui.kit import plain
from panthan.ui.kit.keyboard import leave_letters_to_shortcuts
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.dice import Ui_Dice
from panthan.ui.pages.table.throw import ThrowView
from panthan.ui.pages.table.wounds_dialog import WoundsDialog, hurt
from panthan.ui.parts.effect_dialog import PointDialog
from panthan.ui.parts.real_dice import RealDiceDialog

MODES: tuple[Mode, ...] = get_args(Mode)[:3]


class DicePane(QWidget):
    context: RollContext

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.campaign, self.reader = workspace, workspace.campaign, workspace.reader
        self._by_hand = False
        ui = self.ui = Ui_Dice()
        ui.setupUi(self)
        self._drafts = Drafts(self.campaign)
        ui.modes.offer({mode: mode.capitalize() for mode in MODES})
        ui.modes.keep_on_one_line()
        ui.modes.picked.connect(self._choose_mode)
        for team in (ui.left, ui.right):
            team.set_up.connect(self._set_up)
            team.throw_added.connect(self._connect_throw)
            team.healed.connect(self._heal)
        ui.steps.picked.connect(lambda: self._aim(ui.steps.value))
        ui.needed.valueChanged.connect(self._aim)
        ui.finish.clicked.connect(
            lambda on: self._set_up(roll_state.settled(self._state, self.context.rules).but(to_the_finish=on, round=0))
        )
        ui.secret.clicked.connect(lambda on: self._set_up(self._state.but(secret=on)))
        ui.roll.clicked.connect(self._roll)
        ui.real_dice.clicked.connect(self._enter_real_dice)
        ui.end.clicked.connect(lambda: self._end())
        ui.players.clicked.connect(workspace.players_wanted)
        points = QMenu(self)
        points.addAction("Spend one on a Special Effect…", partial(self._point, spending=True))
        points.addAction("Give one…", partial(self._point, spending=False))
        ui.points.setMenu(points)
        leave_letters_to_shortcuts(self.findChildren(QSpinBox))
        QShortcut(Qt.Key.Key_Space, self, self._space, autoRepeat=False)

    def take_focus(self) -> None:
        self.ui.roll.setFocus()

    @property
    def _state(self) -> RollState:
        return self._drafts.state

    def enter(self, subject: str) -> None:
        """The subject is a mode, and may go on: "check/<character's id, or party>/<rating>", "contest/<id>"."""
        mode, *asked = subject.split("/")
        if mode not in MODES:
            return
        self._drafts.mode = mode
        if len(asked) == 1:
            self._drafts.follow_file()
            self.workspace.attempt(self._oppose, asked[0])
        elif asked:
            who, key = asked
            self._drafts.follow_file()
            rules, state = self.campaign.rules(), self._state
            people = [character.id for character in self.campaign.party()] if who == "party" else [who]
            if people != [side.roller.character for side in state.sides]:
                state = roll_setup.with_people(state, range(len(state.sides)), people, rules)
            state = roll_setup.with_choices(state, range(len(state.sides)), rules, **rolling_fields(key, rules))
            self._keep(state)

    def take_order(self, order: Order) -> None:
        self._drafts.mode = "contest" if order.ask.mode == "race" else order.ask.mode
        self.refresh()
        if self._state.mode == "contest" and self._state.under_way:
            ending = ("End it, and start this one", partial(self._end, partial(self.take_order, order)))
            self.workspace.say("A contest is under way.", ending)
            return
        self._set_up(roll_setup.ordered(self._state, order, self.context.rules))
        self.take_focus()
        if order.now:
            (self.ui.real_dice if self._by_hand else self.ui.roll).click()

    def _choose_mode(self) -> None:
        self._drafts.mode = self.ui.modes.value
        self.refresh()
        self.take_focus()

    def _roll(self) -> None:
        self._by_hand = False
        self._attempt(rolling.roll, self._thrown)

    def _roll_by_hand(self, thrown: rolling.Dice) -> None:
        self._call(rolling.roll, thrown)
        self._by_hand = True

    def _oppose(self, campaign: Campaign, character_id: str) -> None:
        standing = campaign.character(character_id).standing(campaign.rules())
        self._set_up(roll_setup.with_opponent(self._state, character_id, standing))

    def _keep(self, state: RollState) -> None:
        def go_back() -> None:
            self._drafts.keep(old)
            self.workspace.refresh()

        old = self._state
        if lapses := self._drafts.keep(state):
            self.workspace.say("\n".join(lapses), ("Go back", go_back))

    def follow(self, notice: Notice) -> None:
        if not notice.touches_only("log"):
            self.refresh()

    def refresh(self) -> None:
        ui, campaign = self.ui, self.campaign
        self._drafts.follow_file()
        context = self.context = context_of(campaign, self._state)
        state, contest = context.state, self._drafts.mode == "contest"
        ui.modes.choose(self._drafts.mode)
        people = campaign.ready_names()
        everyone = range(len(state.sides))
        ui.left.show_team(campaign, context, everyone[:1] if contest else everyone, people, may_grow=not contest)
        if contest:
            ui.right.show_team(campaign, context, everyone[1:], people, may_grow=True)
            ui.contest_odds.show_odds(context, ui.right.chosen[0])
        else:
            self._show_target(ui.left.chosen[0])
            ui.check_odds.show_odds(context, ui.left.chosen[0])
        for widget in (ui.right, ui.contest_odds, ui.finish):
            widget.setVisible(contest)
        ui.aim.setVisible(not contest)
        ui.stage.setStretchFactor(ui.teams, 0 if contest else 1)
        ui.finish.setChecked(state.to_the_finish)
        plain.allow(
            ui.finish,
            "End the contest first." if state.under_way else None,
            "A round’s loser loses dice by the margin.",
        )
        ui.end.setText("End the contest" if contest else "End the task")
        ui.end.setVisible(state.under_way)
        ui.round.setText(f"Round {state.round}")
        ui.round.setVisible(contest and state.under_way)
        why_not = context.why_no_roll()
        plain.allow(ui.roll, why_not, "Or press Space")
        plain.allow(ui.real_dice, why_not)
        ui.secret.setChecked(state.secret)
        ui.roll.setText("Roll in secret" if context.secret else "Roll")

    def _show_target(self, place: int) -> None:
        ui, context = self.ui, self.context
        pool, banked = min(context.pools[place].dice, dice.MOST_DICE), context.ahead.sides[place].banked
        steps = roll_words.ladder_of(context.state, context.rules)
        whose = f" · chances for {context.names[place]}" if len(context.names) > 1 else ""
        ui.aim_caption.setText(("Range" if self._drafts.mode == "shot" else "Difficulty") + whose)
        ui.steps.offer({s.at: f"{s.name} · {percent(odds.success(pool, s.at, context.rules, banked))}" for s in steps})
        ui.steps.choose(context.state.needed)
        with QSignalBlocker(ui.needed):
            if ui.needed.value() != context.state.needed:
                ui.needed.setValue(context.state.needed)

    def _set_up(self, state: RollState) -> None:
        """Before a fight the set-up reaches the file with the dice. Once it is under way, each change is a step."""
        self._keep(state)
        if state.mode == "contest" and state.under_way:
            field = self.window().focusWidget()
            self._attempt(rolling.rearrange, f"table/{id(field)}" if isinstance(field, QLineEdit | QSpinBox) else None)
        self.refresh()

    def _aim(self, needed: int) -> None:
        # Dice that lie on the table were rolled against the old difficulty.
        self._set_up(roll_state.settled(self._state, self.context.rules).but(needed=needed))

    def _thrown(self, _place: int, pool: int) -> dice.Roll:
        return dice.throw(pool, self.context.rules, self.workspace.dice)

    def _call(self, verb: Callable[..., RollContext], *arguments: Any) -> None:
        seen, state = self._drafts.seen, self._state
        self.workspace.call(verb, state, *arguments, seen=seen)

    def _attempt(self, verb: Callable[..., RollContext], *arguments: Any) -> None:
        self.workspace.attempt(lambda _: self._call(verb, *arguments))

    def _connect_throw(self, view: ThrowView) -> None:
        view.banked.connect(partial(self._attempt, rolling.bank))
        view.banked.connect(self.take_focus)
        view.lapsed.connect(partial(self._attempt, rolling.let_lapse))
        view.improving.connect(self._improve)

    def _enter_real_dice(self) -> None:
        context = self.context
        pools = {
            i: (context.names[i], context.pools[i].dice)
            for i, side in enumerate(context.ahead.sides)
            if not side.beaten
        }
        RealDiceDialog(self.workspace, pools, self._roll_by_hand).open()

    def _improve(self, place: int, real: bool) -> None:
        def use(thrown: rolling.Dice) -> None:
            self._call(rolling.improve, place, thrown)
            session = log.open_session(self.campaign)
            (entry,) = self.reader.log(session.id if session else None, 1)
            self.workspace.say(f"{entry.headline}. {entry.detail}.")

        who, key = self.context.character(place), self.context.improvable(place)
        if real and who and key:
            RealDiceDialog(
                self.workspace, {place: (who.called, self.context.standings[who.id].rating(key))}, use
            ).open()
        else:
            self.workspace.attempt(lambda _: use(self._thrown))
        self.workspace.shifted.emit()

    def _end(self, then: Callable[[], None] = lambda: None) -> None:
        if hurt(self.context):
            dialog = WoundsDialog(self.workspace, self.context, partial(self._call, rolling.end_rolling))
            dialog.accepted.connect(then)
            dialog.open()
        elif self.workspace.attempt(lambda _: self._call(rolling.end_rolling)):
            then()

    def _heal(self, character_id: str) -> None:
        self.workspace.attempt(
            character_events.change_wounds, character_id, -self.context.standings[character_id].wounds
        )

    def _point(self, *, spending: bool) -> None:
        chosen = self._state.sides[self.ui.left.chosen[0]].roller.character
        PointDialog(self.workspace, spending=spending, chosen=chosen).open()

    def _space(self) -> None:
        """Space rolls, unless the Tab key has brought the focus to something that Space works."""
        focused = self.window().focusWidget()
        if isinstance(focused, QComboBox) and focused.property("keyboard"):
            focused.showPopup()
        elif isinstance(focused, QAbstractButton) and focused.property("keyboard"):
            focused.click()
        else:
            self.ui.roll.click()
