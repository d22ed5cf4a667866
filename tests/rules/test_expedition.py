import re
import tomllib
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random
from typing import get_args

import pytest

from panthan import artwork
from panthan.errors import Refusal
from panthan.model.events import book_of, standard_events
from panthan.model.standard_rules import standard_rules
from panthan.rules.expedition import choices, ending, land, mystery, odds, offers, play, scene, state
from panthan.rules.expedition.events import Art
from panthan.rules.expedition.hero import Hero, led_by, rules_for
from panthan.rules.expedition.simulation import simulate
from panthan.rules.expedition.state import Game, Move
from panthan.rules.expedition.strategies import STRATEGIES, careful
from panthan.rules.throwing import thrown

RULES = standard_rules().expedition
GAME = Game(RULES, standard_events())


class Trip:
    """Each move is given exactly the dice that it should throw, but for the next morning's."""

    def __init__(self, game=GAME, **state):
        journey, self.game = replace(play.set_out(game, Random(1)), deck=()), game
        has = {name: state.pop(name) for name in list(state) if name in journey.has}
        self.now = replace(journey, has=journey.has | has, **state)

    def __call__(self, kind, *throws, **details):
        waiting = [list(map(int, throw)) for throw in throws]

        def dice(number, _sides, why):
            faces = [5] * number if not waiting and why == "The day’s dice" else waiting.pop(0)
            assert len(faces) == number
            return faces

        self.now = play.play(self.now, Move(kind, **details), self.game, dice)
        assert waiting == []
        return self

    def day(self, faces, *throws):
        return self("roll", faces)("keep", *throws)

    def warning(self, kind, **details):
        return choices.finality(self.now, Move(kind, **details), self.game).words

    def __getitem__(self, names):
        return [self.now.has[name] if name in self.now.has else getattr(self.now, name) for name in names.split()]

    @property
    def open(self):
        return [move.kind for move in state.options(self.now, self.game)]


def met(event, *throws, game=GAME, **state):
    return Trip(game, **{"deck": (event,), "haads": 10} | state).day("35353535", *throws)


def test_the_start_and_hostility():
    assert Trip()["followers food shells willpower morale luck info hostility"] == [8, 6, 3, 8, 8, 3, 0, 4]
    assert [Trip(hostility=n)("roll", "1" * 8)["hostility"] for n in (4, 10)] == [[5], [10]]


def test_sevens_and_eights_lock_and_three_or_more_dice_are_rolled_again():
    trip = Trip()("roll", "12345678")
    for dice, words_ in (((0, 1), "at least 3"), ((0, 1, 6), "locked"), ((0, 0, 1), "at least 3")):
        with pytest.raises(Refusal, match=words_):
            trip("reroll", dice=dice)
    assert trip("reroll", "222", dice=(2, 3, 4))("reroll", "118", dice=(0, 1, 5))["dice"] == [(1, 1, 2, 2, 2, 8, 7, 8)]


def test_yields_and_caps():
    assert Trip().day("12233345")["haads shells food info day"] == [5, 4, 7, 0, 2]
    assert Trip(food=12, luck=7).day("44556661")["food info luck"] == [12, 1, 8]


def test_the_check_values():
    assert odds.at_least_one(1, 8) == 1 - Fraction(7, 8) ** 8
    assert sum(GAME.yields((face,))["haads"] for face in range(1, 9)) == 3


@pytest.mark.parametrize(
    ("die", "party", "alone"),
    [("4", [8, 6, 8], [6, 8]), ("5", [7, 6, 8], [6, 7]), ("7", [8, 4, 8], [4, 8]), ("8", [8, 4, 8], [4, 8])],
)
def test_heat(die, party, alone):
    assert Trip(luck=0).day("77111111", die)["morale food followers"] == party
    assert Trip(luck=0, followers=0).day("77111111", die)["food willpower"] == alone


def test_the_worst_heat_and_luck_against_it():
    assert Trip().day("77711111", "8")("endure")["followers"] == [7]
    assert Trip(followers=0).day("77711111", "8")("endure")["willpower"] == [6]
    assert Trip(luck=0).day("77761111", "8")("shade", "1")["followers luck day"] == [8, 0, 2]


def test_hunger_is_mild():
    after = {food: Trip(day=5, food=food).day("35111111")["food morale followers"] for food in (6, 4, 0)}
    assert after == {6: [1, 8, 8], 4: [0, 7, 8], 0: [0, 7, 7]}
    assert Trip(day=5, food=0, followers=0).day("35111111")["willpower morale end"] == [7, 8, ""]


def test_heading_for_a_settlement_is_not_paid_back():
    def fled(face, **state):
        return Trip(willpower=5, morale=5, **state).day("81235353")("flee", face)

    assert fled("3")["event willpower morale"] == ["settlement", 4, 4] and fled("4")["phase willpower"] == ["combat", 4]
    for town in (event.key for event in GAME.book.event if event.is_settlement):
        assert fled("3", deck=("banth", town))["event willpower morale deck"] == [town, 4, 4, ("banth", town)]
        assert met(town, willpower=5, morale=5)["willpower morale"] == [6, 6]
    assert "flee" not in Trip(morale=0).day("81111111").open
    assert "flee" in Trip(morale=0, followers=0).day("81111111").open


def test_diverging_keeps_the_lowest_die():
    trip = Trip().day("81111111")("diverge", "726", luck=2)
    assert trip("fate", "5")["length luck day"] == [RULES.length + 7, 1, 2]


def test_hiding_costs_luck_and_days_which_are_eaten_through():
    assert Trip(day=4).day("88811111")("hide")["luck day food"] == [1, 7, 1]
    assert "hide" not in Trip(luck=1).day("88811111").open


def test_gifts_and_luck_go_with_facing_them_in_one_move():
    def faced(faces, game=GAME):
        return Trip(game).day("81111111")("face", faces, food=1, shells=1, luck=1)

    # Hostility has risen again by the next morning.
    assert faced("14")["day hostility food shells luck"] == [2, 4, 5, 2, 2] and faced("31")["phase"] == ["combat"]
    assert faced("41", Game(RULES.but(hostility_resets=True), GAME.book))["hostility"] == [5]
    assert Trip().day("81111111")("face", food=5)["day"] == [2]
    for stakes in ({"food": 6}, {"shells": 4}, {"luck": 4}, {"luck": -1}, {"willpower": 1}):
        with pytest.raises(Refusal, match="more than you have"):
            Trip().day("81111111")("face", **stakes)


def test_combat():
    def fought(*throws, luck=0, will=0, **has):
        return Trip(hostility=9, **{"morale": 5} | has).day("88111111")("face")(
            "fight", *throws, luck=luck, willpower=will
        )

    assert fought("11", "32", luck=1, will=1)["followers morale luck willpower"] == [8, 7, 2, 6]
    assert fought("43")["followers morale willpower"] == [5, 2, 7] and fought("22")["followers morale"] == [8, 5]
    assert fought("11", morale=0)["followers"] == [6] and fought("33", followers=3, jezails=9)["followers"] == [2]
    assert fought("88", followers=1)["followers end"] == [0, ""] and fought("11", followers=0)["end"] == ["killed"]


def test_the_odds_of_combat_against_every_throw():
    margins = [3 + a - b - c for a, b, c in product(range(1, 9), repeat=3)]
    assert odds.combat(1, 3, 2) == (
        Fraction(sum(m > 0 for m in margins), 512),
        Fraction(sum(m < 0 for m in margins), 512),
    )


def test_two_luck_for_one_willpower_is_a_switch():
    assert "flee" not in Trip(willpower=0).day("81111111").open
    assert Trip(Game(RULES.but(luck_for_willpower=True), GAME.book), willpower=0).day("81111111")("flee", "8")[
        "luck"
    ] == [1]


def test_each_end():
    near = RULES.length - 1
    assert [Trip(haads=near, info=n, day=RULES.days)("roll", "18888888")["end"] for n in (0, RULES.info_needed)] == [
        ["arrived"],
        ["full victory"],
    ]
    assert Trip(day=RULES.days).day("11111111")["end"] == ["out of time"]


def test_an_event_comes_on_first_passing_each_tenth_haad():
    assert Trip(deck=("caravan",), haads=1).day("11111111")["day"] == [2]
    assert Trip(deck=("caravan",), haads=2).day("11111111")["event"] == ["caravan"]
    assert Trip(deck=("caravan",), haads=9, marks=1).day("11111111")["day"] == [2]


@pytest.mark.parametrize("face", range(1, 9))
def test_the_caravan_tells_the_way(face):
    assert met("caravan")("choose", str(face), number=0)["haads"] == [10 + (face + 1) // 2]


def test_the_caravan_trades_and_haggles():
    def trading(**has):
        return met("caravan", shells=8, **has)("choose", number=1)

    def haggled(face, **has):
        return trading(**has)("sell", what="food")("choose", face, number=1)

    assert {move.what for move in state.options(trading().now, GAME)} == {"food", "jezails", ""}
    assert trading()("buy", what="food")("buy", what="jezails")("sell", what="jezails")["shells food"] == [6, 7]
    assert haggled("8")["event shells food"] == ["", 12, 5]
    assert haggled("6", willpower=5)("buy", what="food")["day shells paragraph"] == [2, 9, 3]
    assert haggled("5", willpower=5)("buy", what="food")("buy", what="jezails")["day shells"] == [1, 6]


def test_the_caravan_is_asked_to_take_the_followers():
    def asked(face, **has):
        return met("caravan", morale=4, followers=5, **has)("choose", face, number=2)["followers willpower"]

    assert (asked("4", willpower=3), asked("4", willpower=7), asked("5")) == ([5, 5], [5, 8], [2, 8])
    assert met("caravan", followers=0).open == ["choose"] * 2


def test_the_anderson_gang_is_always_hostile_met_once_and_optional():
    trip = met("anderson_gang", hostility=0)
    assert trip.open == ["face", "diverge", "hide"] and trip("face")("fight", "111")["deck day"] == [(), 2]
    assert "anderson_gang" not in play.set_out(Game(RULES.but(optional_events=False), GAME.book), Random(1)).deck


def test_a_settlement():
    def entered(face, **has):
        return met("settlement", morale=4, willpower=4, **has)("fate", face)

    assert entered("2")("choose", number=0)["morale willpower paragraph"] == [3, 5, 6]
    assert entered("1", followers=0)("choose", number=1)["willpower event"] == [6, ""]
    assert entered("3", followers=2)("choose", "3")["foe_dice phase"] == [2, "combat"]
    assert entered("4", followers=2)("choose", "4")["paragraph"] == [6]
    market = entered("5", shells=8)("buy", what="food")("buy", what="followers")("buy", what="jezails")
    assert market("choose", "7")("choose", "6")["shells haads followers"] == [0, 16, 9]
    assert entered("5", jezails=2)("sell", what="jezails")["shells jezails"] == [9, 1]


def test_food_draws_off_the_apes_but_a_one_always_brings_them():
    def heard(face, food):
        return met("settlement", followers=5, food=9)("fate", "3")("choose", str(face), food=food)["phase"] == [
            "combat"
        ]

    assert [[face for face in range(1, 9) if heard(face, food)] for food in (0, 2, 5)] == [
        [1, 2, 3, 4, 5, 6],
        [1, 2, 3, 4],
        [1],
    ]
    outskirts = met("settlement", followers=5)("fate", "3")
    assert "12.5% fight 2d8" in choices.describe(outskirts.now, Move("choose", food=5), GAME)[1]
    assert outskirts("choose", "8", food=2)["food bait"] == [4, 0]


@pytest.mark.parametrize(("followers", "food", "most"), [(0, 9, 0), (2, 9, 2), (8, 9, 8), (12, 3, 0)])
def test_no_more_food_can_be_left_than_helps(followers, food, most):
    outskirts = met("settlement", followers=followers, food=food)("fate", "3")
    assert offers.stakes_open(outskirts.now, GAME).get("food", 0) == most


def test_a_market_keeps_its_buttons_in_their_places_and_says_why_one_is_shut():
    poor, rich = (met("mining_camp", shells=shells).now for shells in (1, 4))
    assert offers.offered(poor, GAME, (), {}) == offers.offered(rich, GAME, (), {})
    shut, open_ = (choices.button(one, Move("buy", what="jezails"), GAME) for one in (poor, rich))
    assert (shut.open, shut.about, open_.open) == (False, "−4 Shells · You have too few", True)


def test_the_hero_brings_wounds_a_weapon_and_skills():
    hero = Hero(3, 1, {"riding": "Riding", "hunting": "Hunting"})
    game = Game(rules_for(hero, RULES), GAME.book)
    sheet = {"game": game, "skills": led_by(hero, Trip().now).skills, "weapon": 1}
    assert met("canal_town", **sheet)["willpower"] == [5] and rules_for(Hero(20, 0, {}), RULES).willpower == 1
    assert met("wild_thoats", **sheet)("choose", "81")("pick", number=1)["haads"] == [14]
    assert met("banth", **sheet)("choose", number=1)("fight", "1", "32")["victories"] == [1]
    assert met("gorge", **sheet)("choose", "1")["haads"] == [11]


def test_an_event_may_let_luck_buy_another_roll():
    assert met("jetan")("choose", "1")("again", "8")("pick", number=8)["luck haads"] == [2, 13]


@pytest.mark.parametrize(
    ("paragraphs", "fault"),
    [
        ("{number = 1, goto = 9}", "paragraph 1, jumps to 9"),
        (
            '{number = 1, fate = [{faces = "1-3", text = "a"}, {faces = "5-8", text = "b"}]}',
            "paragraph 1, has a gap.*on 4",
        ),
        ('{number = 1, fate = [{faces = "1-4", text = "a"}, {faces = "4-8", text = "b"}]}', "two rows for 4"),
        ("{number = 1, goto = 2}, {number = 2, goto = 1}", "paragraph 1, has no way out"),
        ('{number = 1, choices = [{text = "Pay", cost = {food = 1}}]}', "no way out"),
        ('{number = 1, end = true, skill = "arms"}', "names a skill, but has no Fate Roll"),
        ('{number = 1, end = true, art = "../x"}', "art.* should be 'apes'"),
        ('{number = 1, end = true, effects = {food = "__import__(1)"}}', "paragraph > 1 > effects > food"),
    ],
)
def test_a_faulty_event_is_refused_with_its_place(paragraphs, fault):
    with pytest.raises(Refusal, match=fault):
        book_of(tomllib.loads(f'[[event]]\nkey = "x"\ntitle = "X"\nparagraph = [{paragraphs}]'))


def test_there_is_no_move_where_there_is_no_choice():
    assert Trip(luck=0, willpower=0, hostility=9)("roll", "88888811")("face", "111111")["day phase"] == [2, "dice"]
    assert met("settlement", "5", luck=0)["phase paragraph"] == ["event", 6]


def test_a_choice_that_ends_the_game_says_so_and_careful_play_takes_a_certain_win():
    late = {"haads": RULES.length - 3, "marks": 9, "day": RULES.days - 1}
    trip = met("pump_station", **late)
    assert [trip.warning("choose", number=place) for place in range(3)] == [
        "Ends the journey: you run out of days",
        "",
        "Ends the journey: you arrive",
    ]
    assert careful(trip.now, state.options(trip.now, GAME), GAME, Random()) == Move("choose", 2)
    assert met("caravan", **late).warning("choose") == "May end the journey: you could arrive"
    assert "out of days" in Trip(day=RULES.days - 1).day("81111111").warning("hide")
    assert "out of days" in Trip(day=RULES.days)("roll", "11111111").warning("keep")
    assert "unless" in Trip(day=RULES.days, haads=5)("roll", "11111111").warning("keep")
    assert "out of days" in Trip(day=RULES.days).day("81111111").warning("diverge")
    alone = Trip(followers=0, hostility=9).day("81111111")
    assert "could be killed" in alone.warning("face") and not alone.warning("diverge")
    alone("face")
    assert "you will be killed" in alone.warning("fight") and "you die" in alone.warning("fight", luck=1)


def test_clues_lead_to_the_saboteur_who_is_named_at_every_end():
    cases = [mystery.mystery_of(plot) for plot in range(40)]
    assert len({case.saboteur for case in cases}) == 8
    for case in cases:
        assert Counter(clue.against for clue in case.clues).most_common(1) == [(case.saboteur, 3)]
        assert {clue.against for clue in case.clues} < set(case.suspects)
    guilty, innocent = cases[0].saboteur, next(one for one in cases[0].suspects if one != cases[0].saboteur)
    right, wrong = (Trip(plot=0, haads=109).day("15555333")("accuse", what=one.name).now for one in (guilty, innocent))
    assert len(GAME.clues(right)) == 2 and ending.points(right, GAME) == ending.points(wrong, GAME) + 150
    lost = Trip(plot=0, day=RULES.days).day("11111111").now
    assert all(guilty.name in ending.tale(journey, GAME) for journey in (right, wrong, lost))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_game_ends_with_everything_in_range_and_every_warning_true(strategy):
    for seed in range(5):
        chance = Random(seed)
        journey = play.set_out(GAME, chance)
        while not journey.end:
            ready = offers.ready(journey, GAME)
            assert all(choices.describe(journey, x, GAME)[0] and not state.why_not(journey, x, GAME) for x in ready)
            assert scene.scene_of(journey, GAME).title
            move = STRATEGIES[strategy](journey, state.options(journey, GAME), GAME, chance)
            warned = choices.finality(journey, move, GAME).words
            journey = play.play(journey, move, GAME, thrown(chance), [])
            assert all(0 <= held <= RULES.caps[stock] for stock, held in journey.has.items())
            assert 0 <= journey.haads <= journey.length and journey.day <= RULES.days and journey.moves < 2000
            assert journey.haads == journey.length or "Ends the journey: you arrive" not in warned


def test_the_numbers_are_tuned_and_our_events_are_dilemmas():
    tallies = simulate(GAME, 200, 1)
    careful, sourced = tallies["careful"], ("settlement", "caravan", "anderson_gang")
    assert 0.55 <= careful.arrived <= 0.75 and tallies["random"].arrived < 0.2
    assert all(tally.mean_moves <= 140 for tally in tallies.values())
    ours = [event for event in GAME.book.event if event.key not in sourced]
    keys = [(f"{event.title}, 1", choice.text) for event in ours for choice in event.paragraph[0].choices]
    assert len(ours) >= 26 and [key for key in keys if careful.taken[key] == careful.offered[key] > 20] == []


def test_every_scene_and_land_is_drawn_and_our_events_name_real_skills():
    lands = {one.key for plot in range(20) for one in land.lands_of(plot)}
    assert all(path.exists() for path in (*map(artwork.scene, get_args(Art)), *map(artwork.land, lands)))
    assert {one.skill for event in GAME.book.event for one in event.paragraph} < {None, *standard_rules().skill_by_key}


def test_no_market_pays_more_than_it_asks():
    for market in (one for event in GAME.book.event for one in event.paragraph):
        assert all(GAME.price(market.buys[x]) <= GAME.price(market.sells[x]) for x in market.buys if x in market.sells)


def test_a_choices_chance_counts_what_it_costs():
    about = choices.describe(met("thern", willpower=4).now, Move("choose", 0), GAME)[1]
    assert about.startswith("−1 Willpower · Fate Roll: 37.5% +3 followers")
    assert "100% fight 2d8" in choices.describe(met("dead_city").now, Move("choose", 0), GAME)[1]


def test_ready_made_rerolls_come_in_order_of_risk():
    journey = Trip(phase="dice", dice=(1, 6, 6, 4, 8, 3, 6, 4)).now
    assert [len(move.dice) for move in offers.offered(journey, GAME, (), {})] == [0, 3, 4, 6, 7]


def test_no_info_is_offered_to_those_who_have_proof():
    for info, offered in ((4, True), (5, False)):
        dice = Trip(phase="dice", dice=(5, 5, 5, 5, 1, 1, 1, 1), info=info).now
        assert choices.describe(dice, Move("keep"), GAME)[1] == "+4 haads" + ", +1 Info" * offered
        play.play(dice, Move("keep"), GAME, thrown(Random(1)), told := [])
        assert told[0].endswith("(+4 haads, +1 Info)" if offered else "(+4 haads)")
        told = []
        for event in GAME.book.event:
            for paragraph in event.paragraph:
                there = Trip(phase="event", event=event.key, paragraph=paragraph.number, info=info).now
                buttons = (choices.button(there, move, GAME) for move in offers.offered(there, GAME, (), {}))
                told += [f"{one.name} {one.about}" for one in buttons if one.open]
        assert any("Info" in one for one in told) == offered


@pytest.mark.parametrize(
    ("willpower", "staked", "cost"), [(8, 0, "−1 Willpower"), (8, 2, "−3 Willpower"), (2, 2, "−2 Willpower")]
)
def test_a_fights_button_gives_all_the_willpower_that_it_takes(willpower, staked, cost):
    journey = Trip(phase="combat", foe_dice=2, willpower=willpower).now
    assert choices.describe(journey, Move("fight", willpower=staked), GAME)[1].startswith(f"{cost} · Win")


def test_the_odds_of_the_best_of_several_dice_add_up():
    about = choices.describe(met("thern", willpower=4).now, Move("choose", 0, luck=1), GAME)[1]
    assert "Fate Roll, best of 2 dice: 60.9% +3 followers" in about
    assert sum(map(float, re.findall(r"([\d.]+)%", about))) == pytest.approx(100, abs=0.15)
