"""Exact odds. Weights are whole numbers out of a common total, and become a fraction only at the end."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod

from panthan.errors import Refusal
from panthan.rules.dice import checked_pool
from panthan.rules.ruleset import Ruleset

MOST_TO_THE_FINISH = 30

#: The chance that one die succeeds, as numerator and denominator, and the bonus of a complete success.
_Die = tuple[int, int, int]


@dataclass(frozen=True)
class Outcomes:
    win: Fraction
    draw: Fraction
    lose: Fraction


def _die(rules: Ruleset) -> _Die:
    return *Fraction(7 - rules.rolling.succeeds_on, 6).as_integer_ratio(), rules.rolling.complete_bonus


@lru_cache(maxsize=256)
def _weights(dice: int, die: _Die) -> tuple[tuple[int, int], ...]:
    """Each possible score with its weight."""
    good, sides, bonus = die
    return tuple(
        (hits + bonus * (0 < dice == hits), comb(dice, hits) * good**hits * (sides - good) ** (dice - hits))
        for hits in range(dice + 1)
    )


@lru_cache(maxsize=2048)
def _margins(ours: int, theirs: int, die: _Die) -> dict[int, int]:
    """The weight of each lead that one round can give us."""
    if ours < theirs:
        return {-margin: weight for margin, weight in _margins(theirs, ours, die).items()}
    margins: dict[int, int] = defaultdict(int)
    for (our_score, our_weight), (their_score, their_weight) in product(_weights(ours, die), _weights(theirs, die)):
        margins[our_score - their_score] += our_weight * their_weight
    return dict(margins)


def distribution(dice: int, rules: Ruleset, banked: int = 0) -> dict[int, Fraction]:
    """The chance of each total."""
    weights = _weights(checked_pool(dice), _die(rules))
    whole = sum(weight for _, weight in weights)
    return {score + banked: Fraction(weight, whole) for score, weight in weights}


def success(dice: int, needed: int, rules: Ruleset, banked: int = 0) -> Fraction:
    weights = _weights(checked_pool(dice), _die(rules))
    return Fraction(sum(weight for score, weight in weights if score + banked >= needed), sum(w for _, w in weights))


def contest(ours: int, theirs: int, rules: Ruleset, lead: int = 0) -> Outcomes:
    """One round. `lead` is our banked successes less theirs."""
    margins = _margins(checked_pool(ours), checked_pool(theirs), _die(rules))
    whole = sum(margins.values())
    win, draw = sum(weight for margin, weight in margins.items() if margin + lead > 0), margins.get(-lead, 0)
    return Outcomes(Fraction(win, whole), Fraction(draw, whole), Fraction(whole - win - draw, whole))


def check_finish(ours: int, theirs: int) -> None:
    if max(ours, theirs) > MOST_TO_THE_FINISH:
        raise Refusal(f"A fight to the finish has at most {MOST_TO_THE_FINISH} dice a side, not {max(ours, theirs):,}.")
    if max(ours, theirs) <= 0:
        raise Refusal("Neither side has any dice, so there can be no fight to the finish.")


def to_the_finish(ours: int, theirs: int, rules: Ruleset, lead: int = 0) -> Fraction:
    """The chance that they run out of dice first, if nobody banks from now on."""
    check_finish(ours, theirs)
    die = _die(rules)
    if min(ours, theirs) <= 0:
        return Fraction(ours > 0)
    states = list(product(range(1, ours + 1), range(1, theirs + 1)))
    # A draw only repeats the round, so each state divides by the weight of its other outcomes. No fight is in a
    # state twice, so the product of all those weights is a common denominator, and no fraction is ever reduced.
    decisive = {state: die[1] ** sum(state) - _margins(*state, die).get(0, 0) for state in states}
    whole, wins = prod(decisive.values()), dict[tuple[int, int], int]()

    def after(a: int, b: int, margin: int) -> int:
        a, b = _after(a, b, margin)
        return whole if b <= 0 else 0 if a <= 0 else wins[a, b]

    for a, b in states:
        onward = sum(weight * after(a, b, margin) for margin, weight in _margins(a, b, die).items() if margin)
        wins[a, b] = onward // decisive[a, b]
    first = _margins(ours, theirs, die)
    return Fraction(
        sum(weight * after(ours, theirs, margin + lead) for margin, weight in first.items()),
        whole * sum(first.values()),
    )


def to_the_finish_quickly(ours: int, theirs: int, rules: Ruleset, lead: int = 0) -> float:
    """The same in floating point, for a page: the exact fraction has thousands of digits at 30 a side."""
    check_finish(ours, theirs)
    die = _die(rules)
    if min(ours, theirs) <= 0:
        return float(ours > 0)
    first = _margins(ours, theirs, die)
    return sum(w * _quickly(*_after(ours, theirs, margin + lead), die) for margin, w in first.items()) / sum(
        first.values()
    )


def _after(ours: int, theirs: int, margin: int) -> tuple[int, int]:
    return (ours, theirs - margin) if margin > 0 else (ours + margin, theirs)


@lru_cache(maxsize=8192)
def _quickly(ours: int, theirs: int, die: _Die) -> float:
    if min(ours, theirs) <= 0:
        return float(ours > 0)
    if ours <= theirs:
        return 0.5 if ours == theirs else 1 - _quickly(theirs, ours, die)
    decisive = [(margin, weight) for margin, weight in _margins(ours, theirs, die).items() if margin]
    return sum(w * _quickly(*_after(ours, theirs, margin), die) for margin, w in decisive) / sum(w for _, w in decisive)


def forget() -> None:
    """Empty the caches, for a benchmark."""
    for cached in (_weights, _margins, _quickly):
        cached.cache_clear()
