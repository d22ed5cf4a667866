"""An evening's beginning and end, the party strip and the log."""

import datetime
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.campaign import adventures, cast, character_events, characters, generating, journal, log, routes, sessions
from panthan.exchange.character_files import read_characters
from panthan.model.bestiary import bestiary
from panthan.model.kinds.scene import Stage
from panthan.print_jobs import job_for
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.support import add_sera, every_value, pdf_text, play, players_of, standing


def at_the_table(user):
    user.window.workspace.go(routes.TABLE)
    user.settle()
    return user.page.party


def for_seat(user, who, *path):
    user.click(user.page.party.seats[who])
    menu = QApplication.activePopupWidget()
    user.choose(menu, *path)
    if menu := QApplication.activePopupWidget():
        menu.close()
    user.settle()


def printed(campaign, layout, *who):
    job = job_for(campaign, Options(layout=layout), [campaign.character(key) for key in who])
    return " ".join(pdf_text(render(job).pdf).split())


def test_the_absent_get_no_point_and_no_honor_and_the_recap_is_begun(gm, campaign, sera):
    kor, ulana = add_sera(campaign, "Kor Vash"), add_sera(campaign, "Ulana")
    play(campaign, sera, 100)
    journal.edit_entry(campaign, campaign.sessions()[0].id, "body", "The flier fell.")
    strip = at_the_table(gm)
    gm.click("Start session")
    assert "The flier fell." in gm.reads()
    gm.click("Show players")
    assert gm.window.players.isVisible() and gm.window.shell.ui.exhibit.isVisible()
    gm.window.players.close()
    gm.click("Kor Vash")
    QTest.keyClick(gm.buttons("Kor Vash")[0], Qt.Key.Key_Return)
    gm.settle()
    assert [who.id for who in sessions.here(gm.campaign)] == [sera, ulana]
    assert "absent" in strip.seats[kor].accessibleName() and "absent" not in strip.seats[sera].accessibleName()

    gm.click("Give Storyteller points")
    gm.click("Everyone here")
    gm.keys("They held the stair\n")
    assert [standing(campaign, who).storyteller_points for who in (sera, kor, ulana)] == [1, 0, 1]
    assert "1 Storyteller point" in strip.seats[ulana].accessibleName()
    assert gm.campaign.next_undo().label == "Give 2 Storyteller points"
    log.add_note(gm.campaign, "The jed is a traitor")

    gm.click("End session…")
    assert [gm.buttons(name)[0].isChecked() for name in ("Sera Voss", "Kor Vash", "Ulana")] == [True, False, True]
    draft = gm.field("Recap").toPlainText()
    assert draft == "- [[Sera Voss]] and [[Ulana]] each earn a Storyteller point. They held the stair"
    gm.field("Recap").appendPlainText("Then night fell.")
    before = every_value(campaign.path)
    gm.click("Award and end")
    assert campaign.entry(campaign.sessions()[1].id).body == f"{draft}\nThen night fell."
    assert (campaign.sessions()[1].present, standing(campaign, kor).honor) == ((sera, ulana), 0)
    assert printed(campaign, "chronicle").count("They held the stair") == 1
    gm.press("Ctrl+Z")
    assert every_value(campaign.path) == before


def test_a_party_of_twelve_fits_a_small_window(gm, campaign):
    generating.generate_characters(gm.campaign, 12, Random(1))
    gm.window.resize(1280, 720)
    strip = at_the_table(gm)
    assert len(strip.seats) == 12 and strip.ui.others.text() == "+1" and strip.width() < 1280
    for opening, closing in (("Start session", "Start"), ("End session…", "Award and end")):
        gm.click(opening)
        assert gm.window.rect().contains(gm.front.rect().adjusted(0, 0, 0, 40))
        gm.click(closing)


def test_the_strip_works_by_keyboard(gm, campaign, sera):
    kor = add_sera(gm.campaign, "Kor Vash")
    strip = at_the_table(gm)
    strip.seats[sera].setFocus()
    gm.press("Tab")
    assert strip.seats[kor].hasFocus()
    for key in ("Space", "Return"):
        gm.press(key)
        menu = QApplication.activePopupWidget()
        gm.choose(menu, "Give a wound")
        menu.close()
        gm.settle()
    assert standing(campaign, kor).wounds == 2 and players_of(campaign).latest_roll() is None


def test_a_recap_that_is_written_stays(gm, campaign, sera):
    session = sessions.start_session(gm.campaign)
    journal.edit_entry(gm.campaign, session.id, "body", "My own words.")
    log.add_deed(gm.campaign, session, "Took the key")
    adventure = adventures.new_adventure(gm.campaign, "The tide", "## The quay\n\n## The stair\n\n## The lamp")
    for scene in adventures.scenes_of(gm.campaign, adventure.id)[1::-1]:
        adventures.set_stage(gm.campaign, scene.id, Stage.PLAYED)
    gm.click("End session…")
    assert gm.field("Recap").toPlainText() == "My own words."
    gm.click("Add the scenes and highlights")
    journal.edit_entry(campaign, session.id, "body", "Written elsewhere.")
    gm.click("Award and end")
    draft = "We played [[The stair]] and [[The quay]].\n\n- Took the key"
    assert campaign.entry(session.id).body == f"Written elsewhere.\n\n{draft}"
    gm.window.workspace.go(routes.entry(session.id))
    gm.settle()
    assert "Played: The stair · The quay" in gm.reads()


def test_a_wound_gives_one_number_everywhere_but_on_the_sheet(gm, campaign, sera):
    strip = at_the_table(gm)
    for _ in range(3):
        for_seat(gm, sera, "Give a wound")
    gm.press("Ctrl+Z")
    assert strip.isVisible()
    assert strip.seats[sera].accessibleName() == "Sera Voss, Arms 5d, Piloting 4d, 2 wounds"
    for_seat(gm, sera, "Roll Arms 5d")
    assert players_of(campaign).latest_roll().throws[0].roll.dice == 5
    for_seat(gm, sera, "Open their page")
    rows = gm.page.ui.ratings.rows
    assert (rows["arms"].shown.pool, rows["courtesy"].shown.pool) == (5, 4) and "2 wounds" in gm.reads()
    gm.click("Party")
    grid = {row[0].text: row[1] for row in gm.page.ui.best.grid.cells}
    assert grid["Arms"].text == "5" and "2 wounds" in gm.page.ui.cards.model().index(0).data()
    # Paper with a wound track has the dice before wounds, since the pencil changes them.
    assert "Arms 3 7d" in printed(campaign, "cards", sera) and "Arms 5" in printed(campaign, "party", sera)
    wounded = printed(campaign, "full", sera)
    at_the_table(gm)
    for_seat(gm, sera, "Clear all 2 wounds")
    assert printed(campaign, "full", sera) == wounded.replace("WOUNDS 2", "WOUNDS") != wounded


def test_a_death_is_told_and_offers_a_successor(gm, campaign, sera):
    characters.edit_text(gm.campaign, sera, "player", "Anna")
    sessions.start_session(gm.campaign)
    strip = at_the_table(gm)
    for_seat(gm, sera, "Record their death…")
    gm.keys("She held the bridge alone.")
    gm.click("Record the death")
    assert not strip.seats and "Nobody is in the party" in gm.reads()
    assert gm.field("The log").entries[0].headline == "Sera Voss dies"
    assert "Sera Voss dies. She held the bridge alone." in printed(campaign, "chronicle")
    gm.click("Begin a successor")
    heir = gm.page.character
    assert (heir.player, heir.finished) == ("Anna", False)
    assert [(bond.relation.label, bond.target.id) for bond in players_of(campaign).bonds(heir.id)] == [
        ("is the successor of", sera)
    ]
    gm.window.workspace.go(routes.character(sera))
    gm.settle()
    trace = gm.page.ui.ledger.entries[0]
    assert "She held the bridge alone.\nSession 1" in trace.detail and str(datetime.date.today().year) in trace.detail


def test_a_line_is_edited_marked_and_made_known(gm, campaign, sera):
    (spy,) = cast.add_stock(gm.campaign, bestiary()[0])
    characters.edit_text(gm.campaign, spy.id, "name", "Vex")
    cast.set_secret(gm.campaign, spy.id, True)
    session = sessions.start_session(gm.campaign)
    log.add_note(gm.campaign, "Paid [[Vex]]")
    at_the_table(gm)
    lines = gm.field("The log")
    row = lines.visualRect(lines.model().index(0))
    QTest.mouseDClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
    gm.settle()
    assert gm.field("The line").text() == "Paid [[Vex]]"
    gm.field("The line").selectAll()
    gm.keys(" \n")
    assert "needs some words" in gm.reads()
    gm.keys("Bribed [[Vex]]\n")
    gm.choose(lines, "Make known")
    assert [line.headline for line in players_of(campaign).log(session.id)] == ["Bribed someone"]
    assert lines.entries[0].marked
    gm.click_at(lines.viewport(), QPoint(row.right() - 8, row.top() + 12))
    assert not lines.entries[0].marked and players_of(campaign).entry_view(session.id).deeds == ()
    gm.press("Ctrl+Z")
    assert lines.entries[0].marked

    character_events.give_points(gm.campaign, spy.id)
    gm.click_item(lines, 0)
    gm.choose(lines, "Make known")
    assert "secret for as long as they are" in gm.told


def test_a_planned_session_offers_the_gms_copy(gm, campaign):
    session = sessions.save_session(gm.campaign, sessions.blank_session(gm.campaign))
    journal.edit_entry(gm.campaign, session.id, "gm_notes", "Six goons wait.")
    gm.window.workspace.go(routes.printing(session.id))
    gm.qtbot.waitUntil(lambda: bool(gm.buttons("Show the GM’s copy")), timeout=30_000)
    assert "untick" not in gm.reads()
    gm.click("Show the GM’s copy")
    gm.qtbot.waitUntil(lambda: gm.page.ui.viewer.printed is not None, timeout=30_000)
    assert "Six goons wait." in pdf_text(gm.page.ui.viewer.printed.pdf) and not gm.buttons("Show the GM’s copy")


def test_a_session_begun_elsewhere_leads_to_the_table_and_its_end_saves_a_sheet_for_each(gm, campaign, tmp_path):
    add_sera(gm.campaign, "Ulana")
    gm.click("Start session")
    gm.click("Start")
    gm.click("Go to the Table")
    assert gm.window.shell.route == routes.TABLE
    gm.click("End session…")
    gm.click("300 · Significant")
    gm.click("Award and end")
    (folder := tmp_path / "post").mkdir()
    with gm.naming(folder):
        gm.click("Save sheets to send…")
    gm.wait_for_work()
    sent = [one for path in sorted(folder.iterdir()) for one in read_characters(path, campaign.rules())]
    assert [(one.character.name, one.standing.honor) for one in sent] == [("Sera Voss", 300), ("Ulana", 300)]
    gm.click("Start session")
    gm.click("Start")
    assert "Session 2 is open" in gm.told and not gm.buttons("Go to the Table")


def test_enter_chooses_the_chip_that_tab_has_reached_and_esc_keeps_the_recap(gm, campaign, sera):
    gm.click("End session…")
    gm.type("Recap", "The flier fell.")
    gm.press("Esc")
    assert gm.front is gm.window and not campaign.sessions()
    gm.click("End session…")
    for _ in range(40):
        if not gm.buttons("500 · Maximum")[0].hasFocus():
            gm.press("Tab")
    gm.press("Return")
    assert not campaign.sessions()
    gm.press("Return")
    assert standing(campaign, sera).honor == 500
    assert campaign.entry(campaign.sessions()[0].id).body == "The flier fell."
