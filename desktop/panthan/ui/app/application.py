"""Starting the window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from panthan.errors import Refusal
from panthan.locations import RESOURCES
from panthan.ui.app.bugs import BugCatcher, tell_of_failed_start
from panthan.ui.app.loading import load_while_idle
from panthan.ui.app.menus import Menus
from panthan.ui.app.window import Window


class _Application(QApplication):
    def event(self, event: QEvent) -> bool:
        # On macOS a double-clicked file arrives as an event, and not as an argument.
        if event.type() == QEvent.Type.FileOpen:
            for window in [one for one in self.topLevelWidgets() if isinstance(one, Window)][:1]:
                window.open_paths([Path(event.file())], aimed=False)  # type: ignore[attr-defined]
        return super().event(event)


def start(path: Path | None, *, catching_bugs: bool = False) -> Window:
    """Show `path`, or else the last campaign, or else the welcome."""
    # A click makes some thousands of objects that soon go by themselves. By default the collector would run in each.
    gc.set_threshold(10_000)
    kind = _Application if sys.platform == "darwin" else QApplication
    application = QApplication.instance() or kind(["panthan", "-style", "Fusion"])
    QApplication.setDesktopFileName("panthan")
    application.setApplicationName("Panthan")
    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / "panthan.svg")))
    window = Window()
    Menus(window)
    if catching_bugs:
        BugCatcher(window)
    window.resume(path)
    window.show()
    load_while_idle(window)
    return window


def run(path: Path | None) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Refusal("There is no screen to open the window on. “panthan --help” lists what works without one.")
    # Qt's loop never returns to Python to let it raise KeyboardInterrupt. Everything is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        _window = start(path, catching_bugs=True)
    except Exception as error:
        if QApplication.instance() is None:
            raise
        tell_of_failed_start(error)
        return 1
    # All that exists by now lives as long as the program, so the collector need never look at it again.
    gc.freeze()
    gc.enable()
    return QApplication.exec()
