"""Whom a change of rules affects, shown before it is applied."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from panthan.campaign import routes
from panthan.campaign.house_rules import Proposal, change_rules, propose_rules
from panthan.exchange.rules_files import read_rules
from panthan.exchange.typed_text import Decoder
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.entry_list import Entry
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.rules_review import Ui_RulesReview


class ReviewDialog(VerbDialog):
    imported = False
    #: What to offer once they are applied.
    offers: Sequence[tuple[str, Callable[[], object]]] = ()

    def __init__(self, workspace: Workspace, proposal: Proposal, parent: QWidget | None = None) -> None:
        super().__init__(workspace, parent)
        ui = self.ui = Ui_RulesReview()
        ui.setupUi(self)
        title = "Build under these rules" if workspace.personal else "Whom it affects"
        self.wire(title, "Apply", ui.heading, ui.buttons, ui.refusal)
        self.show_proposal(proposal)
        self.resize(QSize(theme.em(44), theme.em(32)).boundedTo(workspace.window.size()))

    def show_proposal(self, proposal: Proposal) -> None:
        ui, self._proposal = self.ui, proposal
        nobody = "" if proposal.affected else " No character is affected."
        ui.summary.setText(proposal.summary + nobody)
        mine = "Each of your characters keeps its own rules. These are for the next that you build."
        if self.workspace.personal:
            ui.summary.setText(mine)
        changes = [Entry("changes", "What changes", "\n".join(proposal.changes))] if proposal.changes else []
        ui.affected.show_entries(
            [*changes, *(Entry(str(place), *pair) for place, pair in enumerate(proposal.affected))]
        )
        plain.allow(self.ok, None if proposal.old != proposal.new else "There is nothing to apply.")

    def act(self) -> None:
        self.workspace.call(change_rules, self._proposal, imported=self.imported)
        self.workspace.go(routes.RULES)
        self.workspace.say_done("The rules are changed.", *self.offers)


class RulesImportDialog(ReviewDialog):
    """The review of a rules file, which is refused here if it cannot be read."""

    imported = True

    def __init__(self, workspace: Workspace, path: Path) -> None:
        self._path, self._decoder = path, Decoder()
        super().__init__(workspace, propose_rules(workspace.campaign, read_rules(path, self._decoder)))
        self.ui.encoding.chosen.connect(self._set_encoding)
        self.ui.encoding.show_for(self._decoder)
        if self._decoder.readings:
            self.resize(QSize(theme.em(56), theme.em(38)).boundedTo(workspace.window.size()))

    def _set_encoding(self, encoding: str) -> None:
        self.try_to(lambda: self._read_again(Decoder(encoding)))
        self.ui.encoding.show_for(self._decoder)

    def _read_again(self, decoder: Decoder) -> None:
        self.show_proposal(propose_rules(self.campaign, read_rules(self._path, decoder)))
        self._decoder = decoder
