from random import Random

import pytest

from panthan.errors import Refusal
from panthan.model.standard_rules import melee_terms, standard_rules
from panthan.rules import odds, roll_state
from panthan.rules.dice import from_count, throw
from panthan.rules.melee import moves, muster, pairing, pools, rounds, words
from panthan.rules.melee.clash import Action, Intent
from panthan.rules.melee.engagement import Duel, chance_in
from panthan.rules.melee.estimate import Entrant, Lineup, estimate, evening_out, finished, lineup_of
from panthan.rules.melee.state import Fighter, Melee, Out
from panthan.rules.pool import usual_roller

RULES = standard_rules()
TERMS = melee_terms(RULES)


class Fight:
    """The party's ids come first, from 1."""

    def __init__(self, party, foes):
        model = usual_roller("contest", RULES)
        pools = enumerate((*party, *foes))
        fighters = [Fighter(foe=at >= len(party), roller=model.but(bare=dice, name=f"F{at + 1}")) for at, dice in pools]
        self.melee = moves.joined(Melee(), Melee(), fighters)

    @property
    def whole(self):
        return {one.id: one.roller.bare for one in self.melee.fighters}

    @property
    def ahead(self):
        return rounds.ahead(self.melee, self.whole, TERMS)

    @property
    def left(self):
        return {one.id: one.out or one.roller.bare - one.lost for one in self.ahead.fighters}

    def pools(self):
        ahead, found = self.ahead, {}
        for one in rounds.who_rolls(ahead):
            pool, several = pools.pool_for(one, one.action, None, TERMS, None), pairing.several(ahead.pairs)
            found[one.id] = pools.with_losses(pool, one, TERMS, outnumbering=one.id in several).dice
        return found

    def roll(self, dice):
        rolls = {key: dice(key, pool) for key, pool in self.pools().items()}
        self.melee = rounds.rolled(self.ahead, self.whole, rolls, {})
        return rolls

    def score(self, *successes):
        self.roll(lambda key, pool: from_count(successes[key - 1], pool, RULES))

    def do(self, move, *arguments, **more):
        self.melee = move(self.melee, self.ahead, *arguments, **more)


def duel(one, several):
    return Duel(((one, 0),), tuple((dice, 0) for dice in several), TERMS.numbers)


@pytest.mark.parametrize(
    ("one", "several", "wins"), [(6, [5], 0.737397), (8, [4, 4], 0.902614), (9, [3] * 3, 0.978268)]
)
def test_an_engagement_is_exact(one, several, wins):
    assert finished(chance_in(duel(one, several))) == (pytest.approx(wins, abs=1e-6), True)
    ours, theirs, numbers = duel(one, several)
    assert finished(chance_in(Duel(theirs, ours, numbers))).share == pytest.approx(1 - wins, abs=1e-6)


def test_a_bank_counts_as_in_a_contest_and_a_long_calculation_is_estimated():
    banked = finished(chance_in(Duel(((6, 2),), ((7, 0),), TERMS.numbers))).share
    assert banked == pytest.approx(float(odds.to_the_finish(6, 7, RULES, lead=2)))
    assert not finished(chance_in(duel(12, [6] * 5))).exact


@pytest.mark.parametrize(
    ("party", "foes", "wins", "length"),
    [
        ([6], [5], 0.737397, 4.5),
        ([8], [4, 4], 0.902614, 3.2),
        ([9], [3, 3, 3], 0.978268, 2.1),
        ([8, 8], [5, 5, 5], 0.95, 4.5),
        ([9, 8, 6, 4], [6] * 6, 0.65, 7.5),
        ([8, 7, 7, 6], [9, 4, 4, 4, 4], 0.64, 7.0),
    ],
)
def test_a_whole_melee_is_estimated(party, foes, wins, length):
    found = finished(estimate(lineup_of(party, foes, TERMS.numbers)))
    assert found.win == pytest.approx(wins, abs=0.02) and found.rounds == pytest.approx(length, abs=0.15)


def test_the_estimate_plays_the_rules_of_the_board_with_shots_and_flight():
    intents, chance, wins = {2: Intent(Action.SHOOT, 4, 2), 3: Intent(Action.FLEE)}, Random(1), 0
    for _ in range(500):
        fight = Fight([5, 4, 3], [5, 3])
        for key, intent in intents.items():
            fight.melee = fight.melee.with_fighter(key, intent=intent)
        start = fight.ahead
        while not fight.ahead.is_over:
            fight.roll(lambda _key, pool: throw(pool, RULES, chance))
        wins += bool(fight.ahead.standing(foe=False))
    entrants = tuple(Entrant(one.id, one.foe, one.roller.bare, intent=one.intent) for one in start.fighters)
    assert finished(estimate(Lineup(entrants, TERMS.numbers, start.pairs))).win == pytest.approx(wins / 500, abs=0.06)


def test_the_hint_finds_the_number_nearest_to_even():
    party = lineup_of([9, 8, 6, 4], [], TERMS.numbers).entrants
    number, share = finished(evening_out(party, 6, TERMS.numbers))
    fewer, found, more = (
        finished(estimate(lineup_of([9, 8, 6, 4], [6] * (number + step), TERMS.numbers), 1000)).win
        for step in (-1, 0, 1)
    )
    assert fewer > 0.5 > more and share == pytest.approx(found, abs=0.06) and abs(found - 0.5) < 0.1


def test_the_default_pairing():
    assert sorted(Fight([9, 4, 8], [5, 7, 3, 3, 2]).ahead.pairs) == [(1, 5), (1, 7), (2, 6), (3, 4), (3, 8)]
    dice = {1: 6, 2: 4, 3: 9, 4: 3, 5: 5, 6: 2, 7: 2}
    relieved = pairing.paired([(1, 6), (1, 7), (2, 4), (2, 5)], dice, {4, 5, 6, 7})
    assert sorted(relieved) == [(1, 6), (1, 7), (2, 4), (3, 5)]


def test_the_one_pays_for_each_pairing_and_the_extra_die_keeps_nobody_standing():
    fight = Fight([8], [2, 4, 4])
    assert fight.pools() == {1: 8, 2: 3, 3: 5, 4: 5}
    fight.score(2, 0, 3, 4)
    assert fight.left == {1: 5, 2: Out.BEATEN, 3: 4, 4: 4}
    fight.score(4, 0, 0, 4)
    assert fight.pools() == {1: 5, 4: 4}


def test_shooting_fleeing_and_defending():
    fight = Fight([6, 5], [6, 4])
    fight.do(moves.intending, 2, Intent(Action.SHOOT, 3, 2))
    assert sorted(fight.ahead.pairs) == [(1, 3), (1, 4)]
    with pytest.raises(Refusal, match="Nobody else"):
        fight.do(moves.intending, 1, Intent(Action.SHOOT, 3, 2))
    fight.do(moves.intending, 1, Intent(Action.OTHER))
    fight.score(3, 4, 0, 4)
    assert fight.left == {1: 5, 2: 5, 3: 3, 4: 4}
    fight.do(moves.intending, 1, Intent(Action.FLEE))
    fight.score(2, 1, 3, 0)
    assert fight.left == {1: 4, 2: 5, 3: 3, 4: 4}
    fight.score(2, 1, 2, 0)
    assert fight.left[1] is Out.FLED
    # With nobody before them, the shooter is caught.
    assert sorted(fight.ahead.pairs) == [(2, 3), (2, 4)] and fight.ahead.by_id[2].intent is None
    fight.do(moves.back_in, 1)
    assert fight.left[1] == 4


def test_the_gm_can_set_two_on_one_though_a_foe_is_left_free():
    fight = Fight([8, 6, 5], [9, 4, 3])
    fight.do(moves.moved, 2, 4)
    assert sorted(fight.ahead.pairs) == [(1, 4), (2, 4), (3, 5), (3, 6)]
    fight.do(moves.moved, 1, 3)
    assert sorted(fight.ahead.pairs) == [(1, 5), (1, 6), (2, 4), (3, 4)]


def test_banking_and_saving_change_the_open_round():
    fight = Fight([6], [2])
    fight.score(3, 1)
    assert fight.ahead.is_over
    fight.melee = rounds.banked(fight.melee, 1, 3)
    assert fight.left == {1: 5, 2: 2}
    fight.melee = rounds.saved(fight.melee, 1, TERMS)
    assert fight.left == {1: 6, 2: 2}
    fight.score(0, 1)
    assert fight.left == {1: 6, 2: Out.BEATEN} and rounds.why_no_bank(fight.melee, 1)


@pytest.mark.parametrize("seed", range(25))
def test_every_melee_ends_whatever_the_gm_does(seed):
    chance = Random(seed)
    fight = Fight(*([chance.randint(1, 12) for _ in range(chance.randint(1, most))] for most in (5, 9)))
    for _ in range(300):
        ahead = fight.ahead
        faces = pairing.facing(ahead.pairs)
        assert all(len(faces[ours]) == 1 or len(faces[theirs]) == 1 for ours, theirs in ahead.pairs)
        assert all(ours not in ahead.foes and theirs in ahead.foes for ours, theirs in ahead.pairs)
        if ahead.is_over:
            break
        standing = [one for one in ahead.fighters if not one.out]
        one, other = chance.sample(standing, 2)
        if chance.random() < 0.3:
            fight.do(moves.moved, one.id, other.id)
        elif chance.random() < 0.2 and one.foe != other.foe and not moves.why_no_stepping_back(ahead, one.id):
            fight.do(moves.intending, one.id, Intent(chance.choice([Action.SHOOT, Action.FLEE]), other.id, 1))
        else:
            assert not rounds.why_no_round(ahead)
            fight.roll(lambda _key, pool: throw(pool, RULES, chance))
    assert fight.ahead.is_over


@pytest.mark.parametrize("seed", range(25))
def test_one_against_one_is_a_contest(seed):
    chance = Random(seed)
    dice = chance.randint(1, 12), chance.randint(1, 12)
    fight, state = Fight(dice[:1], dice[1:]), roll_state.new_state("contest", RULES).but(to_the_finish=True)
    for place, side in enumerate(state.sides):
        state = state.with_side(place, roller=side.roller.but(bare=dice[place]))
    while not roll_state.is_over(state):
        assert list(fight.pools().values()) == [pool.dice for pool in roll_state.pools(state, {}, RULES)]
        state = roll_state.rolled(state, list(fight.roll(lambda _key, pool: throw(pool, RULES, chance)).values()))
        if not roll_state.why_no_bank(state, place := chance.randrange(2)) and chance.random() < 0.4:
            state, fight.melee = roll_state.banked(state, place, 1), rounds.banked(fight.melee, place + 1, 1)
        state = roll_state.settled(state, RULES)
        sides = [(side.lost, side.beaten, side.banked) for side in state.sides]
        assert [(one.lost, bool(one.out), one.banked) for one in fight.ahead.fighters] == sides
    assert fight.ahead.is_over


def test_a_side_has_at_most_thirty():
    Fight([1] * 30, [1] * 30)
    with pytest.raises(Refusal, match="at most 30 fighters, and that would be 31"):
        Fight([1], [1] * 31)


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("six city guards", [("city guards", 6, None)]),
        ("Twenty-one thieves 3d6; 2x apes", [("thieves", 21, 3), ("apes", 2, None)]),
        ("a banth, and half a dozen pirates of 5 dice each.", [("banth", 1, None), ("pirates", 6, 5)]),
        ("Four guards, 5 dice each and Ky (weapon, position)", [("guards", 4, 5), ("Ky", None, None)]),
        ("Thug (4) & guard x3", [("Thug", None, 4), ("guard", 3, None)]),
    ],
)
def test_foes_in_plain_words(typed, parts):
    assert [part[:3] for part in muster.parts_of(typed)] == parts


def test_the_sentence_for_the_chronicle():
    fight = Fight([9, 2], [3, 3, 3])
    for key in (3, 4, 5):
        guard = fight.melee.by_id[key].roller.but(name="Guard")
        fight.melee = fight.melee.with_fighter(key, roller=guard, plural="guards")
    fight.score(5, 0, 0, 2, 0)
    fight.do(moves.put_out, 4, Out.YIELDED)
    assert words.account(fight.ahead, {}) == "F1 and F2 beat three guards in 1 round; F2 fell; a guard yielded."
