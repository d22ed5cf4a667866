"""One sheet and 200, whole process, beside dungeonsheets making one character."""

import json
import shutil
import sys
from random import Random

import bootstrap
from panthan.campaign.generating import generate_characters
from panthan.store.opening import create_campaign
from showcase import build_showcase
from tests.benchmarks.measuring import ROOT, Figure, race
from tests.support import SERA

PEER_CHARACTER = """
dungeonsheets_version = "0.19.0"
name = "Sera Voss"
classes, levels, subclasses = ["Fighter"], [3], [None]
race, background, alignment = "Human", "Sailor", "Chaotic good"
strength, dexterity, constitution, intelligence, wisdom, charisma = 15, 14, 13, 10, 12, 8
hp_max = 28
skill_proficiencies = ("athletics", "acrobatics")
weapons = ("longsword",)
"""


def peer(folder):
    venv = ROOT / ".venv-peers"
    if not shutil.which("pdftk"):
        bootstrap.install_system_packages(["pdftk-java"], "what dungeonsheets fills its forms with")
    bootstrap.install(venv, ROOT / "tests" / "benchmarks" / "peers.txt")
    (folder / "peer.py").write_text(PEER_CHARACTER, encoding="utf-8")
    return [bootstrap.python_of(venv).with_name("makesheets"), "peer.py"]


def measure(folder):
    (folder / "sera.json").write_text(json.dumps(SERA), encoding="utf-8")
    build_showcase(folder / "show.panthan").close()
    with create_campaign(folder / "many.panthan") as campaign:
        generate_characters(campaign, 200, Random(1), honor=2300)
    sheet = [sys.executable, "-m", "panthan", "sheet"]
    commands = [
        peer(folder),
        [*sheet, "sera.json", "-o", "file.pdf"],
        [*sheet, "show.panthan", "Sera Voss", "-o", "campaign.pdf"],
        [*sheet, "many.panthan", "-o", "many.pdf"],
    ]
    theirs, from_file, from_campaign, many = race(commands, rounds=5, cwd=folder)
    assert (folder / "peer_char.pdf").stat().st_size > 50_000
    yield Figure("dungeonsheets, one character", f"{theirs:.0f} ms")
    for work, ours, target in (
        ("One sheet from a character file", from_file, 4),
        ("One sheet from a campaign", from_campaign, 2.5),
    ):
        yield Figure(
            work, f"{ours:.1f} ms, {theirs / ours:.1f} times faster", f"{target} times", theirs >= target * ours
        )
    yield Figure("200 sheets, each", f"{many / 200:.1f} ms", "12 ms", many / 200 <= 12)
    size = (folder / "campaign.pdf").stat().st_size / 1000
    yield Figure("An ordinary sheet without a portrait", f"{size:.0f} kB", "120 kB", size < 120)
