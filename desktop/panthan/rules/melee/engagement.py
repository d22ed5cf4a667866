"""The chance of one against several, to the finish. It is calculated where that is quick, and otherwise estimated."""

from collections import defaultdict
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from panthan.rules import odds
from panthan.rules.dice import MOST_DICE
from panthan.rules.melee.estimate import Entrant, Lineup, Work, estimate
from panthan.rules.melee.terms import Numbers
from panthan.rules.melee.words import about

#: In the rough steps of `_is_quick`. It lets 9 dice against three of 6 be calculated.
_MOST_STEPS = 5_000_000
_MOST_KEPT = 50_000

#: The dice of the one, and of each of the several, the fewest first.
_State = tuple[int, tuple[int, ...]]
_known: dict[tuple[_State, Numbers], float] = {}


class Chance(NamedTuple):
    share: float
    exact: bool = True

    @property
    def words(self) -> str:
        if not self.exact:
            return about(self.share)
        return f"{self.share:.0%}" if 0.01 <= self.share <= 0.99 or self.share in (0, 1) else about(self.share)


class Duel(NamedTuple):
    """Each fighter is their dice and their banked successes. At most one side has several."""

    ours: tuple[tuple[int, int], ...]
    theirs: tuple[tuple[int, int], ...]
    numbers: Numbers


def chance_in(duel: Duel) -> Work[Chance]:
    """That ours win."""
    ours, theirs, numbers = duel
    if not (ours and theirs):
        return Chance(float(bool(ours)))
    if len(ours) == 1:
        return (yield from _chance_of_one(ours[0], theirs, numbers))
    share, exact = yield from _chance_of_one(theirs[0], ours, numbers)
    return Chance(1 - share, exact)


def _chance_of_one(one: tuple[int, int], several: tuple[tuple[int, int], ...], numbers: Numbers) -> Work[Chance]:
    pools = tuple(dice for dice, _ in several)
    if not _is_quick(one[0], pools):
        entrants = tuple(Entrant(key, key > 0, *given) for key, given in enumerate((one, *several)))
        return Chance((yield from estimate(Lineup(entrants, numbers))).win, exact=False)
    leads = tuple(one[1] - banked for _, banked in several)
    if not any(leads):
        return Chance((yield from _chance((one[0], tuple(sorted(pools))), numbers)))
    share = 0.0
    for after, weight in _round(one[0], pools, leads, numbers).items():
        share += weight * (yield from _chance(after, numbers))
    return Chance(share)


def _is_quick(one: int, pools: tuple[int, ...]) -> bool:
    states = one * min(prod(dice + 1 for dice in pools), comb(max(pools) + len(pools), len(pools)))
    return states * (one + 1) * prod(dice + 2 for dice in pools) <= _MOST_STEPS


def _chance(state: _State, numbers: Numbers) -> Work[float]:
    if not state[1]:
        return 1.0
    if (share := _known.get((state, numbers))) is None:
        ways, share = _round(*state, (0,) * len(state[1]), numbers), 0.0
        # A round that changes nothing is only rolled again.
        decisive = 1 - ways.pop(state, 0)
        yield
        for after, weight in ways.items():
            known = _known.get((after, numbers))
            share += weight * ((yield from _chance(after, numbers)) if known is None else known) / decisive
        if len(_known) > _MOST_KEPT:
            _known.clear()
        _known[state, numbers] = share
    return share


def _round(one: int, pools: tuple[int, ...], leads: tuple[int, ...], numbers: Numbers) -> dict[_State, float]:
    """The chance of each state after one round, but for those in which the one is beaten."""
    extra, found = numbers.outnumbering if len(pools) > 1 else 0, defaultdict[_State, float](float)
    for score, weight in odds.weights_of(one, numbers.die):
        ways: dict[_State, float] = {(one, ()): weight / numbers.die[1] ** one}
        for dice, lead in zip(pools, leads, strict=True):
            before, ways = ways, defaultdict(float)
            for cost, left, chance in _pairing(score + lead, dice, extra, numbers.die):
                for (own, rest), so_far in before.items():
                    if own > cost:
                        ways[own - cost, tuple(sorted((*rest, left))) if left else rest] += so_far * chance
        for state, chance in ways.items():
            found[state] += chance
    return found


@lru_cache(maxsize=4096)
def _pairing(total: int, dice: int, extra: int, die: odds.Die) -> list[tuple[int, int, float]]:
    """Against that total: what the one loses, what their opponent has left, and the chance of it."""
    pool, ends = min(dice + extra, MOST_DICE), defaultdict[tuple[int, int], float](float)
    for score, weight in odds.weights_of(pool, die):
        ends[max(0, score - total), max(0, dice - max(0, total - score))] += weight / die[1] ** pool
    return [(*end, chance) for end, chance in ends.items()]


def forget() -> None:
    """Empty the caches, for a benchmark."""
    _known.clear()
    _pairing.cache_clear()
