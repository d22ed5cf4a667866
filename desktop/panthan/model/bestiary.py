"""The beasts and stock foes as shipped."""

import tomllib
from functools import cache

from panthan.locations import RESOURCES
from panthan.rules.creation import Build, blank_build
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Frozen, Key, Name, Rating, Text, Value


class Stock(Value):
    name: Name
    tag: Name
    occupation: Key | None = None
    honor: int = 0
    ratings: Frozen[Rating]
    description: Text

    def build(self, rules: Ruleset) -> Build:
        """Without whatever a campaign's own rules lack."""
        known = {key: min(rating, rules.caps.npc) for key, rating in self.ratings.items() if key in rules.rating_names}
        occupation = self.occupation if self.occupation in rules.occupation_by_key else None
        return Build(occupation=occupation, ratings={**blank_build(rules).ratings, **known})


@cache
def bestiary() -> tuple[Stock, ...]:
    document = tomllib.loads((RESOURCES / "rules" / "bestiary.toml").read_text(encoding="utf-8"))
    return tuple(Stock.checked(**entry) for entry in document["stock"])
