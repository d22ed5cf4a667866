"""What an adventure's entry has beyond its page: its scenes at a glance, and the ways to run and to share it."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from panthan.campaign import routes
from panthan.model.kinds.adventure import SCENES
from panthan.model.views import EntryView
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import choosing, plain
from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.scene_chips import show_scenes

_MOST_TITLED = 10


class AdventureBar(QWidget):
    #: With the title of a scene.
    sought = Signal(str)
    _view: EntryView

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chips = ChipGroup()
        self.export, self.run = plain.button("Export…"), plain.button("Run it at the Table", "primary")
        self.export.setToolTip("A folder with the people and places that it links to, for another campaign or GM")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.chips, 1)
        row.addWidget(self.export)
        row.addWidget(self.run)

    def bind(self, workspace: Workspace) -> None:
        self._workspace = workspace
        workspace.reserve(self.export, self.run)
        self.run.clicked.connect(lambda: workspace.go(routes.scene(self._view.entry.id)))
        self.export.clicked.connect(self._choose_folder)
        self.chips.picked.connect(self._seek)

    def show_adventure(self, view: EntryView) -> None:
        self._view = view
        show_scenes(self.chips, view.parts[SCENES], titled=len(view.parts[SCENES]) <= _MOST_TITLED)

    def _seek(self) -> None:
        self.sought.emit(next(scene.title for scene in self._view.parts[SCENES] if scene.id == self.chips.value))
        self.chips.choose(None)

    def _choose_folder(self) -> None:
        from panthan.exchange.exporting import export_adventure

        def export(campaign: Campaign, path: Path) -> None:
            went = export_adventure(campaign, entry.id, path)
            self._workspace.say(
                f"Exported {went} to {path.name}, with secrets. File > Import a folder of notes reads it."
            )

        entry = self._view.entry
        if path := choosing.to_save(self, "Export the adventure", entry.title, "", "A new folder (*)", replaces=False):
            self._workspace.attempt(export, path)
