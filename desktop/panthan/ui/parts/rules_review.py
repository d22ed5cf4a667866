"""Whom a change of rules affects, shown before it is applied."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from panthan.campaign import routes
from panthan.campaign.house_rules import Proposal, change_rules
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.entry_list import Entry
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.rules_review import Ui_RulesReview


class ReviewDialog(VerbDialog):
    def __init__(
        self, workspace: Workspace, proposal: Proposal, parent: QWidget | None = None, *, imported: bool = False
    ) -> None:
        super().__init__(workspace, parent)
        ui = self.ui = Ui_RulesReview()
        ui.setupUi(self)
        self.wire("Whom it affects", "Apply", ui.heading, ui.buttons, ui.refusal)
        self._proposal, self._imported = proposal, imported
        nobody = "" if proposal.affected else " No character is affected."
        ui.summary.setText(proposal.summary + nobody)
        mine = "Each of your characters keeps its own rules. These are for the next that you build."
        if workspace.personal:
            ui.summary.setText(mine)
        changes = [Entry("changes", "What changes", "\n".join(proposal.changes))] if proposal.changes else []
        ui.affected.show_entries(
            [*changes, *(Entry(str(place), *pair) for place, pair in enumerate(proposal.affected))]
        )
        plain.allow(self.ok, None if proposal.old != proposal.new else "There is nothing to apply.")
        self.resize(QSize(theme.em(44), theme.em(32)).boundedTo(workspace.window.size()))

    def act(self) -> None:
        self.workspace.call(change_rules, self._proposal, imported=self._imported)
        self.workspace.go(routes.RULES)
        self.workspace.say_done("The rules are changed.")
