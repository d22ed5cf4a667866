"""The beasts and stock foes as shipped."""

import tomllib
from functools import cache
from typing import NamedTuple

from panthan.locations import RESOURCES
from panthan.rules.creation import Build, blank_build, title_of
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing, best_pools, replay
from panthan.rules.values import Frozen, Key, Name, Rating, Text, Value


class Stock(Value):
    name: Name
    tag: Name
    occupation: Key | None = None
    honor: int = 0
    ratings: Frozen[Rating]
    description: Text

    @property
    def colour(self) -> int:
        return len(self.name)

    def build(self, rules: Ruleset) -> Build:
        """Without whatever a campaign's own rules lack."""
        known = {key: min(rating, rules.caps.npc) for key, rating in self.ratings.items() if key in rules.rating_names}
        occupation = self.occupation if self.occupation in rules.occupation_by_key else None
        return Build(occupation=occupation, ratings={**blank_build(rules).ratings, **known})


class Preview(NamedTuple):
    """What there is to say of a beast or a stock foe before it is in the cast."""

    name: str
    #: Such as "Warrior · 100 Honor".
    about: str
    description: str
    standing: Standing

    @property
    def pools(self) -> list[tuple[str, int]]:
        """Each rating's key and dice: the skills, best first, and then the attributes."""
        return best_pools(self.standing)

    @property
    def pool_words(self) -> str:
        return " · ".join(f"{self.standing.rules.rating_names[key]} {dice}d" for key, dice in self.pools)


def preview_of(stock: Stock, rules: Ruleset) -> Preview:
    build = stock.build(rules)
    about = (title_of(build, rules) or stock.tag.capitalize(), f"{stock.honor:,} Honor" if stock.honor else "")
    return Preview(stock.name, " · ".join(filter(None, about)), stock.description, replay(build, (), rules))


@cache
def bestiary() -> tuple[Stock, ...]:
    document = tomllib.loads((RESOURCES / "rules" / "bestiary.toml").read_text(encoding="utf-8"))
    return tuple(Stock.checked(**entry) for entry in document["stock"])
