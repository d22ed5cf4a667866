"""The odds and the length of a conflict, from playing it many times.

Everyone takes turns and makes their best attack on the enemy who has least Resilience. Nobody moves, heals or reacts.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from panthan.rules.conflict import moves, turns
from panthan.rules.conflict.moves import D20, Move
from panthan.rules.conflict.settings import ConflictRules, Rank
from panthan.rules.conflict.state import Combatant, Fight, Layer
from panthan.rules.melee.estimate import Work

#: With so many, 19 estimates in 20 are within 3 points.
FIGHTS = 1000
#: A crowd is played fewer times, so that its odds come as soon.
_FEWEST_FIGHTS, _MOST_ATTACKS_IN_ALL = 100, 60_000
#: Nobody wins one that is so long. The window waits while a fight is played.
_MOST_ROUNDS, _MOST_ATTACKS = 100, 1500


class Entrant(NamedTuple):
    id: int
    side: str
    resilience: int
    most: int
    #: In a round, and in what is left of this one.
    attacks: int
    left: int
    #: Those who have the same Thresholds are the same sort of target.
    sort: int
    #: The dice and the Threshold of their best attack on each sort.
    aims: tuple[tuple[int, int], ...]
    goon: bool
    thorns: int
    regains: str


class Estimate(NamedTuple):
    fights: int
    #: By side, its share of the fights.
    wins: dict[str, float]
    #: Means. Goons who act together make one attack.
    rounds: float
    attacks: float
    #: By id, the share of the fights in which they fell.
    falls: dict[int, float]


def lineup_of(fight: Fight, rules: ConflictRules, aggressor: int = 0) -> tuple[Entrant, ...]:
    """Those who stand, in their order from whoever is next. There must be two sides among them."""
    order = list(fight.combatants) if fight.round else turns.order_from(fight, aggressor or fight.combatants[0].id)
    standing = [one for one in order if one.standing]
    if fight.round:
        standing.sort(key=lambda one: (one.id not in fight.done, one.id != fight.turn))
    targets = {one.thresholds: one.id for one in standing}
    sorts, unmapped = list(targets), fight.but(layer=min(fight.layer, Layer.AP))
    # Most combatants differ only in their names.
    alike = {(one.pools, one.arms): one.id for one in standing}
    aims = {
        means: tuple(_best_aim(unmapped, key, to, rules) for to in targets.values()) for means, key in alike.items()
    }

    def entrant(one: Combatant) -> Entrant:
        attacks, left = (one.most_ap // rules.cost, one.ap // rules.cost) if fight.layer >= Layer.AP else (1, 1)
        return Entrant(
            id=one.id,
            side=one.side,
            resilience=one.resilience,
            most=one.most,
            attacks=attacks,
            left=0 if one.id in fight.done else left,
            sort=sorts.index(one.thresholds),
            aims=aims[one.pools, one.arms],
            goon=one.rank is Rank.GOON,
            thorns=one.thorns,
            regains=one.regains,
        )

    return tuple(map(entrant, standing))


def _best_aim(fight: Fight, who: int, target: int, rules: ConflictRules) -> tuple[int, int]:
    aim = moves.aim_of(fight, moves.best_attack(fight, Move("attack", who, target), rules), rules)
    return aim.dice, aim.threshold


def _play(lineup: tuple[Entrant, ...], random: Callable[[], float]) -> tuple[list[int], int, int]:
    """What is left of each one's Resilience, the rounds and the attacks."""
    left, everyone = [one.resilience for one in lineup], range(len(lineup))
    foes = {one.side: [place for place in everyone if lineup[place].side != one.side] for one in lineup}
    goons = {side: [place for place in everyone if lineup[place].goon and lineup[place].side == side] for side in foes}
    attacks = 0
    for rounds in range(1, _MOST_ROUNDS + 1):
        ap = [one.attacks if rounds > 1 else one.left for one in lineup]
        for place, one in enumerate(lineup):
            while ap[place] and left[place]:
                target = min((foe for foe in foes[one.side] if left[foe]), key=left.__getitem__)
                struck, stress, attacks = lineup[target], 0, attacks + 1
                for striker in [goon for goon in goons[one.side] if ap[goon] and left[goon]] if one.goon else (place,):
                    ap[striker] -= 1
                    dice, threshold = lineup[striker].aims[struck.sort]
                    for _ in range(dice):
                        if random() * D20 >= threshold - 1:
                            stress += int(random() * D20) + 1
                left[target] = max(0, left[target] - stress)
                left[place] = max(0, left[place] - stress * struck.thorns // 100)
                if left[target] and struck.regains == "attack":
                    left[target] = struck.most
                if not (left[target] and left[place]) and len({lineup[i].side for i in everyone if left[i]}) < 2:
                    return left, rounds, attacks
        if attacks > _MOST_ATTACKS:
            break
        left = [one.most if now and one.regains == "round" else now for one, now in zip(lineup, left, strict=True)]
    return left, rounds, attacks


def estimate(lineup: tuple[Entrant, ...], seed: int = 0) -> Work[Estimate]:
    """The same seed gives the same figures, so that they do not wander while nothing changes."""
    random, wins, falls = Random(seed).random, Counter[str](), Counter[int]()
    fights = rounds = attacks = 0
    while fights < _FEWEST_FIGHTS or (fights < FIGHTS and attacks < _MOST_ATTACKS_IN_ALL):
        left, its_rounds, its_attacks = _play(lineup, random)
        sides = {one.side for one, now in zip(lineup, left, strict=True) if now}
        wins.update(sides if len(sides) == 1 else ())
        falls.update(one.id for one, now in zip(lineup, left, strict=True) if not now)
        fights, rounds, attacks = fights + 1, rounds + its_rounds, attacks + its_attacks
        yield
    shares = {one.side: wins[one.side] / fights for one in lineup}
    return Estimate(
        fights, shares, rounds / fights, attacks / fights, {one.id: falls[one.id] / fights for one in lineup}
    )
