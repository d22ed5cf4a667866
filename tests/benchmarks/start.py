"""From launch to a painted Party page, beside a bare PySide6 window."""

import sys

from showcase import build_showcase
from tests.benchmarks.measuring import Figure, race

LEAVE_ONCE_PAINTED = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Leave(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
"""
BARE = """
application, window = QApplication([]), QMainWindow()
window.installEventFilter(Leave(window))
window.resize(1366, 768)
window.show()
application.exec()
"""
PANTHAN = """
from panthan.cli.main import main
from panthan.ui.app import application

def start(path, real=application.start, **how):
    window = real(path, **how)
    ui = window.shell.page.ui
    assert ui.cards.model().rowCount() == len(window.workspace.campaign.party())
    (ui.cards.viewport() if ui.empty.isHidden() else ui.empty).installEventFilter(Leave(window))
    return window

application.start = start
main()
"""


def measure(folder):
    build_showcase(folder / "show.panthan").close()
    python = [sys.executable, "-c"]
    bare, ours = race(
        [[*python, LEAVE_ONCE_PAINTED + BARE], [*python, LEAVE_ONCE_PAINTED + PANTHAN, folder / "show.panthan"]]
    )
    yield Figure("A bare PySide6 window", f"{bare:.0f} ms")
    yield Figure(
        "Start to a painted Party page", f"{ours:.0f} ms, {ours / bare:.2f} times", "4 times", ours <= 4 * bare
    )
