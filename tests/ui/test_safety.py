import os
import shutil
import sys
import threading
from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from panthan import locations
from panthan.campaign import characters, journal, routes, ties
from panthan.store import backup_folders, backups
from panthan.store.opening import open_campaign
from panthan.ui.app.bugs import BugCatcher
from panthan.ui.kit import settings
from tests.store.test_corruption import TRY_TO_WRITE, python
from tests.support import every_row, every_value, moves_an_open_file, play, standing


def describe(user, sera, text):
    user.window.workspace.go(routes.character(sera))
    user.page.ui.texts.ui.description.edit()
    editor = user.page.ui.texts.ui.description.ui.editor
    editor.setPlainText(text)
    user.window.workspace.settling.emit()
    user.settle()
    return editor


def closed(user, qtbot, path):
    user.window.close()
    qtbot.waitUntil(lambda: bool(backups.listed(path)))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [(lambda b: b"", "is empty"), (lambda b: b[: len(b) // 2], "is damaged"), (lambda b: bytes(len(b)), "zeros")],
)
def test_a_ruined_last_campaign_is_explained_and_its_backup_restores(
    start, gm, campaign, qtbot, tmp_path, spoil, words
):
    campaign.close()
    path, before = gm.campaign.path, every_row(gm.campaign.path)
    closed(gm, qtbot, path)
    path.write_bytes(ruin := spoil(path.read_bytes()))
    user = start()
    assert words in user.reads()
    user.click("Restore a backup…")
    assert "1 player character: Sera Voss" in user.reads()
    with user.naming(tmp_path / "again.panthan"):
        user.click("Restore to a new file…")
    assert (user.campaign.path.name, every_row(user.campaign.path), path.read_bytes()) == (
        "again.panthan",
        before,
        ruin,
    )


def test_my_characters_is_restored_without_a_file_name(start, qtbot):
    user, mine = start(), locations.my_characters_path()
    user.click("Build a character")
    closed(user, qtbot, mine)
    mine.write_bytes(b"ruin")
    user = start()
    user.click("Restore a backup…")
    user.click("Restore to a new file…")
    assert (user.campaign.path, len(user.campaign.names())) == (mine, 1)
    assert mine.with_stem("My characters damaged").read_bytes() == b"ruin"


@pytest.mark.parametrize("text", ["", "\0\0", "[]", '{"recent": ["a\\u0000b"]}', '{"geometry": "é", "theme": "dark"}'])
def test_the_program_starts_whatever_its_settings(start, text):
    locations.user_folder().mkdir()
    (locations.user_folder() / "settings.json").write_text(text, encoding="utf-8")
    assert start().buttons("Start a campaign")


def test_a_backup_is_taken_after_half_an_hour_of_changes_and_none_without_a_change(start, gm, sera, qtbot):
    timer, path = gm.window.backing_up.timer, gm.campaign.path
    assert not timer.isActive()
    play(gm.campaign, sera, 200)
    assert timer.isActive() and timer.interval() == 30 * 60 * 1000
    timer.start(0)
    qtbot.waitUntil(lambda: bool(backups.listed(path)))
    gm.window.close()
    (backup,) = backups.listed(path)
    assert (backup.occasion, every_row(backup.path)) == ("during play", every_row(path))


@moves_an_open_file
def test_typed_text_outlives_a_vanished_drive(start, campaign, sera, tmp_path):
    (drive := tmp_path / "stick").mkdir()
    campaign.save_copy(drive / "k.panthan")
    user = start(drive / "k.panthan")

    play(user.campaign, sera, 200)
    shutil.rmtree(drive)
    editor = describe(user, sera, "A scar")
    user.click("Party")
    assert "drive unplugged" in user.told and user.page.subject == sera and editor.toPlainText() == "A scar"
    with user.naming(tmp_path / "safe.panthan"):
        user.click("Save a copy…")
    with open_campaign(tmp_path / "safe.panthan") as safe:
        assert (safe.character(sera).description, standing(safe, sera).honor) == ("A scar", 200)


def test_text_that_is_given_up_is_still_kept(gm, sera):
    gm.campaign.database.pragma("query_only=ON")
    describe(gm, sera, "A scar")
    assert not gm.window.close() and gm.window.close()
    assert "A scar" in (locations.user_folder() / "Unsaved text.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("replace", [pytest.param(os.replace, marks=moves_an_open_file), shutil.copyfile])
def test_a_synced_version_is_told_of_and_both_are_kept(gm, sera, qtbot, tmp_path, replace):
    path = gm.campaign.path
    gm.campaign.save_copy(tmp_path / "theirs")
    with open_campaign(tmp_path / "theirs") as theirs:
        play(theirs, sera, 500)
    play(gm.campaign, sera, 200)
    replace(theirs.path, path)
    qtbot.waitUntil(lambda: "Both versions are kept" in gm.reads())
    assert "(this computer" in gm.campaign.path.name and standing(gm.campaign, sera).honor == 200
    gm.click("Open the one that arrived")
    qtbot.waitUntil(lambda: gm.campaign.path == path)
    assert standing(gm.campaign, sera).honor == 500


def test_the_history_goes_to_any_step_and_the_bin_gives_all_back(gm, sera):
    campaign = gm.campaign
    play(campaign, sera, 200, 300)
    korad = journal.new_entry(campaign, "place", "Korad", body="[[Sera Voss]]")
    ties.add_tie(campaign, sera, "guards", korad.id)
    whole = every_value(campaign.path)
    characters.delete_character(campaign, sera)
    gm.click("History")
    gm.click_item(gm.page.ui.steps, 4)
    gm.click("Go back 4 steps")
    assert (standing(campaign, sera).honor, campaign.entries("place")) == (200, [])
    gm.click("Return to where I was")
    assert campaign.party() == []
    gm.click("Bring back")
    assert every_value(campaign.path) == whole


def test_a_bug_is_logged_and_shown_and_the_work_goes_on(gm, sera, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    BugCatcher(gm.window)
    before = every_row(gm.campaign.path)
    with monkeypatch.context() as patch:
        patch.setattr("panthan.campaign.sessions.gather_into", lambda *_: 1 / 0)
        gm.click("Start session")
        gm.click("Start")
    gm.click("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text() and every_row(gm.campaign.path) == before
    assert "ZeroDivisionError" in (locations.user_folder() / "errors.log").read_text(encoding="utf-8")
    gm.click("Carry on")
    gm.click("Start")
    gm.menu("File", "Check and rebuild")
    assert "is sound" in gm.told and len(gm.campaign.sessions()) == 1


@pytest.mark.parametrize(
    "spoil",
    [pytest.param(os.remove, marks=moves_an_open_file), lambda path: path.write_bytes(b"")],
    ids=["removed", "emptied"],
)
def test_closing_at_once_after_the_file_is_lost_keeps_the_work(start, gm, sera, spoil):
    play(gm.campaign, sera, 200)
    spoil(gm.campaign.path)
    gm.window.close()
    user = start()
    assert "Your version is kept" in user.told and standing(user.campaign, sera).honor == 200


def test_the_bin_is_emptied_and_that_can_be_undone(gm, sera):
    characters.delete_character(gm.campaign, sera)
    gm.click("History")
    gm.click("Empty the bin")
    assert gm.campaign.find_character(sera) is None and not gm.buttons("Empty the bin")[0].isEnabled()
    gm.click("Undo", gm.window.toast)
    assert gm.page.ui.bin.keys == [sera]


def test_the_room_that_backups_take_is_shown_and_their_budget_is_set(gm):
    gm.menu("File", "Backups and restoring…")
    gm.click("Back up now")
    assert "Backups take 0.2 MB" in gm.reads() and gm.field("Budget for backups").value() == 500
    gm.type("Budget for backups", "120")
    gm.press("Return")
    assert backup_folders.budget() == 120 and gm.front is not gm.window


def test_closing_gives_space_back_when_that_is_worthwhile(gm, qtbot):
    path = gm.campaign.path
    journal.keep_picture(gm.campaign, Random(1).randbytes(3 * 2**20))
    closed(gm, qtbot, path)
    assert path.stat().st_size < 2**20


def test_a_file_dialog_does_not_drop_the_campaigns_locks(gm, campaign):
    settings.remember(folder=str(campaign.path.parent))
    with campaign.change():
        QTimer.singleShot(300, lambda: QApplication.activeModalWidget().reject())
        gm.menu("File", "Open…")
        assert "database is locked" in python(TRY_TO_WRITE, campaign.path).stderr
