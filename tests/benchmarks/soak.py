"""A process that awards Honor to the party again and again is killed at random moments."""

import subprocess
import sys
import time
from collections import Counter
from random import Random

from panthan.campaign.generating import generate_characters
from panthan.store.integrity import verify
from panthan.store.opening import create_campaign, open_campaign
from tests.benchmarks.measuring import Figure

WRITER = """
import itertools, pathlib, sys
from panthan.campaign.awards import award_honor
from panthan.store.opening import open_campaign

campaign = open_campaign(pathlib.Path(sys.argv[1]))
for number in itertools.count(len(campaign.sessions()) + 1):
    award_honor(campaign, 200, number=number)
    print(number, flush=True)
"""


def soak(folder, kills):
    """Raises if anything is lost or half done."""
    dice, path, tally = Random(6), folder / "soak.panthan", Counter()
    with create_campaign(path) as campaign:
        generate_characters(campaign, 6, dice, honor=0)
    for turn in range(kills):
        with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE, text=True) as writer:
            first = writer.stdout.readline()
            time.sleep(dice.uniform(0, 0.03))
            # Every other kill waits for a journal, which is there only while a write is half done.
            while turn % 2 and writer.poll() is None and not (folder / "soak.panthan-journal").exists():
                pass
            time.sleep(dice.uniform(0, 0.002))
            writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
        tally["midway"] += (folder / "soak.panthan-journal").exists()
        with open_campaign(path) as campaign:
            held = len(campaign.sessions())
            assert held in (acknowledged, acknowledged + 1) and verify(campaign)
            assert [who.standing(campaign.rules()).honor for who in campaign.party()] == [200 * held] * 6
            assert campaign.next_undo().label == "Award Honor to 6" and len(campaign.steps()) == min(held + 1, 1000)
        tally["awards"] = held
    return tally


def measure(folder):
    tally = soak(folder, 200)
    found = f"{tally['midway']} in mid-write, over {tally['awards']:,} awards; none lost or half done"
    yield Figure("200 kills", found, "none", True)
