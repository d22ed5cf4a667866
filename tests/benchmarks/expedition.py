"""The simulator: 1,000 games by each of its three strategies, and whether more games take more memory."""

import tracemalloc
from unittest.mock import patch

from panthan.model.events import standard_events
from panthan.model.standard_rules import standard_rules
from panthan.rules.expedition.simulation import simulate
from panthan.rules.expedition.state import Game
from panthan.rules.expedition.strategies import STRATEGIES
from tests.benchmarks.measuring import Figure, milliseconds


def measure(_folder):
    game = Game(standard_rules().expedition, standard_events())
    for name, strategy in list(STRATEGIES.items()):
        with patch.dict(STRATEGIES, {name: strategy}, clear=True):
            seconds = milliseconds(lambda: simulate(game, 1000, 1)) / 1000
        yield Figure(f"1,000 expeditions, {name}", f"{seconds:.1f} s", "10 s", seconds < 10)
    peaks = []
    for games in (200, 2000):
        tracemalloc.start()
        simulate(game, games, 1)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1024)
        tracemalloc.stop()
    yield Figure(
        "Memory taken by 200 and by 2,000 of each",
        "{:.0f} and {:.0f} KiB".format(*peaks),
        "under twice",
        peaks[1] < 2 * peaks[0],
    )
