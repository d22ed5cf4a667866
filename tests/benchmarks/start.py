"""From launch to a painted Party page, beside a bare PySide6 window."""

import subprocess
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
STALLS = """
import os, time
from PySide6.QtCore import QEvent, QObject, Qt, QTimer

class Leave(QObject):
    ticks = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and not self.ticks:
            self.ticks.append(time.perf_counter())
            self.timer = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=self.tick)
            self.timer.start()
        return False

    def tick(self):
        self.ticks.append(time.perf_counter())
        if self.ticks[-1] > self.ticks[0] + 4:
            print(1000 * max(late - early for early, late in zip(self.ticks, self.ticks[1:])), flush=True)
            os._exit(0)
"""


def longest_stall(path):
    """The longest wait of a 2 ms timer in the four seconds after the first paint."""
    command = [sys.executable, "-c", STALLS + PANTHAN, path]
    return max(float(subprocess.run(command, check=True, capture_output=True).stdout) for _ in range(5))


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
    stall = longest_stall(folder / "show.panthan")
    yield Figure("The longest stall after that", f"{stall:.0f} ms", "50 ms", stall < 50)
