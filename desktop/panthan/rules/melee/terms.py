"""The terms of a fight: a ruleset and its melee's rulings, taken together."""

from typing import NamedTuple

from panthan.rules import odds
from panthan.rules.melee.settings import MeleeRules
from panthan.rules.ruleset import Modifier, Ruleset


class Numbers(NamedTuple):
    """All of the rules that the odds depend on."""

    die: odds.Die
    #: The dice that each of several gets against one.
    outnumbering: int
    shot: int


class Terms(NamedTuple):
    rules: Ruleset
    melee: MeleeRules

    def modifier(self, key: str) -> Modifier | None:
        return next((one for one in self.rules.modifiers if one.key == key), None)

    @property
    def numbers(self) -> Numbers:
        outnumbering = self.modifier(self.melee.numbers)
        return Numbers(odds.die_of(self.rules), max(0, outnumbering.dice[0]) if outnumbering else 0, self.melee.shot)
