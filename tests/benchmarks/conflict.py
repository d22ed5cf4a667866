"""Clicks in a fight of 60, with every layer on: each saved and repainted."""

from functools import partial
from statistics import median

from PySide6.QtWidgets import QApplication

from panthan.campaign import conflicts, routes
from panthan.ui.app import application
from showcase import build_showcase
from tests.benchmarks.clicks import idle
from tests.benchmarks.measuring import Figure, milliseconds


def measure(folder):
    with build_showcase(folder / "show.panthan") as campaign:
        seen = conflicts.rearrange(campaign, conflicts.new_conflict(campaign), layer=3)
        for side in ("Red", "Green"):
            seen = conflicts.add_typed(campaign, seen, f"30 {side} warriors", side)
        conflicts.begin(campaign, seen, 1)
    window = application.start(folder / "show.panthan")
    window.resize(1366, 768)
    window.workspace.go(routes.CONFLICT)
    idle(1.2)
    page, times = window.shell.page, []

    def click(action):
        times.append(milliseconds(lambda: (action(), QApplication.processEvents(), QApplication.processEvents())))

    while len(times) < 150:
        fight, card = page.conflict.fight, page.ui.card
        if fight.blow:
            click(card.ui.offers.itemAt(0).widget().click)
        else:
            foes = [
                row for row, one in enumerate(fight.combatants) if one.standing and one.side != fight[fight.turn].side
            ]
            click(partial(page.ui.combatants.selectRow, foes[len(times) % len(foes)]))
            click(
                attack.click if (attack := card.ui.attacks.itemAt(1).widget()).isEnabled() else card.ui.pass_turn.click
            )
    window.close()
    slow = sorted(times)[len(times) * 19 // 20]
    yield Figure("A click in a fight of 60", f"{median(times):.1f} ms, 95th percentile {slow:.0f}", "50 ms", slow < 50)
