"""The ways in which a character can attack, each with its dice."""

from collections.abc import Iterator
from typing import NamedTuple

from panthan.rules.items import WEAPON, helping, in_order
from panthan.rules.standing import Standing


class Attack(NamedTuple):
    name: str
    #: Such as "Arms + 1".
    rolled: str
    #: Before wounds.
    dice: int


def attacks(standing: Standing) -> list[Attack]:
    """One for each weapon held, one for each fighting skill that is trained but has no weapon, and bare hands."""
    rules = standing.rules
    # The rules list the skill of armed melee first. A second is for fists.
    fists = [skill.key for skill in rules.live_skills if skill.combat == "melee"][1:2]
    held = sorted(_with_weapons(standing), key=lambda attack: -attack.dice)
    armed = {key for thing in standing.items.values() if thing.weapon for key in thing.skills}
    usual = next((modifier.dice[0] for modifier in rules.modifiers if modifier.key == WEAPON), 0)
    any_weapon = [
        _attack(standing, "In melee, armed" if skill.combat == "melee" else "Shooting", skill.key, usual)
        for skill in standing.trained
        if skill.combat and skill.key not in {*armed, *fists}
    ]
    bodily = [attribute.key for attribute in rules.attributes if attribute.wounded]
    return [*held, *any_weapon, *(_attack(standing, "Bare hands", key, 0) for key in (fists or bodily)[:1])]


def _with_weapons(standing: Standing) -> Iterator[Attack]:
    for thing in in_order(standing.items).values():
        if thing.weapon and (skills := [key for key in thing.skills if key in standing.rules.skill_by_key]):
            best = max(skills, key=standing.bare_pool)
            yield _attack(standing, thing.called + ", secret" * thing.secret, best, thing.dice)


def _attack(standing: Standing, name: str, key: str, weapon: int) -> Attack:
    rules = standing.rules
    extra = weapon + sum(thing.dice for kept, thing in helping(standing.items, key).items() if kept != WEAPON)
    untrained = key in rules.skill_by_key and not standing.rating(key)
    rolled = rules.rating_names[rules.skill_by_key[key].attribute if untrained else key]
    more = f" {'−' if extra < 0 else '+'} {abs(extra)}" if extra else ""
    return Attack(name, rolled + more, max(0, standing.bare_pool(key) + extra))
