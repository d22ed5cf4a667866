"""The simulator: 1,000 games by each of its three strategies, and whether more games take more memory."""

import tracemalloc

from panthan.model.events import standard_events
from panthan.model.standard_rules import standard_rules
from panthan.rules.expedition.simulation import simulate
from panthan.rules.expedition.state import Game
from tests.benchmarks.measuring import Figure, milliseconds


def measure(_folder):
    game = Game(standard_rules().expedition, standard_events())
    seconds = milliseconds(lambda: simulate(game, 1000, 1)) / 1000
    yield Figure("1,000 expeditions by each of three strategies", f"{seconds:.1f} s", "10 s", seconds < 10)
    peaks = []
    for games in (100, 1000):
        tracemalloc.start()
        simulate(game, games, 1)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1024)
        tracemalloc.stop()
    yield Figure(
        "Memory taken by 100 and by 1,000",
        "{:.0f} and {:.0f} KiB".format(*peaks),
        "under twice",
        peaks[1] < 2 * peaks[0],
    )
