from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from panthan.errors import Refusal
from panthan.rules import dice, odds
from panthan.rules.words import percent
from tests.outside_odds import icepool_finish, icepool_score

AT_LEAST = {
    1: "1/2 1/2 0 0 0",
    2: "3/4 1/4 1/4 0 0",
    4: "15/16 11/16 5/16 1/16 1/16",
    5: "31/32 13/16 1/2 3/16 1/32",
    8: "255/256 247/256 219/256 163/256 93/256",
}


@cache
def brute_force(pool, succeeds_on=4):
    """Every way that the dice can fall, counted without the code under test."""
    hits = (sum(face >= succeeds_on for face in faces) for faces in product(range(1, 7), repeat=pool))
    return {score: Fraction(ways, 6**pool) for score, ways in Counter(h + (0 < h == pool) for h in hits).items()}


@pytest.mark.parametrize("pool", AT_LEAST)
def test_the_check_values_for_checks(rules, pool):
    assert " ".join(str(odds.success(pool, needed, rules)) for needed in range(1, 6)) == AT_LEAST[pool]


@pytest.mark.parametrize(
    ("ours", "theirs", "outcomes", "finish"),
    [
        (2, 1, "1/2 1/8 3/8", 5 / 7),
        (6, 5, "1/2 57/256 71/256", 0.737397),
        (9, 7, "19597/32768 11413/65536 14929/65536", 0.866995),
    ],
)
def test_the_check_values_for_contests(rules, ours, theirs, outcomes, finish):
    assert " ".join(map(str, vars(odds.contest(ours, theirs, rules)).values())) == outcomes
    assert float(odds.to_the_finish(ours, theirs, rules)) == pytest.approx(finish, abs=5e-7)


@pytest.mark.parametrize("succeeds_on", [4, 5])
@pytest.mark.parametrize("lead", [0, 2, -1])
def test_small_pools_equal_brute_force(rules, succeeds_on, lead):
    house = rules.but(rolling=rules.rolling.but(succeeds_on=succeeds_on))
    for ours, theirs in product(range(6), repeat=2):
        assert odds.distribution(ours, house) == brute_force(ours, succeeds_on)
        assert odds.success(ours, 3, house, abs(lead)) == sum(
            p for s, p in brute_force(ours, succeeds_on).items() if s + abs(lead) >= 3
        )
        pairs = list(product(brute_force(ours, succeeds_on).items(), brute_force(theirs, succeeds_on).items()))
        win, draw = (sum(p * q for (a, p), (b, q) in pairs if test(a + lead - b)) for test in ((0).__lt__, (0).__eq__))
        assert odds.contest(ours, theirs, house, lead) == odds.Outcomes(win, draw, 1 - win - draw)


@pytest.mark.parametrize(("ours", "theirs"), [(12, 9), (30, 31), (60, 55)])
def test_large_pools_equal_icepool(rules, ours, theirs):
    score = icepool_score(ours)
    assert odds.distribution(ours, rules) == {outcome: score.probability(outcome) for outcome in score.outcomes()}
    margin = score - icepool_score(theirs)
    assert odds.contest(ours, theirs, rules) == odds.Outcomes(
        *(margin.probability(sign, 0) for sign in (">", "==", "<"))
    )


@pytest.mark.parametrize(("ours", "theirs", "lead"), [(1, 1, 0), (3, 5, 0), (10, 9, 0), (5, 6, 2), (6, 4, -3)])
def test_to_the_finish_equals_icepool(rules, ours, theirs, lead):
    assert odds.to_the_finish(ours, theirs, rules, lead) == icepool_finish(ours, theirs, lead)


@pytest.mark.parametrize(("ours", "theirs", "lead"), [(30, 27, 0), (4, 9, 3), (0, 3, 0), (3, 0, 0)])
def test_the_pages_floats_agree_with_the_fractions(rules, ours, theirs, lead):
    exact = odds.to_the_finish(ours, theirs, rules, lead)
    assert odds.to_the_finish_quickly(ours, theirs, rules, lead) == pytest.approx(float(exact), abs=1e-12)


def test_seeded_rolls_come_as_often_as_the_odds_say(rules):
    chance, rolls = Random(7), 20_000
    seen, expected = Counter(dice.throw(5, rules, chance).successes for _ in range(rolls)), odds.distribution(5, rules)
    assert seen.keys() == expected.keys()
    # The 99.9th percentile of chi squared with five degrees of freedom.
    assert sum((seen[score] - p * rolls) ** 2 / (p * rolls) for score, p in expected.items()) < 20.5


def test_too_many_dice_are_refused_at_once(rules):
    with pytest.raises(Refusal, match="at most 60"):
        odds.success(10**9, 3, rules)
    with pytest.raises(Refusal, match="at most 30"):
        odds.to_the_finish(31, 2, rules)


def test_nothing_is_rounded_to_a_certainty():
    assert [percent(chance) for chance in (0, Fraction(1, 2**60), Fraction(5, 16), 1 - Fraction(1, 2**60), 1)] == [
        *("0%", "<0.1%", "31.2%", ">99.9%", "100%")
    ]
