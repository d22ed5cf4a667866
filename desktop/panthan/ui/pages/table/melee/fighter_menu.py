"""All that one fighter can do, or have done to them, between rounds."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from panthan.campaign import melees, routes
from panthan.campaign.fight_odds import melee_bankings
from panthan.campaign.melee_context import MeleeContext
from panthan.rules import odds
from panthan.rules.dice import MOST_DICE
from panthan.rules.items import helping
from panthan.rules.melee import moves, pools, rounds
from panthan.rules.melee.clash import Action, Intent
from panthan.rules.melee.state import Fighter, Out
from panthan.rules.pool import rolling, usual_modifiers
from panthan.rules.words import percent, signed
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dice.bank_menu import BankMenu
from panthan.ui.parts.effect_dialog import PointDialog


class FighterMenu(QMenu):
    def __init__(self, workspace: Workspace, context: MeleeContext, key: int, parent: QWidget) -> None:
        super().__init__(parent, toolTipsVisible=True)
        self.aboutToHide.connect(self.deleteLater)
        self._workspace, self._context = workspace, context
        fighter = self._fighter = context.ahead.by_id[key]
        heading, name = QWidgetAction(self), plain.label(context.names[key][:40], "strong")
        name.setContentsMargins(14, 4, 14, 4)
        heading.setDefaultWidget(name)
        self.addAction(heading)
        if not fighter.out:
            self._offer_fighting()
            self._offer_shooting()
            self._offer_leaving()
        elif not fighter.out.fallen:
            self.addAction("Come back into the fight", self._verb(melees.bring_back, key))
        self.addSeparator()
        self._offer_banking()
        if not fighter.out:
            self._offer_dice()
        if who := context.character(key):
            self.addSeparator()
            skill = fighter.roller.skill if fighter.roller.skill in context.terms.rules.rating_names else None
            self.addAction(
                "Roll a check", partial(workspace.go, routes.check(who.id, skill or fighter.roller.attribute))
            )
            self.addAction(
                "Spend a Storyteller point…", lambda: PointDialog(workspace, spending=True, chosen=who.id).open()
            )
        if not fighter.has_rolled:
            self.addAction("Remove", self._verb(melees.remove, key))

    def _verb(self, verb: Callable[..., object], *arguments: Any, **more: Any) -> Callable[[], object]:
        workspace, seen = self._workspace, self._context.melee
        return lambda: workspace.attempt(verb, seen, *arguments, **more)

    def _opponents(self) -> list[tuple[int, str]]:
        context = self._context
        foes = context.ahead.standing(foe=not self._fighter.foe)
        return [(one.id, f"{plain.on_button(context.names[one.id], 40)}\t{context.left(one.id)}d") for one in foes]

    def _dice_to(self, action: Action) -> int:
        context, fighter = self._context, self._fighter
        pool = pools.with_losses(context.pool_for(fighter, action), fighter, context.terms, outnumbering=False)
        return min(pool.dice, MOST_DICE)

    def _offer_fighting(self) -> None:
        fighter, menu = self._fighter, self.addMenu("Fight")
        if fighter.intent:
            menu.addAction("Whoever is nearest", self._verb(melees.intend, fighter.id, None))
        for key, words in self._opponents():
            menu.addAction(words, self._verb(melees.move, fighter.id, key))
        menu.setEnabled(not menu.isEmpty())

    def _offer_shooting(self) -> None:
        context, fighter, dice = self._context, self._fighter, self._dice_to(Action.SHOOT)
        engaged, rules = fighter.id in context.facing, context.terms.rules
        menu = self.addMenu(f"{'Step back and shoot' if engaged else 'Shoot'} ({dice}d)")
        for key, words in self._opponents():
            ranges = menu.addMenu(words.replace("\t", " · "))
            for step in sorted(rules.rolling.ranges, key=lambda step: step.at):
                chance, intent = odds.success(dice, step.at, rules, fighter.banked), Intent(Action.SHOOT, key, step.at)
                label = f"{plain.on_button(step.name)}\thits {percent(chance)}"
                ranges.addAction(label, self._verb(melees.intend, fighter.id, intent))
        why_not = moves.why_no_stepping_back(context.ahead, fighter.id)
        menu.setEnabled(not (why_not or menu.isEmpty()))
        menu.menuAction().setToolTip(plain.tip(why_not or "A hit costs the target a die, and more for a good one."))

    def _offer_leaving(self) -> None:
        key, other = self._fighter.id, Intent(Action.OTHER)
        choices = (
            (f"Flee ({self._dice_to(Action.FLEE)}d)", "They are away if no foe beats their roll.", Intent(Action.FLEE)),
            ("Do something else", "They only defend: winning harms nobody.", other),
        )
        for words, tip, intent in choices:
            self.addAction(words, self._verb(melees.intend, key, intent)).setToolTip(tip)
        back = self.addAction("Stand back", self._verb(melees.intend, key, other, stepping_back=True))
        why_not = moves.why_no_stepping_back(self._context.ahead, key)
        back.setEnabled(not why_not)
        back.setToolTip(why_not or "Nobody engages them while an ally fights.")
        self.addAction("Yield", self._verb(melees.put_out, key, Out.YIELDED))
        self.addAction("Count as beaten", self._verb(melees.put_out, key, Out.BEATEN))

    def _offer_banking(self) -> None:
        context, key, workspace = self._context, self._fighter.id, self._workspace
        bankings = partial(melee_bankings, context, key)
        menu = BankMenu(workspace.reckoner, bankings, lambda number: self._verb(melees.bank, key, number)(), self)
        menu.goal = "wins the engagement"
        why_not = rounds.why_no_bank(context.melee, key)
        self.addMenu(menu).setToolTip(why_not or "Carry successes into the next round")
        menu.setEnabled(not why_not)

    def _offer_dice(self) -> None:
        context, fighter = self._context, self._fighter
        self._offer_modifiers("Modifiers", [fighter])
        if len(side := context.ahead.standing(foe=fighter.foe)) > 1:
            self._offer_modifiers(f"Modifiers for all the {'foes' if fighter.foe else 'party'}", side)
        if standing := context.standing(fighter.id):
            menu, rules = self.addMenu("Fight with"), context.terms.rules
            skills = (skill for skill in standing.skills if skill.combat == "melee" or standing.rating(skill.key))
            for skill in sorted(skills, key=lambda skill: skill.combat != "melee"):
                words, on = f"{skill.name[:50]}\t{standing.pool(skill.key)}d", skill.key == fighter.roller.skill
                self._switch(menu, words, on, {fighter.id: rolling(skill.key, rules)})

    def _switch(self, menu: QMenu, words: str, on: bool, changes: Mapping[int, Mapping[str, Any]]) -> None:
        action = menu.addAction(plain.on_button(words), self._verb(melees.change_rollers, changes))
        action.setCheckable(True)
        action.setChecked(on)

    def _offer_modifiers(self, title: str, fighters: Sequence[Fighter]) -> None:
        menu, terms, fighter = self.addMenu(title), self._context.terms, self._fighter
        roller = pools.roller_for(fighter, fighter.action, self._context.standing(fighter.id), terms)
        usual = usual_modifiers("shot" if fighter.action is Action.SHOOT else "contest", roller, terms.rules)
        offered = (one for one in terms.rules.modifiers if one in usual or one.key in roller.modifiers)
        standing = self._context.standing(fighter.id)
        held = helping(standing.items, roller.skill) if standing and len(fighters) == 1 else {}
        for key, thing in held.items():
            left_out = {"left_out": sorted({*roller.left_out} ^ {key})}
            self._switch(menu, f"{thing.name} {signed(thing.dice)}", key not in roller.left_out, {fighter.id: left_out})
        for modifier in (one for one in offered if one.key not in (terms.melee.numbers, *held)):
            for dice in modifier.dice:
                on = all(one.roller.modifiers.get(modifier.key) == dice for one in fighters)
                changes = {
                    one.id: {"modifiers": {**one.roller.modifiers, modifier.key: 0 if on else dice}} for one in fighters
                }
                self._switch(menu, f"{modifier.name} {signed(dice)}", on, changes)
        menu.addSeparator()
        for words, dice in (("One die more", 1), ("One die fewer", -1)):
            more = {one.id: {"free": one.roller.free + dice} for one in fighters}
            menu.addAction(words, self._verb(melees.change_rollers, more))
