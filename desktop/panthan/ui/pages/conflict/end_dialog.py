"""Ending a conflict: who won, and the wounds and deaths that go to the sheets."""

from panthan.campaign import conflict_endings
from panthan.campaign.conflicts import Conflict
from panthan.model.standard_rules import conflict_rules
from panthan.rules import reminders
from panthan.rules.conflict import ranks
from panthan.rules.conflict.state import Ending
from panthan.rules.conflict.words import verdict
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.conflict.forms.conflict_ending import Ui_ConflictEnding
from panthan.ui.parts.casualties import Casualties
from panthan.ui.parts.character.fate_dialog import offers_after
from panthan.ui.parts.dialog import VerbDialog

_MOST_WOUNDS = 20


class EndDialog(VerbDialog):
    def __init__(self, workspace: Workspace, seen: Conflict) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_ConflictEnding()
        ui.setupUi(self)
        self.wire("End the conflict", "End it", ui.heading, ui.buttons, ui.refusal)
        self._seen, fight, rules = seen, seen.fight, self.campaign.rules()
        wins = [Ending(kind=kind, winner=side) for side in fight.sides for kind in ("victory", "concession")]
        endings = (Ending(kind="win-win"), *wins, Ending(kind="draw"))
        ui.how.offer({ending: verdict(ending) for ending in endings}, fight.outcome or endings[0])
        self._casualties, hurt = Casualties(ui.rows, self._follow), conflict_endings.casualties(self.campaign, fight)
        for one in hurt:
            left = f"has {one.resilience} of {one.most} Resilience left"
            happened = "was killed" if one.dead else left if one.resilience else "fell"
            wounds = ranks.wounds_after(one, conflict_rules(rules))
            self._casualties.add(one.id, one.name, happened, most=_MOST_WOUNDS, wounds=wounds, dead=one.dead)
        ui.about.setText(f"Resilience comes back, and wounds go on the sheet. {reminders.wounds(rules)}")
        for widget in (ui.about, ui.area):
            widget.setVisible(bool(hurt))
        for field in (ui.fate, ui.story):
            field.setMaxLength(LONGEST_SENTENCE)
        ui.area.setMinimumHeight(min(ui.inside.sizeHint().height() + theme.em(), theme.em(18)))
        chain_focus(ui.area, self._casualties.controls)
        self._follow()
        ui.fate.setFocus()

    def _follow(self) -> None:
        dead = self._casualties.dead
        self.ui.story.setVisible(bool(dead))
        self.ok.setText(f"End it, with {count(len(dead), 'death')}" if dead else "End it")

    def act(self) -> None:
        ui, workspace, dead = self.ui, self.workspace, self._casualties.dead
        ending = ui.how.value.but(fate=ui.fate.text())
        workspace.call(conflict_endings.close, self._seen, ending, self._casualties.wounds, dead, ui.story.text())
        gone = [self.campaign.character(self._seen.fight[key].character or "") for key in dead]
        workspace.say_done("The conflict is over, and in the log.", *offers_after(workspace, gone, dead=True))
        workspace.focus_wanted.emit()
