"""Choosing many secrets to make known at once."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidgetItem

from panthan.campaign.revealing import Foresight, make_known
from panthan.model.kinds import kind_of
from panthan.model.links import flattened
from panthan.rules.words import count, plainly
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.foreseen import as_players_read, markup_for
from panthan.ui.parts.forms.make_known import Ui_MakeKnown

_STATES = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class MakeKnownDialog(VerbDialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_MakeKnown()
        ui.setupUi(self)
        self.wire("Make secrets known", "Make known", ui.heading, ui.buttons, ui.refusal)
        secrets = self.campaign.catalogue.secrets_by_choice()
        self._secrets = self._listed = sorted(secrets, key=lambda summary: plainly(summary.title))
        self._ticked, self._meant_secret = set[str](), self.campaign.meant_secret()
        kinds = sorted({summary.kind for summary in self._secrets}, key=lambda kind: kind_of(kind).rank)
        ui.kinds.offer({"": "All"} | {kind: "NPCs" if kind == "npc" else kind_of(kind).chapter for kind in kinds})
        ui.kinds.choose("")
        ui.kinds.setVisible(len(kinds) > 1)
        ui.kinds.picked.connect(self._show_list)
        ui.filter.textChanged.connect(self._show_list)
        ui.every.clicked.connect(self._tick_all)
        ui.entries.itemChanged.connect(self._tick)
        ui.entries.currentRowChanged.connect(self._show_ticks)
        ui.text.pictures = self.campaign.picture
        ui.text.placeholder = "No secret fits."
        self._show_list()
        ui.entries.setFocus()
        self.resize(QSize(theme.em(62), theme.em(40)).boundedTo(workspace.window.size() - QSize(40, 40)))

    def _show_list(self) -> None:
        ui, typed = self.ui, plainly(self.ui.filter.text()).split()
        self._listed = [
            summary
            for summary in self._secrets
            if ui.kinds.value in ("", summary.kind)
            and all(word in plainly(" ".join((summary.title, *summary.tags))) for word in typed)
        ]
        with QSignalBlocker(ui.entries):
            ui.entries.clear()
            for summary in self._listed:
                marked = "  ·  marked as the GM’s" if summary.id in self._meant_secret else ""
                item = QListWidgetItem(flattened(summary.called) + marked, ui.entries)
                item.setCheckState(_STATES[summary.id in self._ticked])
                item.setSizeHint(QSize(0, theme.em(1.9)))
            ui.entries.setCurrentRow(0)
        self._show_ticks()

    def _tick(self, item: QListWidgetItem) -> None:
        key = self._listed[self.ui.entries.row(item)].id
        (self._ticked.add if item.checkState() is Qt.CheckState.Checked else self._ticked.discard)(key)
        self.ui.entries.setCurrentItem(item)
        self._show_ticks()

    def _tick_all(self, ticked: bool) -> None:
        keys = {summary.id for summary in self._listed}
        self._ticked = self._ticked | (keys - self._meant_secret) if ticked else self._ticked - keys
        self._show_list()

    def _show_ticks(self) -> None:
        ui, row, foresight = self.ui, self.ui.entries.currentRow(), Foresight(self.campaign, known=self._ticked)
        unmarked = {summary.id for summary in self._listed} - self._meant_secret
        if len(unmarked) < len(self._listed):
            ui.every.setText("All but those marked as the GM’s")
        else:
            ui.every.setText(f"All {len(unmarked):,} of these" if len(unmarked) > 1 else "All of these")
        ui.every.setChecked(bool(unmarked) and unmarked <= self._ticked)
        ui.every.setEnabled(bool(unmarked))
        self.ok.setText(f"Make {len(self._ticked):,} known" if self._ticked else "Make known")
        plain.allow(self.ok, "" if self._ticked else "Tick what players may read first.")
        record, markup = self.campaign.record(self._listed[row].id) if row >= 0 else None, markup_for(foresight)
        ui.name.setText(flattened(foresight.veiled(record.called)) if record else "")
        ui.as_read.setVisible(record is not None)
        ui.text.show_html(as_players_read(markup, foresight, record) if record else "", markup)

    def act(self) -> None:
        keys = [summary.id for summary in self._secrets if summary.id in self._ticked]
        with self.workspace.patiently("Making them known…") as progress:
            self.workspace.call(make_known, keys, progress)
        self.workspace.say_done(f"Made {count(len(keys), 'secret')} known.")
