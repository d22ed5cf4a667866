"""A dialog whose OK calls a verb. A refusal is shown in it, and all that was entered stays."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QWidget

from panthan.errors import Refusal, Replaced, Unwritable
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace


class ActingDialog(QDialog):
    """One that needs no open campaign."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def wire(self, title: str, action: str, heading: QLabel, buttons: QDialogButtonBox, refusal: QLabel) -> None:
        self.setWindowTitle(title)
        heading.setText(title)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.ok.setText(plain.on_button(action))
        theme.mark(self.ok, "role", "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._refusal, self._buttons = refusal, buttons
        for field in self.findChildren(QLineEdit):
            field.textEdited.connect(refusal.hide)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._make_room()

    def _make_room(self) -> None:
        # Qt sizes a window without asking how tall its wrapping parts are at that width.
        layout, window, width = self.layout(), self.parentWidget(), self.width()
        assert layout and window
        # What can scroll must do so, sooner than make the dialog taller than the window behind it.
        wanted = min(self.heightForWidth(width), window.height() - 60)
        self.resize(width, max(self.height(), wanted, layout.totalMinimumHeightForWidth(width)))

    def act(self) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        # The second click of a double click can arrive after the first has closed the dialog.
        if self.result() != QDialog.DialogCode.Accepted and self.try_to_act():
            super().accept()

    def try_to_act(self) -> bool:
        return self.try_to(self.act)

    def try_to(self, action: Callable[[], object]) -> bool:
        self._refusal.hide()
        try:
            action()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def refuse(self, refusal: Refusal) -> None:
        self._refusal.setText(str(refusal))
        self._refusal.show()
        self._make_room()


class VerbDialog(ActingDialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(parent or workspace.window)
        self.workspace = workspace
        self.campaign = workspace.campaign
        self._offers_copy = False
        # A dialog shuts out the menus' keys, and this one may be wanted in a hurry.
        hide = QAction(self, shortcut=QKeySequence("Ctrl+Shift+H"))
        hide.triggered.connect(workspace.hiding_wanted)
        self.addAction(hide)
        workspace.reserve(hide, when=not workspace.personal)

    def refuse(self, refusal: Refusal) -> None:
        super().refuse(refusal)
        if isinstance(refusal, Replaced):
            self.workspace.replaced.emit()
        if isinstance(refusal, Unwritable) and not self._offers_copy:
            self._offers_copy = True
            copy = self._buttons.addButton("Save a copy…", QDialogButtonBox.ButtonRole.ActionRole)
            copy.clicked.connect(self._refusal.hide)
            copy.clicked.connect(self.workspace.copy_wanted)
