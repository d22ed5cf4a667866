"""The Conflict page. Its subject is a conflict's id."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QMenu

from panthan.campaign import accounts, conflict_mustering, conflicts, routes
from panthan.campaign.conflict_view import Board, board_of
from panthan.campaign.conflicts import Conflict
from panthan.errors import Refusal
from panthan.model.portrait import LONGEST_ILLUSTRATION, SUFFIXES
from panthan.model.standard_rules import conflict_rules
from panthan.rules import throwing
from panthan.rules.conflict import attention, ground, moves, ranks, reminders, turns
from panthan.rules.conflict.attention import Attention
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.pools import pools_of
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import Fight, Layer, Square
from panthan.rules.conflict.words import verdict
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import ENTER
from panthan.ui.kit.page import Page
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.conflict import dialogs
from panthan.ui.pages.conflict.attack_button import odds_words
from panthan.ui.pages.conflict.combatant_list import Button, rows_of
from panthan.ui.pages.conflict.end_dialog import EndDialog
from panthan.ui.pages.conflict.forms.conflict import Ui_Conflict
from panthan.ui.pages.conflict.map_view import Reach
from panthan.ui.pages.conflict.more import fill_more
from panthan.ui.parts.portrait import choose_picture, prepare_picture
from panthan.ui.parts.real_dice import with_real_dice

_TOOLS = {
    None: ("Move", "Drag a token. Tint: one move. Line: range."),
    "walls": ("Wall", "Drag to draw. Begin on a wall to rub out."),
    "cover": ("Cover", "Drag to draw. Begin on cover to rub out."),
}


class ConflictPage(Page):
    watches = ("campaign", "games", "summaries", "characters", "ledger")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Conflict()
        ui.setupUi(self)
        self.conflict: Conflict | None = None
        self._actor = self._target = 0
        self._moment: object = None
        for button in (ui.new_conflict, ui.first):
            button.clicked.connect(lambda: workspace.attempt(self._new))
        ui.conflicts.activated.connect(lambda: workspace.go(routes.conflict(ui.conflicts.value)))
        ui.layers.offer(
            {layer: ("+ " if layer else "") + name for layer, name in zip(Layer, reminders.LAYERS, strict=True)}
        )
        ui.layers.picked.connect(lambda: self._do(conflicts.rearrange, layer=ui.layers.value))
        ui.hardcore.clicked.connect(lambda on: self._do(conflicts.rearrange, hardcore=on))
        ui.reactions.clicked.connect(lambda on: self._do(conflicts.rearrange, free_reactions=on))
        ui.combatants.chosen.connect(lambda key: self._pick(int(key)))
        ui.combatants.doubleClicked.connect(ui.edit.click)
        ui.combatants.placeholder = "Add the party, then their enemies."
        ui.combatants.pushed.connect(self._push)
        ui.combatants.explain = self._explain
        ui.ranks.offer(ranks.NAMES)
        ui.ranks.picked.connect(lambda: self._do(conflicts.set_rank, self._target, ui.ranks.value))
        ui.tools.offer({tool: name for tool, (name, _) in _TOOLS.items()})
        ui.tools.keep_on_one_line()
        ui.tools.picked.connect(workspace.refresh)
        ui.map.drawn.connect(partial(self._do, conflicts.build))
        workspace.reckoner.known.connect(self._show_new_odds)
        ui.map.picked.connect(self._pick)
        ui.map.dropped.connect(self._drop)
        ui.joining.added.connect(self._join)
        ui.joining.bind(workspace)
        ui.latecomer.clicked.connect(workspace.refresh)
        ui.card.moved.connect(self._play)
        ui.card.adjusted.connect(self._adjust)
        ui.begin.clicked.connect(self._begin)
        ui.edit.clicked.connect(lambda: dialogs.edit_combatant(workspace, self._seen, self._target))
        ui.point.clicked.connect(lambda: dialogs.spend_point(workspace, self._seen, self._target))
        ui.end.clicked.connect(lambda: EndDialog(workspace, self._seen).open())
        ui.remove.clicked.connect(lambda: self._do(conflicts.remove, self._target))
        ui.give_turn.clicked.connect(lambda: self._do(conflicts.rearrange, turn=self._target))
        for button, by, keys in ((ui.earlier, -1, "Ctrl+Up"), (ui.later, 1, "Ctrl+Down")):
            button.clicked.connect(lambda _checked=False, by=by: self._do(conflicts.reorder, self._target, by))
            QShortcut(keys, ui.combatants, button.click, context=Qt.ShortcutContext.WidgetShortcut)
        for place in range(6):
            QShortcut(str(place + 1), self, partial(ui.card.attack, place), autoRepeat=False)
        QShortcut("T", self, self._next_target)
        QShortcut("P", self, partial(ui.card.press, "pass"), autoRepeat=False)
        QShortcut("D", self, partial(ui.card.press, "dodge"), autoRepeat=False)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        ui.more.setMenu(self._menu)

    @property
    def _seen(self) -> Conflict:
        assert self.conflict
        return self.conflict

    @property
    def _rules(self) -> ConflictRules:
        return conflict_rules(self.campaign.rules())

    def _do(self, verb: Callable[..., object], *arguments: Any, **more: Any) -> bool:
        seen = self._seen
        done = self.workspace.attempt(verb, seen, *arguments, **more)
        if not done or self.conflict is seen:
            # A switch that was clicked must show what is so, even if nothing has changed.
            self.workspace.refresh()
        return done

    def _begin(self) -> None:
        if self._seen.fight.ending:
            self.workspace.attempt(self._new)
        else:
            self.ui.tools.choose(None)
            self._target = 0
            self._do(conflicts.begin, self._actor)
            self.take_focus()

    def _new(self, campaign: Campaign) -> None:
        self.workspace.go(routes.conflict(conflicts.new_conflict(campaign).id))

    def take_focus(self) -> None:
        ui = self.ui
        if self.conflict and self.conflict.fight.under_way:
            if not ui.card.take_focus():
                (ui.end if self.conflict.fight.outcome else ui.combatants).setFocus()
        else:
            starts = (ui.joining.ui.party, ui.begin, ui.joining.ui.typed, ui.first)
            next(one for one in starts if one is ui.first or (one.isVisibleTo(self) and one.isEnabled())).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the map or the list, Enter answers what is waiting, or else goes on to the attacks."""
        ui = self.ui
        if event.key() not in ENTER or event.isAutoRepeat() or not (ui.map.hasFocus() or ui.combatants.hasFocus()):
            event.ignore()
        elif answer := ui.card.usual_answer:
            answer.click()
        else:
            ui.card.take_focus()

    def refresh(self) -> None:
        ui, listed = self.ui, conflicts.listed(self.campaign)
        key = next((key for key in (self.subject, self.conflict and self.conflict.id, *listed) if key in listed), "")
        if self.conflict and self.conflict.id != key:
            self._forget()
        self.conflict = conflicts.find(self.campaign, key or "")
        ui.conflicts.offer({key: f"{name} · {state}" for key, (name, state) in listed.items()}, key)
        for widget in (ui.conflicts, ui.options, ui.body, ui.status, ui.new_conflict):
            widget.setVisible(self.conflict is not None)
        ui.empty.setVisible(self.conflict is None)
        if self.conflict:
            self._follow(self.conflict)
            self._show_options(self.conflict.fight)
            self._show_fight(self.conflict.fight)
            ui.account.show_lines(accounts.read_account(self.campaign, self.conflict.id, self.conflict.fight.told, 25))
            self._show_outlook()

    def _show_new_odds(self) -> None:
        if self.isVisible():
            self._show_outlook()

    def _show_outlook(self) -> None:
        if self.conflict:
            self.ui.outlook.show_outlook(self.conflict.fight, self._rules, self._actor, self.workspace.reckoner)

    def _forget(self) -> None:
        """Combatants are numbered afresh in each conflict, so nothing that was chosen in one applies to the next."""
        self._actor = self._target = 0
        self.ui.card.forget()
        self.ui.outlook.forget()
        self.ui.tools.choose(None)
        self.ui.latecomer.setChecked(False)
        self.ui.account.rewind()

    def _follow(self, conflict: Conflict) -> None:
        fight, was = conflict.fight, Attention(self._actor, self._target)
        moment = (conflict.id, fight.turn, fight.round, fight.layer, fight.told)
        self._actor, self._target = attention.following(fight, was, moved_on=moment != self._moment)
        self._moment = moment
        if self._actor not in (0, was.actor):
            rows = self.ui.combatants
            rows.scrollTo(rows.grid.index([one.id for one in fight.combatants].index(self._actor), 0))

    def _show_options(self, fight: Fight) -> None:
        ui, rules, turn = self.ui, self._rules, fight.find(fight.turn)
        ui.layers.choose(fight.layer)
        for layer, (_, about) in zip(Layer, reminders.layers(rules), strict=True):
            ui.layers.chips[layer].setChecked(layer <= fight.layer)
            plain.allow(
                ui.layers.chips[layer], "Layers are added one at a time." if layer > fight.layer + 1 else None, about
            )
        for switch, on, shown in (
            (ui.hardcore, fight.hardcore, fight.layer >= Layer.AP),
            (ui.reactions, fight.free_reactions, True),
        ):
            switch.setChecked(on)
            switch.setVisible(shown)
        ui.options.setEnabled(fight.ending is None)
        if ending := fight.ending or fight.outcome:
            heroes = {one.side for one in fight.combatants if one.player}
            lost = ending.kind != "win-win" and heroes and ending.winner not in heroes
            ui.status.show_state(verdict(ending)[:60], "bad" if lost else "good")
        elif fight.round and fight.layer >= Layer.TURNS and turn:
            ui.status.show_state(f"Round {fight.round} · {turn.name[:30]}’s turn")
        else:
            ui.status.show_state("Anyone may act" if fight.round else "Being prepared", "plain")

    def _show_fight(self, fight: Fight) -> None:
        ui, board = self.ui, board_of(self.reader, fight)
        sheets = {one.id: conflict_mustering.standing_of(self.campaign, one) for one in fight.combatants if one.player}
        wounds = {key: sheet.wounds for key, sheet in sheets.items() if sheet}
        ui.combatants.show_board(board, rows_of(fight, fight.find(self._actor), wounds), self._target)
        for button in (ui.edit, ui.earlier, ui.later, ui.remove, ui.give_turn):
            why_not = None if self._target else "Click a combatant first."
            plain.allow(button, "It is over." if fight.ending else why_not, button.accessibleName())
        for widget in (ui.earlier, ui.later):
            widget.setVisible(fight.layer >= Layer.TURNS)
        ui.give_turn.setVisible(fight.under_way and fight.layer >= Layer.TURNS)
        for shown in (ui.card, ui.closing, ui.latecomer):
            shown.setVisible(fight.under_way)
        theme.mark(ui.end, "role", "primary" if fight.outcome else "")
        ui.prepared.setVisible(not fight.under_way)
        # In play a row has a button too, and without turns it has two.
        buttons = (2 if fight.layer == Layer.SIMPLE else 1) if fight.under_way else 0
        ui.combatants.setMinimumWidth(theme.em(16 + 2.5 * buttons))
        if not fight.under_way:
            self._show_prepared(fight)
        elif who := fight.find(self._actor):
            standing = conflict_mustering.standing_of(self.campaign, who) if who.from_sheet else None
            pools = pools_of(standing, self._rules, who.rank) if standing else None
            ui.card.show_fight(fight, self._rules, who.id, self._target or None, pools)
        self._show_middle(fight, board)

    def _show_prepared(self, fight: Fight) -> None:
        ui, chosen = self.ui, fight.find(self._target)
        ui.prepared_caption.setText("How it ended" if fight.ending else "Before the first blow")
        ui.ranking.setVisible(bool(chosen and not chosen.player and not fight.ending))
        if chosen:
            ui.ranked.setText(f"The rank of {chosen.name}")
            ui.ranks.choose(chosen.rank)
            ui.rank_about.setText(f"{chosen.most} Resilience, and {chosen.best_pool}d20 at best")
        if fight.ending:
            last = accounts.read_account(self.campaign, self._seen.id, fight.told, 1)[-1:]
            ui.taught.setText("\n\n".join((*last, "The account is in the session’s log.")))
            ui.begin.setText("Set up another")
            plain.allow(ui.begin, None)
            return
        first, layers = (
            fight.find(self._actor),
            reminders.layers(self._rules)[max(0, fight.layer - 1) : fight.layer + 1],
        )
        ui.begin.setText("Begin")
        plain.allow(ui.begin, turns.why_no_beginning(fight), "Click another combatant to make them the aggressor.")
        opening = [f"{first.name[:40]} strikes first."] if first else []
        ui.taught.setText("\n\n".join([*(f"{name}. {about}" for name, about in layers), *opening]))

    def _show_middle(self, fight: Fight, board: Board) -> None:
        ui, mapped = self.ui, fight.layer >= Layer.MOVEMENT
        joining = fight.ending is None and (not fight.round or ui.latecomer.isChecked())
        if joining:
            ui.joining.show_fight(fight)
        ui.joining_card.setVisible(joining)
        ui.account_card.setVisible(not joining)
        ui.stage_card.setVisible(not (joining and mapped))
        ui.stage.show_board(board, low=mapped)
        ui.middle.setStretchFactor(ui.stage_card, 0 if mapped else 3)
        ui.account_caption.setVisible(not mapped)
        ui.map_card.setVisible(mapped)
        if mapped:
            ui.map.tool = None if fight.ending else ui.tools.value
            for widget in (ui.tools, ui.legend):
                widget.setVisible(not fight.ending)
            ui.legend.setText(_TOOLS[ui.map.tool][1])
            ui.map.show_board(board, partial(self._reach, fight), self._actor, self._target)

    def _reach(self, fight: Fight, key: int) -> Reach:
        rules, who = self._rules, fight[key]
        if not fight.under_way or fight.outcome or moves.why_unable(fight, who, rules):
            return Reach()
        weapon = self.ui.card.ui.weapon.value if who.id == self._actor else None
        attack = Move("attack", who.id, approach=moves.opportunity(0, 0, rules).approach, weapon=weapon)
        return Reach(ground.walks(fight, who.at, moves.reach_of(fight, who, rules)), *moves.ranges(who, attack, rules))

    def _explain(self, button: Button, key: int) -> str:
        fight, rules = self._seen.fight, self._rules
        if button == "act":
            return f"{fight[key].name} acts next"
        move = self.ui.card.best_attack(fight, rules, key)
        approach, odds = rules.approach(move.approach), odds_words(moves.aim_of(fight, move, rules), "Stress")
        assert approach
        return moves.why_not(fight, move, rules) or f"{fight[move.who].name}’s best attack: {approach.name} {odds}"

    def _push(self, button: Button, key: int) -> None:
        if button == "act":
            self._actor, self._target = key, 0
            self.workspace.refresh()
            self.ui.card.take_focus()
        else:
            self._target = key
            self._play(self.ui.card.best_attack(self._seen.fight, self._rules, key))

    def _pick(self, key: int) -> None:
        self._target = key
        self.workspace.refresh()

    def _next_target(self) -> None:
        if self.conflict and self.conflict.fight.find(self._actor):
            self._pick(attention.next_target(self.conflict.fight, Attention(self._actor, self._target)))
            self.ui.card.take_focus()

    def _adjust(self) -> None:
        self._actor = self.ui.card.ui.actor.value or self._actor
        self.workspace.refresh()

    def _join(self, who: list[str] | str, side: str) -> None:
        if not isinstance(who, str):
            self._do(conflicts.add_characters, who, side)
        elif self._do(conflicts.add_typed, who, side):
            self.ui.joining.ui.typed.clear()

    def _play(self, move: Move) -> None:
        seen = self._seen

        def verb(campaign: Campaign, dice: throwing.Dice) -> None:
            conflicts.make_move(campaign, seen, move, dice)
            self.workspace.shifted.emit()
            # The caret stays for the next creative act, and the map's cursor for the next step.
            stepping = self.ui.map.hasFocus() and move.kind == "move" and not self.ui.card.usual_answer
            if not (move.kind == "create" or stepping):
                self.take_focus()

        if self.ui.real_dice.isChecked():
            with_real_dice(self.workspace, verb)
        else:
            self.workspace.attempt(verb, throwing.thrown(self.workspace.dice))

    def _drop(self, key: int, square: Square) -> None:
        fight, move, place = (
            self._seen.fight,
            Move("move", key, to=square, together=key == self._actor and self.ui.card.ui.together.isChecked()),
            partial(self._do, conflicts.overrule, key, at=square),
        )
        if not fight.round:
            place()
        elif reason := moves.why_not(fight, move, self._rules):
            self.workspace.refuse(
                Refusal(reason), *([("Put them there anyway", place)] if fight.is_free(square) else [])
            )
        else:
            self._play(move)

    def _fill_menu(self) -> None:
        fill_more(self._menu, self.workspace, self.conflict, lambda: self.take_files(choose_picture(self)))

    def take_files(self, paths: Sequence[Path]) -> bool:
        pictures = [path for path in paths if path.suffix.lower() in SUFFIXES and self.ui.map.isVisible()]
        for picture in pictures[:1]:
            prepare_picture(self.workspace, picture, LONGEST_ILLUSTRATION, partial(self._do, conflicts.set_background))
        return bool(pictures)
