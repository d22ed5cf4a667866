"""The Conflict's rules in a few sentences, with a campaign's own numbers."""

from collections.abc import Mapping

from panthan.rules.conflict.settings import ConflictRules, Rank
from panthan.rules.words import count, listed

LAYERS = ("Simple", "Turn order", "Action Points", "Movement")


def layers(r: ConflictRules) -> list[tuple[str, str]]:
    about = (
        f"Anyone acts when they like. A player character has {r.resilience} Resilience, loses it to Stress, "
        "and is out at 0.",
        "Play goes in rounds, one turn each: the aggressor first, then the sides by turns. Attack only on your own.",
        f"{r.ap} AP a round, for actions and reactions alike, at {r.cost} each. Passing is free, and keeps "
        "the rest for "
        f"reactions. At 0 a player character is Burnt Out: {r.burnt_out_ap} AP, {r.burnt_out_feet} ft, no attacks.",
        f"Move {r.stride} ft an action and {r.feet} ft a round. Out of turn, each foot costs {r.reaction_slowness}.",
    )
    return list(zip(LAYERS, about, strict=True))


def actions(r: ConflictRules, skills: Mapping[str, str]) -> list[tuple[str, str]]:
    ways = "; ".join(
        f"{one.name}, to {one.verb} ({listed((skills[k] for k in one.skills if k in skills), 'or') or 'any'})"
        for one in r.approaches
    )
    return [
        (
            "Attack",
            f"Roll your pool of d20s. Each {r.threshold} or more hits. Roll those again: the sum is the Stress.",
        ),
        (
            "Pools",
            f"Attribute + skill less wounds, divided by {r.pool_divisor} and rounded down, plus a weapon’s dice. "
            f"{ways}.",
        ),
        ("Disadvantage", "One die fewer. With a single die, roll two and keep the lower."),
        (
            "Range",
            f"Melee {r.melee} ft. Projectiles {r.projectile} ft, or {r.far_projectile} at Disadvantage; improvised "
            f"{r.improvised} or {r.far_improvised}. The other approaches reach {r.unarmed} ft.",
        ),
        ("Cover", "A shot at someone in it, or just behind it, is at Disadvantage. A wall stops everything."),
        ("Creative act", "Roll an approach’s pool, against the number of successes that the GM names."),
        ("Heal", f"Roll as for an attack, against {r.healing_threshold}. The sum comes back as Resilience."),
    ]


def reactions(r: ConflictRules) -> list[tuple[str, str]]:
    return [
        ("Dodge", f"Divides by {r.dodge_divisor} the Stress of the first hit that you suffer after your turn begins."),
        ("Take a hit", f"Move up to {r.guard_reach} ft to an ally, who is pushed back 5 ft. It spends your feet."),
        ("Opportunity", "Attack, at Disadvantage, an enemy who leaves your reach."),
        ("Collaborate", f"Add {r.helper_dice} to the pool of an ally’s action."),
    ]


def enemies(r: ConflictRules) -> list[tuple[str, str]]:
    ranks = "; ".join(f"{rank} {r.resilience_of(rank)} and {r.dice_of(rank)}d20" for rank in list(Rank)[1:])
    return [
        ("Goons", f"They have {r.goon_ap} AP and {r.goon_resilience} Resilience, and roll their pools as one."),
        (
            "Ranks",
            f"Resilience and least pool: {ranks}. Add a tenth for each point of attributes above {r.usual_attributes}. "
            f"With AP, take {r.toughness}% of it.",
        ),
        ("Thorns", "They reflect Stress at the attacker. Some enemies regain Resilience between attacks."),
    ]


def endings(r: ConflictRules) -> list[tuple[str, str]]:
    return [
        (
            "Hardcore",
            f"Burnt Out, roll a d20 each turn: {r.death_save} or more succeeds. {r.saves} successes stabilise, "
            f"{r.saves} failures kill. A 1 fails twice, Stress fails once, and a 20 restores 1.",
        ),
        (
            "The end",
            "When its enemies are at 0 or concede, a side decides their fate. If all stand down, it is win-win. "
            f"Ending at 0 leaves {count(r.wounds_at_zero, 'wound')}, and at half or less {r.wounds_at_half}.",
        ),
    ]
