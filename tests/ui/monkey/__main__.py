import os
import sys
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from tests.ui.monkey.rounds import STEPS, play_round

seed, steps = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else STEPS
with tempfile.TemporaryDirectory() as folder:
    outcome = play_round(Path(folder), seed, steps)
print(outcome.fault or "\n".join(outcome.trail))
sys.exit(bool(outcome.fault))
