"""The Table page. It keeps a check, a shot and a contest, so that a duel can wait while something else is rolled."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenu, QSpinBox

from panthan.campaign import fortunes, log, places, rolling
from panthan.campaign.rolling import Scene
from panthan.rules import bout as bouts
from panthan.rules import bout_words, dice, odds
from panthan.rules.bout import Bout
from panthan.rules.pool import Mode
from panthan.rules.pool import rolling as rolling_fields
from panthan.rules.words import percent
from panthan.store import play
from panthan.store.campaign_file import Campaign
from panthan.ui import plain
from panthan.ui.forms.table import Ui_Table
from panthan.ui.keyboard import leave_letters_to_shortcuts
from panthan.ui.page import Page
from panthan.ui.real_dice import RealDiceDialog
from panthan.ui.table import setup
from panthan.ui.table.drafts import Drafts
from panthan.ui.table.effect_dialog import PointDialog
from panthan.ui.table.throw import ThrowView
from panthan.ui.table.wounds_dialog import WoundsDialog, hurt
from panthan.ui.workspace import Workspace

MODES: tuple[Mode, ...] = get_args(Mode)


class TablePage(Page):
    """Its subject is a mode, and may go on: "check/<character's id, or party>/<rating>", "contest/<id>"."""

    scene: Scene

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Table()
        ui.setupUi(self)
        self._drafts = Drafts(workspace)
        ui.modes.offer({mode: mode.capitalize() for mode in MODES})
        ui.modes.keep_on_one_line()
        ui.modes.picked.connect(lambda: workspace.go(places.table(ui.modes.value)))
        for team in (ui.left, ui.right):
            team.set_up.connect(self._set_up)
            team.throw_added.connect(self._connect_throw)
            team.healed.connect(self._heal)
        ui.steps.picked.connect(lambda: self._aim(ui.steps.value))
        ui.needed.valueChanged.connect(self._aim)
        ui.finish.clicked.connect(
            lambda on: self._set_up(bouts.settled(self._bout, self.scene.rules).but(to_the_finish=on, round=0))
        )
        ui.secret.clicked.connect(lambda on: self._set_up(self._bout.but(secret=on)))
        ui.roll.clicked.connect(lambda: self._attempt(rolling.roll, self._thrown))
        ui.real_dice.clicked.connect(self._enter_real_dice)
        ui.end.clicked.connect(self._end)
        ui.players.clicked.connect(workspace.players_wanted)
        points = QMenu(self)
        points.addAction("Spend one on a Special Effect…", partial(self._point, spending=True))
        points.addAction("Give one…", partial(self._point, spending=False))
        ui.points.setMenu(points)
        ui.log.bind(workspace)
        leave_letters_to_shortcuts(self.findChildren(QSpinBox))
        QShortcut(Qt.Key.Key_Space, self, self._space, autoRepeat=False)

    def take_focus(self) -> None:
        self.ui.roll.setFocus()

    @property
    def _bout(self) -> Bout:
        return self._drafts.bout

    def enter(self, subject: str) -> None:
        super().enter(subject)
        mode, *asked = subject.split("/")
        self._drafts.mode = next((known for known in MODES if known == mode), self._drafts.mode)
        if len(asked) == 1:
            self._drafts.follow_file()
            self.workspace.attempt(self._oppose, asked[0])
        elif asked:
            who, key = asked
            self._drafts.follow_file()
            rules, bout = self.campaign.rules(), self._bout
            people = [character.id for character in self.campaign.party()] if who == "party" else [who]
            if people != [side.roller.character for side in bout.sides]:
                bout = setup.with_people(bout, range(len(bout.sides)), people, rules)
            bout = setup.with_choices(bout, range(len(bout.sides)), rules, **rolling_fields(key, rules))
            self._drafts.keep(bout)

    def _oppose(self, campaign: Campaign, character_id: str) -> None:
        self._set_up(setup.with_opponent(self._bout, campaign.character(character_id), campaign.rules()))

    def refresh(self) -> None:
        ui, campaign = self.ui, self.campaign
        self._drafts.follow_file()
        scene = self.scene = rolling.scene_of(campaign, self._bout)
        bout, contest = scene.bout, self._drafts.mode == "contest"
        ui.modes.choose(self._drafts.mode)
        people = campaign.ready_names()
        everyone = range(len(bout.sides))
        ui.left.show_team(campaign, scene, everyone[:1] if contest else everyone, people, may_grow=not contest)
        if contest:
            ui.right.show_team(campaign, scene, everyone[1:], people, may_grow=True)
            ui.contest_odds.show_odds(scene, ui.right.chosen[0])
        else:
            self._show_target(ui.left.chosen[0])
            ui.check_odds.show_odds(scene, ui.left.chosen[0])
        for widget in (ui.right, ui.contest_odds, ui.finish):
            widget.setVisible(contest)
        ui.aim.setVisible(not contest)
        ui.stage.setStretchFactor(ui.teams, 0 if contest else 1)
        ui.finish.setChecked(bout.to_the_finish)
        plain.allow(
            ui.finish, "End the contest first." if bout.under_way else None, "A round’s loser loses dice by the margin."
        )
        ui.end.setText("End the contest" if contest else "End the task")
        ui.end.setVisible(bout.under_way)
        ui.round.setText(f"Round {bout.round}")
        ui.round.setVisible(contest and bout.under_way)
        why_not = scene.why_no_roll()
        plain.allow(ui.roll, why_not, "Or press Space")
        plain.allow(ui.real_dice, why_not)
        ui.secret.setChecked(bout.secret)
        ui.roll.setText("Roll in secret" if scene.secret else "Roll")
        ui.log.refresh()

    def _show_target(self, place: int) -> None:
        ui, scene = self.ui, self.scene
        pool, banked = min(scene.pools[place].dice, dice.MOST_DICE), scene.ahead.sides[place].banked
        steps = bout_words.ladder_of(scene.bout, scene.rules)
        whose = f" · chances for {scene.names[place]}" if len(scene.names) > 1 else ""
        ui.aim_caption.setText(("Range" if self._drafts.mode == "shot" else "Difficulty") + whose)
        ui.steps.offer({s.at: f"{s.name} · {percent(odds.success(pool, s.at, scene.rules, banked))}" for s in steps})
        ui.steps.choose(scene.bout.needed)
        with QSignalBlocker(ui.needed):
            if ui.needed.value() != scene.bout.needed:
                ui.needed.setValue(scene.bout.needed)

    def _set_up(self, bout: Bout) -> None:
        """Before a fight the set-up reaches the file with the dice. Once it is under way, each change is a step."""
        self._drafts.keep(bout)
        if bout.mode == "contest" and bout.under_way:
            field = self.window().focusWidget()
            self._attempt(rolling.rearrange, f"table/{id(field)}" if isinstance(field, QLineEdit | QSpinBox) else None)
        self.refresh()

    def _aim(self, needed: int) -> None:
        # Dice that lie on the table were rolled against the old difficulty.
        self._set_up(bouts.settled(self._bout, self.scene.rules).but(needed=needed))

    def _thrown(self, _place: int, pool: int) -> dice.Roll:
        return dice.throw(pool, self.scene.rules, self.workspace.dice)

    def _call(self, verb: Callable[..., Scene], *arguments: Any) -> None:
        seen, bout = self._drafts.seen, self._bout
        self.workspace.call(verb, bout, *arguments, seen=seen)

    def _attempt(self, verb: Callable[..., Scene], *arguments: Any) -> None:
        self.workspace.attempt(lambda _: self._call(verb, *arguments))

    def _connect_throw(self, view: ThrowView) -> None:
        view.banked.connect(partial(self._attempt, rolling.bank))
        view.banked.connect(self.take_focus)
        view.lapsed.connect(partial(self._attempt, rolling.let_lapse))
        view.improving.connect(self._improve)

    def _enter_real_dice(self) -> None:
        scene = self.scene
        pools = {
            i: (scene.names[i], scene.pools[i].dice) for i, side in enumerate(scene.ahead.sides) if not side.beaten
        }
        RealDiceDialog(self.workspace, pools, partial(self._call, rolling.roll)).open()

    def _improve(self, place: int, real: bool) -> None:
        def use(thrown: rolling.Dice) -> None:
            self._call(rolling.improve, place, thrown)
            session = log.open_session(self.campaign)
            (entry,) = play.entries_of(self.campaign, session.id if session else None, 1)
            self.workspace.say(f"{entry.headline}. {entry.detail}.")

        who, key = self.scene.character(place), self.scene.improvable(place)
        if real and who and key:
            RealDiceDialog(self.workspace, {place: (who.called, self.scene.standings[who.id].rating(key))}, use).open()
        else:
            self.workspace.attempt(lambda _: use(self._thrown))
        self.workspace.shifted.emit()

    def _end(self) -> None:
        if hurt(self.scene):
            WoundsDialog(self.workspace, self.scene, partial(self._call, rolling.end_bout)).open()
        else:
            self._attempt(rolling.end_bout)

    def _heal(self, character_id: str) -> None:
        self.workspace.attempt(fortunes.change_wounds, character_id, -self.scene.standings[character_id].wounds)

    def _point(self, *, spending: bool) -> None:
        chosen = self._bout.sides[self.ui.left.chosen[0]].roller.character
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
