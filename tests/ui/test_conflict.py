import pickle
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from panthan.campaign import character_events, conflicts, items, journal, routes, sessions
from panthan.campaign.conflict_view import Face
from panthan.campaign.players_view import players_view
from panthan.model.character import Status
from panthan.model.exhibit import Exhibit
from panthan.print_jobs import from_campaign
from panthan.rules.items import Thing
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from showcase import build_showcase
from tests.support import add_npc, gm_of, pdf_text, phone_photo, standing
from tests.ui.user import LEFT, PLAIN


def fight_of(user):
    return user.page.conflict.fight


def set_up(user, layers, *foes):
    user.click("Conflict")
    user.click("Set up a conflict")
    user.click("Add the party")
    for foe in foes:
        user.type("Who joins", foe)
        user.click("Add")
    for layer in ("+ Turn order", "+ Action Points", "+ Movement")[:layers]:
        user.click(layer)
    user.click(user.page.ui.begin)


def aim_at(user, who):
    rows, row = user.page.ui.combatants, fight_of(user).combatants.index(who)
    rows.scrollTo(rows.model().index(row, 0))
    user.click_item(rows, row)


def push(user, button, who):
    rows = user.page.ui.combatants
    rows.scrollTo(rows.model().index(fight_of(user).combatants.index(who), 0))
    user.click_at(rows.viewport(), rows.buttons_of(who.id)[button].center())


def test_four_characters_fight_a_leader_and_six_goons_with_a_restart_halfway(start, tmp_path):
    build_showcase(tmp_path / "show.panthan").close()
    user, restarted = start(tmp_path / "show.panthan"), False
    user.window.workspace.dice = Random(8)
    set_up(user, 2, "Issum Rhel (soldier)", "six Goons")
    view = players_view(user.campaign)
    assert [token.resilience for token in view.board.tokens].count(None) == 7 and b"Issum" not in pickle.dumps(
        view.board
    )
    assert [token.face for token in view.board.tokens if token.name == "A stranger"] == [Face()]
    while not (fight := fight_of(user)).outcome:
        if not restarted and sum(not one.standing for one in fight.combatants) == 3:
            user.window.close()
            user, restarted = start(), True
            user.window.workspace.dice = Random(9)
            user.click("Conflict")
            assert fight_of(user) == fight
        actor, clicks = fight[fight.turn], user.clicks
        if not actor.standing:
            user.click("Pass")
            continue
        foes = (one for one in fight.combatants if one.standing and one.side != actor.side)
        push(user, "attack", min(foes, key=lambda one: one.resilience))
        assert fight_of(user).throw.who == actor.id
        if user.buttons("Roll Impact"):
            user.click("Roll Impact")
        assert user.clicks - clicks <= 2
    user.click("End…")
    user.type("The losers’ fate", "Sent home on foot.")
    user.click("End it")
    line, entry = (one for one in gm_of(user.campaign).log(user.campaign.sessions()[-1].id) if one.kind == "conflict")
    assert restarted and "Victory for" in line.headline and "on foot" in line.headline and entry.secret
    assert entry.detail.count("is out") >= 3 and entry.detail.startswith("Sera Voss strikes first.")


@pytest.fixture
def duel(gm):
    set_up(gm, 3, "Tal")
    return gm


def drag(user, who, to):
    view = user.page.ui.map
    QTest.mousePress(view, LEFT, PLAIN, view.grid.rect(who.at).center())
    QTest.mouseRelease(view, LEFT, PLAIN, view.grid.rect(to).center())
    user.settle()


def test_the_map_real_dice_and_a_dodge(duel, tmp_path):
    sera, tal = fight_of(duel).combatants
    aim_at(duel, tal)
    assert duel.field("Weapon").currentText() == "Firearms · 2d20"
    QTest.keyClick(duel.field("Weapon"), Qt.Key.Key_Up)
    assert "Tal is 25 ft away, and this reaches 5 ft" in duel.reads()
    assert "3d20 ·" in duel.buttons("Physical attack")[0].text()
    drag(duel, sera, (15, 0))
    assert "can move 30 ft" in duel.told
    drag(duel, sera, (tal.at[0] - 1, tal.at[1]))
    duel.click("Real dice")
    duel.click("Stop at every hit")
    duel.click("Physical attack")
    duel.type("Faces", "11 21 3")
    duel.click("Use these dice")
    assert "not 21" in duel.reads()
    duel.type("Faces", "11 20 3")
    duel.click("Use these dice")
    assert duel.buttons("Tal dodges (1 AP)")
    duel.window.activateWindow()
    duel.press("D")
    duel.type("Faces", "10 9")
    duel.click("Use these dice")
    assert [(one.resilience, one.ap, one.feet) for one in fight_of(duel).combatants] == [(80, 1, 40), (111, 2, 60)]
    assert [token.means for token in players_view(duel.campaign).board.tokens] == ["1 AP · 40 ft", ""]
    rolled = players_view(duel.campaign).board.rolled
    assert (rolled.dice, rolled.impact, rolled.result) == (
        ((20, True), (11, True), (3, False)),
        (10, 9),
        "9 Stress, dodged",
    )
    duel.press("Ctrl+Z")
    assert duel.buttons("Roll Impact")
    duel.window.workspace.exhibit(Exhibit(passage="The gate opens."))
    duel.window.activateWindow()
    duel.click("Real dice")
    duel.click("Roll Impact")
    assert not duel.window.players.view.has_exhibit and "Stress" in duel.window.players.accessibleDescription()
    (tmp_path / "map.jpg").write_bytes(phone_photo())
    duel.drop(tmp_path / "map.jpg")
    assert players_view(duel.campaign).board.picture


def test_a_drawn_wall_stops_an_attack_until_it_is_rubbed_out(duel):
    sera, view = fight_of(duel).combatants[0], duel.page.ui.map
    duel.click("Wall")
    drag(duel, sera.but(at=(7, 2)), (7, 2))
    QTest.mousePress(view, LEFT, PLAIN, view.grid.rect((7, 3)).center())
    QTest.mouseMove(view, view.grid.rect((7, 8)).center())
    QTest.mouseRelease(view, LEFT, PLAIN, view.grid.rect((7, 8)).center())
    duel.settle()
    assert len(players_view(duel.campaign).board.walls) == 7 and "A wall stands between" in duel.reads()
    drag(duel, sera.but(at=(7, 5)), (7, 5))
    assert "A wall stands between" not in duel.reads()


def test_a_wounded_armed_character_takes_the_outcome_to_her_sheet_and_the_chronicle(gm, sera):
    campaign, vex = gm.campaign, add_npc(gm.campaign, "Vex")
    sessions.start_session(campaign)
    items.add_item(campaign, sera, Thing(name="Sabre", weapon=True, dice=1, skills=("arms",)))
    set_up(gm, 0, "Vex (Goon) and a banth")
    assert "4d20" in gm.buttons("Physical attack")[0].text()
    character_events.change_wounds(campaign, sera, 2)
    gm.settle()
    (attack,) = gm.buttons("Physical attack")
    assert "3d20" in attack.text() and "wounds 2) ÷ 2 + Sabre 1" in attack.toolTip()
    hero, villain, banth = fight_of(gm).combatants
    assert gm.page.ui.combatants.rows[str(hero.id)][1].about == "2 wounds"
    assert (banth.most, banth.best_pool, villain.most) == (128, 6, 1)
    gm.window.workspace.dice = Random(3)
    push(gm, "act", banth)
    while fight_of(gm)[hero.id].resilience > 40:
        push(gm, "attack", fight_of(gm)[hero.id])
    push(gm, "act", fight_of(gm)[hero.id])
    while not fight_of(gm).outcome:
        gm.keys("1")
    gm.click("End…")
    gm.click(gm.field("Vex dies"))
    gm.click("End it, with 1 death")
    assert fight_of(gm)[villain.id].dead
    assert (standing(campaign, sera).wounds, campaign.character(vex).status) == (3, Status.DEAD)
    gm.press("Ctrl+Z")
    assert (standing(campaign, sera).wounds, campaign.character(vex).status) == (2, Status.ACTIVE)
    gm.press("Ctrl+Shift+Z")
    gm.press("Ctrl+Shift+E")
    assert any("over Vex and a banth" in entry.headline for entry in gm.front.ui.highlights.entries)
    gm.click("Award and end")
    chronicle = " ".join(pdf_text(render(from_campaign(campaign, [], Options(layout="chronicle"))).pdf).split())
    assert "Victory for the party over Vex and a banth. Sera Voss took 1 wound; Vex died." in chronicle


def test_a_creative_act_is_rolled(duel):
    duel.type("A creative act", "Cuts the rope")
    for name in ("What the creative act rolls", "Successes needed"):
        QTest.keyClick(duel.field(name), Qt.Key.Key_Down)
    duel.keys("\n")
    assert "Cuts the rope (Physical;" in duel.reads() and "needing 2" in duel.reads()
    assert (
        "rope" not in str(players_view(duel.campaign).board) and len(players_view(duel.campaign).board.rolled.dice) == 3
    )


def test_a_scene_gives_the_odds_of_its_conflict_and_sets_it_up(gm):
    scene = journal.new_entry(gm.campaign, "scene", "The gate")
    notes = "Conflict: two city guards. They bolt.\n\nConflict: the two houses hate each other."
    journal.edit_entry(gm.campaign, scene.id, "gm_notes", notes)
    for _ in range(2):
        gm.window.workspace.go(routes.scene(scene.id))
        gm.qtbot.waitUntil(lambda: "The party wins" in gm.reads())
        assert "hate each other. Why" in gm.reads()
        gm.follow("Start")
        assert [one.name for one in fight_of(gm).combatants] == ["Sera Voss", "City guard 1", "City guard 2"]
    aim_at(gm, fight_of(gm).combatants[1])
    assert gm.page.ui.conflicts.currentText() == "Against two city guards · prepared"
    assert len(gm.buttons("Boss")) == 1
    gm.click("Boss")
    gm.qtbot.waitUntil(lambda: "Enemies: over 99%" in gm.page.ui.outlook.ui.bar.accessibleName())
    assert len(conflicts.listed(gm.campaign)) == 1


def test_a_long_name_is_shown_whole_and_no_line_of_the_account_is_cut(duel):
    conflicts.rearrange(duel.campaign, duel.page.conflict, name="Ambush at the tower")
    duel.settle()
    picker, account = duel.page.ui.conflicts, duel.page.ui.account
    assert picker.width() > picker.fontMetrics().horizontalAdvance(picker.currentText()) + 30
    account.show_lines(["HHHH"] * 9)
    account.setFixedHeight(account.height() - account.viewport().height() + account.fontMetrics().height() * 7 // 4)
    duel.settle()
    drawn = account.viewport().grab().toImage()
    assert len({drawn.pixel(x, drawn.height() - 2) for x in range(30)}) == 1


def test_the_gm_overrules_and_a_point_kills(duel, sera):
    aim_at(duel, fight_of(duel).combatants[1])
    duel.click("Edit…")
    duel.type("Resilience", "7")
    duel.click("Apply")
    duel.click("↑")
    assert [one.resilience for one in fight_of(duel).combatants] == [7, 80]
    character_events.give_points(duel.campaign, sera)
    duel.click("Storyteller point…")
    duel.field("Special Effect").setCurrentText("Kill a Foe in Combat")
    duel.click("Spend a point")
    assert "Victory for the party" in duel.reads() and standing(duel.campaign, sera).storyteller_points == 0


def test_the_numbers_are_the_campaigns(duel):
    duel.choose(duel.page.ui.more.menu(), "The Conflict’s numbers…")
    duel.type("Threshold to hit", "21")
    duel.click("Apply")
    assert "“Threshold to hit” is too large" in duel.reads()
    duel.type("Threshold to hit", "20")
    duel.click("Apply")
    assert "5.0%" in duel.buttons("Emotional attack")[0].text()
    duel.click("New")
    assert [state for _, state in conflicts.listed(duel.campaign).values()] == ["under way", "prepared"]
    assert duel.window.shell.route == routes.conflict(duel.page.conflict.id)
