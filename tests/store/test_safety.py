import datetime
import os
import shutil
import subprocess
import sys

import pytest

from panthan.campaign import characters, journal
from panthan.errors import Refusal, Replaced, Unreadable, Unwritable
from panthan.exchange.importing import import_characters
from panthan.store import backup_folders, backups, integrity, thinning
from panthan.store.opening import open_campaign
from tests.benchmarks.soak import soak_awards
from tests.support import character_view_of, every_row, moves_an_open_file, play, standing


def test_a_killed_party_award_is_all_there_or_not_at_all(tmp_path):
    assert soak_awards(tmp_path, 4)["awards"] >= 4


def test_twenty_commands_at_once_all_land_or_are_cleanly_refused(campaign, sera):
    line = [sys.executable, "-m", "panthan", "adjust", campaign.path, sera, "--honor=1", "--reason", "x"]
    commands = [subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) for _ in range(20)]
    refusals = [said for command in commands if (said := command.communicate()[1])]
    assert all("is busy" in said for said in refusals) and standing(campaign, sera).honor == 20 - len(refusals) > 0
    assert [path.name for path in campaign.path.parent.glob("Korad*")] == ["Korad.panthan"]


@pytest.mark.parametrize(("pragma", "words"), [("max_page_count=1", "is full"), ("query_only=ON", "read-only")])
def test_a_disk_that_takes_nothing_changes_nothing_and_a_copy_works(campaign, sera, tmp_path, pragma, words):
    before, path = every_row(campaign.path), campaign.path
    campaign.database.pragma(pragma)
    with pytest.raises(Unwritable, match=words):
        characters.edit_text(campaign, sera, "gear", "sword " * 9000)
    campaign.go_on_in_copy(tmp_path / "copy.panthan")
    characters.edit_text(campaign, sera, "gear", "sword " * 9000)
    assert every_row(path) == before != every_row(campaign.path)


@pytest.mark.parametrize(
    "replace",
    [pytest.param(os.replace, marks=moves_an_open_file), shutil.copyfile],
    ids=["renamed over", "written over"],
)
def test_our_version_outlives_being_replaced(campaign, sera, tmp_path, replace):
    campaign.guard.keep_shadow_copy()
    with open_campaign(campaign.path) as command:
        play(command, sera, 100)
    campaign.save_copy(tmp_path / "theirs.panthan")
    # One change on each side leaves SQLite's own counters equal.
    with open_campaign(tmp_path / "theirs.panthan") as theirs:
        play(theirs, sera, 500)
    journal.new_entry(campaign, "place", "火星", body="[[Sera Voss]]")
    ours, arrived, path = every_row(campaign.path), theirs.path.read_bytes(), campaign.path
    replace(theirs.path, path)
    with pytest.raises(Replaced):
        play(campaign, sera, 200)
    campaign.go_on_in_copy(tmp_path / "ours.panthan")
    assert (every_row(campaign.path), path.read_bytes(), integrity.verify(campaign)) == (ours, arrived, True)
    assert campaign.undo().label == "New place"


@moves_an_open_file
def test_the_same_version_in_a_new_file_is_no_conflict(campaign, sera, tmp_path):
    os.replace(shutil.copy(campaign.path, tmp_path / "echo"), campaign.path)  # noqa: PTH105
    play(campaign, sera, 200)
    assert len(every_row(campaign.path)["sessions"]) == 1


def test_thinning_keeps_the_latest_then_days_weeks_and_months():
    now = datetime.datetime(2026, 12, 25, 23)
    kept, taken = set(), [now - datetime.timedelta(hours=6 * back) for back in range(4000, -1, -1)]
    for time in taken:
        kept = thinning.worth_keeping([*sorted(kept), time])
    assert kept >= {*taken[-10:], *(now - datetime.timedelta(days) for days in (*range(7), 12, 19, 26))}
    assert len({(time.year, time.month) for time in kept}) == 24 and len(kept) <= 42


def test_backups_are_thinned_in_both_folders_but_never_for_a_damaged_one(campaign, sera, tmp_path):
    (second := tmp_path / "stick").mkdir()
    backup_folders.choose_second(second)
    for _ in range(13):
        newest = backups.take(campaign.path, "on closing").path
    assert len(list(newest.parent.iterdir())) == len(list(second.glob("*/*"))) <= 11
    assert every_row(second / newest.parent.name / newest.name) == every_row(campaign.path)
    held = backups.listed(campaign.path)
    with campaign.path.open("rb+") as file:
        file.seek(-8192, os.SEEK_END)
        file.write(b"\xff" * 8192)
    with pytest.raises(Unreadable, match=r"Korad\.panthan is damaged"):
        backups.take(campaign.path, "on closing")
    assert backups.listed(campaign.path) == held


def test_an_unplugged_second_folder_is_only_a_warning(campaign, tmp_path):
    backup_folders.choose_second(tmp_path / "stick")
    taken = backups.take(campaign.path, "on closing")
    assert taken.path.exists() and "stick is not there" in taken.warning


def test_an_import_is_backed_up_first_and_a_backup_is_never_worked_in(campaign, sera):
    before = every_row(campaign.path)
    import_characters(campaign, [character_view_of(name="Guard")])
    (backup,) = backups.listed(campaign.path)
    with open_campaign(backup.path) as opened, pytest.raises(Refusal, match="is a backup"):
        opened.undo()
    assert (backup.occasion, every_row(backup.path)) == ("before import", before)
