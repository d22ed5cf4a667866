"""The Rules page: the game as this campaign plays it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from panthan import files
from panthan.campaign.house_rules import propose_rules
from panthan.exchange.rules_files import dump_rules
from panthan.model.standard_rules import about, standard_rules
from panthan.rules.house_rules import differences
from panthan.rules.outline import Section, glossary, outline
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import choosing, plain, theme
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.flow import empty
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.rules.editor import RulesEditor
from panthan.ui.pages.rules.forms.rules import Ui_Rules
from panthan.ui.parts.exchange.rules_import import import_rules
from panthan.ui.parts.rules_review import ReviewDialog

_KIND = "Rules files (*.toml)"


def _card(section: Section) -> QFrame:
    title, prose, terms = section
    card = QFrame()
    card.setProperty("role", "card")
    grid = QGridLayout(card)
    grid.setContentsMargins(14, 10, 14, 12)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(1, 1)
    grid.addWidget(plain.label(title, "heading"), 0, 0, 1, 2)
    if prose:
        grid.addWidget(plain.label(prose, wrap=True), 1, 0, 1, 2)
    for row, (term, meaning) in enumerate(terms, 2):
        grid.addWidget(plain.label(term, "strong", wrap=len(term) > 32), row, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(plain.label(meaning, wrap=True), row, 1)
    card.setMinimumWidth(theme.em(30))
    return card


class RulesPage(Page):
    watches = ("campaign",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Rules()
        ui.setupUi(self)
        self._shown: Ruleset | None = None
        ui.edit.setVisible(not workspace.personal)
        ui.edit.clicked.connect(lambda: RulesEditor(workspace).open())
        ui.import_rules.clicked.connect(self._import)
        ui.export_rules.clicked.connect(self._export)
        ui.reset.clicked.connect(
            lambda: workspace.attempt(
                lambda campaign: ReviewDialog(
                    workspace, propose_rules(campaign, standard_rules(), workspace.reader)
                ).open()
            )
        )

    def take_focus(self) -> None:
        (self.ui.import_rules if self.workspace.personal else self.ui.edit).setFocus()

    def refresh(self) -> None:
        ui, rules = self.ui, self.campaign.rules()
        if rules == self._shown:
            return
        self._shown, own = rules, list(differences(standard_rules(), rules))
        ui.about.setText(f"{rules.name}, with {count(len(own), 'house rule')}" if own else f"{rules.name}, as it comes")
        ui.about.setToolTip(plain.tip("\n".join(own[:40])))
        ui.reset.setVisible(bool(own))
        sections, words = outline(rules), glossary(rules, about)
        for column, part in ((ui.first, sections[:4] + words[:1]), (ui.second, sections[4:] + words[1:])):
            empty(column)
            for section in part:
                column.addWidget(_card(section))
            column.addStretch()

    def _import(self) -> None:
        for path in choosing.to_open(self, "Import rules", _KIND):
            import_rules(self.workspace, path)

    def _export(self) -> None:
        def write(campaign: Campaign, path: Path) -> None:
            files.write_whole(path, dump_rules(campaign.rules()))
            self.workspace.say(f"Saved {path.name}. A player who drops it on Panthan builds under these rules.")

        if path := choosing.to_save(self, "Export the rules", f"{self.campaign.info().name} rules", ".toml", _KIND):
            self.workspace.attempt(write, path)
