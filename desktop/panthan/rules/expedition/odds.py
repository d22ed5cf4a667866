"""Exact chances in the Expedition."""

from collections import Counter
from fractions import Fraction
from functools import cache

from panthan.rules.expedition.settings import D8


def at_least_one(faces: int, dice: int) -> Fraction:
    """That some die shows one of so many faces."""
    return 1 - Fraction(D8 - max(0, min(faces, D8)), D8) ** dice


@cache
def _sums(dice: int) -> Counter[int]:
    ways: Counter[int] = Counter({0: 1} if not dice else {})
    for total, number in _sums(dice - 1).items() if dice else ():
        for face in range(1, D8 + 1):
            ways[total + face] += number
    return ways


def _margins(dice: int, strength: int, foe_dice: int) -> dict[int, int]:
    """The ways of each margin in our favour. Taking a d8 away is the same as adding one and taking 9."""
    return {total - (D8 + 1) * foe_dice + strength: ways for total, ways in _sums(dice + foe_dice).items()}


@cache
def combat(dice: int, strength: int, foe_dice: int) -> tuple[Fraction, Fraction]:
    """To win, and to lose."""
    margins, whole = _margins(dice, strength, foe_dice), D8 ** (dice + foe_dice)
    return Fraction(sum(n for m, n in margins.items() if m > 0), whole), Fraction(
        sum(n for m, n in margins.items() if m < 0), whole
    )


@cache
def roughly(dice: int, strength: int, foe_dice: int, most: int) -> tuple[float, float, float]:
    """The same in floats, and the mean loss of followers when there are `most` to lose."""
    win, lose = combat(dice, strength, foe_dice)
    lost = sum(min(-margin, most) * ways for margin, ways in _margins(dice, strength, foe_dice).items() if margin < 0)
    return float(win), float(lose), float(lost / D8 ** (dice + foe_dice))
