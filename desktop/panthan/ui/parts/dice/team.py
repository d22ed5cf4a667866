"""Who rolls and with what, over their rows. It may be one side, or a list of several."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QSpinBox, QWidget

from panthan.campaign import character_events, rollers
from panthan.campaign.roll_context import RollContext
from panthan.rules import roll_setup, roll_words
from panthan.rules.items import WEAPON, Thing, helping
from panthan.rules.party import short_names
from panthan.rules.pool import Roller, usual_modifiers
from panthan.rules.roll_state import RollState
from panthan.rules.ruleset import Modifier
from panthan.rules.words import count, listed, signed
from panthan.ui.kit import plain
from panthan.ui.kit.keyboard import leave_letters_to_shortcuts
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dice.forms.team import Ui_Team
from panthan.ui.parts.dice.steps import show_number
from panthan.ui.parts.dice.throw import ThrowView
from panthan.ui.parts.dice.who import WhoMenu

ALL = -1
#: More sides than this in a contest or a race are a list under one set of controls.
_MOST_APART = 3


def places_by_team(state: RollState) -> list[range]:
    everyone = range(len(state.sides))
    if state.opposed and len(everyone) <= _MOST_APART:
        return [everyone[place : place + 1] for place in everyone]
    return [everyone[:1], everyone[1:]] if state.mode == "contest" else [everyone]


class Team(QFrame):
    #: With the roll as the GM now wants it.
    set_up = Signal(RollState)
    #: With the side, and the successes.
    banked = Signal(int, int)

    def __init__(self, workspace: Workspace, *, alone: bool = False) -> None:
        """`alone` is for a character's own page, where nobody else can be chosen."""
        super().__init__()
        ui = self.ui = Ui_Team()
        ui.setupUi(self)
        self._workspace = workspace
        self.throws: list[ThrowView] = []
        self.places: Sequence[int] = ()
        #: What the controls were last drawn from. A roll changes none of it.
        self._shown: object = None
        ui.skill.setMinimumContentsLength(4 if alone else 9)
        ui.attribute.setMinimumContentsLength(10)
        ui.fold.hide()
        ui.who.setVisible(not alone)
        self._alone = alone
        # That page has little width, so the pool is spelt out on lines of its own.
        self._sum = plain.label("", "quiet", wrap=True) if alone else None
        if self._sum:
            ui.choices_row.setStretch(0, 0)
            ui.choices_row.setStretch(1, 1)
            ui.choices_row.setSpacing(0)
            ui.what_row.setStretch(0, 1)
            self._sum.setContentsMargins(0, 4, 0, 0)
            ui.throws.addWidget(self._sum)
        self._chips: dict[str, QPushButton] = {}
        self._other, self._every = chip("Other…"), chip("All modifiers")
        ui.modifiers.fill([self._other, self._every])
        self._other.clicked.connect(self._toggle_free)
        ui.who.menu = WhoMenu(workspace, self._with, self)
        ui.who.menu.picked.connect(self.set_up)
        for signal in (self._every.clicked, ui.more.clicked, ui.members.picked):
            signal.connect(lambda: self._show_controls())
        ui.skill.activated.connect(self._choose_rating)
        ui.attribute.activated.connect(lambda: self._change(attribute=ui.attribute.value))
        ui.bare.valueChanged.connect(lambda dice: self._change(bare=dice))
        ui.free.valueChanged.connect(lambda dice: self._change(free=dice))
        ui.free_label.textEdited.connect(lambda text: self._change(free_label=text))
        ui.remove.clicked.connect(self._remove)
        ui.heal.clicked.connect(self._heal)
        leave_letters_to_shortcuts(self.findChildren(QSpinBox))

    @property
    def stops(self) -> list[QWidget]:
        """For the Tab key, in order."""
        ui = self.ui
        line = [ui.who, ui.skill, ui.bare, ui.more, ui.remove]
        chips = [*ui.members.chips.values(), *self._chips.values(), self._other, self._every]
        return [*line, *chips, ui.free_label, ui.free, ui.attribute, ui.heal, *(view.bank for view in self.throws)]

    @property
    def chosen(self) -> list[int]:
        """The places that the controls apply to."""
        one = self.ui.members.value
        return [one] if self.ui.more.isChecked() and one in self.places else list(self.places)

    @property
    def _roller(self) -> Roller:
        return self._context.state.sides[self.chosen[0]].roller

    def show_team(self, context: RollContext, places: Sequence[int]) -> None:
        ui, self._context, self.places = self.ui, context, places
        state = context.state
        rolling = [state.sides[place].roller for place in places]
        shown = state.mode, state.whole_party, places, rolling, context.names, context.characters, context.rules.digest
        if (shown, self._why_locked()) != self._shown:
            self._shown = shown, self._why_locked()
            self._show_controls()
        if self._sum:
            self._sum.setText(context.pools[places[0]].spelt_out)
        while len(self.throws) < len(places):
            self.throws.append(view := ThrowView(self._workspace.reckoner, narrow=self._alone))
            ui.throws.addWidget(view)
            view.banked.connect(self.banked)
            view.clicked.connect(self._single_out)
            chain_focus(ui.heal, [view.bank for view in self.throws])
        for index, view in enumerate(self.throws):
            if index < len(places):
                view.show_side(context, places[index], named=len(places) > 1)
            view.setVisible(index < len(places))

    def _why_locked(self) -> str | None:
        """Only a latecomer who has yet to roll can still be exchanged."""
        state = self._context.state
        sides = (state.sides[place] for place in self.chosen)
        begun = any(side.roll or side.lost or side.has_banked or side.gained for side in sides)
        return f"End the {roll_words.noun(state)} first." if state.opposed and state.under_way and begun else None

    def _show_controls(self) -> None:
        ui, context, rules, roller = self.ui, self._context, self._context.rules, self._roller
        state, place, group = context.state, self.chosen[0], len(self.chosen) > 1
        who = None if group else context.character(place)
        together = "The whole party" if state.whole_party else f"{len(self.places)} together"
        ui.who.setItemText(
            0, together if group else context.names[place] if who or roller.name or state.opposed else "Plain dice"
        )
        plain.allow(
            ui.who,
            self._why_locked(),
            f"{who.occupation(rules)} · {context.standings[who.id].honor:,} Honor" if who else "",
        )
        # In a contest the first side is one, who faces all the others.
        heads_contest = state.mode == "contest" and place == 0
        ui.who.menu.party = None if heads_contest else self._with_party
        ui.remove.setVisible(not (group or heads_contest) and len(state.sides) > (2 if state.mode == "contest" else 1))
        ui.remove.setAccessibleName(f"Remove {context.names[place]}")
        ui.remove.setToolTip(plain.tip(ui.remove.accessibleName()))
        standing = context.standings[who.id] if who else None
        skills = (s.key for s in rules.skills if not s.retired or (standing and standing.rating(s.key)))
        keys = [*rules.attribute_by_key, *skills]
        shown = {k: f"{rules.rating_names[k]} {(standing and standing.rating(k)) or ''}".strip() for k in keys}
        ui.skill.offer(shown, roller.skill or roller.attribute)
        rated = any(context.character(place) for place in self.chosen)
        ui.skill.setVisible(rated)
        ui.bare.setVisible(not rated)
        show_number(ui.bare, roller.bare)
        if ui.more.isChecked():
            ui.attribute.offer({a.key: f"with {a.name}" for a in rules.attributes}, roller.attribute)
            ui.attribute.setVisible(rated and roller.skill is not None)
            ui.heal.setText(f"Clear {count(standing.wounds if standing else 0, 'wound')}")
            ui.heal.setVisible(bool(standing and standing.wounds) and not self._alone)
            self._show_members()
            self._show_modifiers()
        else:
            ui.members.choose(ALL)
        ui.fold.setVisible(ui.more.isChecked())

    def _show_members(self) -> None:
        members, several, short = self.ui.members, len(self.places) > 1, short_names(self._context.names)
        members.offer({ALL: "All", **{place: short[place] for place in self.places}} if several else {})
        members.choose(members.value if several and members.value in self.places else ALL)
        members.setVisible(several)
        chain_focus(self.ui.remove, members.chips.values())

    def _show_modifiers(self) -> None:
        ui, rules, roller = self.ui, self._context.rules, self._roller
        held = self._held(self.chosen[0])
        # One of several may be armed where the first is not.
        held = {key: one for place in self.chosen for key, one in self._held(place).items() if key == WEAPON} | held
        if list(self._chips) != (keys := list(dict.fromkeys([*(one.key for one in rules.modifiers), *held]))):
            self._chips = {key: self._chips.get(key) or self._chip(key) for key in keys}
            ui.modifiers.fill([*self._chips.values(), self._other, self._every])
            chain_focus(ui.who, self.stops[1:])
        usual = {modifier.key for modifier in usual_modifiers(self._context.state.mode, roller, rules)}
        for modifier in rules.modifiers:
            button, dice = self._chips[modifier.key], roller.modifiers.get(modifier.key, 0)
            button.setText(plain.on_button(f"{modifier.name} {signed(dice or modifier.dice[0])}"))
            button.setToolTip(plain.tip(_about(modifier)))
            button.setChecked(bool(dice))
            button.setVisible(bool(dice) or modifier.key in usual or self._every.isChecked())
        for key, thing in held.items():
            button, name = self._chips[key], "Weapons held" if key == WEAPON and self.chosen[1:] else thing.name
            button.setText(plain.on_button(name, 24) + (f" {signed(thing.dice)}" if name == thing.name else ""))
            button.setToolTip(plain.tip("It counts because it is held. Click to leave it out of this roll."))
            button.setChecked(key not in roller.left_out)
            button.show()
        show_number(ui.free, roller.free)
        if not ui.free_label.hasFocus():
            ui.free_label.setText(roller.free_label)
        self._other.setChecked(bool(roller.free) or ui.free.hasFocus() or ui.free_label.hasFocus())
        ui.free_row.setVisible(self._other.isChecked())

    def _chip(self, key: str) -> QPushButton:
        button = chip("")
        button.clicked.connect(lambda: self._step(key))
        return button

    def _held(self, place: int) -> dict[str, Thing]:
        """What could count in that side's roll."""
        who = self._context.character(place)
        return helping(who.items, self._context.state.sides[place].roller.skill) if who else {}

    def _leave_out(self, key: str) -> None:
        state, out = self._context.state, key not in self._roller.left_out
        for place in self.chosen:
            roller = state.sides[place].roller
            left_out = [*(other for other in roller.left_out if other != key), *([key] if out else [])]
            modifiers = {**roller.modifiers, key: 0}
            state = roll_setup.with_choices(state, [place], self._context.rules, left_out=left_out, modifiers=modifiers)
        self.set_up.emit(state)

    def _single_out(self, place: int) -> None:
        self.ui.more.setChecked(True)
        self.ui.members.choose(place)
        self._show_controls()
        self._workspace.shifted.emit()

    def _change(self, **changes: Any) -> None:
        self.set_up.emit(roll_setup.with_choices(self._context.state, self.chosen, self._context.rules, **changes))

    def _choose_rating(self) -> None:
        context = self._context
        self.set_up.emit(roll_setup.with_rating(context.state, self.chosen, self.ui.skill.value, context.rules))

    def _step(self, key: str) -> None:
        """Off, then each strength in turn, then off again."""
        if any(key in self._held(place) for place in self.chosen):
            self._leave_out(key)
            return
        steps = next((0, *modifier.dice, 0) for modifier in self._context.rules.modifiers if modifier.key == key)
        now, state = self._roller.modifiers.get(key, 0), self._context.state
        dice = steps[steps.index(now) + 1] if now in steps else 0
        for place in self.chosen:
            state = roll_setup.with_choices(
                state, [place], self._context.rules, modifiers={**state.sides[place].roller.modifiers, key: dice}
            )
        self.set_up.emit(state)

    def _toggle_free(self, on: bool) -> None:
        self.ui.free.clearFocus()
        self.ui.free_label.clearFocus()
        self._change(free=int(on), free_label="")
        self._show_controls()
        if on:
            self.ui.free_label.setFocus()

    def _with(self, key: str | None) -> tuple[RollState, int]:
        state, chosen = self._context.state, self.chosen
        if len(chosen) > 1 or key != self._roller.character:
            state = roll_setup.with_people(state, chosen, [key], self._context.rules)
        return state, chosen[0]

    def _with_party(self) -> RollState:
        state, rules, here = self._context.state, self._context.rules, rollers.here(self._workspace.campaign)
        self.ui.members.choose(ALL)
        if not state.opposed:
            return roll_setup.with_party(state, here, rules)
        others = {side.roller.character for place, side in enumerate(state.sides) if place not in self.places}
        free = [key for key in here if key not in others]
        return roll_setup.with_people(state, self.places, free, rules) if free else state

    def _remove(self) -> None:
        place = self.chosen[0]
        self.ui.members.choose(ALL)
        self.set_up.emit(roll_setup.without(self._context.state, place, self._context.rules))
        self._workspace.shifted.emit()

    def _heal(self) -> None:
        if who := self._roller.character:
            self._workspace.attempt(character_events.change_wounds, who, -self._context.standings[who].wounds)


def _about(modifier: Modifier) -> str:
    stronger = f" Click again for {listed(map(signed, modifier.dice[1:]), 'and')}." if len(modifier.dice) > 1 else ""
    return f"{modifier.meaning}.{stronger}"
