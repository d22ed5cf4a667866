import shutil
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from panthan.campaign import (
    awards,
    cast,
    character_events,
    days,
    expedition_scores,
    expeditions,
    house_rules,
    items,
    journal,
    maps,
    routes,
    sessions,
)
from panthan.campaign.expedition_outcome import settle
from panthan.campaign.expedition_view import journey_view
from panthan.model.character import Status
from panthan.model.events import book_of
from panthan.print_jobs import job_for
from panthan.rules.expedition import mystery, offers, state
from panthan.rules.expedition.strategies import STRATEGIES, careful
from panthan.rules.items import Thing
from panthan.rules.throwing import given
from panthan.rules.travel import Spot
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.ui.kit.widgets import painting
from tests.support import FIXTURES, add_npc, gm_of, pdf_text, players_of, standing
from tests.ui.test_maps import half_revealed, look_at, point

#: Careful play arrives, having lost one fight; random play is killed.
SEED, DEADLY = 130, 36
EVENT = """[[event]]
key = "well"
title = "A <b>well"
weight = 20
[[event.paragraph]]
number = 1
goto = 2
"""


def one_move(user):
    """By mouse, as the careful strategy would, in as many clicks as the simulator counts."""
    now, stage, clicks = user.page.expedition, user.page.ui.stage, user.clicks
    game = expeditions.game_of(user.campaign, now)
    move = careful(now.journey, state.options(now.journey, game), game, Random())
    for name, stake in reversed(stage.stakes.items()):
        if (amount := getattr(move, name)) and (
            move not in stage.moves or (move.kind == "fight" and user.clicks > clicks)
        ):
            assert stake.isVisible()
            user.click_at(stake, stake.place_of(amount).center())
    user.click(stage.options[stage.moves.index(move)])
    assert user.page.expedition.journey.moves == now.journey.moves + 1
    assert user.clicks - clicks == offers.inputs(now.journey, move, game)


def play_on(campaign, until=lambda journey: False, strategy=careful):
    """Without the window, and in one step."""
    with campaign.change():
        now = expeditions.current(campaign)
        game, chance = expeditions.game_of(campaign, now), Random(1)
        while not (now.journey.end or until(now.journey)):
            now = expeditions.travel(
                campaign, now, strategy(now.journey, state.options(now.journey, game), game, chance)
            )
    return now


def set_out(user, seed):
    user.choose(user.page.ui.more.menu(), "Seed…")
    user.type("Seed", str(seed))
    user.click("Use it")
    user.click("Set out")


def test_a_wounded_and_armed_hero_crosses_the_map_and_it_shows_on_her_sheet_and_in_the_chronicle(start, gm, sera):
    campaign, key = gm.campaign, half_revealed(gm.campaign)
    character_events.change_wounds(campaign, sera, 2)
    items.add_item(campaign, sera, Thing(name="Long-sword", weapon=True, dice=1, skills=("arms",)))
    maps.move_party(campaign, key, Spot(0.2, 0.5))
    days.new_event(campaign, "The fleet sails", 3)
    canvas = look_at(gm, key)
    gm.click_at(canvas, point(canvas, 0.8, 0.5))
    gm.click("Travel here…")
    gm.click("Play it as an Expedition")
    assert "With 2 wounds, Willpower is 6. A weapon adds 1" in gm.reads()
    set_out(user := gm, SEED)
    journey = user.page.expedition.journey
    assert (journey.has["willpower"], state.strength(journey), journey.skills["piloting"]) == (6, 5, "Piloting")
    while days.today(campaign) < 3:
        one_move(user)
    assert "“The fleet sails” fell due" in user.told
    now = user.page.expedition
    user.window.close()
    (user := start()).click("Expedition")
    assert user.page.expedition == now and "1s and 2s move you" not in user.reads()
    play_on(user.campaign, lambda journey: journey.haads > 80)
    while not (now := user.page.expedition).journey.end:
        one_move(user)
    campaign, saboteur = user.campaign, mystery.mystery_of(now.journey.plot).saboteur.name
    assert now.journey.won and now.journey.defeats == 1 and f"{saboteur}, " in user.reads()
    assert days.today(campaign) == 1 + now.journey.day and gm_of(campaign).map_view(key).party == Spot(0.8, 0.5)
    user.click("Record the outcome…")
    user.click("Record it")
    assert (standing(campaign, sera).honor, standing(campaign, sera).wounds) == (200, 3)
    user.click("File the diary in the Journal")
    (entry,) = campaign.entries("note")
    assert entry.body.startswith("A diary of the crossing kept by [[Sera Voss]] from [[Korad]] to [[Lothar]].")
    chronicle = " ".join(pdf_text(render(job_for(campaign, Options(layout="chronicle"))).pdf).split())
    assert "Sera Voss crosses the desert from Korad" in chronicle and saboteur in chronicle
    assert "Lothar" not in chronicle, "It is still under the map's cover."
    user.click("Expedition")
    user.click("New journey")
    (best,) = expedition_scores.scores(campaign).best
    assert f"{best.points:,}\nSera Voss" in user.reads()
    user.window.workspace.dice.seed(1)
    user.click("Set out")
    assert len({*user.page.expedition.journey.deck[:11]} & {*now.journey.met}) <= 3


def test_players_see_the_journey_but_no_secret_and_no_saboteur(gm):
    campaign = gm.campaign
    spy, cove = add_npc(campaign, "Zqx spy", secret=True), journal.new_entry(campaign, "place", "Zqx cove", secret=True)
    expeditions.set_out(campaign, SEED, hero=spy, goal=cove.id)
    now = play_on(campaign, lambda journey: journey.has["info"])
    gm.click("Expedition")
    gm.click("Players’ window")
    view, case = gm.window.players.view, mystery.mystery_of(now.journey.plot)
    assert f"{now.journey.haads} of 110 haads" in gm.window.players.accessibleDescription()
    assert gm.window.players.grab() and [clue for one in view.journey.suspects for clue in one.clues]
    assert not any(one.guilty for one in view.journey.suspects)
    assert not any(secret in repr(view) for secret in ("Zqx", case.saboteur.motive, case.clues[-1].text))
    assert players_of(campaign).log(None) == [] and expeditions.file_diary(campaign, now).secret
    told = 'text = "[[Zqx spy]]"\nchoices = [{text = "Ask [[Zqx spy]]"}, {text = "Go"}]'
    expeditions.add_events(campaign, book_of(tomllib.loads(EVENT.replace("goto = 2", told))))
    expeditions.put_away(campaign, expeditions.current(campaign))
    expeditions.set_out(campaign, SEED, hero=spy, goal=cove.id)
    play_on(campaign, lambda journey: journey.event == "well")
    assert "[[Zqx spy]]" in gm.reads() and gm.window.players.view.journey.scene.title == "A <b>well"
    assert "Zqx" not in repr(gm.window.players.view)
    cast.set_secret(campaign, spy, False)
    assert "cove" not in repr([line.headline for line in players_of(campaign).log(None)])


def test_travel_does_not_offer_a_hidden_expedition(gm):
    key = half_revealed(gm.campaign)
    maps.move_party(gm.campaign, key, Spot(0.2, 0.5))
    gm.menu("Campaign", "Optional games", "The Expedition")
    canvas = look_at(gm, key)
    gm.click_at(canvas, point(canvas, 0.8, 0.5))
    assert not gm.buttons("As an Expedition")
    gm.click("Travel here…")
    assert gm.buttons("Travel") and not gm.buttons("Play it as an Expedition")


def test_a_death_reaches_the_sheet_and_a_pastime_leaves_no_trace(campaign, sera):
    character_events.change_wounds(campaign, sera, 2)
    logged = gm_of(campaign).log(None)
    assert expeditions.set_out(campaign, DEADLY, hero=sera, by_the_sheet=False, in_campaign=False).rules.willpower == 8
    now = play_on(campaign, strategy=STRATEGIES["random"])
    assert now.journey.end == "killed" and (days.today(campaign), gm_of(campaign).log(None)) == (1, logged)
    settle(campaign, now, dies=True)
    assert campaign.character(sera).status is Status.DEAD
    campaign.undo()
    assert campaign.character(sera).status is Status.ACTIVE and not expeditions.current(campaign).awarded


def test_a_journey_of_the_first_release_goes_on_under_its_own_numbers(start, tmp_path):
    user = start(Path(shutil.copy(FIXTURES / "release-1.0.0" / "campaign.panthan", tmp_path)))
    house_rules.change_part(
        user.campaign, "expedition", user.campaign.rules().expedition.but(days=3), routes.EXPEDITION
    )
    user.click("Expedition")
    assert [die.face for die in user.page.ui.stage.dice[:8]] == [8, 4, 4, 4, 5, 1, 3, 5]
    one_move(user)
    assert play_on(user.campaign, lambda journey: journey.day > 4).journey.day > 4
    assert days.today(user.campaign) == 1


def test_what_an_event_takes_at_once_is_told_without_repeating_its_words(campaign):
    told = 'text = "It is foul (and deep)."\neffects = {food = -1}\nchoices = [{text = "Drink"}, {text = "Pass by"}]'
    expeditions.add_events(campaign, book_of(tomllib.loads(EVENT.replace("goto = 2", told))))
    trip = expeditions.set_out(campaign, 1)
    trip = trip.but(journey=replace(trip.journey, deck=("well",)))
    with campaign.change() as change:
        change.save_game(routes.EXPEDITION, trip)
        change.describe("Stack the deck", routes.EXPEDITION)
    trip = expeditions.travel(campaign, trip, state.Move("roll"), given([[2] * 8]))
    expeditions.travel(campaign, trip, state.Move("keep"))
    assert journey_view(campaign, players_of(campaign)).lately.endswith("(+16 haads) A <b>well. (−1 Food)")


def test_real_dice_are_picked_by_hand_and_a_fight_is_staked_by_keys(gm):
    gm.click("Expedition")
    gm.click("Set out")
    gm.click("Real dice")

    def throw(faces):
        gm.type("Faces", faces)
        gm.click("Use these dice")

    gm.click("Roll for day 1")
    throw("12345688")
    assert [gm.buttons(f"Die {n}")[0].isEnabled() for n in (6, 7, 8)] == [True, False, False]
    gm.keys("14")
    assert not gm.buttons("Roll 1 4 again")[0].isEnabled()
    gm.click("Die 6")
    assert "33.0% for a new 8" in gm.buttons("Roll 1 4 6 again")[0].accessibleDescription()
    gm.keys("aa")
    throw("1")
    gm.keys("2a")
    throw("88")
    throw("12")
    throw("11111111")
    assert gm.page.ui.stage.ui.throws.accessibleName() == "You: 8 8; Green Martians: 1 2"
    assert gm.page.expedition.journey.has["luck"] == 2


def test_own_events_are_checked_added_and_simulated(gm, tmp_path):
    (path := tmp_path / "well.txt").write_text(EVENT, encoding="utf-16")
    gm.drop(path)
    assert "well.txt: “A <b>well”, paragraph 1, jumps to 2" in gm.told
    path.write_text(EVENT.replace("goto = 2", 'skill = "ridding"\nfate = [{text = "Wet"}]'), encoding="utf-8")
    gm.drop(path)
    assert "no skill has that key. Did you mean riding?" in gm.told
    path.write_text(EVENT.replace("goto = 2", 'choices = [{text = "Drink"}, {text = "Pass by"}]'), encoding="utf-8")
    gm.drop(path)
    gm.choose(gm.page.ui.more.menu(), "Simulate…")
    gm.type("Games for each strategy", "10")
    gm.click("Play")
    gm.wait_for_work()
    assert ["A <b>well, 1", "Drink"] in [[cell.text for cell in row[:2]] for row in gm.front.ui.choices.grid.cells]


def stand(user, **changes):
    """Puts the journey at that moment."""
    trip = expeditions.current(user.campaign) or expeditions.set_out(user.campaign, SEED)
    has = trip.journey.has | changes.pop("has", {})
    with user.campaign.change() as change:
        change.save_game(routes.EXPEDITION, trip.but(journey=replace(trip.journey, has=has, moves=1, **changes)))
        change.describe("Stand there", routes.EXPEDITION)
    user.click("Expedition")


def test_players_see_each_choice_under_the_gms_letter(gm, monkeypatch):
    stand(gm, phase="event", event="mining_camp", paragraph=1, has={"shells": 4, "info": 6})
    gm.click("Buy 1 jezail")
    gm.click("Players’ window")
    stage, view, drawn = gm.page.ui.stage, gm.window.players.view.journey, []
    names = [one.accessibleName() for one in stage.options if one.isVisible()]
    monkeypatch.setattr(painting, "text", lambda _painter, _area, text, *_more: drawn.append(text) or 0)
    gm.window.players.grab()
    assert [drawn[drawn.index(name) - 1] for name in names] == list("ABCDEFGH"[: len(names)])
    assert ("Info", 5, 5) in [one[:3] for one in view.stores]


def test_a_store_explains_itself_on_hover(gm):
    stand(gm, phase="dice", dice=(1,) * 8)
    stores = gm.page.ui.stores
    point = QPoint(stores.width() // 2, 5)
    QApplication.sendEvent(stores, QHelpEvent(QEvent.Type.ToolTip, point, stores.mapToGlobal(point)))
    assert "followers will not fight" in QToolTip.text()
    QToolTip.hideText()


def test_a_lone_hero_is_drawn_alone(gm):
    inked = []
    for followers in (1, 0):
        stand(gm, phase="dice", dice=(1,) * 8, has={"followers": followers})
        drawn = gm.page.ui.stage.ui.picture.grab().toImage()
        # Where the first follower walks.
        inked.append(drawn.pixelColor(drawn.width() * 96 // 180, drawn.height() * 80 // 120).name())
    assert inked[0] != inked[1]


@pytest.mark.parametrize("played", [0, 1])
def test_an_ending_between_sessions_reaches_the_chronicle_without_honor(campaign, sera, played):
    if played:
        awards.end_session(campaign, sessions.start_session(campaign), {sera: 100})
    expeditions.set_out(campaign, DEADLY, hero=sera, by_the_sheet=False)
    now = play_on(campaign, strategy=STRATEGIES["random"])
    if not played:
        settle(campaign, now)
    chronicle = " ".join(pdf_text(render(job_for(campaign, Options(layout="chronicle"))).pdf).split())
    assert "Sera Voss falls while crossing the desert" in chronicle and len(campaign.sessions()) == 1
