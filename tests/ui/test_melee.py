"""The melee, through the window."""

import pickle

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.campaign import adventures, character_events, characters, routes, sessions
from panthan.campaign.melee_context import context_of, stored_melee
from panthan.campaign.sample import create_sample
from panthan.model.character import Status
from panthan.model.links import Link
from panthan.print_jobs import job_for
from panthan.rules.melee.state import Out
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.support import gm_of, pdf_text, players_of, standing


@pytest.fixture
def gm(start, tmp_path):
    with create_sample(tmp_path / "Sample.panthan") as campaign:
        sessions.start_session(campaign)
    gm = start(campaign.path)
    gm.click("Table")
    gm.window.workspace.dice.seed(4)
    return gm


def fight(gm):
    return context_of(gm.campaign, stored_melee(gm.campaign))


def key_of(gm, name):
    return next(key for key, called in fight(gm).names.items() if called.startswith(name))


def id_of(gm, name):
    return gm.campaign.catalogue.resolve(Link(name)).id


def faced(gm, name):
    names, key = fight(gm).names, key_of(gm, name)
    return sorted(names[one] for pair in fight(gm).ahead.pairs if key in pair for one in pair if one != key)


def log(gm, reader=gm_of):
    return reader(gm.campaign).log(sessions.session_in_hand(gm.campaign).id)


def set_up(gm, foes):
    gm.click("Melee")
    gm.click("Add the party")
    gm.keys(f"{foes}\n")


def place_of(gm, name):
    return gm.page.melee.ui.board.cell_of(key_of(gm, name))[0].center()


def order(gm, name, *path):
    gm.click_at(gm.page.melee.ui.board, place_of(gm, name))
    for words in path:
        gm.pick(words)


def score(gm, **successes):
    """Whoever is not named has none."""
    if not gm.page.melee.ui.real_dice.isChecked():
        gm.click("Real dice")
        gm.click("Foes too")
    for name in (name for key, name in fight(gm).names.items() if key in gm.page.melee.ui.typed._entries):
        gm.type(f"Successes for {name}", str(successes.get(name.split()[0], 0)))
    gm.keys("\n")


def test_four_against_six(gm):
    cast, before = dict(gm.campaign.names()), gm.clicks
    set_up(gm, "six city guards")
    assert gm.clicks - before == 2
    assert [fight(gm).whole[key] for key in sorted(fight(gm).melee.foes)] == [6] * 6
    pane = gm.page.melee
    gm.wait_for_work()
    assert "The party wins about" in pane.ui.outlook.ui.bar.accessibleName() and "An estimate" in gm.reads()
    assert "likeliest to fall" in gm.reads() and len(pane.ui.board.odds) == 4
    for number in range(1, 60):
        assert pane.ui.board.height() <= pane.ui.scroll.viewport().height()
        assert not pane.parent().parent().verticalScrollBar().isVisible()
        gm.click("Roll the round")
        assert log(gm)[0].headline.startswith(f"Round {number}") and len(log(gm)) == number
        if fight(gm).ahead.is_over:
            break
    gm.click("End the fight…")
    gm.click(gm.front.ok)
    (told,) = [line.telling for line in log(gm, players_of) if line.kind == "melee" and line.highlight]
    assert "six city guards" in told.lower() and f"in {number} rounds" in told and gm.campaign.names() == cast
    chronicle = " ".join(pdf_text(render(job_for(gm.campaign, Options(layout="chronicle"), [])).pdf).split())
    assert told in chronicle and "Round 1" not in chronicle


def test_the_samples_last_fight_starts_in_a_click_and_keeps_its_secret(gm):
    gm.page.ui.scene.turn_to(id_of(gm, "The lamp room"))
    gm.qtbot.waitUntil(lambda: "The party wins about" in gm.reads(), timeout=30_000)
    gm.follow("Start")
    assert [name for key, name in fight(gm).names.items() if key in fight(gm).melee.foes][:3] == [
        "Ky Doran",
        "Issum Rhel",
        "Guard 1",
    ]
    assert fight(gm).whole[key_of(gm, "Ky")] == 10
    gm.qtbot.waitUntil(lambda: "Under way" in gm.reads())
    gm.window.show_players()
    gm.settle()
    for _ in range(60):
        gm.press("Space")
        assert b"Issum" not in pickle.dumps(gm.window.players.view) and gm.window.players.view.melee
        if fight(gm).ahead.is_over:
            break
    gm.click("End the fight…")
    gm.click(gm.front.ok)
    told = [next(line for line in log(gm, reader) if line.kind == "melee").headline for reader in (gm_of, players_of)]
    assert "Issum Rhel" in told[0] and "a stranger" in told[1]
    assert b"Issum" not in pickle.dumps(log(gm, players_of)) and len(log(gm, players_of)) == len(log(gm))


def test_a_prepared_fight_follows_the_party_and_names_its_faults(gm):
    page = "## Gate\n\nFight: a padwar for each hero.\n\nFight: three ninjas"
    gm.window.workspace.go(routes.scene(adventures.new_adventure(gm.campaign, "Raid", page).id))
    gm.qtbot.waitUntil(lambda: "even with" in gm.reads(), timeout=30_000)
    assert "“ninjas” is in neither the Cast nor the bestiary. Give their dice" in gm.reads()
    before = gm.page.ui.scene.ui.text.ui.reader.toPlainText()
    sessions.set_here(gm.campaign, id_of(gm, "Sera Voss"), False)
    gm.qtbot.waitUntil(lambda: gm.page.ui.scene.ui.text.ui.reader.toPlainText() != before)
    gm.follow("Start")
    assert len(fight(gm).melee.foes) == 3 == len(fight(gm).melee.fighters) / 2


def test_pairs_change_by_dragging_and_by_keys(gm):
    set_up(gm, "Ky, a banth, an ape 5d and a thug 2d")
    board = gm.page.melee.ui.board
    assert faced(gm, "Sera") == ["Banth"]
    QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=place_of(gm, "Thebar"))
    QTest.mouseMove(board, (end := place_of(gm, "Banth")) - QPoint(20, 0))
    QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=end)
    assert faced(gm, "Banth") == ["Sera Voss", "Thebar"]
    board.setFocus()
    gm.press("Shift+Down")
    assert faced(gm, "Banth") == ["Sera Voss"]
    gm.press("Return")
    gm.pick("Fight")
    gm.pick("Thug")
    assert faced(gm, "Thebar") == ["Thug"]


def test_real_dice_undo_and_a_restart(gm, start):
    set_up(gm, "four city guards")
    gm.click("Real dice")
    gm.keys("12\n")
    assert "Sera Voss:" in gm.told and "cannot give 12" in gm.told and not fight(gm).melee.round
    gm.keys("5 3" + " " * 9)
    assert not fight(gm).melee.round and QApplication.focusWidget() is gm.field("Successes for Thebar")
    gm.keys("\n")
    turns = fight(gm).melee.turns
    assert [turn.roll.successes for turn in turns[:2]] == [5, 3] and all(turn.roll.faces for turn in turns[2:])
    gm.keys("\n")
    assert QApplication.focusWidget() is gm.field("Successes for Sera Voss") and fight(gm).melee.round == 1
    first = fight(gm).melee
    gm.click("Roll the round")
    gm.click(gm.window.shell.ui.undo)
    assert fight(gm).melee == first and len(log(gm)) == 1
    path, board = gm.campaign.path, gm.page.melee.ui.board.board
    gm.window.close()
    again = start(path)
    again.click("Table")
    assert again.page.melee.isVisible() and again.page.melee.ui.board.board == board


def test_typed_dice_wait_through_a_check_and_come_back_with_undo(gm):
    set_up(gm, "four city guards")
    gm.click("Real dice")
    gm.keys("5 3")
    gm.click("Check")
    gm.click("Melee")
    gm.keys("\n")
    assert [turn.roll.successes for turn in fight(gm).melee.turns[:2]] == [5, 3]
    typed = gm.page.melee.ui.typed
    for keys, number, texts in (("Ctrl+Z", 0, ["5", "3"]), ("Ctrl+Shift+Z", 1, [])):
        gm.press(keys)
        assert (fight(gm).melee.round, list(typed.texts().values())) == (number, texts)


def test_a_round_takes_the_place_of_the_map_and_spoils_are_given_from_the_table(gm):
    gm.click("World")
    gm.click("Show players")
    gm.click("Table")
    set_up(gm, "four city guards")
    assert gm.window.players.map.isVisible()
    gm.click("Roll the round")
    assert gm.window.players.view.melee and not gm.window.players.map.isVisible()
    gm.menu("Campaign", "Give an item…")
    gm.keys("Guard’s key\t6\n")
    assert "6" in gm.told and "Guard’s key" in log(gm, players_of)[0].headline


def test_all_that_can_be_done_in_mid_fight(gm):
    for name in ("Sera Voss", "Sera Voss", "Kor Vash"):
        character_events.give_points(gm.campaign, id_of(gm, name))
    set_up(gm, "Ky Doran, a banth, a brute 7d and a thug 6d")
    order(gm, "Thebar", "Step back and shoot", "Thug", "Short")
    ulana = fight(gm).pools[key_of(gm, "Ulana")].dice
    score(gm, Sera=4, Banth=1, Thebar=3, Ulana=ulana, Brute=3, Thug=3, Ky=3, Kor=3)
    assert fight(gm).results[key_of(gm, "Thug")].hurt_by[0] == key_of(gm, "Thebar")
    order(gm, "Sera", "Bank")
    gm.wait_for_work()
    offered = [action.text() for action in QApplication.activePopupWidget().actions()]
    assert len(offered) == 5 and len({text.split("\t")[1] for text in offered}) > 1 and "…" not in "".join(offered)
    gm.pick("Bank 2")
    assert "banks 2" in log(gm)[0].detail and fight(gm).ahead.by_id[key_of(gm, "Sera")].banked == 2
    gm.click("Roll to improve")
    assert log(gm)[0].kind == "improvement" and not gm.buttons("Roll to improve")
    gm.click("Add fighters")
    gm.keys("a calot")
    gm.click("As allies")
    order(gm, "Brute", "Yield")
    order(gm, "Thug", "Flee")
    score(gm, Ky=7, Thug=2)
    assert {name: fight(gm).ahead.by_id[key_of(gm, name)].out for name in ("Brute", "Thug", "Calot")} == {
        "Brute": Out.YIELDED,
        "Thug": Out.FLED,
        "Calot": None,
    }

    def spend(who, effect, target):
        order(gm, who, "Spend a Storyteller point")
        gm.click(effect)
        gm.click(target)
        gm.click("Spend a point")

    assert fight(gm).results[key_of(gm, "Kor")].lost
    spend("Kor", "Save in Combat", "Save Kor Vash")
    assert not fight(gm).results[key_of(gm, "Kor")].lost
    spend("Sera", "Kill a Foe in Combat", "Ky Doran is killed")
    spend("Sera", "Terrify", "Banth gets away")
    assert "The party wins" in gm.reads()
    gm.click("End the fight…")
    assert gm.field("Ky Doran dies").isChecked()
    gm.type("How they died", "He fell down the stair.")
    gm.click(gm.front.ok)
    assert gm.campaign.character(id_of(gm, "Ky Doran")).status is Status.DEAD
    assert any("Ky Doran died" in line.headline for line in log(gm))


def test_wounds_and_a_death_are_settled_together_and_undone_together(gm):
    set_up(gm, "four white apes")
    score(gm, White=5, Sera=3, Kor=5, Thebar=5)
    gm.click("End the fight…")
    gm.type("Wounds for Sera Voss", "2")
    gm.click("Ulana of Kaol dies")
    gm.click(gm.front.ok)
    sera, ulana = id_of(gm, "Sera Voss"), id_of(gm, "Ulana of Kaol")
    assert standing(gm.campaign, sera).wounds == 2 and gm.campaign.character(ulana).status is Status.DEAD
    assert gm.buttons("Begin a successor")
    gm.click("Undo", within=gm.window.toast)
    assert not standing(gm.campaign, sera).wounds and fight(gm).melee.round == 1
    characters.set_status(gm.campaign, sera, Status.DEAD)
    assert fight(gm).ahead.by_id[key_of(gm, "Sera")].out is Out.BEATEN


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("31 city guards", "A side has 1 to 30 fighters, not 31."),
        ("20 apes, 11 calots", "A side has at most 30 fighters, and that would be 31."),
        ("a giant 61d", "A pool has at most 60 dice, and this one has 61."),
        ("six city gaurds", "Did you mean City guard?"),
        ("banths", "How many banths?"),
        ("Ky (positon)", "Did you mean Position?"),
        ("Sera", "Sera Voss is in the fight already."),
    ],
)
def test_what_cannot_be_read_is_said_and_kept(gm, typed, said):
    set_up(gm, typed)
    assert said in gm.reads() and gm.field("Who joins the fight").text() == typed and not fight(gm).melee.foes


def test_a_special_effect_beats_a_foe_in_a_contest_and_the_bank_shows_its_odds(gm):
    sera = id_of(gm, "Sera Voss")
    character_events.give_points(gm.campaign, sera)
    gm.window.workspace.go(routes.opponent(id_of(gm, "Ky Doran")))
    gm.click("To the finish")
    gm.click("Roll")
    gm.click("Bank for Sera Voss")
    gm.wait_for_work()
    menu = QApplication.activePopupWidget()
    assert all("\twins the fight " in action.text() and "%" in action.text() for action in menu.actions())
    menu.close()
    gm.click(gm.page.party.seats[sera])
    gm.pick("Spend")
    gm.click("Knock an Opponent Senseless")
    gm.click("Spend a point")
    assert "Sera Voss wins the contest" in gm.reads() and not standing(gm.campaign, sera).storyteller_points


def test_a_scenes_contest_with_a_secret_npc_can_be_rolled_in_the_open(gm):
    page = "## Duel\n\nHunting or Lore 3 finds [[Issum Rhel]]. Then it is a contest of Arms."
    gm.window.workspace.go(routes.scene(adventures.new_adventure(gm.campaign, "Raid", page).id))
    gm.follow("Hunting")
    gm.pick("Kor")
    assert log(gm)[0].rolled == "Hunting against Normal"
    gm.follow("contest of Arms")
    menu = QApplication.activePopupWidget()
    last = [action for action in menu.actions() if action.text().startswith("Sera")][-1]
    gm.click_at(menu, menu.actionGeometry(last).center())
    assert [throw.name for throw in log(gm, players_of)[0].throws] == ["Sera Voss", "A stranger"]
