"""From launch until the window answers, and the first visit to each page, beside a bare PySide6 window."""

import subprocess
import sys
import time
from statistics import median

from panthan.campaign import routes
from panthan.store.opening import create_campaign, open_campaign
from panthan.ui.app.pages import RAIL
from showcase import build_showcase
from tests.benchmarks.campaigns import build_campaign
from tests.benchmarks.measuring import Figure

ROUNDS, VISITS = 11, 3
#: In seconds: how long stalls are watched for, and how soon after the first paint a page is asked for.
WATCHED, BEFORE_A_VISIT = 4, 2

WATCH = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    '''From a paint on, a timer of 2 ms looks for stalls. It tells when the last one over 50 ms ended.'''

    def __init__(self, widget, seconds, tell):
        super().__init__(widget)
        self.seconds, self.tell, self.ready = seconds, tell, None
        self.timer = QTimer(self, interval=0, timerType=Qt.TimerType.PreciseTimer, timeout=self.tick)
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self.timer.start()
        return False

    def tick(self):
        now = time.time()
        if self.ready is None:
            self.ready = self.first = now
            self.timer.setInterval(2)
        elif now - self.last > 0.05:
            self.ready = now
        self.last = now
        if now >= self.first + self.seconds:
            self.timer.stop()
            self.tell(self.ready)

def leave(figure):
    print(figure, flush=True)
    os._exit(0)
"""
BARE = """
application, window = QApplication([]), QMainWindow()
Watch(window, 0, leave)
window.resize(1366, 768)
window.show()
application.exec()
"""
PANTHAN = f"""
from panthan.cli.main import main
from panthan.ui.app import application

route = sys.argv.pop()

def visit(window):
    began = time.time()
    window.workspace.go(route)
    assert window.shell.route.startswith(route)
    Watch(window.shell.page, 1, lambda ready: leave(ready - began))

def start(path, real=application.start, **how):
    window = real(path, **how)
    ui = window.shell.page.ui
    assert ui.cards.model().rowCount() == len(window.workspace.campaign.party())
    cards = ui.cards.viewport() if ui.empty.isHidden() else ui.empty
    Watch(cards, {BEFORE_A_VISIT}, lambda _: visit(window)) if route else Watch(cards, {WATCHED}, leave)
    return window

application.start = start
main()
"""


def told(script, *arguments):
    return float(
        subprocess.run([sys.executable, "-c", WATCH + script, *arguments], check=True, stdout=subprocess.PIPE).stdout
    )


def launch(script, *arguments):
    began = time.time()
    return 1000 * (told(script, *arguments) - began)


def measure(folder):
    build_showcase(sample := folder / "show.panthan").close()
    create_campaign(empty := folder / "empty.panthan").close()
    large = build_campaign(folder, 10, with_its_world=True)
    launches = [(BARE,), *((PANTHAN, path, "") for path in (sample, empty, large))]
    # The first round warms the disk cache.
    times = [[launch(*one) for one in launches] for _ in range(ROUNDS + 1)][1:]
    bare, usual, least, most = map(median, zip(*times, strict=True))
    yield Figure("A bare PySide6 window", f"{bare:.0f} ms")
    words = f"{usual:.0f} ms, {usual / bare:.1f} bare windows"
    yield Figure("Launch, sample campaign", words, "5.5", usual <= 5.5 * bare)
    words = f"{most:.0f} ms, {most / least:.2f} times an empty one"
    yield Figure("Launch, large campaign", words, "1.25", most <= 1.25 * least)

    with open_campaign(sample) as campaign:
        pages = {stop.title: stop.route for stop in RAIL[1:]} | {
            "a character": routes.character(campaign.party()[0].id)
        }
    bares, visits = [], {title: [] for title in pages}
    for _ in range(VISITS):
        for title, route in pages.items():
            bares.append(launch(BARE))
            visits[title].append(1000 * told(PANTHAN, sample, route))
    for title, times in visits.items():
        share = median(times) / median(bares)
        yield Figure(
            f"First visit to {title}", f"{median(times):.0f} ms, {share:.2f} bare windows", "0.4", share <= 0.4
        )
