"""Rosters and vaults of two sizes, read, compared and saved."""

from random import Random
from statistics import median

from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import read_sources
from panthan.store.opening import create_campaign
from tests.benchmarks.campaigns import WORDS
from tests.benchmarks.measuring import Figure, milliseconds


def roster(folder, size):
    skills = "Arms 4, Piloting 2, Agility, Lore, Charm, Riding"
    rows = (f'Hero {n},Airman,4,3,{n % 30}00,"{skills}",{WORDS[n % 999]}\n' for n in range(size))
    (path := folder / f"{size}.csv").write_text("Name,Class,Brawn,Presence,XP,Skills,Notes\n" + "".join(rows), "utf-8")
    return path


def vault(folder, size):
    dice = Random(size)
    (path := folder / f"vault {size}").mkdir()
    for n in range(size):
        text = f"---\ntags: [a, b]\n---\n{' '.join(dice.choices(WORDS, k=100))} [[Note {dice.randrange(size)}]] %%x%%"
        (path / f"Note {n}.md").write_text(text, encoding="utf-8")
    return path


def measure(folder):
    def timed(source, turn):
        with create_campaign(folder / f"{source.name} {turn}.panthan") as campaign:
            return milliseconds(
                lambda: carry_out(campaign, plan_import(campaign, read_sources([source], campaign.rules()), Choices()))
            )

    for make, size, noun in ((roster, 500, "rows"), (vault, 200, "notes")):
        sources = make(folder, size), make(folder, 10 * size)
        rounds = [[timed(source, turn) for source in sources] for turn in range(3)]
        small, large = map(median, zip(*rounds, strict=True))
        measured = f"{small / 1000:.2f} s and {large / 1000:.1f} s, {large / small:.1f} times"
        if make is roster:
            yield Figure(f"Importing {10 * size:,} {noun}", f"{large / 1000:.1f} s", "5 s", large <= 5000)
        yield Figure(f"Importing {size} and {10 * size:,} {noun}", measured, "12 times", large <= 12 * small)
