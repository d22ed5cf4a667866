"""What can be done now: the actor's moves against the target, or the reactions that are waiting."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from panthan.rules.conflict import ground, moves
from panthan.rules.conflict.moves import Kind, Move
from panthan.rules.conflict.pools import Pools
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import Combatant, Fight, Layer, Weapon, feet_between
from panthan.rules.conflict.words import verdict
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count, percent
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.pages.conflict.attack_button import AttackButton, odds_words
from panthan.ui.pages.conflict.forms.conflict_actions import Ui_ConflictActions

_MOST_BUTTONS, _MOST_NEEDED = 5, 6
_WEAPONS: dict[Weapon, str] = {
    "melee": "Melee",
    "projectile": "Projectile weapon",
    "improvised": "Improvised projectile",
}


def _weapon_words(who: Combatant, kind: Weapon, pools: Pools | None) -> str:
    name = pools.arms[kind].name if pools and pools.arms and kind != "improvised" else _WEAPONS[kind]
    return f"{name} · {who.arms[kind]}d20" if kind in who.arms else name


def _whereabouts(fight: Fight, who: Combatant, foe: Combatant) -> str:
    if fight.layer < Layer.MOVEMENT or foe is who:
        return ""
    return f", {feet_between(who.at, foe.at)} ft{', in cover' if ground.in_cover(fight, foe.at, who.at) else ' away'}"


class ActionsCard(QFrame):
    moved = Signal(Move)
    #: The actor, the weapon or a switch has changed.
    adjusted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        ui = self.ui = Ui_ConflictActions()
        ui.setupUi(self)
        self._attacks: dict[str, AttackButton] = {}
        self._helpers: dict[int, QPushButton] = {}
        self._offered: list[tuple[str, Move]] = []
        self._moves: dict[QPushButton, Move] = {}
        self._acting: tuple[int, int] | None = None
        #: By combatant, the weapon that the GM has put in their hand.
        self._held: dict[int, Weapon] = {}
        ui.weapon.activated.connect(lambda: self._held.update({self._move.who: ui.weapon.value}))
        for picker in (ui.actor, ui.weapon, ui.way, ui.needed):
            picker.activated.connect(self.adjusted)
        for switch in (ui.hindered, ui.collaborate, ui.together):
            switch.clicked.connect(self.adjusted)
        for button in (ui.heal, ui.dodge, ui.pass_turn, ui.concede):
            self._wire(button)
        self._others = QMenu(self)
        self._others.aboutToShow.connect(self._fill_others)
        ui.others.setMenu(self._others)
        ui.creative.setMaxLength(LONGEST_SENTENCE)
        ui.creative.returnPressed.connect(self._create)
        ui.creative.textChanged.connect(lambda words: ui.rolling.setVisible(bool(words)))
        ui.rolling.hide()
        for picker in (ui.way, ui.needed):
            picker.activated.connect(lambda: ui.creative.setFocus())

    def _wire(self, button: QPushButton) -> QPushButton:
        button.clicked.connect(lambda: self.moved.emit(self._moves[button]))
        return button

    def _fill_others(self) -> None:
        self._others.clear()
        for words, move in self._offered[_MOST_BUTTONS:]:
            self._others.addAction(plain.on_button(words), partial(self.moved.emit, move))

    def _create(self) -> None:
        if words := self.ui.creative.text().strip():
            self.moved.emit(replace(self._creative, words=words))

    def best_attack(self, fight: Fight, rules: ConflictRules, target: int) -> Move:
        """With all that is switched on here."""
        move = replace(self._move, target=target, weapon=self._held.get(self._move.who))
        return moves.best_attack(fight, move, rules)

    def take_focus(self) -> bool:
        """Only for the best attack or what is waiting: a habitual Space must never heal a foe, or concede."""
        buttons = (*sorted(self._attacks.values(), key=lambda one: -one.share), self.usual_answer)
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
        self._acting, self._held = None, {}

    def attack(self, place: int) -> None:
        for button in list(self._attacks.values())[place : place + 1]:
            if button.isVisible():
                button.click()

    def press(self, kind: Kind) -> None:
        """The button for such a move, whether it is the actor's or an answer to what is waiting."""
        if button := next((one for one, move in self._moves.items() if move.kind == kind and one.isVisible()), None):
            button.click()

    def show_fight(
        self, fight: Fight, rules: ConflictRules, actor: int, target: int | None, pools: Pools | None
    ) -> None:
        """`pools` are those of the actor's sheet, if they follow one."""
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
            self._show_actions(fight, rules, fight[actor], fight.find(target), pools)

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
            prompt += f" {fight[blow.target].name} has {fight[blow.target].resilience} Resilience left."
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

    def _show_actions(
        self, fight: Fight, rules: ConflictRules, who: Combatant, foe: Combatant | None, pools: Pools | None
    ) -> None:
        ui, target = self.ui, foe.id if foe else None
        fresh, self._acting = self._acting != (who.id, fight.told), (who.id, fight.told)
        ui.actor.offer({one.id: one.name for one in fight.combatants if fight.takes_turns(one) or one is who}, who.id)
        if fresh:
            ui.creative.clear()
            ui.hindered.setChecked(False)
        ui.target.setText(f"Target: {foe.name}{_whereabouts(fight, who, foe)}" if foe else "Click a target, or press T")
        self._show_helpers({one.id: one.name for one in moves.helpers_for(fight, who, rules)}, fresh)
        helpers = tuple(key for key, one in self._helpers.items() if one.isChecked() and ui.collaborate.isChecked())
        goons = 1 + sum(fight.on_turn(one) and not moves.why_unable(fight, one, rules) for one in fight.fellows(who))
        ui.together.setText(f"{goons} Goons act together")
        ui.together.setVisible(goons > 1)
        weapon = self._held.get(who.id) or moves.usual_weapon(fight, who, target, rules)
        ui.weapon.offer({kind: _weapon_words(who, kind, pools) for kind in _WEAPONS}, weapon)
        ui.weapon.setVisible(fight.layer >= Layer.MOVEMENT or bool(who.arms and who.shoots))
        together = goons > 1 and ui.together.isChecked()
        self._move = Move("attack", who.id, target, "", weapon, ui.hindered.isChecked(), helpers, together=together)
        self._show_attacks(fight, rules, pools)
        self._show_creative(fight, rules, fresh)
        self._show_others(fight, rules, foe if foe and foe.side == who.side else who)

    def _show_attacks(self, fight: Fight, rules: ConflictRules, pools: Pools | None) -> None:
        ui = self.ui
        if list(self._attacks) != [one.key for one in rules.approaches]:
            empty(ui.attacks)
            self._attacks = {one.key: AttackButton() for one in rules.approaches}
            for button in self._attacks.values():
                ui.attacks.addWidget(self._wire(button))
            chain_focus(ui.attack_box, self._attacks.values())
        attacks = [replace(self._move, approach=one.key) for one in rules.approaches]
        aims, reasons = [moves.aim_of(fight, attack, rules) for attack in attacks], []
        best = max(aim.mean for aim in aims)
        for number, (approach, attack, aim) in enumerate(zip(rules.approaches, attacks, aims, strict=True), 1):
            button = self._attacks[approach.key]
            button.show_aim(approach.name, aim, float(aim.mean / best))
            hindered = ", at Disadvantage" if aim.disadvantage else ""
            about = f"To {approach.verb} ({number}), against {aim.threshold}{hindered}: "
            about += "the chance to hit, and the mean Stress"
            if pools:
                pool = pools.arms[ui.weapon.value] if approach is rules.armed else pools.ways[approach.key]
                about += f"\n{pool.dice}d20: {pool.sum}"
            reasons.append(self._offer(button, fight, attack, rules, about))
        ui.why_not.setText(why := next(filter(None, reasons), "") if self._move.target else "")
        ui.why_not.setVisible(bool(why))

    def _show_creative(self, fight: Fight, rules: ConflictRules, fresh: bool) -> None:
        ui, act = self.ui, replace(self._move, kind="create", target=None, together=False)
        aims = {one.key: moves.aim_of(fight, replace(act, approach=one.key), rules) for one in rules.approaches}
        ways = {one.key: f"{one.name} {aims[one.key].dice}d20" for one in rules.approaches}
        ui.way.offer({"": "No roll", **ways}, ui.way.value if not fresh and ui.way.value in ways else "")
        aim = aims.get(ui.way.value)
        possible = range(1, min(aim.dice, _MOST_NEEDED) + 1) if aim else ()
        chances = {number: f"Needs {number} · {float(aim.chance_of(number)):.0%}" for number in possible if aim}
        ui.needed.offer(chances, ui.needed.value if ui.needed.value in chances else 1)
        ui.needed.setVisible(aim is not None)
        self._creative = replace(act, approach=ui.way.value, needed=ui.needed.value or 1)
        plain.allow(ui.creative, moves.why_not(fight, act, rules))

    def _show_others(self, fight: Fight, rules: ConflictRules, patient: Combatant) -> None:
        ui, who = self.ui, fight[self._move.who]
        heal = replace(self._move, kind="heal", target=patient.id, together=False)
        aim = moves.aim_of(fight, heal, rules)
        ui.heal.setText(plain.on_button(f"Heal {patient.name[:16]} · {percent(aim.chance)}"))
        self._offer(ui.heal, fight, heal, rules, odds_words(aim, "Resilience"))
        plain_moves: tuple[tuple[QPushButton, Kind, str], ...] = (
            (ui.dodge, "dodge", f"Lessen the first hit that {who.name} suffers before their next turn (D)."),
            (ui.pass_turn, "pass", "End the turn (P). Any AP that are left can be used for reactions."),
            (ui.concede, "concede", f"{who.name} gives up."),
        )
        for button, kind, about in plain_moves:
            self._offer(
                button, fight, Move(kind, who.id, together=self._move.together and kind == "pass"), rules, about
            )
        ui.dodge.setVisible(fight.has_reactions)
        ui.pass_turn.setVisible(fight.layer >= Layer.TURNS)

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
