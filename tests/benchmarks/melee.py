"""Rounds of 10 against 20, each saved and repainted, and how soon and how well the odds of 4 against 6 are known."""

import time
from statistics import median

from PySide6.QtWidgets import QApplication

from panthan.campaign import melees, routes
from panthan.campaign.melee_context import stored_melee
from panthan.rules.melee import engagement
from panthan.rules.melee.estimate import estimate, finished
from panthan.ui.app import application
from showcase import build_showcase
from tests.benchmarks.clicks import idle
from tests.benchmarks.measuring import Figure, milliseconds


def measure(folder):
    build_showcase(folder / "show.panthan").close()
    window = application.start(folder / "show.panthan")
    window.resize(1366, 768)
    workspace, campaign = window.workspace, window.workspace.campaign
    workspace.go(routes.MELEE)
    idle(1.2)
    pane = window.shell.page.melee

    def add(typed, foe=True):
        melees.add_named(campaign, stored_melee(campaign), typed, foe=foe)

    melees.end(campaign, stored_melee(campaign))
    add("A 9d, B 8d, C 6d, D 4d", foe=False)
    idle(0.3)
    engagement.forget()
    began = time.perf_counter()
    add("six city guards")
    while not pane.ui.outlook.ui.bar.parts:
        QApplication.processEvents()
    waited = 1000 * (time.perf_counter() - began)
    lineup = pane.context.lineup
    true = finished(estimate(lineup, 100_000, seed=1000)).win
    worst = 100 * max(abs(finished(estimate(lineup, seed=seed)).win - true) for seed in range(20))
    yield Figure("The odds of 4 against 6, from the click", f"{waited:.0f} ms", "500 ms", waited < 500)
    yield Figure("Their worst error in 20 seeds", f"{worst:.1f} points", "2 points", worst < 2)

    times = []
    while len(times) < 60:
        melees.end(campaign, stored_melee(campaign))
        melees.add_party(campaign, stored_melee(campaign))
        add(f"{10 - len(stored_melee(campaign).fighters)} padwars", foe=False)
        add("twenty city guards")
        # Only the early rounds have nearly all thirty in them.
        for _ in range(3):
            idle(0.2)
            times.append(milliseconds(lambda: (pane.ui.roll.click(), *(QApplication.processEvents() for _ in "12"))))
    window.close()
    slow = sorted(times)[len(times) * 19 // 20]
    words = f"{median(times):.1f} ms, 95th percentile {slow:.0f}"
    yield Figure("A round of 10 against 20", words, "30 ms", median(times) < 30)
