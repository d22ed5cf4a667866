"""The seeded monkey, at length. A round ends at its first fault, which is printed with its seed and last steps."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QtMsgType

from tests.benchmarks.measuring import Figure
from tests.ui.monkey.rounds import STEPS, play_round

ALL_STEPS = 20_000


def measure(folder):
    # The other benchmarks silence Qt's warnings, which here are faults.
    QLoggingCategory.defaultCategory().setEnabled(QtMsgType.QtWarningMsg, True)
    steps, faults, pages, dialogs = 0, 0, set(), set()
    for seed in range(ALL_STEPS // STEPS):
        with tempfile.TemporaryDirectory(dir=folder) as own:
            outcome = play_round(Path(own), seed)
        steps += len(outcome.trail)
        pages |= outcome.pages_reached
        dialogs |= outcome.dialogs
        if outcome.fault:
            faults += 1
            print(outcome.fault, file=sys.stderr, flush=True)
    reached = f"{len(pages)} of {len(outcome.all_pages)} pages and {len(dialogs)} kinds of dialog"
    met = not faults and pages == outcome.all_pages
    yield Figure(f"{steps:,} random steps", f"{faults} faults, on {reached}", "none", met)
