"""One round: a fresh campaign, a fresh window, and so many steps from one seed."""

import gc
import traceback
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from panthan.ui.app import application
from tests.ui.monkey import cage, sight
from tests.ui.monkey.hands import Monkey
from tests.ui.monkey.meddling import prepare

STEPS = 500
#: The milliseconds that a step stands for.
_PACE = 300
_LAST_SHOWN = 25


@dataclass
class Outcome:
    trail: list[str]
    pages_reached: set[str]
    all_pages: set[str]
    dialogs: set[str]
    #: With the seed and the last steps, or empty.
    fault: str


def play_round(folder, seed, steps=STEPS):
    """It stops at the first fault. All that it writes is in `folder`."""
    dice, faults, trail = Random(seed), [], []
    with cage.confined(folder, dice), cage.repeatable(seed, lambda: len(trail) * _PACE), cage.catching(faults):
        path = prepare(folder, dice)
        window = application.start(path)
        if QApplication.platformName() != "offscreen":
            window.close()
            raise RuntimeError("The monkey would share your clipboard and screen. Set QT_QPA_PLATFORM=offscreen.")
        window.resize(*dice.choice(((1366, 768), (1280, 720), (960, 540))))
        all_pages = sight.all_pages(window.shell.page)
        monkey = Monkey(window, path, dice, faults)
        trail = monkey.trail
        try:
            monkey.play(steps)
        except Exception:
            faults.append(traceback.format_exc())
        _close(window)
    fault = "\n".join((f"Seed {seed}:", *trail[-_LAST_SHOWN:], faults[0])) if faults else ""
    return Outcome(trail, set(monkey.pages), all_pages, monkey.dialogs, fault)


def _close(window):
    for other in sight.open_windows():
        if other is not window:
            other.close()
    # Text that cannot be saved holds the window open once.
    if not window.close():
        window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.clipboard().clear()
    gc.collect()
