"""What happens to someone who is typing when another program writes, or a dialog opens unasked."""

import sys
import threading
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from panthan import locations
from panthan.campaign import cast, characters, house_rules, journal, routes
from panthan.ui.app.bugs import BugCatcher
from tests.support import play


@pytest.fixture
def korad(gm):
    """The id of an entry whose text is being edited."""
    entry = journal.new_entry(gm.campaign, "place", "Korad", body="A city.")
    gm.window.workspace.go(routes.entry(entry.id))
    gm.click("Edit: Text · public")
    return entry.id


def look(user):
    user.campaign.look_for_other_writers()
    user.settle()


@pytest.mark.parametrize("paused", [False, True], ids=["in mid-word", "in a pause"])
def test_text_typed_in_an_entry_that_is_deleted_elsewhere_is_offered_back(gm, campaign, korad, paused):
    gm.keys(" It is dead")
    if paused:
        gm.window.workspace.settling.emit()
    journal.delete_entry(campaign, korad)
    look(gm)
    steps = gm.campaign.steps()
    gm.keys(" and dry \n ")
    assert gm.campaign.steps() == steps and gm.front is gm.window
    gm.click("Party")
    journal.new_entry(campaign, "note")
    look(gm)
    assert "Korad was deleted elsewhere" in gm.told
    gm.click("Bring it back with my text")
    assert (campaign.entry(korad).body, gm.page.subject, gm.told) == ("A city. It is dead", korad, "")


def test_text_whose_entry_is_undone_elsewhere_becomes_a_secret_note(gm, campaign, korad):
    gm.keys(" Dry.")
    campaign.undo()
    look(gm)
    gm.click("Bring it back with my text")
    assert [(note.title, note.body, note.secret) for note in campaign.entries()] == [
        ("Typed in Korad", "A city. Dry.", True)
    ]


def test_keys_meant_for_a_character_who_is_deleted_elsewhere_press_nothing(gm, campaign, sera):
    gm.open_card()
    gm.click(gm.page.ui.player)
    gm.keys("Ann")
    characters.delete_character(campaign, sera)
    look(gm)
    gm.keys(" Lee\n")
    assert gm.window.shell.route == routes.PARTY and not gm.campaign.names()
    gm.click("Bring it back with my text")
    assert campaign.character(sera).player.endswith("Ann")


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "A city. Mine, all mine"), ("Take theirs", "Theirs")])
def test_the_offer_to_keep_mine_stays_until_it_is_answered(gm, campaign, korad, choice, kept):
    gm.keys(" Mine")
    journal.edit_entry(campaign, korad, "body", "Theirs")
    gm.window.workspace.settling.emit()
    look(gm)
    assert gm.buttons("Keep mine") and not gm.window.toast.geometry().intersects(gm.window.shell.geometry())
    gm.press("Ctrl+S")
    gm.click("Dismiss")
    gm.keys(", all mine")
    gm.click(choice)
    assert (campaign.entry(korad).body, QApplication.focusWidget().toPlainText(), gm.told) == (kept, kept, "")


def test_an_offer_does_not_delay_hiding_secrets_and_comes_back_with_them(gm, campaign, korad):
    gm.keys(" Mine")
    journal.edit_entry(campaign, korad, "body", "Theirs")
    look(gm)
    gm.press("Ctrl+Shift+H")
    assert not gm.window.workspace.gm and not gm.told
    gm.press("Ctrl+Shift+H")
    gm.click("Keep mine")
    assert campaign.entry(korad).body == "A city. Mine"


def test_an_unanswered_offer_holds_the_window_open_once_and_its_text_is_kept(gm, campaign, korad):
    gm.keys(" Dry.")
    journal.delete_entry(campaign, korad)
    look(gm)
    assert not gm.window.close() and gm.window.close()
    assert "A city. Dry." in (locations.user_folder() / "Unsaved text.txt").read_text(encoding="utf-8")


def test_a_click_in_the_builder_of_someone_just_deleted_elsewhere_leaves_it(gm, campaign):
    gm.press("Ctrl+N")
    gm.window.workspace.stop_watching()
    characters.delete_character(campaign, gm.page.subject)
    gm.click("Scout")
    assert gm.window.shell.route == routes.PARTY


def test_opposing_an_npc_just_deleted_elsewhere_is_refused(gm, campaign):
    (npc,) = cast.make_npcs(gm.campaign, dice=Random(1))
    gm.click("Cast")
    gm.click_item(gm.page.ui.table, 0)
    gm.window.workspace.stop_watching()
    characters.delete_character(campaign, npc.id)
    gm.click(gm.page.ui.profile.ui.oppose)
    assert "no longer in this campaign" in gm.told


def test_an_aspect_that_the_rules_lose_while_it_is_typed_does_not_hold_the_page(gm, campaign, rules):
    gm.open_card()
    gm.click(gm.field(rules.aspects[0].label))
    gm.keys("Proud")
    house_rules.change_rules(campaign, house_rules.propose_rules(campaign, rules.but(aspects=rules.aspects[1:])))
    look(gm)
    gm.click("Party")
    assert gm.window.shell.route == routes.PARTY
    assert "Proud" in (locations.user_folder() / "Unsaved text.txt").read_text(encoding="utf-8")


def test_the_news_of_a_replaced_file_waits_to_be_read(gm, sera, korad, qtbot, tmp_path):
    path = gm.campaign.path
    gm.campaign.save_copy(tmp_path / "theirs")
    play(gm.campaign, sera, 200)
    path.write_bytes((tmp_path / "theirs").read_bytes())
    qtbot.waitUntil(lambda: gm.front is not gm.window and gm.front.isActiveWindow())
    gm.keys(" so on\n")
    gm.press("Esc")
    assert "Both versions are kept" in gm.reads()
    gm.press("Esc")
    assert gm.front is gm.window


def test_the_news_of_a_bug_waits_to_be_read(gm, korad, qtbot, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    BugCatcher(gm.window)
    sys.excepthook(KeyError, KeyError("lost"), None)
    qtbot.waitUntil(lambda: gm.front is not gm.window and gm.front.isActiveWindow())
    gm.keys(" so on\n")
    assert "That did not work" in gm.reads()


def test_a_space_does_not_cancel_work_whose_progress_has_just_appeared(gm, korad, qtbot):
    workspace, finish, outcome = gm.window.workspace, threading.Event(), []

    def work(progress):
        finish.wait(30)
        progress(1, 1)
        return "done"

    workspace.worker.with_progress("Working…", work, outcome.append, outcome.append)
    qtbot.waitUntil(lambda: gm.front is not gm.window and gm.front.isActiveWindow())
    gm.keys(" ")
    finish.set()
    gm.wait_for_work()
    assert outcome == ["done"]
