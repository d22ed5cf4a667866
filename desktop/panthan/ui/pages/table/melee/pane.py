"""The melee's pane: its board, its buttons and its odds."""

from PySide6.QtCore import QEvent, QPoint, QRect, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame

from panthan.campaign import melees
from panthan.campaign.fight_odds import duel_of
from panthan.campaign.melee_context import MeleeContext, context_of, stored_melee
from panthan.campaign.melee_view import Bout, board_of
from panthan.campaign.rolling import Dice
from panthan.rules.dice import throw
from panthan.rules.melee.engagement import chance_in
from panthan.rules.words import listed, percent
from panthan.store.campaign_file import Campaign, Notice
from panthan.ui.kit import plain, settings, theme
from panthan.ui.kit.keyboard import let_space_press
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.dice_pane import CHIPS, LOW, MELEE
from panthan.ui.pages.table.melee.end_dialog import EndDialog, owed
from panthan.ui.pages.table.melee.fighter_menu import FighterMenu
from panthan.ui.pages.table.melee.forms.melee import Ui_Melee
from panthan.ui.parts.dice import notices
from panthan.ui.parts.effect_dialog import PointDialog

_HELP = "Drag a fighter to change foes. Click one to shoot, bank or flee."


class MeleePane(QFrame):
    #: With the kind of roll that is wanted in its place.
    left = Signal(str)
    context: MeleeContext

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.campaign = workspace, workspace.campaign
        ui = self.ui = Ui_Melee()
        ui.setupUi(self)
        ui.scroll.setMinimumHeight(theme.em(6))
        ui.modes.offer(CHIPS)
        ui.modes.keep_on_one_line()
        ui.modes.picked.connect(lambda: None if ui.modes.value == MELEE else self.left.emit(ui.modes.value))
        ui.adding.bind(workspace)
        ui.adding.done.connect(self._stop_adding)
        ui.add.clicked.connect(self._toggle_adding)
        for switch in (ui.real_dice, ui.add):
            switch.setProperty("role", "tool")
        ui.real_dice.setChecked(settings.load().real_dice)
        ui.real_dice.clicked.connect(self._toggle_real_dice)
        ui.roll.clicked.connect(lambda: workspace.attempt(self._roll))
        ui.typed.entered.connect(lambda: workspace.attempt(self._roll))
        ui.board.chosen.connect(self._open_menu)
        ui.board.moved.connect(lambda mover, target: workspace.attempt(melees.move, self.context.melee, mover, target))
        ui.board.reached.connect(self._bring_into_view)
        ui.notices.improving.connect(self._improve)
        ui.points.clicked.connect(lambda: PointDialog(workspace, spending=True).open())
        ui.end.clicked.connect(self._end)
        workspace.reckoner.known.connect(self._follow_odds)
        let_space_press(ui.roll, self)
        self._round: int | None = None

    def take_focus(self) -> None:
        ui = self.ui
        if not self.context.melee.has_both_sides:
            ui.adding.ui.words.setFocus()
        elif ui.typed.isHidden() or not ui.typed.take_focus():
            # Not the board, where the Enter of somebody who is still typing would open a menu.
            (ui.roll if ui.roll.isEnabled() else self).setFocus()

    def follow(self, notice: Notice) -> None:
        if notice.touches("games", "characters", "ledger", "sessions", "campaign", "entries", "relations"):
            self.refresh()

    def refresh(self) -> None:
        ui = self.ui
        context = self.context = context_of(self.campaign, stored_melee(self.campaign))
        melee = context.melee
        if not melee.has_both_sides or melee.round != self._round:
            ui.add.setChecked(not melee.has_both_sides)
        self._round = melee.round
        ui.modes.choose(MELEE)
        ui.board.show_board(board_of(self.workspace.reader, context), context.terms.rules.rolling.succeeds_on)
        ui.caption.setText(f"After round {melee.round}" if melee.round else "Before the first round")
        for widget in (ui.caption, ui.help):
            widget.setVisible(bool(melee.fighters))
        ui.notices.show_notices([self._offer(key) for key in owed(context)])
        self._show_controls()
        self._show_odds()
        # Left to itself, Qt would paint the board before its new height had reached the scroll area, and again after.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def _offer(self, key: int) -> notices.Pending:
        skill, standing = self.context.improvable(key), self.context.standing(key)
        assert skill and standing
        offer = notices.improvement(key, self.context.short_names[key], skill, standing)
        times = self.context.melee.by_id[key].owed.count(skill)
        return offer._replace(words=f"{offer.words} {times} rolls are owed.") if times > 1 else offer

    def _show_controls(self) -> None:
        ui, context, melee, why_not = self.ui, self.context, self.context.melee, self.context.why_no_round()
        if ui.add.isChecked():
            ui.adding.show_melee(melee)
        ui.adding.setVisible(ui.add.isChecked())
        ui.add.setVisible(melee.has_both_sides)
        if typing := ui.real_dice.isChecked() and not why_not:
            ui.typed.show_rollers(context)
        ui.typed.setVisible(typing)
        ui.help.setText("" if why_not else _HELP)
        plain.allow(ui.roll, why_not, "Or press Space")
        ui.points.setVisible(melee.has_both_sides)
        ui.end.setText("End the fight…" if melee.round else "Clear the board")
        ui.end.setVisible(bool(melee.fighters))
        self._fit()

    def _fit(self) -> None:
        ui, narrow = self.ui, self.width() < theme.em(42)
        ui.roll.setText("Roll" if narrow or not ui.roll.isEnabled() else f"Roll round {self.context.melee.round + 1}")
        ui.roll.setAccessibleName("Roll the round")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ui.outlook.brief = self.height() < theme.em(LOW)
        if self._round is not None:
            self._fit()
            self._show_odds()

    def _follow_odds(self) -> None:
        if self.isVisible():
            self._show_odds()

    def _show_odds(self) -> None:
        bouts = enumerate(self.ui.board.board.bouts if not self.context.why_no_round() else ())
        self.ui.board.show_odds({place: odds for place, bout in bouts if (odds := self._odds_of(bout))})
        self.ui.outlook.show_outlook(self.context, self.workspace.reckoner)

    def _odds_of(self, bout: Bout) -> tuple[str, str] | None:
        """None until they are known, and where somebody does not mean to fight it out."""
        context = self.context
        party, foes = ([one.id for one in side if not one.out] for side in (bout.party, bout.foes))
        if not bout.engaged or any(context.ahead.by_id[key].intent for key in (*party, *foes)):
            return None
        if not (chance := self.workspace.reckoner.get(chance_in, duel_of(context, party, foes))):
            return None
        who, how = listed(context.names[key] for key in party), "exactly" if chance.exact else "by an estimate"
        sentence = f"Fought to the finish with no help, {who} would win {percent(chance.share)} of the time, {how}."
        return (f"wins {chance.words}" if chance.words[0].isdigit() else chance.words), sentence

    def _toggle_adding(self, on: bool) -> None:
        self._show_controls()
        if on:
            self.ui.adding.ui.words.setFocus()

    def _stop_adding(self) -> None:
        self.ui.add.setChecked(not self.context.melee.has_both_sides)
        self.take_focus()
        self._show_controls()

    def _toggle_real_dice(self, on: bool) -> None:
        settings.remember(real_dice=on)
        self._show_controls()
        self.take_focus()

    def _roll(self, campaign: Campaign) -> None:
        rules, typed = self.context.terms.rules, {} if self.ui.typed.isHidden() else self.ui.typed.rolls()
        melee, texts, chance = self.context.melee, self.ui.typed.texts(), self.workspace.dice
        # Asked first, since a Roll that the last round disables hands its focus to the board.
        on_board = self.ui.board.hasFocus()
        melees.roll_round(campaign, melee, lambda key, pool: typed.get(key) or throw(pool, rules, chance))
        self.ui.typed.use_up(melee, texts)
        if not (on_board and self.ui.typed.isHidden()):
            self.take_focus()

    def _open_menu(self, key: int, at: QPoint) -> None:
        FighterMenu(self.workspace, self.context, key, self).popup(at)

    def _bring_into_view(self, area: QRect) -> None:
        self.ui.scroll.ensureVisible(0, area.center().y(), 0, area.height() // 2 + theme.em())

    def _improve(self, key: int, real: bool) -> None:
        def verb(dice: Dice) -> None:
            self.workspace.call(melees.improve, self.context.melee, key, dice)

        notices.improve(self.workspace, key, self.context.names[key], self._offer(key).dice, verb, real=real)

    def _end(self) -> None:
        if melees.casualties(self.context) or owed(self.context):
            dialog = EndDialog(self.workspace, self.context)
            dialog.accepted.connect(self.take_focus)
            dialog.open()
        elif self.workspace.attempt(melees.end, self.context.melee):
            self.take_focus()
            self.workspace.shifted.emit()
