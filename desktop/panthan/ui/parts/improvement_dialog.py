"""Recording an improvement roll that was made away from the laptop."""

from panthan.campaign.character_events import roll_improvement
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.rules import dice
from panthan.rules.advancement import why_no_improvement
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.improvement import Ui_Improvement
from panthan.ui.parts.real_dice import DiceEntry


class ImprovementDialog(VerbDialog):
    def __init__(self, workspace: Workspace, character: Character) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Improvement()
        ui.setupUi(self)
        self.wire("An improvement roll", "Record", ui.heading, ui.buttons, ui.refusal)
        self._character, self._rules = character, self.campaign.rules(character)
        standing = character.standing(self._rules)
        skills = [s for s in standing.trained if not why_no_improvement(standing, s.key, npc=character.npc)]
        ui.skill.offer({s.key: f"{s.name} {standing.rating(s.key)}" for s in skills}, skills[0].key if skills else None)
        self._entry = DiceEntry(character.called, standing.rating(ui.skill.value or ""), self._rules, ui.pool)
        ui.skill.currentIndexChanged.connect(lambda: self._entry.ask_for(standing.rating(ui.skill.value)))
        chain_focus(ui.skill, (self._entry.faces, self._entry.count))

    def act(self) -> None:
        key, workspace = self.ui.skill.value, self.workspace
        if key is None:
            raise Refusal(f"{self._character.called} has no trained skill that can still rise.")
        roll = self._entry.roll() or dice.throw(self._entry.pool, self._rules, workspace.dice)
        rose, name = workspace.call(roll_improvement, self._character.id, key, roll), self._rules.rating_names[key]
        workspace.say_done(
            f"{name} rises to {roll.dice + 1}." if rose else f"{name} stays: {roll.hits} of {roll.dice} succeed."
        )
