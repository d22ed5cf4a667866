import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import text as sql

from panthan.campaign import characters, journal, recovering, ties
from panthan.errors import Refusal
from panthan.store import backup_folders, backups, history, integrity, space, splices
from panthan.store.opening import create_campaign, open_campaign
from tests.support import every_row, every_value, play

MB = 2**20
KILLED_COMPACTING = """
import os, pathlib, sys, threading
from panthan.store import space
from panthan.store.opening import open_campaign
campaign = open_campaign(pathlib.Path(sys.argv[1]))
campaign.database.pragma("cache_size=1")
def begin(statement):
    if statement.startswith(sys.argv[2]):
        journal = pathlib.Path(sys.argv[1] + "-journal")
        threading.Thread(target=watch, args=[journal], daemon=True).start()
def watch(journal):
    while not journal.exists():
        pass
    os._exit(9)
campaign.database.driver.set_trace_callback(begin)
space.compact(campaign)
"""


def prose(dice, length):
    words = ["the", "jeddak", "of", "Korad", "flier", "rose", "over", "dead", "sea", "moss", "and", "two", "moons\n"]
    return " ".join(dice.choices(words, k=length // 4))[:length]


def with_photos(campaign, entry, number, size, dice):
    """Each is put into the text and taken out again."""
    for _ in range(number):
        journal.edit_entry(campaign, entry, "body", f"![]({journal.keep_picture(campaign, dice.randbytes(size))})")
        journal.edit_entry(campaign, entry, "body", "")


@given(*[st.lists(st.sampled_from(["a" * 90, "火星 " * 30, "b", "\n"]), max_size=30).map("".join)] * 2)
def test_splices_lead_from_either_text_to_the_other(old, new):
    changes = splices.between(old, new)
    assert (splices.applied(old, changes, back=False), splices.applied(new, changes, back=True)) == (new, old)


def test_small_edits_anywhere_in_a_long_text_cost_small_steps_and_undo_exactly(campaign):
    dice = Random(1)
    texts = [prose(dice, 100_000)]
    note = journal.new_entry(campaign, "note", body=texts[0]).id
    campaign.forget_history()
    for turn in range(10):
        text = texts[-1]
        for _ in range(3):
            at = dice.randrange(len(text))
            text = f"{text[:at]}Thuria{text[at + 2 :]}"
            journal.edit_entry(campaign, note, "body", text, typing=f"spell {turn}")
        texts.append(text)
    assert campaign.database.value(sql("SELECT sum(length(edits)) FROM steps")) < 10_000
    for text in texts[-2::-1]:
        campaign.undo()
        assert campaign.entry(note).body == text
    campaign.go_to(campaign.last_step_id())
    assert campaign.entry(note).body == texts[-1]


def test_a_step_that_no_longer_fits_its_text_is_refused(campaign):
    note = journal.new_entry(campaign, "note", body="a" * 900).id
    journal.edit_entry(campaign, note, "body", "a" * 900 + "b")
    with closing(sqlite3.connect(campaign.path)) as other, other:
        other.execute("UPDATE entries SET body = 'short'")
    with pytest.raises(Refusal, match="no longer fits"):
        campaign.undo()


def test_the_history_has_a_budget_that_counts_the_pictures_it_keeps(campaign, monkeypatch):
    monkeypatch.setattr(history, "KEPT_BYTES", MB)
    note = journal.new_entry(campaign, "note").id
    with_photos(campaign, note, 60, 50_000, Random(1))
    sizes = space.compact(campaign)
    assert 2 * history.ALWAYS_KEPT <= len(campaign.steps()) < 50
    assert sizes.before > 3_000_000 > 1.4 * MB > sizes.after == campaign.path.stat().st_size


def test_compacting_keeps_every_picture_that_undo_or_redo_can_reach(campaign, sera):
    dice, note = Random(1), journal.new_entry(campaign, "note").id
    forgotten, *kept = (journal.keep_picture(campaign, dice.randbytes(99)) for _ in range(4))
    for address in kept:
        journal.edit_entry(campaign, note, "gm_notes", f"{prose(Random(2), 2000)}![]({address})")
    characters.set_portrait(campaign, sera, b"a face")
    face = campaign.character(sera).portrait
    campaign.undo(), campaign.undo()
    before = every_row(campaign.path)
    space.compact(campaign)
    assert every_row(campaign.path) == before and integrity.verify(campaign)
    assert [bool(campaign.picture(one.removeprefix("picture/"))) for one in (forgotten, *kept, face)] == [
        False,
        *[True] * 4,
    ]


@pytest.mark.parametrize("statement", ["DELETE FROM pictures", "VACUUM"])
def test_a_kill_while_compacting_loses_nothing(tmp_path, statement):
    with create_campaign(path := tmp_path / "k.panthan") as campaign:
        dice = Random(1)
        shown = [journal.keep_picture(campaign, dice.randbytes(MB)) for _ in range(12)][::2]
        journal.new_entry(campaign, "note", body=" ".join(f"![]({address})" for address in shown))
    rows = every_row(path)
    assert subprocess.run([sys.executable, "-c", KILLED_COMPACTING, path, statement], check=False).returncode == 9
    with open_campaign(path) as campaign:
        assert integrity.verify(campaign) and every_row(path) == rows
        assert all(campaign.picture(address.removeprefix("picture/")) for address in shown)


def test_the_bin_is_emptied_whole_and_undo_fills_it_again(campaign, sera):
    play(campaign, sera, 200)
    ties.add_tie(campaign, sera, "guards", journal.new_entry(campaign, "place", "Korad").id)
    characters.delete_character(campaign, sera)
    before = every_value(campaign.path)
    recovering.empty_bin(campaign)
    rows = every_row(campaign.path)
    assert rows["characters"] == rows["ledger"] == rows["relations"] == [] and integrity.verify(campaign)
    campaign.undo()
    assert every_value(campaign.path) == before


def test_a_backup_has_no_free_pages(campaign):
    journal.keep_picture(campaign, bytes(MB))
    with campaign.writing():
        campaign.database.run(sql("DELETE FROM pictures"))
    assert backups.take(campaign.path, "by hand").path.stat().st_size < MB / 2 < campaign.path.stat().st_size


def test_the_budget_takes_the_oldest_of_the_largest_but_never_the_newest(campaign, tmp_path):
    with create_campaign(tmp_path / "small.panthan") as small:
        smalls = [backups.take(small.path, "on closing").path for _ in range(4)]
    journal.keep_picture(campaign, Random(1).randbytes(MB))
    wanted = backups.take(campaign.path, "by hand").path
    backup_folders.choose_budget(8)
    taken = [backups.take(campaign.path, "before import").path for _ in range(8)]
    assert [one.path for one in backups.listed(campaign.path)] == [*taken[:-5:-1], wanted]
    assert backups.room_taken() <= 8 * MB and all(path.exists() for path in smalls)
    backup_folders.choose_budget(1)
    taken.append(backups.take(campaign.path, "before import").path)
    assert {one.path for one in backups.listed()} == {*taken[-3:], wanted, *smalls[-3:]}
