"""A sheet, large enough to read."""

from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout

from panthan.sheets.job import Printed
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.printing.viewer import PdfViewer


class SheetDialog(VerbDialog):
    def __init__(self, workspace: Workspace, printed: Printed) -> None:
        super().__init__(workspace)
        self.setWindowTitle("The sheet, as it will print")
        viewer = self.viewer = PdfViewer()
        viewer.setProperty("role", "well")
        viewer.match_theme()
        viewer.view.setMinimumSize(theme.em(10), theme.em(10))
        viewer.view.setZoomMode(QPdfView.ZoomMode.Custom)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(viewer, 1)
        column.addWidget(buttons)
        buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        viewer.show_pdf(printed)
        room = workspace.window.size()
        self.resize(min(theme.em(70), room.width() - 40), room.height() - 40)
        viewer.view.setFocus()
