"""Exact odds. Weights are whole numbers out of a common total, and become a fraction only at the end."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod

from panthan.errors import Refusal
from panthan.rules.dice import checked_pool
from panthan.rules.ruleset import Ruleset

MOST_TO_THE_FINISH = 30
LONGEST_RACE = 99
#: A race in floating point is followed until it is no likelier than this to be still going.
_NEGLIGIBLE = 1e-9

#: The chance that one die succeeds, as numerator and denominator, and the bonus of a complete success.
Die = tuple[int, int, int]


@dataclass(frozen=True)
class Outcomes:
    win: Fraction
    draw: Fraction
    lose: Fraction


def die_of(rules: Ruleset) -> Die:
    return *Fraction(7 - rules.rolling.succeeds_on, 6).as_integer_ratio(), rules.rolling.complete_bonus


@lru_cache(maxsize=256)
def weights_of(dice: int, die: Die) -> tuple[tuple[int, int], ...]:
    """Each possible score with its weight."""
    good, sides, bonus = die
    return tuple(
        (hits + bonus * (0 < dice == hits), comb(dice, hits) * good**hits * (sides - good) ** (dice - hits))
        for hits in range(dice + 1)
    )


@lru_cache(maxsize=2048)
def _margins(ours: int, theirs: int, die: Die) -> dict[int, int]:
    """The weight of each lead that one round can give us."""
    if ours < theirs:
        return {-margin: weight for margin, weight in _margins(theirs, ours, die).items()}
    margins: dict[int, int] = defaultdict(int)
    for (our_score, our_weight), (their_score, their_weight) in product(weights_of(ours, die), weights_of(theirs, die)):
        margins[our_score - their_score] += our_weight * their_weight
    return dict(margins)


def distribution(dice: int, rules: Ruleset, banked: int = 0) -> dict[int, Fraction]:
    """The chance of each total."""
    weights = weights_of(checked_pool(dice), die_of(rules))
    whole = sum(weight for _, weight in weights)
    return {score + banked: Fraction(weight, whole) for score, weight in weights}


def success(dice: int, needed: int, rules: Ruleset, banked: int = 0) -> Fraction:
    weights = weights_of(checked_pool(dice), die_of(rules))
    return Fraction(sum(weight for score, weight in weights if score + banked >= needed), sum(w for _, w in weights))


def contest(ours: int, theirs: int, rules: Ruleset, lead: int = 0) -> Outcomes:
    """One round. `lead` is our banked successes less theirs."""
    margins = _margins(checked_pool(ours), checked_pool(theirs), die_of(rules))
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
    die = die_of(rules)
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
    die = die_of(rules)
    if min(ours, theirs) <= 0:
        return float(ours > 0)
    first = _margins(ours, theirs, die)
    return sum(w * _quickly(*_after(ours, theirs, margin + lead), die) for margin, w in first.items()) / sum(
        first.values()
    )


def _after(ours: int, theirs: int, margin: int) -> tuple[int, int]:
    return (ours, theirs - margin) if margin > 0 else (ours + margin, theirs)


@lru_cache(maxsize=8192)
def _quickly(ours: int, theirs: int, die: Die) -> float:
    if min(ours, theirs) <= 0:
        return float(ours > 0)
    if ours <= theirs:
        return 0.5 if ours == theirs else 1 - _quickly(theirs, ours, die)
    decisive = [(margin, weight) for margin, weight in _margins(ours, theirs, die).items() if margin]
    return sum(w * _quickly(*_after(ours, theirs, margin), die) for margin, w in decisive) / sum(w for _, w in decisive)


def check_race(pools: Sequence[int], goal: int) -> None:
    if not 1 <= goal <= LONGEST_RACE:
        raise Refusal(f"A race is to between 1 and {LONGEST_RACE} successes, not {goal:,}.")
    if not sum(map(checked_pool, pools)):
        raise Refusal("Nobody has any dice, so there can be no race.")


def race(ours: int, theirs: int, goal: int, rules: Ruleset) -> Outcomes:
    """First to `goal`. When both get there in one round, the higher total wins."""
    check_race((ours, theirs), goal)
    our, their = (weights_of(checked_pool(dice), die_of(rules)) for dice in (ours, theirs))
    win, lose = _race_won(our, their, goal), _race_won(their, our, goal)
    return Outcomes(win, 1 - win - lose, lose)


def _race_won(our: Sequence[tuple[int, int]], their: Sequence[tuple[int, int]], goal: int) -> Fraction:
    # A round without a success is only rolled again, and there are fewer than 2 * goal of the others.
    moving = sum(w for _, w in our) * sum(w for _, w in their) - our[0][1] * their[0][1]
    whole: int = moving ** (2 * goal)
    # By our total and theirs: our weight of winning from there, and the same with their dice still to fall.
    wins, half_rolled = dict[tuple[int, int], int](), dict[tuple[int, int], int]()

    def after_theirs(a: int, b: int, scores: Sequence[tuple[int, int]]) -> int:
        ended = sum(w for score, w in scores if a > b + score) if a >= goal else 0
        return whole * ended + sum(w * wins[a, b + score] for score, w in scores if max(a, b + score) < goal)

    for b in reversed(range(goal)):
        for a in reversed(range(goal + our[-1][0])):
            if a < goal:
                onward = sum(w * half_rolled[a + score, b] for score, w in our[1:])
                wins[a, b] = (onward + our[0][1] * after_theirs(a, b, their[1:])) // moving
            half_rolled[a, b] = after_theirs(a, b, their)
        half_rolled.clear()
    return Fraction(wins[0, 0], whole)


def race_quickly(racers: Sequence[tuple[int, int]], goal: int, rules: Ruleset, rounds: int = 0) -> tuple[float, ...]:
    """The chance of each to win, from their dice and their total so far, and within `rounds` if that is not 0."""
    check_race([dice for dice, _ in racers], goal)
    return _race_quickly(tuple((checked_pool(dice), goal - total) for dice, total in racers), die_of(rules), rounds)


@lru_cache(maxsize=256)
def _race_quickly(racers: tuple[tuple[int, int], ...], die: Die, rounds: int) -> tuple[float, ...]:
    """Each racer is their dice and the successes that they lack. Nobody's dice touch another's, so chances multiply."""
    wins, going, turn = [0.0] * len(racers), 1.0, 0
    while going > _NEGLIGIBLE and not 0 < rounds == turn:
        turn += 1
        ends = [_round_of_race(dice, lacking, die, turn) for dice, lacking in racers]
        # For each, the chance that they are behind one who ends this round so far past the goal.
        behind = [sum(short) for short, _ in ends]
        going = prod(behind)
        for spare in range(max(len(past) for _, past in ends)):
            level = [past[spare] if spare < len(past) else 0 for _, past in ends]
            for index, chance in enumerate(level):
                wins[index] += chance and chance * prod(behind[:index]) * prod(behind[index + 1 :])
            behind = [before + chance for before, chance in zip(behind, level, strict=True)]
    # Whoever has a die may yet win, unless the rounds run out. What is nearly certain must not read as certain.
    least = 0 if rounds else _NEGLIGIBLE
    if not rounds and sum(dice > 0 for dice, _ in racers) == 1:
        return tuple(float(dice > 0) for dice, _ in racers)
    return tuple(
        min(max(win, least if dice else 0), 1 - _NEGLIGIBLE) for win, (dice, _) in zip(wins, racers, strict=True)
    )


@lru_cache(maxsize=4096)
def _round_of_race(dice: int, lacking: int, die: Die, turn: int) -> tuple[Sequence[float], Sequence[float]]:
    """The chance of each total that is still short after this round, and of each margin of getting there in it."""
    before = _round_of_race(dice, lacking, die, turn - 1)[0] if turn > 1 else [1.0]
    weights, whole = weights_of(dice, die), die[1] ** dice
    after = [0.0] * (len(before) + weights[-1][0])
    for score, weight in weights:
        share, end = weight / whole, score + len(before)
        after[score:end] = [sum_ + share * chance for sum_, chance in zip(after[score:end], before, strict=True)]
    return after[:lacking], after[lacking:]


def forget() -> None:
    """Empty the caches, for a benchmark."""
    for cached in (weights_of, _margins, _quickly, _race_quickly, _round_of_race):
        cached.cache_clear()
