"""A pip click in the builder, saved and repainted, with the preview at work between clicks."""

import time
from random import Random
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.ui.app import application
from panthan.ui.kit.live_pdf import PAUSE
from showcase import build_showcase
from tests.benchmarks.measuring import Figure, milliseconds


def idle(seconds):
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        QApplication.processEvents()
        time.sleep(0.001)


def measure(folder):
    build_showcase(folder / "show.panthan").close()
    window, dice = application.start(folder / "show.panthan"), Random(1)
    window.resize(1366, 768)
    window.new_character()
    idle(1.5)
    rows = list(window.shell.page.ui.ratings.rows.values())

    def click():
        row = dice.choice(rows)
        QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=row.pip_centre(dice.randint(2, 3)).toPoint())
        QApplication.processEvents()
        QApplication.processEvents()

    def clicks(pause):
        times = [(idle(pause), milliseconds(click))[1] for _ in range(40)]
        return median(times), f"{median(times):.1f} ms, slowest {max(times):.0f}"

    time_taken, words = clicks(0.02)
    yield Figure("A pip click, sample campaign", words, "16 ms", time_taken < 16)
    yield Figure("The same, timed to land on the preview being made", clicks(PAUSE / 1000 + 0.01)[1])
    window.close()
