"""Making combatants, and what the GM may change at any time."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from panthan.errors import Refusal
from panthan.rules.conflict import turns
from panthan.rules.conflict.moves import why_unable
from panthan.rules.conflict.settings import HEALING, ConflictRules
from panthan.rules.conflict.state import MOST_COMBATANTS, Combatant, Fight, Layer, Square
from panthan.rules.standing import Standing
from panthan.rules.values import LONGEST_NAME

_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: number for number, word in enumerate(f"{_WORDS} seventeen eighteen nineteen twenty".split(), 1)}
_NUMBERS |= {"a dozen": 12, "a": 1, "an": 1}


def from_standing(
    name: str, side: str, standing: Standing, rules: ConflictRules, *, character: str, player: bool
) -> Combatant:
    known = standing.rules.skill_by_key

    def best(skills: Iterable[str]) -> str:
        # With other skills altogether, it comes down to the better attribute.
        return max([key for key in skills if key in known] or standing.rules.attribute_by_key, key=standing.bare_pool)

    chosen = {one.key: best(one.skills) for one in rules.approaches} | {HEALING: best(rules.healing_skills)}
    shoots = any(
        known[chosen[one.key]].combat == "ranged" for one in rules.approaches if one.armed and chosen[one.key] in known
    )
    most = rules.resilience if player else rules.npc_resilience
    return Combatant(
        name=name,
        side=side,
        character=character,
        player=player,
        resilience=most,
        most=most,
        most_ap=rules.ap,
        pools={way: max(1, standing.bare_pool(key) // rules.pool_divisor) for way, key in chosen.items()},
        weapon="projectile" if shoots else "melee",
    )


def read_number(typed: str) -> tuple[int, str]:
    """How many, and of whom."""
    found = re.fullmatch(rf"(?is)(?:(\d{{1,9}}|{'|'.join(_NUMBERS)})(?:\s*[x×])?\s+)?(.*)", typed.strip())
    assert found
    return _NUMBERS.get((found[1] or "a").casefold()) or int(found[1]), found[2][: LONGEST_NAME - 4]


def quick(typed: str, side: str, rules: ConflictRules) -> list[Combatant]:
    """From "Tal Hajus", "eight Goons" or "3 guard goons". With that word in their name, they are Goons."""
    number, name = read_number(typed)
    if not name or name.isdecimal() or not 0 < number <= MOST_COMBATANTS:
        raise Refusal(f"Type a name, or a number up to {MOST_COMBATANTS} and a name, such as “eight Goons”.")
    if number > 1:
        name = re.sub(r"(?<=[^s])s$|(?<=ss)es$", "", re.sub("men$", "man", re.sub("ies$", "y", name)))
    goon = re.search(r"(?i)\bgoons?\b", name)
    most, ap = (rules.goon_resilience, rules.goon_ap) if goon else (rules.npc_resilience, rules.ap)
    pools = dict.fromkeys((*(one.key for one in rules.approaches), HEALING), rules.quick_pool)
    return [
        Combatant.checked(
            name=name[0].upper() + name[1:], side=side, resilience=most, most=most, most_ap=ap, pools=pools
        )
    ] * number


def joined(fight: Fight, newcomers: Sequence[Combatant], rules: ConflictRules) -> Fight:
    """They go last in the order, and stand with their side. Namesakes are numbered."""
    if len(fight.combatants) + len(newcomers) > min(MOST_COMBATANTS, fight.columns * fight.rows):
        raise Refusal(f"A conflict has at most {MOST_COMBATANTS} combatants, and no more than its map has squares.")
    for one in newcomers:
        taken, band = {other.name for other in fight.combatants}, sum(other.name == one.name for other in newcomers) > 1
        names = (f"{one.name[: LONGEST_NAME - 4]} {number}" for number in count(1 if band else 2))
        name = next(name for name in names if name not in taken) if band or one.name in taken else one.name
        one = one.but(
            id=max((other.id for other in fight.combatants), default=0) + 1, name=name, at=_place(fight, one.side)
        )
        fight = fight.but(combatants=(*fight.combatants, turns.refreshed(fight, one, rules)))
    return turns.on_someone_able(fight, rules)


def _place(fight: Fight, side: str) -> Square:
    across, down, taken = fight.columns, fight.rows, {one.at for one in fight.combatants}
    camps = ((across // 3, down // 2), (across * 2 // 3, down // 2), (across // 2, 0), (across // 2, down - 1))
    x, y = camps[[*fight.sides, side].index(side) % len(camps)]
    free = ((column, row) for column in range(across) for row in range(down) if (column, row) not in taken)
    return min(free, key=lambda at: 3 * abs(at[0] - x) + abs(at[1] - y))


def overruled(fight: Fight, key: int, rules: ConflictRules, **changes: Any) -> Fight:
    who = fight[key].but(**changes)
    if not (who.name and who.side):
        raise Refusal("A combatant needs a name and a side.")
    if not fight.on_map(who.at) or fight.occupant(who.at) not in (None, fight[key]):
        raise Refusal("That square is taken, or off the map.")
    # Whoever is unhurt stays so when their full Resilience changes.
    unhurt = fight[key].resilience == fight[key].most == who.resilience
    most = max(who.most, who.resilience) if who.resilience > fight[key].resilience else who.most
    who = who.but(resilience=most if unhurt else min(who.resilience, most), most=most)
    who = who if fight.round else turns.refreshed(fight, who, rules)
    return turns.on_someone_able(fight.with_all([turns.within_means(fight, who, rules)]), rules)


def without(fight: Fight, key: int, rules: ConflictRules) -> Fight:
    # It passes the turn on just as if they had fallen.
    blow, opening = fight.blow, fight.opening
    blow = None if blow and key in (blow.attacker, blow.target) else blow
    opening = (
        opening.but(watchers=[x for x in opening.watchers if x != key]) if opening and opening.mover != key else None
    )
    fight = turns.on_someone_able(fight.with_(key, dead=True).but(blow=blow, opening=opening), rules)
    return fight.but(combatants=[one for one in fight.combatants if one.id != key])


def reordered(fight: Fight, key: int, by: int) -> Fight:
    order = list(fight.combatants)
    place = order.index(fight[key])
    order.insert(max(0, place + by), order.pop(place))
    return fight.but(combatants=order)


def rearranged(fight: Fight, rules: ConflictRules, **changes: Any) -> Fight:
    """Change the layer, an option, the turn, the round or the map."""
    new = fight.but(**changes)
    if not new.name:
        raise Refusal("A conflict needs a name.")
    if outside := next((one for one in new.combatants if not new.on_map(one.at)), None):
        raise Refusal(f"{outside.name} would be off the map. Move them first.")
    if new.turn != fight.turn:
        if reason := why_unable(new, new[new.turn], rules):
            raise Refusal(reason)
        new = new.but(saved=False)
    if fight.layer < Layer.AP <= new.layer:
        new = new.with_all(turns.refreshed(new, one, rules) for one in new.combatants)
    return turns.on_someone_able(new.but(opening=None) if new.layer < Layer.MOVEMENT else new, rules)
