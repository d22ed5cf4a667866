"""What each view of the World is."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from panthan.ui.kit.workspace import Workspace


class View(QWidget):
    """Built when first shown, and refreshed only while it is the one showing."""

    #: Its own controls, which the page puts beside the chips.
    bar: QWidget | None = None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.reader = workspace, workspace.reader
        #: What follows the view's name in the route.
        self.subject = ""

    def enter(self, subject: str) -> None:
        self.subject = subject

    def refresh(self) -> None:
        """Show what the file now holds."""

    def take_focus(self) -> None:
        self.setFocus()

    def take_files(self, paths: Sequence[Path]) -> bool:
        return False
