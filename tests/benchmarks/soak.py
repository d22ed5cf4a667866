"""A process that awards Honor, imports, compacts or upgrades a campaign of 1.0.0 is killed at random moments."""

import io
import itertools
import multiprocessing
import shutil
import time
from collections import Counter
from contextlib import redirect_stdout
from random import Random

from panthan import files
from panthan.campaign import journal
from panthan.campaign.awards import award_honor
from panthan.campaign.generating import generate_characters
from panthan.cli.main import panthan
from panthan.store.integrity import verify
from panthan.store.opening import create_campaign, open_campaign
from panthan.store.space import compact
from tests.benchmarks.measuring import ROOT, Figure

KILLS = 2000
# Where it can, each writer begins with the program loaded, which spares an hour.
PROCESSES = multiprocessing.get_context(min(set(multiprocessing.get_all_start_methods()) - {"fork"}))
PROCESSES.set_forkserver_preload([__name__, "panthan.store.migrations", "panthan.exchange.importing"])


def awarding(path, tell):
    campaign = open_campaign(path)
    for number in itertools.count(len(campaign.sessions()) + 1):
        award_honor(campaign, 200, number=number)
        tell.send(number)


def importing(path, tell):
    tell.send("begun")
    with redirect_stdout(io.StringIO()):
        sources = (str(path.parent.with_name(name)) for name in ("roster.csv", "vault"))
        panthan(["import", str(path), *sources, "--npc"], standalone_mode=False)


def compacting(path, tell):
    with open_campaign(path) as campaign:
        tell.send("begun")
        compact(campaign)


def upgrading(path, tell):
    tell.send("begun")
    open_campaign(path).close()


def run(work, path, wait):
    """Kills it once `wait` returns. Gives the last thing that it told, and whether it died in mid-write."""
    hear, tell = PROCESSES.Pipe(duplex=False)
    writer = PROCESSES.Process(target=work, args=(path, tell))
    writer.start()
    assert hear.poll(60)
    wait(writer)
    writer.kill()
    writer.join()
    assert writer.exitcode != 1, "It failed by itself."
    while hear.poll():
        told = hear.recv()
    return told, files.journal_of(path).exists()


def at_random(dice, path, seconds, *, aimed):
    """One that is `aimed` then waits for a journal, which is there only while a write is half done."""

    def wait(writer):
        time.sleep(dice.uniform(0, seconds))
        while aimed and writer.is_alive() and not files.journal_of(path).exists():
            pass
        time.sleep(dice.uniform(0, 0.002))

    return wait


def soak_awards(folder, kills):
    """Raises if anything is lost or half done."""
    dice, path, tally = Random(6), folder / "soak.panthan", Counter()
    with create_campaign(path) as campaign:
        generate_characters(campaign, 6, dice, honor=0)
    for turn in range(kills):
        acknowledged, midway = run(awarding, path, at_random(dice, path, 0.03, aimed=turn % 2))
        tally["midway"] += midway
        with open_campaign(path) as campaign:
            held = len(campaign.sessions())
            assert held in (acknowledged, acknowledged + 1) and verify(campaign)
            assert [who.standing(campaign.rules()).honor for who in campaign.party()] == [200 * held] * 6
            assert campaign.next_undo().label == "Award Honor to 6" and len(campaign.steps()) == min(held + 1, 1000)
        tally["awards"] = held
    return tally


def contents(path):
    with open_campaign(path) as campaign:
        assert verify(campaign)
        people = map(campaign.character, campaign.names())
        return (
            sorted((who.name, who.description, len(who.ledger), campaign.picture(who.portrait)) for who in people),
            sorted((entry.title, entry.body, entry.gm_notes) for entry in campaign.entries()),
            [step["label"] for step in campaign.steps()],
        )


def soak_once_each(folder, original, work, kills):
    """Each kill has a fresh copy, which must then be as it was or as the whole work leaves it."""
    dice, tally, took = Random(6), Counter(), []

    def fresh():
        shutil.rmtree(folder / "turn", ignore_errors=True)
        (folder / "turn").mkdir()
        return shutil.copy(original, folder / "turn" / "soak.panthan")

    def to_its_end(writer):
        began = time.perf_counter()
        writer.join()
        took.append(time.perf_counter() - began)

    before = contents(fresh())
    run(work, path := fresh(), to_its_end)
    after = contents(path)
    assert (after != before) == (work is importing)
    for turn in range(kills):
        tally["midway"] += run(work, fresh(), at_random(dice, path, took[0], aimed=turn % 2))[1]
        assert contents(path) in (before, after)
    return tally


def with_things_to_import_and_drop(folder):
    (folder / "roster.csv").write_text("Name,Brawn\n" + "".join(f"Guard {n},3\n" for n in range(30)), encoding="utf-8")
    (folder / "vault").mkdir()
    for n in range(10):
        (folder / "vault" / f"Note {n}.md").write_text(f"[[Guard {n}]] keeps the gate. " * 50, encoding="utf-8")
    with create_campaign(path := folder / "usual.panthan") as campaign:
        generate_characters(campaign, 6, dice := Random(6), honor=1500)
        journal.new_entry(campaign, "place", "Korad", body="A dead city.")
        with campaign.change() as change:
            for _ in range(4):
                change.keep_picture(dice.randbytes(500_000))
    return path


def measure(folder):
    usual, old = with_things_to_import_and_drop(folder), ROOT / "tests/fixtures/release-1.0.0/campaign.panthan"
    kills = KILLS // 4
    tally = soak_awards(folder, kills)
    found = f"{tally['midway']} in mid-write, over {tally['awards']:,} awards; none lost or half done"
    yield Figure(f"{kills} kills while awarding", found, "none", True)
    for work, original in ((importing, usual), (compacting, usual), (upgrading, old)):
        found = f"{soak_once_each(folder, original, work, kills)['midway']} in mid-write; nothing lost or half done"
        yield Figure(f"{kills} kills while {work.__name__}", found, "none", True)
