"""A conflict in words."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from panthan.rules.conflict import ranks
from panthan.rules.conflict.estimate import Estimate
from panthan.rules.conflict.settings import Rank
from panthan.rules.conflict.state import FOES, PARTY, Combatant, Ending, Fight, Layer
from panthan.rules.melee import muster
from panthan.rules.words import count, listed


def stem(name: str) -> str:
    """Without the number that tells namesakes apart."""
    return re.sub(r"(?<=\S) \d+$", "", name)


def band(those: Iterable[Combatant], masks: Mapping[int, str]) -> str:
    """Such as "Ky Doran, a banth and four city guards"."""
    those = list(those)
    crowds, named = Counter(stem(one.name) for one in those if one.id not in masks), {}
    for one in those:
        name, number = stem(one.name), crowds[stem(one.name)]
        common = name.lower() if name == one.stock or name in ("Soldier", "Champion", "Boss") else name
        if mask := masks.get(one.id):
            named[mask] = mask
        elif number > 1:
            named[name] = f"{muster.in_words(number)} {muster.plural(common)}"
        else:
            named[name] = muster.one_of(muster.plural(common)) if common != name else one.name
    return listed(named.values())


def numbers(who: Combatant) -> str:
    """Such as "soldier, 36 Resilience, 3d20"."""
    rank = "Goon" if who.rank is Rank.GOON else who.rank
    return ", ".join(filter(None, (rank, f"{who.most} Resilience", f"{who.best_pool}d20")))


def means(fight: Fight, who: Combatant) -> str:
    """Their death saves, and what they have left this round."""
    if not (fight.under_way and fight.takes_turns(who)):
        return ""
    facts = [
        f"{who.ap} AP" if fight.layer >= Layer.AP else "",
        f"{who.feet} ft" if fight.layer >= Layer.MOVEMENT else "",
    ]
    if fight.hardcore and fight.burnt_out(who):
        facts.insert(0, "stable" if who.stable else f"{who.saves}✓ {who.failures}✗")
    return " · ".join(filter(None, facts))


def state(fight: Fight, who: Combatant, wounds: int) -> str:
    """For the GM's list: their means, and their wounds, their rank or their side."""
    what = [means(fight, who), count(wounds, "wound") if wounds else "", ranks.NAMES[who.rank] if who.rank else ""]
    side = "" if who.side == (PARTY if who.player else FOES) and any(what) else who.side
    return " · ".join(filter(None, (*what, side)))


def in_a_sentence(side: str) -> str:
    return "the enemies" if side == FOES else f"the {side[4:]}" if side.startswith("The ") else side


def verdict(ending: Ending, winner: str = "", losers: str = "") -> str:
    won = f"Victory for {winner or in_a_sentence(ending.winner)}" + (f" over {losers}" if losers else "")
    return {
        "victory": won,
        "concession": f"{won}, by concession",
        "win-win": f"All sides stand down{f' ({losers})' if losers else ''}: win-win",
        "draw": f"Nobody is left standing{f' ({losers})' if losers else ''}: a draw",
    }[ending.kind]


def told(
    fight: Fight, ending: Ending, wounds: Mapping[int, int], dead: Collection[int], masks: Mapping[int, str]
) -> list[str]:
    """For the chronicle, in sentences: who beat whom, and what it cost.

    `masks` are what to call those who must not be named. With any, no side has the name that the GM gave it.
    """
    names = {one.id: masks.get(one.id, one.name) for one in fight.combatants}

    def called(side: str) -> str:
        by_members = side == FOES or (masks and side != PARTY)
        return band((x for x in fight.combatants if x.side == side), masks) if by_members else in_a_sentence(side)

    others = listed(called(side) for side in sorted(fight.sides, key=PARTY.__ne__) if side != ending.winner)
    rounds = f", in {count(fight.round, 'round')}" if fight.round > 1 else ""
    costs = [f"{names[key]} took {count(number, 'wound')}" for key, number in wounds.items()]
    costs += [f"{listed(names[key] for key in dead)} died"] if dead else []
    result = f"{verdict(ending, called(ending.winner), others)}{rounds}."
    return list(filter(None, (result, f"{'; '.join(costs)}." if costs else "", ending.fate)))


def length(estimate: Estimate, fight: Fight) -> str:
    """Such as "5 rounds and 27 attacks"."""
    more = "more " if fight.round else ""
    attacks = count(round(estimate.attacks), "attack" if fight.layer >= Layer.TURNS else f"{more}attack")
    return f"{count(round(estimate.rounds), f'{more}round')} and {attacks}" if fight.layer >= Layer.TURNS else attacks


def outlook(estimate: Estimate, fight: Fight) -> str:
    """How long it is likely to last, and how many player characters it is likely to fell."""
    heroes = [share for key, share in estimate.falls.items() if fight[key].player]
    falling = round(sum(heroes))
    fallen = "all" if falling == len(heroes) else muster.in_words(falling) if falling else "none"
    danger = f" Expect {fallen} of the party to fall." if len(heroes) > 1 else ""
    return f"About {length(estimate, fight)}.{danger}"
