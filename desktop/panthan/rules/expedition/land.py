"""The country that a journey crosses. It changes the picture and the diary, and no number."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from panthan.rules.expedition.state import Journey


class Land(NamedTuple):
    #: Its drawing in resources/art/lands.
    key: str
    name: str
    crossing: str


_LANDS = (
    Land("moss", "The dead sea bottom", "over ochre moss"),
    Land("shore", "The old shore", "past the quays of a dead shore"),
    Land("hills", "The broken hills", "through broken hills"),
    Land("salt", "The salt pan", "across the salt"),
    Land("canal", "The dry canal", "beside a dry canal"),
    Land("forest", "The stone forest", "among trees of stone"),
)
_CROSSED = 4


@lru_cache(maxsize=8)
def lands_of(plot: int) -> tuple[Land, ...]:
    """From the start to the goal, in equal shares of the way."""
    chance = Random(f"land {plot}")
    return tuple(sorted(_LANDS, key=lambda _: chance.random())[:_CROSSED])


def underfoot(journey: Journey) -> Land:
    return lands_of(journey.plot)[min(_CROSSED - 1, journey.haads * _CROSSED // journey.length)]
