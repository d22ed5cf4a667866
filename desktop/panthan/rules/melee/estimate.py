"""The odds of a whole melee, from playing it many times by the default pairing, with nobody banking.

Each calculation is a generator that yields often, so that a window can do it a little at a time.
"""

from bisect import bisect
from collections.abc import Callable, Generator, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypeVar

from panthan.rules import odds
from panthan.rules.dice import MOST_DICE
from panthan.rules.melee import clash, pairing
from panthan.rules.melee.clash import Action, Intent
from panthan.rules.melee.pairing import Pair
from panthan.rules.melee.state import MOST_A_SIDE
from panthan.rules.melee.terms import Numbers

_T = TypeVar("_T")
Work = Generator[None, None, _T]
#: With so many, 99 estimates in 100 are within 2 points.
FIGHTS = 4200
_FIGHTS_FOR_A_HINT = 700
#: Only shots that cannot hit make a fight this long. Nobody wins it.
_LONGEST = 500


class Entrant(NamedTuple):
    id: int
    foe: bool
    dice: int
    banked: int = 0
    intent: Intent | None = None
    #: How many more dice their intent rolls than their fighting would.
    shift: int = 0


class Lineup(NamedTuple):
    entrants: tuple[Entrant, ...]
    numbers: Numbers
    pairs: tuple[Pair, ...] = ()


class Estimate(NamedTuple):
    fights: int
    #: The party's share, and the mean.
    win: float
    rounds: float
    #: By id, the share of the fights in which they fell.
    falls: dict[int, float]


def finished(work: Work[_T]) -> _T:
    """All at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _T = end.value
            return result


def lineup_of(party: Sequence[int], foes: Sequence[int], numbers: Numbers) -> Lineup:
    """Of bare pools."""
    pools = enumerate((*party, *foes))
    return Lineup(tuple(Entrant(key, key >= len(party), dice) for key, dice in pools), numbers)


@lru_cache(maxsize=4)
def _scores(die: odds.Die) -> list[tuple[list[int], list[float]]]:
    """For each pool: its scores, and where each ends on a line from 0 to 1."""
    tables = []
    for dice in range(MOST_DICE + 1):
        scores, weights = zip(*odds.weights_of(dice, die), strict=True)
        tables.append((list(scores), [weight / die[1] ** dice for weight in accumulate(weights)]))
    return tables


@lru_cache(maxsize=4096)
def _outnumbering(pairs: tuple[Pair, ...], dice: int) -> dict[int, int]:
    return dict.fromkeys(pairing.several(pairs), dice)


class _Opening(NamedTuple):
    """A lineup as each of its fights begins, by id."""

    dice: dict[int, int]
    foes: set[int]
    intents: dict[int, Intent]
    shifts: dict[int, int]
    banks: dict[int, int]
    pairs: list[Pair]


def _opening(lineup: Lineup) -> _Opening:
    entrants = lineup.entrants
    dice, foes = {one.id: one.dice for one in entrants}, {one.id for one in entrants if one.foe}
    intents = {one.id: one.intent for one in entrants if one.intent}
    shifts, banks = {one.id: one.shift for one in entrants}, {one.id: one.banked for one in entrants if one.banked}
    return _Opening(dice, foes, intents, shifts, banks, list(lineup.pairs) or pairing.paired((), dice, foes, intents))


def _play(opening: _Opening, numbers: Numbers, random: Callable[[], float], falls: dict[int, int]) -> tuple[bool, int]:
    """Whether the party wins, and in how many rounds. One who does something else fights from the second round."""
    (dice, foes, intents, shifts, banks, pairs), (die, outnumbering, shot) = opening, numbers
    tables, dice, foes, banks = _scores(die), dice.copy(), foes.copy(), banks.copy()
    rounds = 0
    while 0 < len(foes) < len(dice) and rounds < _LONGEST:
        extra = _outnumbering(tuple(pairs), outnumbering)
        if intents:
            other = {one: extra.get(one, 0) for one, intent in intents.items() if intent.action is Action.OTHER}
            extra = extra | {one: shifts[one] + other.get(one, 0) for one in intents}
        gone: list[int] = []
        while not gone and rounds < _LONGEST:
            rounds += 1
            totals = {}
            for one, pool in dice.items():
                if one in extra:
                    pool += extra[one]
                scores, ends = tables[pool if 0 <= pool <= MOST_DICE else 0 if pool < 0 else MOST_DICE]
                totals[one] = scores[bisect(ends, random())]
            while banks:
                one, banked = banks.popitem()
                totals[one] += banked
            dealt = clash.harm(pairs, totals, intents, shot)
            for _, one, lost in dealt:
                left = dice[one] = dice[one] - lost
                if left <= 0 < left + lost:
                    falls[one] += 1
                    gone.append(one)
            if intents:
                gone += clash.escaping(dealt, intents)
                break
        for one in gone:
            del dice[one]
            foes.discard(one)
        if intents:
            intents = {one: it for one, it in intents.items() if one in dice and it.action is not Action.OTHER}
        if 0 < len(foes) < len(dice):
            pairs = pairing.paired(pairs, dice, foes, intents)
        if intents:
            intents = _aimed(intents, pairs, dice, foes)
    return bool(dice) and not foes, rounds


def _aimed(intents: dict[int, Intent], pairs: list[Pair], dice: dict[int, int], foes: set[int]) -> dict[int, Intent]:
    engaged = pairing.facing(pairs)
    aimed = ((one, clash.aimed(one, intent, dice, foes, engaged)) for one, intent in intents.items())
    return {one: intent for one, intent in aimed if intent}


def estimate(lineup: Lineup, fights: int = FIGHTS, seed: int | None = 0) -> Work[Estimate]:
    """The same seed gives the same figures, so that they do not wander while nothing changes."""
    opening = _opening(lineup)
    random, falls, wins, rounds = Random(seed).random, dict.fromkeys(opening.dice, 0), 0, 0
    for _ in range(fights):
        won, length = _play(opening, lineup.numbers, random, falls)
        wins, rounds = wins + won, rounds + length
        yield
    return Estimate(fights, wins / fights, rounds / fights, {key: fell / fights for key, fell in falls.items()})


def evening_out(others: tuple[Entrant, ...], dice: int, numbers: Numbers) -> Work[tuple[int, float]]:
    """How many foes of so many dice, beside the `others`, bring the party's chance nearest a half, and to what."""
    first, foes = max(one.id for one in others) + 1, sum(one.foe for one in others)
    chances = {} if foes else {0: 1.0}
    low, high = len(chances), MOST_A_SIDE - foes
    while low <= high:
        # Even fights are mostly small, and small ones are quick.
        number = min((low + high) // 2, 2 * low + 3)
        crowd = (Entrant(first + place, True, dice) for place in range(number))
        chances[number] = (yield from estimate(Lineup((*others, *crowd), numbers), _FIGHTS_FOR_A_HINT)).win
        low, high = (number + 1, high) if chances[number] > 0.5 else (low, number - 1)
    return min(
        ((number, chances[number]) for number in (high, low) if number in chances), key=lambda x: abs(x[1] - 0.5)
    )
