"""Choosing what to export, and for whose eyes."""

from panthan.errors import Refusal
from panthan.exchange.exporting import export
from panthan.ui.kit import choosing, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.exchange.forms.exporting import Ui_Exporting

#: By kind: its title, the ending of its file, and what it is for.
_KINDS = {
    "xlsx": ("Workbook", ".xlsx", "The roster and the ledger, for Excel, Numbers or LibreOffice."),
    "csv": ("Roster as CSV", ".csv", "A row for each character, with today’s ratings and Honor."),
    "ledger": ("Ledger as CSV", ".csv", "Every award, advance and grant, a row for each."),
    "json": ("Character file", ".json", "Whole characters, with their ledgers and portraits, for another Panthan."),
    "markdown": (
        "Markdown vault",
        "",
        "A new folder with a note for each entry and character, as Obsidian keeps them.",
    ),
}


class ExportDialog(VerbDialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Exporting()
        ui.setupUi(self)
        self.wire("Export", "Export…", ui.heading, ui.buttons, ui.refusal)
        ui.kinds.offer({kind: title for kind, (title, _, _) in _KINDS.items()})
        ui.kinds.choose("xlsx")
        ui.kinds.picked.connect(self._explain)
        ui.who.offer({False: "Everything", True: "Only the party"})
        ui.who.choose(False)
        workspace.reserve(ui.gm, when=not workspace.personal)
        self._explain()
        self.resize(theme.em(48), 0)

    def _explain(self) -> None:
        self.ui.about.setText(_KINDS[self.ui.kinds.value][2])

    def accept(self) -> None:
        ui = self.ui
        title, suffix, _ = _KINDS[ui.kinds.value]
        name = (
            self.workspace.reader.campaign_name
            + (" ledger" if ui.kinds.value == "ledger" else "")
            + (" (GM)" if ui.gm.isChecked() else "")
        )
        kind = f"{title} (*{suffix})" if suffix else "A new folder (*)"
        if path := choosing.to_save(self, "Export", name, suffix, kind, replaces=bool(suffix)):
            self._path = path
            super().accept()

    def act(self) -> None:
        ui, workspace = self.ui, self.workspace
        chosen = self.campaign.party() if ui.who.value else []
        if ui.who.value and not chosen:
            raise Refusal("There is nobody in the party.")
        with workspace.patiently("Exporting…") as progress:
            went = workspace.call(export, chosen, ui.kinds.value, self._path, gm=ui.gm.isChecked(), progress=progress)
        workspace.say(f"Exported {went} to {self._path.name}, {'with' if ui.gm.isChecked() else 'without'} secrets.")
