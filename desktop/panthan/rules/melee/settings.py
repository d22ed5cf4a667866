"""The melee's part of the rules."""

from enum import StrEnum

from pydantic import Field

from panthan.rules.values import Frozen, Key, Value


class Blow(StrEnum):
    """What a Special Effect does in a fight."""

    KILL = "kill"
    SENSELESS = "senseless"
    TERRIFY = "terrify"
    ESCAPE = "escape"
    SAVE = "save"


class MeleeRules(Value):
    numbers: Key
    weapon: Key
    armed: tuple[Key, ...] = Field(max_length=200)
    fleeing: Key
    shot: int = Field(ge=0, le=20)
    #: By the key of a Special Effect.
    effects: Frozen[Blow]
