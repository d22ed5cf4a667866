from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from panthan.rules import dice, odds


def by_brute_force(pools, goal, rules, start):
    """Every face of every die in every round. By the winner's place, with None for a draw."""
    scores = [
        Counter(dice.from_faces(faces, pool, rules).successes for faces in product(range(1, 7), repeat=pool))
        for pool in pools
    ]
    rounds = Counter(throw for throw in product(*(tally.elements() for tally in scores)) if any(throw))

    @cache
    def winners(totals):
        if max(totals) >= goal:
            return {totals.index(max(totals)) if totals.count(max(totals)) == 1 else None: Fraction(1)}
        shares = Counter()
        for throw, times in rounds.items():
            for winner, chance in winners(tuple(map(sum, zip(totals, throw, strict=True)))).items():
                shares[winner] += chance * times / rounds.total()
        return shares

    return Counter(winners(start))


@pytest.mark.parametrize("succeeds_on, bonus", [(4, 1), (6, 0), (3, 2)])
@pytest.mark.parametrize("ours, theirs, goal", [(1, 1, 1), (3, 2, 5), (1, 3, 4), (0, 2, 3)])
def test_a_race_of_two_against_brute_force(rules, succeeds_on, bonus, ours, theirs, goal):
    rules = rules.but(rolling=rules.rolling.but(succeeds_on=succeeds_on, complete_bonus=bonus))
    shares = by_brute_force((ours, theirs), goal, rules, (0, 0))
    assert odds.race(ours, theirs, goal, rules) == odds.Outcomes(shares[0], shares[None], shares[1])
    quick = odds.race_quickly([(ours, 0), (theirs, 0)], goal, rules)
    assert quick == pytest.approx([shares[0], shares[1]], abs=1e-8)


def test_a_race_of_three_from_halfway_and_of_one_alone(rules):
    shares = by_brute_force((2, 1, 2), 5, rules, (0, 3, 1))
    assert odds.race_quickly([(2, 0), (1, 3), (2, 1)], 5, rules) == pytest.approx([shares[n] for n in range(3)])
    assert odds.race_quickly([(1, 1)], 5, rules, rounds=3) == pytest.approx([1 / 2])
    assert odds.race_quickly([(1, 0)], 7, rules, rounds=3) == (0,)


def test_five_dice_against_four_first_to_eight(rules):
    chances = odds.race(5, 4, 8, rules)
    assert (round(float(chances.win), 6), round(float(chances.draw), 6)) == (0.667647, 0.080037)
