from panthan.campaign import character_events, characters, rolling, routes, sessions
from panthan.rules import dice, roll_setup
from panthan.rules.asks import Ask, Order
from panthan.rules.roll_state import new_state
from panthan.store import play
from panthan.ui.kit import settings
from tests.support import add_sera
from tests.ui.test_table import choices, pick, real_dice, who


def headlines(campaign):
    return [entry.headline for entry in reversed(play.entries_of(campaign, None))]


def rows(user):
    return [view.row for team in user.page.dice.teams for view in team.throws if view.isVisible()]


def test_a_race_is_undone_resumed_and_won(campaign, sera, start):
    user = start(campaign.path)
    user.window.workspace.roll(Order(Ask("race", "piloting", 10, against=5), (sera,)))
    real_dice(user, Sera=2, Opponent=3)
    real_dice(user, Sera=0, Opponent=4)
    user.menu("Edit", "Undo Roll Piloting")
    user.window.workspace.roll(Order(Ask("race", "lore"), now=True))
    assert "A race is under way" in user.told and not user.buttons("Bank for Sera Voss")
    user.window.close()

    user = start()
    user.click("Table")
    assert [row.track for row in rows(user)] == [(0, 2, 10), (0, 3, 10)]
    real_dice(user, Sera="654654", Opponent=4)
    assert "Sera may try to improve Piloting" in user.reads()
    real_dice(user, Sera=2, Opponent=3)
    assert not user.page.dice.ui.roll.isEnabled()
    user.click("New race")
    assert headlines(campaign) == [
        "Round 1: Opponent leads, 3 to 2",
        "Round 2: Sera Voss leads, 9 to 7",
        "Sera Voss wins the race, 11 to 10",
    ]
    user.click("Remove Opponent")
    user.type("Rounds", "2")
    for _ in range(2):
        real_dice(user, Sera=4)
    assert headlines(campaign)[3:] == ["Round 1 of 2: Sera Voss has 4 of 10", "Sera Voss runs out of time, at 8 of 10"]


def test_the_absent_do_not_roll_with_the_whole_party(campaign, sera, start):
    kor, user = add_sera(campaign, "Kor Vash"), start(campaign.path)
    add_sera(campaign, "Thebar")
    user.click("Start session")
    user.click("Start")
    user.click("Table")
    who(user, "The whole party")
    assert len(rows(user)) == 3
    sessions.save_session(campaign := user.campaign, campaign.sessions()[0].but(present=(sera, kor)))
    assert [row.name for row in rows(user)] == ["Sera Voss", "Kor Vash"]
    who(user, "Kor Vash")
    user.window.workspace.go(routes.check("party", "stealth"))
    assert [row.name for row in rows(user)] == ["Sera Voss", "Kor Vash"]


def test_the_opponent_follows_the_skill_until_set_otherwise(campaign, sera, start):
    kor, user = add_sera(campaign, "Kor Vash"), start(campaign.path)
    character_events.change_wounds(user.campaign, kor, 2)
    user.window.workspace.go(routes.table("contest"))
    ours, theirs = (team.ui for team in user.page.dice.teams)
    pick(user, ours.skill, "Piloting 2")
    theirs.who.menu.aboutToShow.emit()
    assert choices(theirs.who.menu) == ["The whole party", "Kor Vash\t4d · 18.7%", "Plain dice"]
    who(user, "Kor Vash", side=1)
    assert theirs.skill.value == "piloting"
    pick(user, ours.skill, "Firearms 1")
    assert theirs.skill.value == "firearms"
    pick(user, theirs.skill, "Arms 3")
    pick(user, ours.skill, "Piloting 2")
    assert theirs.skill.value == "arms"
    user.window.workspace.go(routes.opponent(kor))
    assert theirs.skill.value == "piloting"


def test_a_secret_foe_is_found_by_typing_and_rolled_against_as_a_stranger(campaign, sera, start):
    for name in ("Ky Doran", "Issum Rhel"):
        with characters.editing(campaign, add_sera(campaign, name)) as edit:
            edit.save(edit.character.but(secret=True), "Hide")
    user = start(campaign.path)
    user.window.workspace.go(routes.table("contest"))
    user.page.dice.teams[1].ui.who.showPopup()
    user.keys("ky d\n")
    assert user.buttons("Roll in secret") and headlines(campaign) == []
    user.click("As a stranger")
    real_dice(user, Sera=1, Ky=2)
    assert user.window.workspace.reader.latest_roll().headline == "Ky Doran wins, 2 to 1"
    user.press("Ctrl+Shift+P")
    assert "A stranger wins, 2 to 1" in user.window.players.accessibleDescription()
    assert "Doran" not in repr(user.window.players.view)
    who(user, "Issum Rhel", side=1)
    assert user.buttons("Roll in secret")


def test_the_chart_is_folded_until_it_is_wanted(gm):
    gm.click("Table")
    assert not gm.page.dice.ui.odds.ui.chart.isVisible()
    gm.click("Show the chart")
    assert gm.page.dice.ui.odds.ui.chart.isVisible() and settings.load().odds_chart


def test_tab_goes_down_a_race_of_three_and_a_row_of_a_list_is_singled_out(gm, sera):
    gm.window.workspace.roll(Order(Ask("race", "arms")))
    who(gm, "Plain dice", side=None)
    gm.click("Modifiers")
    gm.page.dice.take_focus()
    stops, pane = [], gm.page.dice
    while gm.window.focusWidget() is not pane.ui.add and len(stops) < 99:
        gm.press("Tab")
        stops += [at for at, team in enumerate(pane.teams) if team.isAncestorOf(gm.window.focusWidget())]
    assert stops == sorted(stops) and set(stops) == {0, 1, 2}
    who(gm, "Plain dice", side=None)
    gm.click(pane.teams[0].throws[2])
    gm.click("Fear −1")
    assert [row.pool for row in rows(gm)] == ["7d", "4d", "3d", "4d"]


def test_an_improvement_offer_under_a_long_list_is_brought_into_view(campaign, rules, start, qtbot):
    party = tuple(add_sera(campaign, f"Rider {number}") for number in range(10))
    user = start(campaign.path)
    user.click("Table")
    state = roll_setup.ordered(new_state("check", rules), Order(Ask("check", "piloting"), party), rules)
    rolling.roll(
        user.campaign, state, lambda side, pool: dice.from_faces([1 if side else 6] * pool, pool, rules), seen=None
    )
    (offer,) = user.buttons("Roll to improve")
    qtbot.waitUntil(lambda: user.page.dice.ui.scroll.verticalScrollBar().value() > 0)
    assert offer.visibleRegion().boundingRect() == offer.rect()


def test_in_a_small_window_the_odds_stay_off_the_dice(gm, qtbot):
    gm.click("Table")
    gm.window.resize(960, 540)
    ui = gm.page.dice.ui
    qtbot.waitUntil(lambda: gm.page.ui.side.isHidden())
    qtbot.waitUntil(lambda: ui.steps.height() >= ui.steps.heightForWidth(ui.steps.width()), timeout=1000)
    assert ui.scroll.geometry().bottom() < ui.odds.y()
