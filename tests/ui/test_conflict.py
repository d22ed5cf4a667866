import pickle
from random import Random

import pytest
from PySide6.QtTest import QTest

from panthan.campaign import character_events, conflicts, routes
from panthan.campaign.players_view import players_view
from showcase import build_showcase
from tests.support import gm_of, phone_photo, standing
from tests.ui.user import LEFT, PLAIN


def fight_of(user):
    return user.page.conflict.fight


def set_up(user, layers, *foes):
    user.click("Conflict")
    user.click("Set up a conflict")
    user.click("Add the party")
    for foe in foes:
        user.type("Who joins", foe)
        user.page.ui.joining.ui.typed.completer().popup().hide()
        user.click("Add")
    for layer in ("+ Turn order", "+ Action Points", "+ Movement")[:layers]:
        user.click(layer)
    user.click(user.page.ui.begin)


def aim_at(user, who):
    rows, row = user.page.ui.combatants, fight_of(user).combatants.index(who)
    rows.scrollTo(rows.model().index(row, 0))
    user.click_item(rows, row)


def test_four_characters_fight_a_leader_and_six_goons_with_a_restart_halfway(start, tmp_path):
    build_showcase(tmp_path / "show.panthan").close()
    user, restarted = start(tmp_path / "show.panthan"), False
    user.window.workspace.dice = Random(8)
    set_up(user, 2, "Issum Rhel", "six Goons")
    view = players_view(user.campaign)
    assert [token.resilience for token in view.board.tokens].count(None) == 7 and b"Issum" not in pickle.dumps(
        view.board
    )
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
        aim_at(
            user, min((x for x in fight.combatants if x.standing and x.side != actor.side), key=lambda x: x.resilience)
        )
        assert "% · " in user.buttons("Physical attack")[0].text()
        user.click("Physical attack")
        if user.buttons("Roll Impact"):
            user.click("Roll Impact")
        assert user.clicks - clicks <= 3
    user.click("End…")
    user.type("The losers’ fate", "Sent home on foot.")
    user.click("End it")
    entry = gm_of(user.campaign).log(user.campaign.sessions()[-1].id)[0]
    assert restarted and "Victory for" in entry.headline and "on foot" in entry.headline and entry.secret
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
    assert "35 ft away, and this reaches 5 ft" in duel.reads()
    drag(duel, sera, (19, 0))
    assert "can move 30 ft" in duel.told
    drag(duel, sera, (tal.at[0] - 1, tal.at[1]))
    duel.click("Real dice")
    duel.click("Physical attack")
    duel.type("Faces", "11 21 3")
    duel.click("Use these dice")
    assert "not 21" in duel.reads()
    duel.type("Faces", "11 20 3")
    duel.click("Use these dice")
    duel.click("Tal dodges (1 AP)")
    duel.type("Faces", "10 9")
    duel.click("Use these dice")
    assert [(one.resilience, one.ap, one.feet) for one in fight_of(duel).combatants] == [(80, 1, 30), (71, 2, 60)]
    duel.press("Ctrl+Z")
    assert duel.buttons("Roll Impact")
    (tmp_path / "map.jpg").write_bytes(phone_photo())
    duel.drop(tmp_path / "map.jpg")
    assert players_view(duel.campaign).board.picture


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
