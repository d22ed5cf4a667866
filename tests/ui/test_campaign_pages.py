import json
import sqlite3
from contextlib import closing

from PySide6.QtCore import Qt

from panthan.campaign import characters, ledger
from panthan.model.session import State
from panthan.store.opening import open_campaign
from panthan.ui.kit import settings
from tests.support import SERA, add_sera, every_value, play, standing


def test_ending_a_session_is_one_step_with_an_amount_for_each(campaign, sera, start):
    absent, hero = add_sera(campaign, "Absent"), add_sera(campaign, "D&D <b>Hero")
    user, before = start(campaign.path), every_value(campaign.path)
    user.click("End session…")
    user.click("300 · Significant")
    user.click("Absent")
    user.click("500 Honor for D&D <b>Hero")
    user.type("Reason", "The gate")
    assert "0 → 500: “Famous in Home Town”" in user.reads()
    user.click("Award and end")
    assert [standing(campaign, who).honor for who in (sera, absent, hero)] == [300, 0, 500]
    assert (campaign.sessions()[0].present, standing(campaign, hero).lines[0].reason) == ((sera, hero), "The gate")
    user.click("Undo")
    assert every_value(campaign.path) == before


def test_a_refused_award_keeps_the_dialog_and_what_was_entered(gm):
    gm.click("End session…")
    gm.type("Honor for Sera Voss", "1000")
    gm.type("Reason", "Little")
    gm.click("Award and end")
    assert (
        "1,000 Honor from session 1, and a session awards 100 to 500" in gm.reads()
        and gm.field("Reason").text() == "Little"
    )


def test_the_grid_and_the_chart(campaign, sera, start):
    other = add_sera(campaign, "Kor Vash")
    ledger.grant_rating(campaign, other, "arms", 1, "gifted")
    play(campaign, sera, 200, 300)
    play(campaign, other, 100)
    ui = start(campaign.path).page.ui
    assert [(cell.text, cell.best) for cell in ui.best.grid.cells[1]] == [("Arms", False), ("7", False), ("8", True)]
    assert {one.name: one.points for one in ui.chart.series} == {
        "Sera": [(0, 0), (1, 200), (2, 500), (3, 500)],
        "Kor": [(2, 0), (3, 100)],
    }
    assert "Arms 4: 3 at creation, +1 granted" in ui.cards.model().index(1).data(Qt.ItemDataRole.ToolTipRole)


def test_adjust_grant_correct_and_remove(gm, campaign, sera):
    gm.open_card()
    gm.click("Adjust Honor…")
    gm.type("Change", "1200")
    gm.type("Reason", "Veteran")
    assert "Honor 0 → 1,200" in gm.reads()
    gm.click("Adjust")
    gm.pip("lore", 1)
    gm.click("Grant…")
    gm.field("Rating").setCurrentText("Charm")
    gm.type("Reason", "A potion")
    gm.click("Grant")
    gm.page.ui.side.setCurrentIndex(0)
    gm.click_item(gm.page.ui.ledger, 2)
    gm.click("Correct…")
    gm.type("Change", "900")
    gm.click("Correct")
    assert "1 skill advance spent, but 900 Honor earns none" in gm.reads()
    gm.pip("arms", 4)
    assert "cannot raise Arms" in gm.told
    gm.click_item(gm.page.ui.ledger, 1)
    gm.click("Remove")
    now = standing(campaign, sera)
    assert (now.honor, now.rating("lore"), now.rating("charm"), now.problems) == (900, 0, 1, [])


def test_redoing_the_deletion_of_someone_whose_past_is_showing(gm, campaign, sera):
    play(campaign, sera, 500, 500)
    characters.delete_character(gm.campaign, sera)
    gm.press("Ctrl+Z")
    gm.page.ui.as_of.setFocus()
    gm.press("End")
    gm.press("Ctrl+Shift+Z")
    assert gm.told.startswith("Redone") and not campaign.party()


def test_a_character_as_of_a_past_session(gm, campaign, sera):
    play(campaign, sera, 500, 500, 500, 500)
    ledger.spend_advance(campaign, sera, "arms")
    gm.open_card()
    gm.page.ui.as_of.setFocus()
    gm.press("End")
    assert "500 Honor" in gm.reads().split("\n") and gm.page.ui.ratings.rows["arms"].shown.rating == 3
    gm.pip("lore", 1)
    assert standing(campaign, sera).rating("lore") == 0
    gm.click("Back to today")
    assert "2,000 Honor" in gm.reads()


def test_the_dead_stay_in_the_record(gm):
    gm.open_card()
    gm.choose(gm.page.ui.more.menu(), "Record their death…")
    gm.click("Record the death")
    gm.click("Party")
    gm.click("Retired and dead · 1")
    gm.open_card()
    assert "Dead" in gm.reads()


def test_a_session_is_planned_started_ended_and_topped_up(gm, campaign, sera):
    gm.click("Journal")
    gm.choose(gm.page.ui.add.menu(), "Session…")
    gm.type("Session number", "12")
    gm.type("Title", "The gate")
    gm.click("Add")
    assert campaign.sessions()[0].state is State.PLANNED
    gm.click("Start session")
    gm.click("Start")
    gm.click("End session…")
    gm.click("Award and end")
    gm.click("Award Honor…")
    gm.type("Honor for Sera Voss", "50")
    gm.click("Award")
    assert "Sera Voss +250 Honor" in gm.reads() and gm.field("Title").text() == "Session 12: The gate"
    gm.click("Delete")
    assert standing(campaign, sera).honor == 0


def test_the_window_follows_another_writer(gm, campaign, sera, qtbot):
    gm.open_card()
    play(campaign, sera, 300)
    qtbot.waitUntil(lambda: "300 Honor" in gm.reads())


def test_character_files_come_in_by_menu_or_by_drop(gm, campaign, tmp_path):
    for name, fields in {"good": {"name": "Lysa"}, "bad": {"occupation": "Scout"}}.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(SERA | fields), encoding="utf-8")
    gm.drop(tmp_path / "bad.json")
    assert "A Scout needs Hunting" in gm.told
    with gm.naming(tmp_path / "good.json"):
        gm.menu("File", "Import…")
    gm.wait_for_work()
    gm.click("Import")
    assert (gm.told, list(campaign.names().values())) == ("Imported Lysa.", ["Sera Voss", "Lysa"])


def test_copy_to_campaign_leads_out_of_my_characters(start, campaign):
    user = start()
    for button in ("Build a character", "Fill the rest at random", "Finish"):
        user.click(button)
    with user.naming(campaign.path):
        user.choose(user.page.ui.more.menu(), "Copy to campaign…")
    assert campaign.names() == user.campaign.names()


def test_save_a_copy_open_and_recent(gm, campaign, sera, tmp_path):
    with gm.naming(tmp_path / "Spare"):
        gm.menu("File", "Save a copy…")
    with open_campaign(tmp_path / "Spare.panthan") as spare:
        assert list(spare.names()) == [sera]
    with gm.naming(tmp_path / "Spare.panthan"):
        gm.menu("File", "Open…")
    assert gm.campaign.path.stem == "Spare"
    gm.menu("File", "Open recent", "Korad")
    assert gm.campaign.path == campaign.path


def test_the_program_starts_when_the_last_campaign_is_ruined(start, tmp_path):
    (tmp_path / "gone.panthan").write_bytes(bytes(5000))
    settings.remember_campaign(tmp_path / "gone.panthan")
    user = start()
    assert "gone.panthan is damaged" in user.reads() and user.buttons("Build a character")


def test_the_program_starts_when_the_last_campaign_is_damaged_inside(start, campaign, sera, tmp_path):
    with closing(sqlite3.connect(campaign.path)) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'characters'").fetchone()
    content = bytearray(campaign.path.read_bytes())
    content[(page - 1) * 4096 : page * 4096] = bytes(4096)
    (tmp_path / "hurt.panthan").write_bytes(content)
    settings.remember_campaign(tmp_path / "hurt.panthan")
    assert "hurt.panthan is damaged" in start().reads()
