"""A player notes the Honor that their GM awarded at the table."""

from panthan.campaign import awards
from panthan.model.character import Character
from panthan.rules.values import LAST_SESSION, LONGEST_SENTENCE
from panthan.rules.words import listed
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.character.forms.award import Ui_Award
from panthan.ui.parts.dialog import VerbDialog


class AwardDialog(VerbDialog):
    def __init__(self, workspace: Workspace, character: Character) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Award()
        ui.setupUi(self)
        self.wire("Note an award", "Note it", ui.heading, ui.buttons, ui.refusal)
        rules = self.campaign.rules(character)
        self._who, self._standing = character.id, character.standing(rules)
        ui.session.setMaximum(LAST_SESSION)
        ui.session.setValue(awards.next_to_note(character))
        ui.reason.setMaxLength(LONGEST_SENTENCE)
        ui.awards.offer({award.at: f"{award.at:,} · {award.name}" for award in rules.awards})
        chain_focus(ui.awards, ui.awards.chips.values())
        ui.awards.picked.connect(lambda: ui.amount.setValue(ui.awards.value))
        ui.session.valueChanged.connect(ui.refusal.hide)
        ui.amount.valueChanged.connect(self._foretell)
        ui.amount.setValue(rules.usual_award)
        ui.amount.setFocus()
        ui.amount.selectAll()

    def _foretell(self, amount: int) -> None:
        honor, gains = self._standing.honor, self._standing.gains(amount)
        self.ui.awards.choose(amount)
        self.ui.refusal.hide()
        self.ui.outcome.setText(f"Honor {honor:,} → {honor + amount:,}" + (f": {listed(gains)}" if gains else ""))

    def act(self) -> None:
        ui, amount = self.ui, self.ui.amount.value()
        now = self.workspace.call(awards.note_award, self._who, ui.session.value(), amount, ui.reason.text())
        spend = f" You have {listed(now.waiting)} to spend: click a +." if now.waiting else ""
        self.workspace.say_done(f"Noted {amount:,} Honor for session {ui.session.value()}.{spend}")
