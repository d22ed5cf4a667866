"""Giving Storyteller points, or spending one on a Special Effect."""

from collections.abc import Mapping

from panthan.campaign import character_events, fight_effects, sessions
from panthan.campaign.fight_effects import Target
from panthan.errors import Refusal
from panthan.rules.roll_state import RollState
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.effect import Ui_Effect


class PointDialog(VerbDialog):
    def __init__(
        self, workspace: Workspace, *, spending: bool, chosen: str | None = None, contest: RollState | None = None
    ) -> None:
        """The party is offered, and `chosen` as well if they are not in it. One spends, and any number are given.

        An effect can act on the `contest` that the GM has in hand, and otherwise on whatever fight is under way.
        """
        super().__init__(workspace)
        ui = self.ui = Ui_Effect()
        ui.setupUi(self)
        self._contest = contest
        self._targets: list[Target] = []
        ui.targets.hide()
        other = self.campaign.find_character(chosen) if chosen else None
        self._spending, self._rules = spending, self.campaign.rules(other)
        title, action = ("A Special Effect", "Spend a point") if spending else ("Storyteller points", "Give it")
        self.wire(title, action, ui.heading, ui.buttons, ui.refusal)
        # A player's characters are no party.
        people = {} if workspace.personal else {character.id: character for character in self.campaign.party()}
        self._here = {character.id for character in sessions.here(self.campaign)}
        absent = people.keys() - self._here
        if other and other.finished and not other.binned:
            people[other.id] = other
        points = {key: character.standing(self._rules).storyteller_points for key, character in people.items()}
        labels = {
            key: f"{character.called[:30]} · {count(points[key], 'point')}{' · absent' if key in absent else ''}"
            for key, character in people.items()
        }
        able = [key for key in people if points[key] or not spending]
        first = chosen if chosen in able else able[0] if len(able) == 1 else None
        if spending:
            self._offer_spending(labels, able, first)
        else:
            self._offer_giving(labels, first)
        ui.effect_box.setVisible(spending)
        ui.everyone.setVisible(not spending and len(self._here) > 1)
        ui.story.setMaxLength(LONGEST_SENTENCE)
        readers = "Your GM" if workspace.personal else "Players"
        ui.story.setPlaceholderText(f"{'What happened' if spending else 'For what'}? {readers} can read this.")
        self.resize(theme.em(52), 0)
        if not able:
            ui.refusal.setText(
                "Nobody has a Storyteller point. Give one first." if people else "There is nobody in the party."
            )
            ui.refusal.show()
            plain.allow(self.ok, ui.refusal.text())

    def _offer_spending(self, labels: Mapping[str, str], able: list[str], first: str | None) -> None:
        ui, effects = self.ui, self._rules.live_effects
        ui.who.offer(labels)
        for key, button in ui.who.chips.items():
            plain.allow(button, None if key in able else "With no point left, there is no effect.")
        ui.who.choose(first)
        self._meanings = {effect.key: effect.meaning for effect in effects}
        ui.effects.offer({effect.key: effect.name for effect in effects})
        ui.effects.picked.connect(self._explain)
        for chips in (ui.who, ui.effects):
            chips.picked.connect(self._offer_targets)

    def _offer_targets(self) -> None:
        ui = self.ui
        self._targets = fight_effects.targets(self.campaign, ui.who.value or "", ui.effects.value or "", self._contest)
        ui.targets.offer({**dict(enumerate(one.words for one in self._targets)), None: "Not in this fight"})
        ui.targets.choose(0 if self._targets else None)
        ui.targets.setVisible(bool(self._targets))
        self._make_room()

    def _offer_giving(self, labels: Mapping[str, str], first: str | None) -> None:
        ui = self.ui
        ui.caption_1.setText("Who earns one")
        self._earning = {key: chip(label, checked=key == first) for key, label in labels.items()}
        ui.who.fill(self._earning.values())
        for button in self._earning.values():
            button.toggled.connect(self._count)
        ui.everyone.clicked.connect(self._choose_everyone)
        ui.story.setFocus()

    @property
    def _earners(self) -> list[str]:
        return [key for key, button in self._earning.items() if button.isChecked()]

    def _count(self) -> None:
        self.ok.setText(f"Give {len(self._earners)} points" if len(self._earners) > 1 else "Give it")
        self.ui.refusal.hide()

    def _choose_everyone(self) -> None:
        for key, button in self._earning.items():
            button.setChecked(key in self._here)
        self.ui.story.setFocus()

    def _explain(self) -> None:
        self.ui.meaning.setText(self._meanings[self.ui.effects.value])
        self.ui.story.setFocus()

    def act(self) -> None:
        ui = self.ui
        if not self._spending:
            self.workspace.call(character_events.give_point_to_each, self._earners, ui.story.text())
        elif ui.who.value is None:
            raise Refusal("Choose whose point it is.")
        else:
            target = None if ui.targets.value is None else self._targets[ui.targets.value]
            self.workspace.call(fight_effects.spend_point, ui.who.value, ui.effects.value, ui.story.text(), target)
