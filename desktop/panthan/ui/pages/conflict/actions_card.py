"""What can be done now: the actor's moves against the target, or the reactions that are waiting."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from panthan.rules.conflict import moves
from panthan.rules.conflict.moves import Aim, Kind, Move
from panthan.rules.conflict.play import verdict
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import Fight, Layer, feet_between
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count, percent
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.pages.conflict.forms.conflict_actions import Ui_ConflictActions

_MOST_BUTTONS = 5
_WEAPONS = {"melee": "Melee", "projectile": "Projectile weapon", "improvised": "Improvised projectile"}


def _odds(aim: Aim, what: str) -> str:
    dice = "lower of 2d20" if aim.lower_of_two else f"{aim.dice}d20"
    return f"{dice}{' ↓' * aim.disadvantage} · {percent(aim.chance)} · {float(aim.mean):.1f} {what}"


class ActionsCard(QFrame):
    moved = Signal(Move)
    #: The actor, the weapon or a switch has changed.
    adjusted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        ui = self.ui = Ui_ConflictActions()
        ui.setupUi(self)
        self._attacks: dict[str, QPushButton] = {}
        self._helpers: dict[int, QPushButton] = {}
        self._offered: list[tuple[str, Move]] = []
        self._moves: dict[QPushButton, Move] = {}
        self._acting: tuple[int, int] | None = None
        for signal in (ui.actor.activated, ui.weapon.activated, ui.hindered.clicked, ui.collaborate.clicked):
            signal.connect(self.adjusted)
        for button in (ui.heal, ui.pass_turn, ui.concede):
            self._wire(button)
        self._others = QMenu(self)
        self._others.aboutToShow.connect(self._fill_others)
        ui.others.setMenu(self._others)
        ui.creative.setMaxLength(LONGEST_SENTENCE)
        ui.creative.returnPressed.connect(self._create)

    def _wire(self, button: QPushButton) -> QPushButton:
        button.clicked.connect(lambda: self.moved.emit(self._moves[button]))
        return button

    def _fill_others(self) -> None:
        self._others.clear()
        for words, move in self._offered[_MOST_BUTTONS:]:
            self._others.addAction(plain.on_button(words), partial(self.moved.emit, move))

    def _create(self) -> None:
        if words := self.ui.creative.text().strip():
            self.moved.emit(replace(self._move, kind="create", words=words))

    def take_focus(self) -> bool:
        """Only for an attack or what is waiting: a habitual Space must never heal a foe, or concede."""
        buttons = (*self._attacks.values(), self.usual_answer)
        if first := next((one for one in buttons if one and one.isVisible() and one.isEnabled()), None):
            first.setFocus()
        return first is not None

    @property
    def usual_answer(self) -> QPushButton | None:
        """The first button for what is waiting, such as Roll Impact."""
        waiting = (one for one in self.ui.waiting.findChildren(QPushButton) if one in self._moves and one.isVisible())
        return next(waiting, None)

    def forget(self) -> None:
        """What was typed and switched on belongs to another conflict."""
        self._acting = None

    def attack(self, place: int) -> None:
        for button in list(self._attacks.values())[place : place + 1]:
            if button.isVisible():
                button.click()

    def show_fight(self, fight: Fight, rules: ConflictRules, actor: int, target: int | None) -> None:
        ui, (prompt, offers) = self.ui, self._waiting(fight, rules)
        ui.prompt.setText(prompt)
        ui.waiting.setVisible(bool(prompt))
        ui.acting.setVisible(not prompt)
        if offers != self._offered:
            for old in ui.waiting.findChildren(QPushButton):
                self._moves.pop(old, None)
            empty(ui.offers)
            self._offered = offers
            buttons = [
                plain.button(words, "" if place else "primary")
                for place, (words, _) in enumerate(offers[:_MOST_BUTTONS])
            ]
            for button, (_, move) in zip(buttons, offers, strict=False):
                self._moves[self._wire(button)] = move
                ui.offers.addWidget(button)
                button.show()
            ui.others.setVisible(len(offers) > _MOST_BUTTONS)
            ui.others.setText(f"{len(offers) - _MOST_BUTTONS} more who can")
            chain_focus(ui.waiting, [*buttons, ui.others])
        if not prompt:
            self._show_actions(fight, rules, actor, target)

    def _waiting(self, fight: Fight, rules: ConflictRules) -> tuple[str, list[tuple[str, Move]]]:
        cost, possible = (
            f" ({rules.cost} AP)" if fight.layer >= Layer.AP else "",
            moves.reactions(fight, rules),
        )
        if blow := fight.blow:
            offers = [
                (f"{fight[m.who].name[:24]} {'dodges' if m.kind == 'dodge' else 'takes the hit'}{cost}", m)
                for m in possible
            ]
            prompt = (
                f"{fight[blow.attacker].name} hits {fight[blow.target].name} with {count(blow.hits, 'die', 'dice')}."
            )
            return f"{prompt} Does anyone react?", [("Roll Impact", Move("impact", blow.attacker)), *offers]
        if opening := fight.opening:
            offers = [
                (f"{fight[m.who].name[:20]} attacks{cost} · {percent(moves.aim_of(fight, m, rules).chance)}", m)
                for m in possible
            ]
            return f"{fight[opening.mover].name} is leaving an enemy’s reach.", [
                ("Let them go", Move("let go", opening.mover)),
                *offers,
            ]
        if outcome := fight.outcome:
            return f"{verdict(outcome)}.", []
        if fight.save_due:
            return f"{fight[fight.turn].name} is Burnt Out.", [("Make the death save", Move("save", fight.turn))]
        return "", []

    def _show_actions(self, fight: Fight, rules: ConflictRules, actor: int, target: int | None) -> None:
        ui, who, foe, mapped = self.ui, fight[actor], fight.find(target), fight.layer >= Layer.MOVEMENT
        fresh, self._acting = self._acting != (actor, fight.told), (actor, fight.told)
        ui.actor.offer({one.id: one.name for one in fight.combatants if fight.takes_turns(one) or one is who}, actor)
        ui.weapon.offer(_WEAPONS, who.weapon if fresh else ui.weapon.value)
        ui.weapon.setVisible(mapped)
        if fresh:
            ui.creative.clear()
            ui.hindered.setChecked(False)
        apart = f", {feet_between(who.at, foe.at)} ft away" if foe and mapped and foe is not who else ""
        ui.target.setText(f"Target: {foe.name}{apart}" if foe else "Click a target, or press T")
        self._show_helpers({one.id: one.name for one in moves.helpers_for(fight, who, rules)}, fresh)
        helpers = tuple(key for key, one in self._helpers.items() if one.isChecked() and ui.collaborate.isChecked())
        move = self._move = Move("attack", actor, target, "", ui.weapon.value, ui.hindered.isChecked(), helpers)
        if list(self._attacks) != [one.key for one in rules.approaches]:
            empty(ui.attacks)
            self._attacks = {one.key: self._wire(plain.button("", "move")) for one in rules.approaches}
            for button in self._attacks.values():
                ui.attacks.addWidget(button)
            chain_focus(ui.attack_box, self._attacks.values())
        reasons = []
        for approach in rules.approaches:
            attack = replace(move, approach=approach.key)
            aim, button = moves.aim_of(fight, attack, rules), self._attacks[approach.key]
            button.setText(plain.on_button(f"{approach.name[:14]}  {_odds(aim, 'Stress')}"))
            button.setAccessibleName(f"{approach.name} attack")
            button.setAccessibleDescription(button.text())
            about = (
                f"To {approach.verb}, against {aim.threshold}{', at Disadvantage' * aim.disadvantage}: the chance to "
                "hit, and the mean Stress"
            )
            reasons.append(self._offer(button, fight, attack, rules, about))
        heal = replace(move, kind="heal", target=target if foe and foe.side == who.side else actor)
        ui.heal.setText(
            plain.on_button(
                f"Heal {fight[heal.target or 0].name[:16]} · {percent(moves.aim_of(fight, heal, rules).chance)}"
            )
        )
        self._offer(ui.heal, fight, heal, rules, _odds(moves.aim_of(fight, heal, rules), "Resilience"))
        plain_moves: tuple[tuple[QPushButton, Kind, str], ...] = (
            (ui.pass_turn, "pass", "End the turn (P). Any AP that are left can be used for reactions."),
            (ui.concede, "concede", f"{who.name} gives up."),
        )
        for button, kind, about in plain_moves:
            self._offer(button, fight, Move(kind, actor), rules, about)
        ui.pass_turn.setVisible(fight.layer >= Layer.TURNS)
        plain.allow(ui.creative, moves.why_not(fight, replace(move, kind="create"), rules))
        ui.why_not.setText(why := next(filter(None, reasons), "") if foe else "")
        ui.why_not.setVisible(bool(why))

    def _show_helpers(self, able: dict[int, str], fresh: bool) -> None:
        ui = self.ui
        ui.collaborate.setChecked(ui.collaborate.isChecked() and bool(able) and not fresh)
        plain.allow(
            ui.collaborate, None if able else "No ally can act now.", "Each ally who joins in adds to the pool."
        )
        wanted = able if ui.collaborate.isChecked() else {}
        if list(wanted) != list(self._helpers):
            self._helpers = {key: chip(name[:18]) for key, name in wanted.items()}
            for one in self._helpers.values():
                one.clicked.connect(self.adjusted)
            ui.helpers.fill(self._helpers.values())
        ui.helpers.setVisible(bool(wanted))

    def _offer(self, button: QPushButton, fight: Fight, move: Move, rules: ConflictRules, about: str) -> str | None:
        self._moves[button], reason = move, moves.why_not(fight, move, rules)
        plain.allow(button, reason, about)
        return reason
