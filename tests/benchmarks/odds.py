"""The odds of a fight to the finish with cold caches, beside icepool; and the Table page's clicks."""

from statistics import median

from PySide6.QtWidgets import QApplication

from panthan.campaign import routes
from panthan.model.standard_rules import standard_rules
from panthan.rules import odds
from panthan.ui.app import application
from showcase import build_showcase
from tests.benchmarks.measuring import Figure, milliseconds
from tests.outside_odds import icepool_finish, icepool_score


def cold(action, rounds=7):
    return median((odds.forget(), icepool_score.cache_clear(), milliseconds(action))[-1] for _ in range(rounds))


def measure(folder):
    rules = standard_rules()
    theirs, ours = cold(lambda: icepool_finish(10, 10), 5), cold(lambda: odds.to_the_finish(10, 10, rules))
    yield Figure("icepool, 10 v 10 to the finish", f"{theirs:.0f} ms")
    yield Figure(
        "The same, as an exact fraction",
        f"{ours:.1f} ms, {theirs / ours:.0f} times faster",
        "50 times",
        theirs >= 50 * ours,
    )
    yield Figure("30 v 29, as an exact fraction", f"{cold(lambda: odds.to_the_finish(30, 29, rules), 3):.0f} ms")
    yield Figure(
        "30 v 29, in floats as on the page", f"{cold(lambda: odds.to_the_finish_quickly(30, 29, rules)):.0f} ms"
    )
    build_showcase(folder / "show.panthan").close()
    window = application.start(folder / "show.panthan")
    window.resize(1366, 768)
    window.workspace.go(routes.table("contest"))
    ui = window.shell.page.dice.ui
    team = window.shell.page.dice.teams[0].ui
    team.more.click()
    position = next(chip for chip in team.modifiers.children() if getattr(chip, "text", str)().startswith("Position"))
    for work, button in (
        ("A modifier toggled, odds repainted", position),
        ("A contest’s roll, sample campaign", ui.roll),
    ):
        times = [
            milliseconds(lambda b=button: (b.click(), QApplication.processEvents(), QApplication.processEvents()))
            for _ in range(40)
        ]
        yield Figure(work, f"{median(times):.1f} ms", "16 ms", median(times) < 16)
    window.close()
