"""One side of the table: who rolls, with what, and how it fell. It may hold several."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from panthan.campaign.roll_context import RollContext
from panthan.rules import roll_setup
from panthan.rules.party import short_names
from panthan.rules.pool import Roller, rolling, usual_modifiers
from panthan.rules.roll_state import MOST_SIDES, RollState
from panthan.rules.ruleset import Modifier
from panthan.rules.words import count, listed, signed
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.pictures import pixmap_of
from panthan.ui.pages.table.forms.team import Ui_Team
from panthan.ui.pages.table.throw import ThrowView

PARTY, SEVERAL, ALL = "party", "several", -1
#: The colour of those who are only dice.
NOBODYS_COLOUR = 3


class TeamCard(QFrame):
    #: With the roll as the GM now wants it.
    set_up = Signal(RollState)
    #: A new ThrowView needs connecting.
    throw_added = Signal(ThrowView)
    healed = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._offered: tuple[object, object, Mapping[str | None, str]] = (None, None, {})
        ui = self.ui = Ui_Team()
        ui.setupUi(self)
        self.throws: list[ThrowView] = []
        self.places: Sequence[int] = ()
        ui.attribute.setMinimumContentsLength(9)
        self._chips: dict[str, QPushButton] = {}
        self._other, self._more = chip("Other…"), chip("All modifiers")
        self._other.clicked.connect(self._toggle_free)
        self._more.clicked.connect(lambda: self._change())
        ui.who.activated.connect(self._choose_who)
        ui.members.picked.connect(lambda: self._change())
        ui.skill.activated.connect(lambda: self._change(**rolling(ui.skill.value, self._context.rules)))
        ui.attribute.activated.connect(lambda: self._change(attribute=ui.attribute.value))
        ui.bare.valueChanged.connect(lambda dice: self._change(bare=dice))
        ui.free.valueChanged.connect(lambda dice: self._change(free=dice))
        ui.free_label.textEdited.connect(lambda text: self._change(free_label=text))
        ui.add.clicked.connect(self._add)
        ui.remove.clicked.connect(
            lambda: self.set_up.emit(roll_setup.without(self._context.state, self.chosen[0], self._context.rules))
        )
        ui.heal.clicked.connect(lambda: self.healed.emit(self._roller.character))

    @property
    def chosen(self) -> list[int]:
        """The places that the controls apply to."""
        return [self.ui.members.value] if self.ui.members.value in self.places else list(self.places)

    @property
    def _roller(self) -> Roller:
        return self._context.state.sides[self.chosen[0]].roller

    def show_team(
        self,
        campaign: Campaign,
        context: RollContext,
        places: Sequence[int],
        people: Mapping[str, str],
        *,
        may_grow: bool,
    ) -> None:
        ui, self._campaign, self._context, self.places = self.ui, campaign, context, places
        several, short = len(places) > 1, short_names(context.names)
        ui.members.offer({ALL: "All", **{place: short[place] for place in places}} if several else {})
        ui.members.choose(ui.members.value if several and ui.members.value in places else ALL)
        ui.members.setVisible(several)
        locked = "End the contest first." if context.state.mode == "contest" and context.state.under_way else None
        ui.add.setVisible(may_grow and len(context.state.sides) < MOST_SIDES)
        ui.remove.setVisible(several and len(self.chosen) == 1)
        untouched = all(
            not (side.lost or side.has_banked) for side in (context.ahead.sides[place] for place in self.chosen)
        )
        plain.allow(ui.who, None if untouched and context.state.sides[self.chosen[0]].roll is None else locked)
        self._show_who(people, may_grow)
        self._show_modifiers()
        while len(self.throws) < len(places):
            self.throws.append(ThrowView())
            ui.throws.addWidget(self.throws[-1])
            self.throw_added.emit(self.throws[-1])
            chain_focus(ui.free, [button for view in self.throws for button in view.findChildren(QPushButton)])
        for index, view in enumerate(self.throws):
            if index < len(places):
                view.show_side(context, places[index], among_others=several)
            view.setVisible(index < len(places))

    def _show_who(self, people: Mapping[str, str], may_grow: bool) -> None:
        ui, context, rules, roller = self.ui, self._context, self._context.rules, self._roller
        group = len(self.chosen) > 1
        who = None if group else context.character(self.chosen[0])
        choices: dict[str | None, str] = {None: "Plain dice"} | ({PARTY: "The whole party"} if may_grow else {})
        choices |= (
            {SEVERAL: f"{len(self.places)} together"} if group else {who.id: who.called} if who and who.binned else {}
        )
        if self._offered[:2] != (choices, people):
            # There may be thousands, and this runs at every click.
            self._offered = choices, people, choices | dict(people)
        ui.who.offer(self._offered[2], SEVERAL if group else who and who.id)
        standing = context.standings[who.id] if who else None
        if who and standing:
            ui.avatar.show_face(who.name, who.colour, pixmap_of(self._campaign, who.portrait))
            ui.about.setText(
                " · ".join(filter(None, ("Secret" * who.secret, who.occupation(rules), f"{standing.honor:,} Honor")))
            )
            ui.heal.setText(f"Clear {count(standing.wounds, 'wound')}")
        else:
            ui.avatar.show_face(" ".join(str(len(self.places))) if group else "D 6", NOBODYS_COLOUR)
            ui.about.setText("Choices apply to all" if group else "For anyone or anything")
        ui.heal.setVisible(bool(standing and standing.wounds))
        rated = [context.character(place) is not None for place in self.chosen]
        keys = [
            *rules.attribute_by_key,
            *(s.key for s in rules.skills if not s.retired or (standing and standing.rating(s.key))),
        ]
        shown = {k: f"{rules.rating_names[k]} {(standing and standing.rating(k)) or ''}".strip() for k in keys}
        ui.skill.offer(shown, roller.skill or roller.attribute)
        ui.attribute.offer({a.key: f"with {a.name}" for a in rules.attributes}, roller.attribute)
        ui.skill.setVisible(any(rated))
        ui.attribute.setVisible(any(rated) and roller.skill is not None)
        ui.bare.setVisible(not any(rated))
        with QSignalBlocker(ui.bare), QSignalBlocker(ui.free):
            for box, value in ((ui.bare, roller.bare), (ui.free, roller.free)):
                if box.value() != value:
                    box.setValue(value)
        if not ui.free_label.hasFocus():
            ui.free_label.setText(roller.free_label)

    def _show_modifiers(self) -> None:
        rules, roller = self._context.rules, self._roller
        if list(self._chips) != [modifier.key for modifier in rules.modifiers]:
            self._chips = {modifier.key: chip("") for modifier in rules.modifiers}
            for key, button in self._chips.items():
                button.clicked.connect(lambda _checked=False, key=key: self._step(key))
            self.ui.modifiers.fill([*self._chips.values(), self._other, self._more])
        usual = {modifier.key for modifier in usual_modifiers(self._context.state.mode, roller, rules)}
        for modifier in rules.modifiers:
            button, dice = self._chips[modifier.key], roller.modifiers.get(modifier.key, 0)
            button.setText(plain.on_button(f"{modifier.name} {signed(dice or modifier.dice[0])}"))
            button.setToolTip(plain.tip(_about(modifier)))
            button.setChecked(bool(dice))
            button.setVisible(bool(dice) or modifier.key in usual or self._more.isChecked())
        self._other.setChecked(bool(roller.free) or self.ui.free.hasFocus() or self.ui.free_label.hasFocus())
        self.ui.free_row.setVisible(self._other.isChecked())

    def _change(self, **changes: Any) -> None:
        self.set_up.emit(roll_setup.with_choices(self._context.state, self.chosen, self._context.rules, **changes))

    def _step(self, key: str) -> None:
        """Off, then each strength in turn, then off again."""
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
        if on:
            self.ui.free_label.setFocus()

    def _choose_who(self) -> None:
        wanted, state = self.ui.who.value, self._context.state
        if wanted == PARTY:
            others = {side.roller.character for place, side in enumerate(state.sides) if place not in self.places}
            party = [character.id for character in self._campaign.party() if character.id not in others]
            self.ui.members.choose(ALL)
            self.set_up.emit(roll_setup.with_people(state, self.places, party or [None], self._context.rules))
        elif wanted != SEVERAL and (len(self.chosen) > 1 or wanted != self._roller.character):
            self.set_up.emit(roll_setup.with_people(state, self.chosen, [wanted], self._context.rules))

    def _add(self) -> None:
        self.ui.members.value = len(self._context.state.sides)
        self.set_up.emit(roll_setup.with_another(self._context.state))


def _about(modifier: Modifier) -> str:
    stronger = f" Click again for {listed(map(signed, modifier.dice[1:]), 'and')}." if len(modifier.dice) > 1 else ""
    return f"{modifier.meaning}.{stronger}"
