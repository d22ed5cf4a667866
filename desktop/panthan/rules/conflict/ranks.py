"""Making combatants. A player character has the game's numbers, and anyone else those of a rank."""

import re
from typing import Any

from panthan.rules.conflict.pools import pools_of
from panthan.rules.conflict.settings import HEALING, ConflictRules, Rank
from panthan.rules.conflict.state import MOST_IN_A_POOL, Combatant, Layer
from panthan.rules.standing import Standing

NAMES = {Rank.GOON: "Goon", Rank.SOLDIER: "Soldier", Rank.CHAMPION: "Champion", Rank.BOSS: "Boss"}
_WORD = re.compile(r"(?i)\b(?:(goon|soldier|champion)s?|(boss)(?:es)?)\b")


def rank_in(words: str) -> tuple[Rank | None, str]:
    """The rank that they name, and what is left of them."""
    found = _WORD.search(words)
    return (
        (Rank((found[1] or found[2]).casefold()), " ".join(_WORD.sub(" ", words).split())) if found else (None, words)
    )


def usual_rank(standing: Standing | None, number: int, rules: ConflictRules) -> Rank:
    """Several of a kind are soldiers, and so is one who fights worse than a hero with no skill at all."""
    if number > 1:
        return Rank.SOLDIER
    if standing is None:
        return Rank.CHAMPION
    keys = [key for one in rules.approaches for key in one.skills if key in standing.rules.skill_by_key]
    best = max(map(standing.bare_pool, (*keys, *standing.rules.attribute_by_key)))
    return Rank.CHAMPION if best >= standing.rules.creation.attribute_points else Rank.SOLDIER


def resilience_of(rank: Rank | None, standing: Standing | None, layer: Layer, rules: ConflictRules) -> int:
    """The rank's, and a tenth more or less for each point of attributes above or below the usual.

    With AP a hero attacks several times before anyone can answer, so foes are tougher.
    """
    if rank is None or rank is Rank.GOON:
        return rules.goon_resilience if rank else rules.resilience
    lead = sum(map(standing.rating, standing.rules.attribute_by_key)) - rules.usual_attributes if standing else 0
    percent = rules.toughness if layer >= Layer.AP else 100
    return min(100_000, max(1, rules.resilience_of(rank) * max(5, 10 + lead) * percent // 1000))


def numbers_of(rank: Rank | None, standing: Standing | None, layer: Layer, rules: ConflictRules) -> dict[str, Any]:
    """As a combatant's fields. A player character has no rank."""
    most, ap = resilience_of(rank, standing, layer, rules), rules.goon_ap if rank is Rank.GOON else rules.ap
    numbers = {"rank": rank, "player": rank is None, "most": most, "resilience": most, "most_ap": ap}
    if standing is None:
        return numbers | even_pools(rules.dice_of(rank or Rank.CHAMPION), rules)
    pools = pools_of(standing, rules, rank)
    return numbers | pools.fields | {"weapon": pools.weapon, "from_sheet": True}


def even_pools(dice: int, rules: ConflictRules) -> dict[str, Any]:
    """The same in every approach."""
    ways = {one.key: min(dice, MOST_IN_A_POOL) for one in rules.approaches}
    return {"pools": ways | {HEALING: rules.quick_pool}, "arms": {}, "from_sheet": False}


def with_most(who: Combatant, most: int) -> Combatant:
    """They keep the share of their Resilience that they have left."""
    return who.but(most=most, resilience=-(-most * who.resilience // who.most))


def wounds_after(who: Combatant, rules: ConflictRules) -> int:
    """What a conflict that ends now would leave on their sheet."""
    if not who.resilience:
        return rules.wounds_at_zero
    return rules.wounds_at_half if 2 * who.resilience <= who.most else 0
