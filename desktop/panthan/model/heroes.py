"""The ready-made heroes."""

import tomllib
from functools import cache

from panthan.locations import RESOURCES
from panthan.model.standard_rules import is_standard_occupation
from panthan.rules import creation
from panthan.rules.creation import Build
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Frozen, FrozenDict, Name, Sentence, Text, Value


class Hero(Value):
    name: Name
    description: Text
    build: Build
    aspects: Frozen[Sentence]
    skill_notes: Frozen[Sentence] = FrozenDict()

    def is_legal(self, rules: Ruleset) -> bool:
        return (
            is_standard_occupation(creation.occupation_of(self.build, rules))
            and self.build.ratings.keys() <= rules.rating_names.keys()
            and not creation.problems(self.build, rules)
        )


@cache
def _shipped() -> list[Hero]:
    told = tomllib.loads((RESOURCES / "people" / "heroes.toml").read_text(encoding="utf-8"))
    return [Hero.checked(**hero) for hero in told["heroes"]]


def heroes_for(rules: Ruleset) -> list[Hero]:
    return [hero for hero in _shipped() if hero.is_legal(rules)]
