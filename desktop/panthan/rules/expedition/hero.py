"""What a character's sheet brings to a journey, and what the journey leaves on it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from panthan.rules.expedition.settings import ExpeditionRules
from panthan.rules.expedition.state import Journey
from panthan.rules.standing import Standing

_MOST_WOUNDS = 3


class Hero(NamedTuple):
    wounds: int
    #: What the best weapon that they hold adds in combat.
    weapon: int
    #: The names of those that they are trained in, by key.
    skills: Mapping[str, str]


def hero_of(standing: Standing) -> Hero:
    """A secret weapon does not count, since players see the total."""
    weapons = [thing.dice for thing in standing.items.values() if thing.weapon and not thing.secret]
    return Hero(standing.wounds, max([0, *weapons]), {skill.key: skill.name for skill in standing.trained})


def rules_for(hero: Hero, rules: ExpeditionRules) -> ExpeditionRules:
    """Each wound takes 1 from the Willpower that they start with and from the most that they can have, down to 1."""
    most = max(1, rules.most_willpower - hero.wounds)
    return rules.but(most_willpower=most, willpower=min(rules.willpower, most, max(1, rules.willpower - hero.wounds)))


def led_by(hero: Hero, journey: Journey) -> Journey:
    return replace(journey, weapon=hero.weapon, skills=dict(hero.skills))


def wounds_taken(journey: Journey) -> int:
    """One for each fight that was lost, and one for ending with no Willpower."""
    return min(_MOST_WOUNDS, journey.defeats + (not journey.has["willpower"]))
