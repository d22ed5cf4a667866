"""The Conflict page. Its subject is a conflict's id."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QMenu

from panthan.campaign import accounts, conflicts, routes
from panthan.campaign.conflict_view import board_of
from panthan.campaign.conflicts import Conflict
from panthan.errors import Refusal
from panthan.model.portrait import LONGEST_ILLUSTRATION, SUFFIXES
from panthan.model.standard_rules import conflict_rules
from panthan.rules import throwing
from panthan.rules.conflict import attention, moves, reminders, turns
from panthan.rules.conflict.attention import Attention
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.play import verdict
from panthan.rules.conflict.state import Combatant, Fight, Layer, Square
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import ENTER
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.conflict import dialogs
from panthan.ui.pages.conflict.forms.conflict import Ui_Conflict
from panthan.ui.pages.conflict.views import Reach
from panthan.ui.parts.portrait import choose_picture, prepare_picture
from panthan.ui.parts.real_dice import with_real_dice


class ConflictPage(Page):
    watches = ("campaign", "games", "summaries")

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
        ui.players.clicked.connect(workspace.players_wanted)
        ui.layers.offer(
            {layer: ("+ " if layer else "") + name for layer, name in zip(Layer, reminders.LAYERS, strict=True)}
        )
        ui.layers.picked.connect(lambda: self._do(conflicts.rearrange, layer=ui.layers.value))
        ui.hardcore.clicked.connect(lambda on: self._do(conflicts.rearrange, hardcore=on))
        ui.reactions.clicked.connect(lambda on: self._do(conflicts.rearrange, free_reactions=on))
        ui.combatants.chosen.connect(lambda key: self._pick(int(key)))
        ui.combatants.doubleClicked.connect(ui.edit.click)
        ui.combatants.placeholder = "Add the party, then their enemies."
        ui.map.picked.connect(self._pick)
        ui.map.dropped.connect(self._drop)
        ui.account.setFont(theme.font())
        ui.account.placeholder = "The account of the conflict writes itself here."
        ui.joining.added.connect(self._join)
        ui.joining.bind(workspace)
        ui.latecomer.clicked.connect(workspace.refresh)
        ui.card.moved.connect(self._play)
        ui.card.adjusted.connect(self._adjust)
        ui.begin.clicked.connect(self._begin)
        ui.edit.clicked.connect(lambda: dialogs.edit_combatant(workspace, self._seen, self._target))
        ui.point.clicked.connect(lambda: dialogs.spend_point(workspace, self._seen, self._target))
        ui.end.clicked.connect(lambda: dialogs.close(workspace, self._seen))
        ui.remove.clicked.connect(lambda: self._do(conflicts.remove, self._target))
        ui.give_turn.clicked.connect(lambda: self._do(conflicts.rearrange, turn=self._target))
        for button, by, keys in ((ui.earlier, -1, "Ctrl+Up"), (ui.later, 1, "Ctrl+Down")):
            button.clicked.connect(lambda _checked=False, by=by: self._do(conflicts.reorder, self._target, by))
            QShortcut(keys, ui.combatants, button.click, context=Qt.ShortcutContext.WidgetShortcut)
        for place in range(6):
            QShortcut(str(place + 1), self, partial(ui.card.attack, place), autoRepeat=False)
        QShortcut("T", self, self._next_target)
        QShortcut(
            "P",
            self,
            lambda: ui.card.ui.pass_turn.click() if ui.card.ui.pass_turn.isVisible() else None,
            autoRepeat=False,
        )
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        ui.more.setMenu(self._menu)

    @property
    def _seen(self) -> Conflict:
        assert self.conflict
        return self.conflict

    def _do(self, verb: Callable[..., object], *arguments: Any, **more: Any) -> bool:
        done = self.workspace.attempt(verb, self._seen, *arguments, **more)
        if not done:
            self.workspace.refresh()
        return done

    def _begin(self) -> None:
        if self._seen.fight.ending:
            self.workspace.attempt(self._new)
        elif self._do(conflicts.begin, self._actor):
            self.take_focus()

    def _new(self, campaign: Campaign) -> None:
        self.workspace.go(routes.conflict(conflicts.new_conflict(campaign).id))

    def take_focus(self) -> None:
        ui = self.ui
        if self.conflict and self.conflict.fight.under_way:
            if not ui.card.take_focus():
                (ui.end if self.conflict.fight.outcome else ui.combatants).setFocus()
        else:
            starts = (ui.joining.ui.party, ui.joining.ui.typed, ui.begin, ui.first)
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
            self._show_account(self.conflict)

    def _forget(self) -> None:
        """Combatants are numbered afresh in each conflict, so nothing that was chosen in one applies to the next."""
        self._actor = self._target = 0
        self.ui.card.forget()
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
        ui, rules, turn = self.ui, conflict_rules(self.campaign.rules()), fight.find(fight.turn)
        ui.layers.choose(fight.layer)
        for layer, (_, about) in zip(Layer, reminders.layers(rules), strict=True):
            ui.layers.chips[layer].setChecked(layer <= fight.layer)
            plain.allow(
                ui.layers.chips[layer], "Layers are added one at a time." if layer > fight.layer + 1 else None, about
            )
        for switch, on, shown in (
            (ui.hardcore, fight.hardcore, fight.layer >= Layer.AP),
            (ui.reactions, fight.free_reactions, fight.layer < Layer.AP),
        ):
            switch.setChecked(on)
            switch.setVisible(shown)
        ui.options.setEnabled(fight.ending is None)
        if ending := fight.ending or fight.outcome:
            ui.status.show_state(verdict(ending)[:60], "good")
        elif fight.round and fight.layer >= Layer.TURNS and turn:
            ui.status.show_state(f"Round {fight.round} · {turn.name[:30]}’s turn")
        else:
            ui.status.show_state("Anyone may act" if fight.round else "Being prepared", "plain")

    def _show_fight(self, fight: Fight) -> None:
        ui, rules, board = self.ui, conflict_rules(self.campaign.rules()), board_of(self.reader, fight)
        ui.combatants.show_board(board, {one.id: self._about(fight, one) for one in fight.combatants}, self._target)
        ui.joining.show_sides(fight)
        ui.joining.setVisible(fight.ending is None and (not fight.round or ui.latecomer.isChecked()))
        for button in (ui.edit, ui.earlier, ui.later, ui.remove, ui.give_turn):
            plain.allow(
                button,
                "It is over." if fight.ending else None if self._target else "Click a combatant first.",
                button.accessibleName(),
            )
        for widget in (ui.earlier, ui.later):
            widget.setVisible(fight.layer >= Layer.TURNS)
        ui.give_turn.setVisible(fight.under_way and fight.layer >= Layer.TURNS)
        for shown in (ui.card, ui.closing, ui.latecomer):
            shown.setVisible(fight.under_way)
        theme.mark(ui.end, "role", "primary" if fight.outcome else "")
        ui.prepared.setVisible(not fight.under_way)
        ui.prepared_caption.setText("How it ended" if fight.ending else "Before the first blow")
        if fight.under_way and self._actor:
            ui.card.show_fight(fight, rules, self._actor, self._target or None)
        elif fight.ending:
            ui.taught.setText(
                "\n\n".join(
                    filter(
                        None, (f"{verdict(fight.ending)}.", fight.ending.fate, "The account is in the session’s log.")
                    )
                )
            )
            ui.begin.setText("Set up another")
            plain.allow(ui.begin, None)
        else:
            first = fight.find(self._actor)
            ui.begin.setText(plain.on_button(f"Begin: {first.name[:22]} strikes first") if first else "Begin")
            plain.allow(ui.begin, turns.why_no_beginning(fight), "Click another combatant to make them the aggressor.")
            ui.taught.setText(
                "\n\n".join(
                    f"{name}. {about}"
                    for name, about in reminders.layers(rules)[max(0, fight.layer - 1) : fight.layer + 1]
                )
            )
        ui.map_card.setVisible(fight.layer >= Layer.MOVEMENT)
        if fight.layer >= Layer.MOVEMENT:
            ui.map.show_board(board, partial(self._reach, fight), self._actor, self._target)

    def _reach(self, fight: Fight, key: int) -> Reach:
        rules, who = conflict_rules(self.campaign.rules()), fight[key]
        if not fight.under_way or moves.why_unable(fight, who, rules):
            return Reach()
        weapon = self.ui.card.ui.weapon.value if who.id == self._actor else None
        attack = Move("attack", who.id, approach=moves.opportunity(0, 0, rules).approach, weapon=weapon)
        return Reach(moves.reach_of(fight, who, rules), *moves.ranges(who, attack, rules))

    def _about(self, fight: Fight, who: Combatant) -> str:
        if not fight.takes_turns(who):
            return who.side
        facts = ([f"{who.ap} AP"] if fight.layer >= Layer.AP else []) + (
            [f"{who.feet} ft"] if fight.layer >= Layer.MOVEMENT else []
        )
        if fight.hardcore and fight.burnt_out(who):
            facts.insert(0, "stable" if who.stable else f"{who.saves}✓ {who.failures}✗")
        return " · ".join((*facts, who.side))

    def _show_account(self, conflict: Conflict) -> None:
        markup, lines = Markup(), accounts.read_account(self.campaign, conflict.id, conflict.fight.told, 25)[::-1]
        html = (
            f"<b>{escape(line)}</b>" if not place else markup.quiet(line) if place > 2 else escape(line)
            for place, line in enumerate(lines)
        )
        self.ui.account.show_html(markup.lines(html, 4), markup)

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
        if self._do(conflicts.add_typed if isinstance(who, str) else conflicts.add_characters, who, side):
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
            Move("move", key, to=square),
            partial(self._do, conflicts.overrule, key, at=square),
        )
        if not fight.round:
            place()
        elif reason := moves.why_not(fight, move, conflict_rules(self.campaign.rules())):
            self.workspace.refuse(
                Refusal(reason), *([("Put them there anyway", place)] if not fight.occupant(square) else [])
            )
        else:
            self._play(move)

    def _fill_menu(self) -> None:
        menu, workspace, seen = self._menu, self.workspace, self.conflict
        menu.clear()
        if seen and not seen.fight.ending:
            menu.addAction("Name, round and size of the map…", partial(dialogs.edit_conflict, workspace, seen))
            if seen.fight.layer >= Layer.MOVEMENT:
                menu.addAction("Choose a picture for the map…", lambda: self.take_files(choose_picture(self)))
            if seen.fight.picture:
                menu.addAction("Remove the picture", partial(self._do, conflicts.set_background, None))
        menu.addAction("The Conflict’s numbers…", partial(dialogs.edit_rules, workspace))
        menu.addAction("Print the rules and a tracker…", partial(workspace.go, routes.printing("conflict")))
        if seen:
            menu.addAction("Delete this conflict", self._delete)

    def _delete(self) -> None:
        name = self._seen.fight.name
        if self._do(conflicts.delete_conflict):
            self.workspace.say_done(f"Deleted {name}.")

    def take_files(self, paths: Sequence[Path]) -> bool:
        pictures = [path for path in paths if path.suffix.lower() in SUFFIXES and self.ui.map.isVisible()]
        for picture in pictures[:1]:
            prepare_picture(self.workspace, picture, LONGEST_ILLUSTRATION, partial(self._do, conflicts.set_background))
        return bool(pictures)
