"""Giving a Storyteller point, or spending one on a Special Effect."""

from panthan.campaign import character_events
from panthan.errors import Refusal
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.effect import Ui_Effect


class PointDialog(VerbDialog):
    def __init__(self, workspace: Workspace, *, spending: bool, chosen: str | None = None) -> None:
        """The party is offered, and `chosen` as well if they are not in it."""
        super().__init__(workspace)
        ui = self.ui = Ui_Effect()
        ui.setupUi(self)
        self._spending, rules = spending, self.campaign.rules()
        title, action = ("A Special Effect", "Spend a point") if spending else ("A Storyteller point", "Give it")
        self.wire(title, action, ui.heading, ui.buttons, ui.refusal)
        people = {character.id: character for character in self.campaign.party()}
        if chosen and (other := self.campaign.find_character(chosen)) and other.finished and not other.binned:
            people[chosen] = other
        points = {key: character.standing(rules).storyteller_points for key, character in people.items()}
        ui.who.offer(
            {key: f"{character.called[:30]} · {count(points[key], 'point')}" for key, character in people.items()}
        )
        able = [key for key in people if points[key] or not spending]
        for key, button in ui.who.chips.items():
            plain.allow(button, None if key in able else "With no point left, there is no effect.")
        ui.who.choose(chosen if chosen in able else able[0] if len(able) == 1 else None)
        self._meanings = {effect.key: effect.meaning for effect in rules.live_effects}
        ui.effects.offer({effect.key: effect.name for effect in rules.live_effects})
        ui.effects.picked.connect(self._explain)
        ui.effect_box.setVisible(spending)
        ui.story.setMaxLength(LONGEST_SENTENCE)
        ui.story.setPlaceholderText(f"{'What happened' if spending else 'For what'}? Players can read this.")
        self.resize(theme.em(52), 0)
        if not able:
            ui.refusal.setText(
                "Nobody has a Storyteller point. Give one first." if people else "There is nobody in the party."
            )
            ui.refusal.show()
            plain.allow(self.ok, ui.refusal.text())

    def _explain(self) -> None:
        self.ui.meaning.setText(self._meanings[self.ui.effects.value])
        self.ui.story.setFocus()

    def act(self) -> None:
        ui = self.ui
        if ui.who.value is None:
            raise Refusal("Choose whose point it is.")
        if self._spending:
            self.workspace.call(character_events.spend_point, ui.who.value, ui.effects.value, ui.story.text())
        else:
            self.workspace.call(character_events.give_points, ui.who.value, 1, ui.story.text())
