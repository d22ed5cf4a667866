"""The Table's dice. It keeps one roll of each mode, so that a duel can wait while something else is rolled."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QSpinBox

from panthan.campaign import rollers, rolling
from panthan.campaign.roll_context import RollContext, context_of
from panthan.campaign.roll_drafts import Drafts
from panthan.rules import dice, roll_setup, roll_words
from panthan.rules.asks import Order
from panthan.rules.pool import Mode
from panthan.rules.roll_state import MOST_SIDES, RollState
from panthan.store.campaign_file import Campaign, Notice
from panthan.ui.kit import plain, settings, theme
from panthan.ui.kit.keyboard import leave_letters_to_shortcuts, let_space_press
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.aim import Aim
from panthan.ui.pages.table.forms.dice import Ui_Dice
from panthan.ui.pages.table.wounds_dialog import WoundsDialog, hurt
from panthan.ui.parts.dice import notices
from panthan.ui.parts.dice.team import Team, places_by_team
from panthan.ui.parts.dice.who import WhoMenu
from panthan.ui.parts.effect_dialog import PointDialog
from panthan.ui.parts.real_dice import RealDiceDialog

MODES: tuple[Mode, ...] = get_args(Mode)
MELEE = "melee"
#: In ems. A lower pane leaves out the words around its odds, so that the dice have the room.
LOW = 35
CHIPS = {mode: mode.capitalize() for mode in (*MODES, MELEE)}


class DicePane(QFrame):
    melee_wanted = Signal()
    context: RollContext

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.campaign, self.reader = workspace, workspace.campaign, workspace.reader
        ui = self.ui = Ui_Dice()
        ui.setupUi(self)
        self._drafts, self._by_hand = Drafts(self.campaign), settings.load().real_dice
        self.teams: list[Team] = []
        ui.scroll.setMinimumHeight(theme.em(6))
        ui.modes.offer(CHIPS)
        ui.modes.keep_on_one_line()
        ui.modes.picked.connect(self._choose_mode)
        self._aim = Aim(ui, self)
        self._aim.set_up.connect(self._set_up)
        ui.notices.lapsed.connect(partial(self._attempt, rolling.let_lapse))
        ui.notices.improving.connect(self._improve)
        ui.notices.offered.connect(self._bring_up_notices, Qt.ConnectionType.QueuedConnection)
        ui.finish.clicked.connect(lambda on: self._set_up(self.context.ahead.but(to_the_finish=on, round=0)))
        ui.secret.clicked.connect(lambda on: self._set_up(self._state.but(secret=on)))
        ui.stranger.clicked.connect(
            lambda on: self._set_up(roll_setup.as_strangers(self._state, self.context.unknown.values() if on else ()))
        )
        ui.roll.clicked.connect(lambda: workspace.attempt(lambda _: self._roll(self._thrown, by_hand=False)))
        ui.real_dice.clicked.connect(self._enter_real_dice)
        ui.end.clicked.connect(lambda: self._end(self.take_focus))
        self.newcomers = WhoMenu(workspace, self._with_another, self)
        self.newcomers.picked.connect(self._set_up)
        ui.add.setMenu(self.newcomers)
        points = QMenu(self)
        points.addAction("Spend one on a Special Effect…", partial(self._point, spending=True))
        points.addAction("Give one…", partial(self._point, spending=False))
        ui.points.setMenu(points)
        leave_letters_to_shortcuts(self.findChildren(QSpinBox))
        let_space_press(ui.roll, self)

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
        self._drafts.follow_file()
        if len(asked) == 1:
            self.workspace.attempt(self._oppose, asked[0])
        elif asked:
            (who, key), rules, state = asked, self.campaign.rules(), self._state
            people = rollers.here(self.campaign) if who == "party" else [who]
            if people and people != [side.roller.character for side in state.sides]:
                state = roll_setup.with_people(state, range(len(state.sides)), people, rules)
            self._keep(
                roll_setup.with_rating(state, range(len(state.sides)), key, rules).but(whole_party=who == "party")
            )

    def _oppose(self, campaign: Campaign, character_id: str) -> None:
        standing = campaign.character(character_id).standing(campaign.rules())
        self._set_up(roll_setup.with_opponent(self._state, character_id, standing))

    def take_order(self, order: Order) -> None:
        self._drafts.mode = order.ask.mode
        self._drafts.follow_file()
        state = self._state
        if state.opposed and state.under_way:
            self.refresh()
            ending = ("End it, and start this one", partial(self._make_way_for, order))
            self.workspace.say(f"A {roll_words.noun(state)} is under way.", ending)
            return
        state = roll_setup.ordered(state, order, self.campaign.rules())
        if not state.opposed and len(order.who) > 1 and set(order.who) == set(rollers.here(self.campaign)):
            state = state.but(whole_party=True)
        self._set_up(state)
        self.take_focus()
        if order.now and (why_not := self.context.why_no_roll()):
            self.workspace.say(why_not)
        elif order.now:
            (self.ui.real_dice if self._by_hand else self.ui.roll).click()

    def _make_way_for(self, order: Order) -> None:
        """The GM may have gone elsewhere since this was offered."""
        self._drafts.mode = order.ask.mode
        self.refresh()
        if self._state.under_way:
            self._end(partial(self.workspace.roll, order))
        else:
            self.workspace.roll(order)

    def _choose_mode(self) -> None:
        if self.ui.modes.value == MELEE:
            self.melee_wanted.emit()
            return
        self._drafts.mode = self.ui.modes.value
        self.refresh()
        self.take_focus()

    def follow(self, notice: Notice) -> None:
        if notice.touches("games", "characters", "ledger", "sessions", "campaign"):
            self.refresh()

    def refresh(self) -> None:
        """Each part draws only what has changed."""
        ui = self.ui
        self._drafts.follow_file()
        context = self.context = context_of(self.campaign, self._state)
        teams = places_by_team(context.state)
        while len(self.teams) < len(teams):
            self._add_team()
        for index, team in enumerate(self.teams):
            if index < len(teams):
                team.show_team(context, teams[index])
            team.setVisible(index < len(teams))
        self._aim.show_aim(context)
        ui.notices.show_notices(list(notices.notices_of(context)))
        ui.odds.show_odds(context)
        self._show_buttons()

    def _bring_up_notices(self) -> None:
        """Under a long list they would lie out of view."""
        # The notices, their stage and the area around it each learn their size from the one before.
        for _ in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.ui.scroll.ensureWidgetVisible(self.ui.notices, 0, 0)

    def _add_team(self) -> None:
        team = Team(self.workspace)
        team.set_up.connect(self._set_up)
        team.banked.connect(partial(self._attempt, rolling.bank))
        team.banked.connect(self.take_focus)
        self.ui.teams.addWidget(team)
        chain_focus(self.teams[-1].stops[-1] if self.teams else self.ui.scroll, team.stops)
        self.teams.append(team)

    def _show_buttons(self) -> None:
        ui, context, state = self.ui, self.context, self.context.state
        ui.modes.choose(state.mode)
        ui.secret.setChecked(state.secret)
        ui.stranger.setChecked(context.as_strangers)
        ui.stranger.setVisible(bool(context.unknown) and not state.secret)
        ui.finish.setChecked(state.to_the_finish)
        ui.finish.setVisible(state.mode == "contest")
        plain.allow(
            ui.finish,
            "End the contest first." if state.under_way else None,
            "A round’s loser loses dice by the margin.",
        )
        ui.end.setText("New race" if state.race_is_run else f"End the {roll_words.noun(state)}")
        ui.end.setVisible(state.under_way or state.race_is_run)
        plain.allow(ui.add, f"A roll has at most {MOST_SIDES} sides." if len(state.sides) == MOST_SIDES else None)
        why_not, roll = context.why_no_roll(), "Roll in secret" if context.secret else "Roll"
        plain.allow(ui.roll, why_not, "Or press Space")
        plain.allow(ui.real_dice, why_not)
        narrow, counted = self.width() < theme.em(40), state.opposed and state.under_way and not why_not
        if context.secret:
            ui.roll.setText("Secret roll" if narrow else roll)
        else:
            ui.roll.setText(f"Roll round {state.round + 1}" if counted and not narrow else roll)
        ui.roll.setMinimumWidth(max(0 if narrow else theme.em(6), ui.roll.sizeHint().width()))
        ui.roll.setAccessibleName(roll)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ui.odds.brief = self.height() < theme.em(LOW)
        if self.teams:
            self._show_buttons()
            self.ui.odds.show_odds(self.context)

    def _with_another(self, key: str | None) -> tuple[RollState, int]:
        return roll_setup.with_another(self._state, key, self.context.rules), len(self._state.sides)

    def _keep(self, state: RollState) -> None:
        def go_back() -> None:
            self._drafts.keep(old)
            self.workspace.refresh()

        old = self._state
        if lapses := self._drafts.keep(state):
            self.workspace.say("\n".join(lapses), ("Go back", go_back))

    def _set_up(self, state: RollState) -> None:
        """Before play the set-up reaches the file with the dice. Once it is under way, each change is a step."""
        was_under_way = self._state.under_way
        self._keep(state)
        if state.opposed and (state.under_way or was_under_way):
            field = self.window().focusWidget()
            self._attempt(rolling.rearrange, f"table/{id(field)}" if isinstance(field, QLineEdit | QSpinBox) else None)
        self.refresh()

    def _thrown(self, _place: int, pool: int) -> dice.Roll:
        return dice.throw(pool, self.context.rules, self.workspace.dice)

    def _call(self, verb: Callable[..., RollContext], *arguments: Any) -> None:
        seen, state = self._drafts.seen, self._state
        self.workspace.call(verb, state, *arguments, seen=seen)

    def _attempt(self, verb: Callable[..., RollContext], *arguments: Any) -> None:
        self.workspace.attempt(lambda _: self._call(verb, *arguments))

    def _roll(self, thrown: rolling.Dice, *, by_hand: bool) -> None:
        self._call(rolling.roll, thrown)
        if by_hand != self._by_hand:
            self._by_hand = by_hand
            settings.remember(real_dice=by_hand)

    def _enter_real_dice(self) -> None:
        context = self.context
        pools = {
            i: (context.names[i], context.pools[i].dice)
            for i, side in enumerate(context.ahead.sides)
            if not side.beaten
        }
        RealDiceDialog(self.workspace, pools, partial(self._roll, by_hand=True)).open()

    def _improve(self, place: int, real: bool) -> None:
        if (who := self.context.character(place)) and (key := self.context.improvable(place)):
            pool, verb = self.context.standings[who.id].rating(key), partial(self._call, rolling.improve, place)
            notices.improve(self.workspace, place, who.called, pool, verb, real=real)

    def _end(self, then: Callable[[], None]) -> None:
        if hurt(self.context):
            dialog = WoundsDialog(self.workspace, self.context, partial(self._call, rolling.end_rolling))
            dialog.accepted.connect(then)
            dialog.open()
        elif self.workspace.attempt(lambda _: self._call(rolling.end_rolling)):
            then()

    def _point(self, *, spending: bool) -> None:
        chosen = self._state.sides[self.teams[0].chosen[0]].roller.character
        contest = self._state if self._state.mode == "contest" else None
        PointDialog(self.workspace, spending=spending, chosen=chosen, contest=contest).open()
