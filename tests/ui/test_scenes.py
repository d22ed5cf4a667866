import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar

from panthan.campaign import adventures, cast, characters, journal, routes, sessions
from panthan.model.bestiary import bestiary
from panthan.model.links import Link
from panthan.model.portrait import make_portrait
from tests.support import add_sera, encoded, gm_of

PAGE = """## The gate

> A door, and [[Vex]] behind it.

Forcing it is **Brawn**, Easy (2). [[Vex]] offers a contest of Gaming. Hand out [[The letter]].

- [ ] The lock is new

## The stair
## The lamp"""


@pytest.fixture
def table(start, campaign, sera):
    add_sera(campaign, "Tara")
    (vex,) = cast.add_stock(campaign, bestiary()[0])
    characters.edit_text(campaign, vex.id, "name", "Vex")
    characters.set_portrait(campaign, vex.id, make_portrait(encoded(Image.new("RGB", (9, 9), "red"))))
    cast.set_secret(campaign, vex.id, True)
    journal.new_entry(campaign, "note", "The letter", body="Come alone.", tags=["Handout"], secret=True)
    adventures.new_adventure(campaign, "The tide", PAGE)
    user = start(campaign.path)
    user.click("Table")
    return user


def stages(campaign):
    return [scene.details.state for scene in campaign.entries("scene")]


def offered():
    return [action.text() for action in QApplication.activePopupWidget().actions() if action.text()]


def test_the_scene_by_keyboard_keeps_its_place_and_space_works_what_has_the_focus(table, campaign):
    reader = table.page.ui.scene.ui.text.ui.reader
    table.press("F6")
    while not reader.textCursor().selectedText().endswith("Easy (2)\xa0"):
        table.press("Tab")
        assert reader.hasFocus()
    table.press("Space")
    table.pick("Tara")
    assert len(gm_of(campaign).log(None)) == 1 and not reader.hasFocus()
    table.press("F6")
    table.press("Tab")
    assert reader.textCursor().selectedText() == "Vex" and reader.textCursor().block().text().startswith("Forcing")
    for _ in range(20):
        if reader.hasFocus():
            table.press("Tab")
    reader.setFocus()
    table.press("Tab")
    assert reader.textCursor().selectedText() == "Vex" and reader.textCursor().block().text().startswith("A door")
    QTest.mouseClick(table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(5, 450))
    table.press("Space")
    assert len(gm_of(campaign).log(None)) == 2
    for _ in range(2):
        table.press("Ctrl+G")
    assert stages(campaign) == ["played", "played", "waiting"]


def test_a_small_screen_has_the_dice_beside_either_the_scene_or_the_log(table, campaign):
    ui = table.page.ui
    for size, panes in (((960, 528), (True, False)), ((1366, 768), (True, True)), ((960, 528), (True, False))):
        table.window.resize(*size)
        table.settle()
        assert (ui.scene.isVisible(), ui.side.isVisible()) == panes and bool(table.buttons("Log")) != all(panes)
    for mode in ("Contest", "Melee"):
        table.click(mode)
        bars = [bar for bar in table.window.findChildren(QScrollBar) if bar.isVisible()]
        assert [bar for bar in bars if bar.orientation() == Qt.Orientation.Horizontal] == []
    table.click("Log")
    assert not ui.scene.isVisible()
    table.type("Quick note", "Oops")
    table.press("Return")
    assert [line.headline for line in gm_of(campaign).log(None)] == ["Oops"]
    table.press("Ctrl+Z")
    assert not gm_of(campaign).log(None) and table.field("Quick note").text() == ""
    for size in ((1366, 768), (960, 528)):
        table.window.resize(*size)
        table.settle()
    assert table.field("Quick note").hasFocus()
    table.press("F6")
    table.press("F6")
    assert ui.scene.isVisible() and ui.scene.isAncestorOf(table.focus)


def test_a_named_roll_offers_each_chance_and_the_npc_named_last(table, campaign):
    table.follow("Brawn, Easy (2)")
    assert offered() == ["Sera Voss\t4 dice · 68.8%", "Tara\t4 dice · 68.8%", "The whole party", "Only set it up"]
    table.pick("The whole party")
    assert [throw.name for throw in gm_of(campaign).log(None)[0].throws] == ["Sera Voss", "Tara"]
    table.follow("contest of Gaming")
    assert offered()[0] == "Against Vex, in secret"
    table.pick("Tara")
    entry = gm_of(campaign).log(None)[0]
    assert [throw.name for throw in entry.throws] == ["Tara", "Vex"] and "Gaming against Gaming" in entry.detail


@pytest.mark.parametrize("words", ["Arms contest with", "Arms against"])
def test_the_npc_named_after_a_roll_is_its_opponent(table, campaign, words):
    (guard,) = cast.add_stock(table.campaign, bestiary()[1])
    page = f"[[{guard.name}]] watches. {words} [[Vex]]."
    journal.edit_entry(table.campaign, campaign.entries("scene")[0].id, "gm_notes", page)
    table.follow(words.rpartition(" ")[0])
    assert offered()[0] == "Against Vex, in secret"
    table.pick("Only set it up")


def test_a_passage_a_portrait_and_a_handout_go_to_the_players_in_a_click(table, campaign):
    table.follow("Show players")
    assert table.window.players.view.passage == "A door, and someone behind it."
    table.click("Roll")
    assert not table.window.players.view.has_exhibit
    table.follow("Show portrait")
    assert table.window.players.view.picture == campaign.picture(campaign.characters("npc")[0].portrait)
    table.follow("Show players", skipping=1)
    assert table.window.players.view.handout.entry.body == "Come alone."
    table.click("Next scene →")
    assert not table.window.players.view.has_exhibit


def test_scenes_are_edited_played_skipped_and_undone_at_the_table(table, campaign):
    table.click("Edit")
    table.keys(" and a key\n")
    table.press("Esc")
    assert "new and a key" in campaign.entries("scene")[0].gm_notes and gm_of(campaign).log(None) == []
    table.click("Next scene →")
    table.click("Skip")
    assert (stages(campaign), table.page.ui.scene.ui.title.text()) == (["played", "skipped", "waiting"], "The lamp")
    for _ in range(3):
        table.window.workspace.undo()
    assert (stages(campaign), table.page.ui.scene.ui.title.text()) == (["waiting"] * 3, "The gate")
    assert table.window.shell.route == routes.TABLE and campaign.entries("scene")[0].gm_notes.endswith("is new")


def test_a_clock_is_made_turned_and_opened_to_the_players(table, campaign):
    table.window.show_players()
    table.click("New clock")
    table.keys("The bell\n")
    for _ in range(2):
        table.click("Turn The bell")
    assert "2 of 4 · only you" in table.reads() and table.window.players.view.clocks == ()
    table.choose(table.buttons("More for The bell")[0].menu(), "Let the players see it")
    assert "The bell: 2 of 4" in table.window.players.accessibleDescription()


def test_a_preparation_shows_as_it_is_and_becomes_scenes_in_a_click(gm, campaign):
    gm.click("Table")
    assert "No adventure is waiting" in gm.reads()
    session = sessions.save_session(gm.campaign, sessions.blank_session(campaign))
    journal.edit_entry(gm.campaign, session.id, "gm_notes", "## 1. Gate\nStealth 3\n## 2. Stair")
    assert "1. Gate" in gm.reads()
    gm.click("Turn into scenes")
    assert [scene.title for scene in campaign.entries("scene")] == ["Gate", "Stair"]
    assert gm.page.ui.scene.ui.title.text() == "Gate"


def test_an_adventure_is_typed_as_one_page(gm, campaign):
    gm.menu("Campaign", "New adventure")
    gm.keys("The tide\n## The ga")
    gm.window.workspace.settling.emit()
    gm.keys("te\nDark.\n\n## The stair")
    gm.press("Esc")
    assert [(one.title, one.gm_notes) for one in campaign.entries("scene")] == [
        ("The gate", "Dark."),
        ("The stair", ""),
    ]
    gm.click("Run it at the Table")
    assert gm.page.ui.scene.ui.title.text() == "The gate"


def test_a_new_campaign_offers_the_starter(start, tmp_path):
    user = start()
    with user.naming(tmp_path / "Ours.panthan"):
        user.click("Start a campaign")
    user.click("Add it")
    assert user.window.shell.route == routes.TABLE and "about three hours" in user.reads()


def test_the_journal_shows_an_adventures_rolls_as_the_table_does(table, campaign):
    table.window.workspace.go(routes.entry(campaign.entries("adventure")[0].id))
    table.follow("Brawn, Easy (2)")
    table.pick("Tara")
    assert gm_of(campaign).log(None)[0].headline.startswith("Tara")


def test_a_clock_and_a_handout_are_made_from_their_links(table, campaign):
    journal.edit_entry(table.campaign, campaign.entries("scene")[0].id, "gm_notes", "[[Dawn]] and [[A map]]")
    table.follow("Dawn")
    table.pick("Start the clock")
    table.click("Save")
    table.follow("+1")
    assert "1 of 4 · only you" in table.reads()
    table.follow("A map")
    table.pick("Create the handout")
    table.click("Table")
    table.follow("Show players")
    assert table.window.players.view.handout.entry.title == "A map"


def test_the_scene_in_hand_outlasts_hiding_the_secrets(table, campaign):
    sessions.start_session(table.campaign)
    other = adventures.new_adventure(table.campaign, "The ebb", "## The mud\n## The wreck")
    table.window.workspace.go(routes.scene(adventures.scenes_of(campaign, other.id)[1].id))
    for _ in range(2):
        table.press("Ctrl+Shift+H")
    table.click("Table")
    assert table.page.ui.scene.ui.title.text() == "The wreck"


def test_an_unfinished_foe_gives_no_chances_but_a_way_to_their_page(table, campaign):
    orm = cast.npc_for_link(table.campaign, Link("Orm"))
    journal.edit_entry(table.campaign, campaign.entries("scene")[0].id, "gm_notes", "An Arms contest with [[Orm]]")
    table.follow("Arms contest")
    assert "%" not in "".join(offered())
    table.pick("Orm cannot roll")
    assert table.window.shell.route.endswith(orm.id)


def test_f6_goes_round_the_panes(table):
    ui, reached = table.page.ui, []
    for _ in range(3):
        table.press("F6")
        reached.append(table.window.focusWidget())
    assert reached == [ui.scene.ui.text.ui.reader, ui.log.ui.note, table.page.dice.ui.roll]


def test_ending_the_session_offers_to_record_the_scene_in_hand(table, campaign):
    table.click("Next scene →")
    table.click("End session…")
    table.click("We finished “The stair”")
    recap = table.field("Recap")
    assert recap.toPlainText() == "We played [[The gate]] and [[The stair]]."
    recap.appendPlainText("It rained.")
    table.click("We finished “The stair”")
    assert recap.toPlainText() == "We played [[The gate]].\nIt rained."
    table.click("We finished “The stair”")
    table.click("Award and end")
    (session,) = campaign.sessions()
    assert [scene.title for scene in adventures.scenes_played(campaign, session.id)] == ["The gate", "The stair"]
    table.press("Ctrl+Z")
    table.click("Table")
    table.click("End session…")
    table.click("Award and end")
    assert stages(campaign) == ["played", "waiting", "waiting"]
