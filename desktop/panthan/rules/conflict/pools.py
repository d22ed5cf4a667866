"""From a character's sheet to pools of d20s, with wounds and what they hold."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from panthan.rules.conflict.settings import HEALING, ConflictRules, Rank
from panthan.rules.conflict.state import MOST_IN_A_POOL, Weapon
from panthan.rules.items import WEAPON, helping
from panthan.rules.standing import Standing


class Pool(NamedTuple):
    dice: int
    #: The weapon if one is held, or else the skill.
    name: str
    #: Such as "(Brawn 4 + Arms 4 − wounds 1) ÷ 2 + Long-sword 1".
    sum: str
    #: They are trained in it, or hold something for it.
    ready: bool


def _pool(standing: Standing, key: str, rules: ConflictRules, bonus: int) -> Pool:
    book, held = standing.rules, helping(standing.items, key)
    skill, wounds = book.skill_by_key.get(key), standing.wounds_on(key)
    ratings = " + ".join(
        f"{book.rating_names[k]} {standing.rating(k)}" for k in ([skill.attribute, key] if skill else [key])
    )
    terms = [(thing.name, thing.dice) for thing in held.values()] + ([("rank", bonus)] if bonus else [])
    dice = max(0, standing.bare_pool(key) - wounds) // rules.pool_divisor + sum(number for _, number in terms)
    words = f"({ratings}{f' − wounds {wounds}' if wounds else ''}) ÷ {rules.pool_divisor}"
    words += "".join(f" {'−' if number < 0 else '+'} {name} {abs(number)}" for name, number in terms)
    name = held[WEAPON].name if WEAPON in held else book.rating_names[key]
    return Pool(min(MOST_IN_A_POOL, max(1, dice)), name, words, bool(held or standing.rating(key)))


class Pools(NamedTuple):
    #: By approach, and for healing. That of the armed approach is the best weapon's.
    ways: dict[str, Pool]
    arms: dict[Weapon, Pool]
    weapon: Weapon

    @property
    def fields(self) -> dict[str, Any]:
        """As a combatant keeps them."""
        return {
            "pools": {key: pool.dice for key, pool in self.ways.items()},
            "arms": {key: pool.dice for key, pool in self.arms.items()},
            "shoots": bool(self.arms) and self.arms["projectile"].ready,
        }


def pools_of(standing: Standing, rules: ConflictRules, rank: Rank | None = None) -> Pools:
    """A rank adds to every attack what their best, unwounded, falls short of its least pool."""
    if rank is None:
        return _pools(standing, rules, 0)
    fit = _pools(replace(standing, wounds=0), rules, 0).ways
    return _pools(standing, rules, max(0, rules.dice_of(rank) - max(fit[one.key].dice for one in rules.approaches)))


def _pools(standing: Standing, rules: ConflictRules, bonus: int) -> Pools:
    known = standing.rules.skill_by_key

    def best(skills: Iterable[str], bonus: int = bonus) -> Pool:
        # With other skills altogether, it comes down to the better attribute.
        keys = [key for key in skills if key in known] or list(standing.rules.attribute_by_key)
        return max((_pool(standing, key, rules, bonus) for key in keys), key=lambda pool: (pool.dice, pool.ready))

    ways = {one.key: best(one.skills) for one in rules.approaches} | {HEALING: best(rules.healing_skills, 0)}
    if not (armed := rules.armed):
        return Pools(ways, {}, "melee")
    skills = [known[key] for key in armed.skills if key in known]
    ranged, close = ([one.key for one in skills if (one.combat == "ranged") == far] for far in (True, False))
    thrown = _pool(standing, skills[0].attribute, rules, bonus) if skills else best(())
    arms: dict[Weapon, Pool] = {
        "melee": best(close) if close else thrown,
        "projectile": best(ranged) if ranged else thrown._replace(ready=False),
        "improvised": thrown,
    }
    shot = arms["projectile"]
    weapon: Weapon = "projectile" if shot.ready and shot.dice > arms["melee"].dice else "melee"
    return Pools(ways | {armed.key: arms[weapon]}, arms, weapon)
