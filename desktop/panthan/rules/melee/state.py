"""A melee as it is stored. As in a contest, a round stays open after its dice fall, so that a fighter can bank."""

from enum import StrEnum
from functools import cached_property

from pydantic import Field

from panthan.rules.dice import Roll
from panthan.rules.ledger import Id
from panthan.rules.melee.clash import Action, Intent
from panthan.rules.melee.pairing import Pair
from panthan.rules.pool import Roller
from panthan.rules.values import Key, Name, Value

MOST_A_SIDE = 30
#: With those who have fallen or gone.
MOST_FIGHTERS = 99


class Out(StrEnum):
    BEATEN = "beaten"
    KILLED = "killed"
    SENSELESS = "senseless"
    FLED = "fled"
    YIELDED = "yielded"

    @property
    def fallen(self) -> bool:
        return self not in (Out.FLED, Out.YIELDED)


class Fighter(Value):
    id: int = 0
    foe: bool = True
    #: What they fight with.
    roller: Roller
    #: Of one who has no sheet: what several are called, and their dice to flee and to shoot.
    plural: Name = ""
    fleeing: int | None = None
    shooting: int | None = None
    #: What they do in the next round, and in each after it.
    intent: Intent | None = None
    #: Dice lost in settled rounds.
    lost: int = 0
    out: Out | None = None
    banked: int = 0
    has_banked: bool = False
    has_rolled: bool = False
    #: A skill for each complete success whose improvement roll is still to be made.
    owed: tuple[Key, ...] = ()

    @property
    def action(self) -> Action:
        return self.intent.action if self.intent else Action.FIGHT


class Turn(Value):
    """One fighter's part in the open round."""

    fighter: int
    #: The dice that kept them standing when it began.
    dice: int
    intent: Intent | None = None
    #: None for one who stood back, or fled with nobody to stop them.
    roll: Roll | None = None
    banking: int = 0
    #: A Special Effect has given back what they lost.
    saved: bool = False


class Melee(Value):
    fighters: tuple[Fighter, ...] = Field(default=(), max_length=MOST_FIGHTERS)
    #: For the next round. Those who are left over pair off by default.
    pairs: tuple[Pair, ...] = ()
    #: Those whose engagement the GM has arranged since the last round.
    placed: tuple[int, ...] = ()
    #: How many rounds have been rolled.
    round: int = 0
    #: The open round: its pairs, its turns and its line of the log.
    fought: tuple[Pair, ...] = ()
    turns: tuple[Turn, ...] = ()
    entry: Id | None = None
    #: The mark of the prepared fight that it began as.
    prepared: str = ""

    @cached_property
    def by_id(self) -> dict[int, Fighter]:
        return {fighter.id: fighter for fighter in self.fighters}

    @cached_property
    def turn_of(self) -> dict[int, Turn]:
        return {turn.fighter: turn for turn in self.turns}

    @cached_property
    def foes(self) -> frozenset[int]:
        return frozenset(fighter.id for fighter in self.fighters if fighter.foe)

    def standing(self, *, foe: bool) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.foe == foe and not fighter.out]

    @property
    def has_both_sides(self) -> bool:
        return 0 < len(self.foes) < len(self.fighters)

    @property
    def is_over(self) -> bool:
        """Of a settled state."""
        return self.has_both_sides and not (self.standing(foe=False) and self.standing(foe=True))

    def with_fighter(self, key: int, **changes: object) -> "Melee":
        return self.but(fighters=[one.but(**changes) if one.id == key else one for one in self.fighters])

    def with_turn(self, key: int, **changes: object) -> "Melee":
        return self.but(turns=[turn.but(**changes) if turn.fighter == key else turn for turn in self.turns])
