"""A player at their own character, with no GM and no campaign."""

import zipfile
from contextlib import closing

import pypdfium2
import pytest
from PySide6.QtCore import QPoint

from panthan.campaign import awards, characters, house_rules, items
from panthan.exchange.exporting import export
from panthan.exchange.handing_over import copy_to, save_character_file
from panthan.locations import my_characters_path
from panthan.print_jobs import job_for
from panthan.rules.items import Thing
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import open_my_characters
from tests.support import add_sera, every_row, pdf_text, standing


def click_rating(user, key):
    row = user.page.ui.ratings.rows[key]
    user.click_at(row, QPoint(8, row.height() // 2))


def throw(user, button, faces):
    user.click(button)
    user.keys(f"{faces}\n")


def pick(user, button, words):
    user.choose(user.buttons(button)[0].menu(), words)


@pytest.fixture
def player(start):
    with open_my_characters() as mine:
        sera = add_sera(mine)
        for name, dice, skill in (("Sword", 2, "arms"), ("Dagger", 1, "arms"), ("Pistol", 1, "firearms")):
            items.add_item(mine, sera, Thing(name=name, weapon=True, dice=dice, skills=[skill]))
    user = start(my_characters_path())
    user.open_card()
    return user


def test_a_solo_player_from_building_to_a_spent_advance(start, tmp_path):
    user = start()
    user.click("Build a character")
    user.type("Name", "Sera Voss")
    user.click("Airman")
    ratings = {"brawn": 4, "presence": 3, "arms": 3, "piloting": 2}
    for key, rating in (ratings | dict.fromkeys(("agility", "firearms", "courtesy", "lore"), 1)).items():
        user.pip(key, rating)
    user.click("Finish")
    assert "Send your GM the sheet" in user.told and user.buttons("Save it for the GM…")
    who = user.page.subject

    click_rating(user, "lore")
    assert "Presence 3 + Lore 1" in user.reads() and user.buttons("Normal 31.2%")
    throw(user, "Enter real dice…", "6 6 6 6")
    assert "may try to improve Lore" in user.reads()
    throw(user, "With real dice…", "6")
    assert user.told.startswith("Lore rises to 2") and "may try" not in user.reads()

    pick(user, "Wounds", "Take 2 wounds")
    click_rating(user, "arms")
    assert "Brawn 4 + Arms 3 − wounds 2" in user.reads()
    pick(user, "Wounds", "Clear all 2")
    pick(user, "Points", "Note a Storyteller point earned")
    pick(user, "Points", "Spend one on a Special Effect…")
    user.click("Terrify")
    user.click("Spend a point")

    for session in (1, 2):
        user.click("Note an award…")
        user.keys("500")
        assert ("1 skill advance" in user.reads()) == (session == 2)
        user.keys("\n")
        assert user.told.startswith(f"Noted 500 Honor for session {session}.")
    user.pip("arms", 4)
    with user.naming(tmp_path / "sera.pdf"):
        user.click("Save it for the GM…")
    user.wait_for_work()
    assert all(
        words in pdf_text(tmp_path / "sera.pdf") for words in ("Arms 4 + Brawn 4 8", "Lore 2 + Presence 3 5", "1,000")
    )
    now = standing(user.campaign, who)
    assert (now.wounds, now.storyteller_points, now.waiting) == (0, 0, [])
    assert [line.effect for line in now.lines if line.effect] == ["terrify"]


def test_a_second_click_rolls_and_redo_brings_the_same_dice(player):
    def faces():
        return player.page.playing.dice.team.throws[0].row.faces

    click_rating(player, "brawn")
    assert [text for text, _ in faces()] == [""] * 4
    click_rating(player, "brawn")
    rolled = faces()
    assert all(text for text, _ in rolled) and player.campaign.next_undo().label == "Roll Brawn"
    player.press("Ctrl+Z")
    assert faces() != rolled
    player.window.workspace.redo()
    assert faces() == rolled


def test_weapons_and_the_search_set_up_rolls_too(player):
    click_rating(player, "arms")
    for button, words in (
        ("Dagger 8d", "Arms 3 + weapon 1"),
        ("Sword 9d", "Arms 3 + Sword 2"),
        ("Pistol 6d", "Pistol 1"),
    ):
        player.click(button)
        assert words in player.reads()
    assert list(player.page.playing.dice.ui.steps.chips) == [step.at for step in player.campaign.rules().rolling.ranges]

    player.click("‹ Characters")
    player.press("Ctrl+K")
    player.keys("sera piloting easy\n")
    assert player.campaign.next_undo().label == "Roll Piloting" and "Brawn 4 + Piloting 2" in player.reads()


def test_a_character_rolls_by_the_rules_that_came_with_them(start, campaign, sera):
    rules = campaign.rules()
    skills = (*rules.skills, rules.skill_by_key["lore"].but(key="sorcery", name="Sorcery", also=()))
    house_rules.change_rules(campaign, house_rules.propose_rules(campaign, rules.but(skills=skills)))
    with open_my_characters() as mine:
        copy_to(campaign, sera, mine.path)
    player = start(my_characters_path())
    player.open_card()
    for _ in range(2):
        click_rating(player, "sorcery")
    assert player.campaign.next_undo().label == "Roll Sorcery" and "Presence 3 + Sorcery 0" in player.reads()


def test_the_gms_sheet_brings_a_tab_of_news(player, campaign):
    side, who = player.page.ui.side, player.page.subject

    def tabs():
        return [side.tabText(at) for at in range(side.count()) if side.isTabVisible(at)]

    assert tabs() == ["Roll", "Ledger", "Sheet"]
    copy_to(player.campaign, who, campaign.path)
    copy_to(campaign, who, player.campaign.path)
    player.campaign.look_for_other_writers()
    assert tabs() == ["Roll", "News", "Ledger", "Sheet"]
    side.setCurrentIndex(1)
    assert campaign.info().name in player.page.playing.news.toPlainText()


def test_the_gm_consents_to_a_note_and_ends_the_session_without_doubling_it(start, campaign, sera, tmp_path):
    with open_my_characters() as mine:
        copy_to(campaign, sera, mine.path)
        awards.note_award(mine, sera, 1, 300)
        save_character_file(mine, sera, tmp_path / "sera.json")
    gm = start(campaign.path)
    gm.drop(tmp_path / "sera.json")
    assert "+300 Honor awarded in session 1, as the player noted it" in gm.reads()
    gm.click(gm.front.ui.consent)
    gm.wait_for_work()
    gm.click("Import")
    gm.wait_for_work()
    gm.click("Party")
    gm.click("End session…")
    assert "0 → 300 (in place of the 300 that they noted)" in gm.reads()
    gm.click("Award and end")
    assert standing(gm.campaign, sera).honor == 300


def test_private_notes_are_kept_and_go_nowhere(player, campaign, tmp_path):
    who, mine, tabs = player.page.subject, player.campaign, player.page.ui.texts.ui.tabs
    click_rating(player, "arms")
    player.click_at(tabs.tabBar(), tabs.tabBar().tabRect(tabs.count() - 1).center())
    player.keys("Zqxjv is the traitor")
    player.press("Esc")
    assert mine.character(who).private_notes == "Zqxjv is the traitor"
    out = tmp_path / "out"
    out.mkdir()
    save_character_file(mine, who, out / "sera.json")
    copy_to(mine, who, campaign.path)
    for gm in (False, True):
        for kind in ("json", "csv", "ledger", "xlsx", "markdown"):
            export(mine, [], kind, out / f"{gm}.{kind}", gm=gm)
    for layout in ("full", "party"):
        job = job_for(mine, Options(layout=layout, gm=True), [mine.character(who)])
        (out / f"{layout}.pdf").write_bytes(render(job).pdf)
        # No other layout has more to draw on.
        assert "Zqxjv" not in repr(job)
    contents = [path.read_bytes() for path in out.rglob("*") if path.is_file()] + [
        repr(every_row(campaign.path)).encode()
    ]
    for path in out.glob("*.pdf"):
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            contents += [bytes(pdf.get_attachment(at).get_data()) for at in range(pdf.count_attachments())]
        contents.append(pdf_text(path).encode())
    for path in out.glob("*.xlsx"):
        with zipfile.ZipFile(path) as book:
            contents += map(book.read, book.namelist())
    assert sum(b"Sera Voss" in one for one in contents) > 8
    assert not any(b"Zqxjv" in one or b"private_notes" in one for one in contents)
    characters.edit_text(campaign, who, "gear", "A rope")
    copy_to(campaign, who, mine.path)
    assert (mine.character(who).gear, mine.character(who).private_notes) == ("A rope", "Zqxjv is the traitor")
