"""What the user sees of an exception that nobody expected."""

import sys
import threading
import time
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QMessageBox, QWidget

from panthan.errors import Refusal
from panthan.ui.kit import choosing, theme
from panthan.ui.kit.keyboard import wait_to_be_read

#: A fault in painting comes again with every repaint, and must not keep the user from the window.
_QUIET_SECONDS = 60


class BugDialog(QDialog):
    def __init__(self, window: QWidget, details: str, log: Path | None) -> None:
        from panthan.ui.app.forms.bug import Ui_Bug

        super().__init__(window)
        ui = self.ui = Ui_Bug()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Panthan")
        ui.heading.setText("That did not work")
        ui.log.setText(f"The details are also in {log}" if log else "")
        ui.details.setPlainText(details)
        copy = ui.buttons.addButton("Copy the details", QDialogButtonBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        copy.clicked.connect(lambda: copy.setText("Copied"))
        carry_on = ui.buttons.button(QDialogButtonBox.StandardButton.Ok)
        carry_on.setText("Carry on")
        theme.mark(carry_on, "role", "primary")
        ui.buttons.accepted.connect(self.accept)
        self.resize(theme.em(46), theme.em(27))
        wait_to_be_read(self)


def tell_of_failed_start(error: Exception) -> None:
    """In Qt's plainest box, since the fault may lie in the theme. Whoever starts from a menu sees no terminal."""
    from panthan.error_log import log_bug

    details, log = log_bug(error)
    cause = str(error) if isinstance(error, Refusal) else "It met a fault of its own. Installing it again may help."
    words = [f"Panthan could not start. {cause}", *([f"The details are in {log}."] if log else [])]
    box = QMessageBox(text="\n\n".join(words), textFormat=Qt.TextFormat.PlainText, detailedText=details)
    box.setWindowTitle("Panthan")
    box.exec()


class BugCatcher(QObject):
    _caught = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._shown: dict[str, float] = {}
        # Queued, since it may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda _kind, error, _trace: self._catch(error)
        threading.excepthook = lambda failure: self._catch(failure.exc_value)

    def _catch(self, error: BaseException | None) -> None:
        from panthan.error_log import log_bug

        if error and time.monotonic() > self._shown.get(repr(error), 0):
            self._shown[repr(error)] = time.monotonic() + _QUIET_SECONDS
            self._caught.emit(error if isinstance(error, Refusal) else log_bug(error))

    def _show(self, caught: Refusal | tuple[str, Path | None]) -> None:
        if isinstance(caught, Refusal):
            # A page has met a damaged record or a failing disk while it was being drawn.
            choosing.tell(self._window, str(caught))
        elif not any(dialog.isVisible() for dialog in self._window.findChildren(BugDialog)):
            BugDialog(self._window, *caught).open()
