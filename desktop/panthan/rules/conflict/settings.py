"""Every number of the Conflict. The titles are what a form shows."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field

from panthan.rules.values import Frozen, Key, Name, Value

Face = Annotated[int, Field(ge=1, le=20)]
Few = Annotated[int, Field(ge=1, le=20)]
Resilience = Annotated[int, Field(ge=1, le=100_000)]
Feet = Annotated[int, Field(ge=0, le=1000)]
Wounds = Annotated[int, Field(ge=0, le=20)]
HEALING = "healing"


class Rank(StrEnum):
    GOON = "goon"
    SOLDIER = "soldier"
    CHAMPION = "champion"
    BOSS = "boss"


def _usually(usual: int, title: str) -> Any:
    """Left out of a file while it is as usual, so that rules from before it keep their digest."""
    return Field(default=usual, title=title, exclude_if=lambda number: number == usual)


class Approach(Value):
    key: Key
    name: Name
    #: What one does: "strike".
    verb: Name
    #: The best of these gives the pool. One that the rules lack is passed over.
    skills: tuple[Key, ...] = Field(max_length=200)
    #: It is made with a weapon, whose range it has.
    armed: bool = False
    threshold: Face | None = None


class ConflictRules(Value):
    resilience: Resilience = Field(title="Resilience of a player character")
    goon_resilience: Resilience = Field(title="Resilience of a Goon")
    soldier_resilience: Resilience = _usually(36, "Resilience of a soldier")
    npc_resilience: Resilience = Field(title="Resilience of a champion")
    boss_resilience: Resilience = _usually(400, "Resilience of a boss")
    usual_attributes: Few = _usually(5, "Those are for attributes that add up to")
    toughness: Annotated[int, Field(ge=10, le=1000)] = _usually(150, "With AP they have, in %")
    soldier_dice: Few = _usually(3, "Least pool of a soldier")
    champion_dice: Few = _usually(4, "Least pool of a champion")
    boss_dice: Few = _usually(5, "Least pool of a boss")
    wounds_at_zero: Wounds = _usually(2, "Wounds for ending at 0")
    wounds_at_half: Wounds = _usually(1, "Wounds for ending at half or less")
    ap: Few = Field(title="AP a round")
    goon_ap: Few = Field(title="AP of a Goon")
    burnt_out_ap: Few = Field(title="AP when Burnt Out")
    cost: Few = Field(title="AP for an action or a reaction")
    threshold: Face = Field(title="Threshold to hit")
    healing_threshold: Face = Field(title="Threshold to heal")
    pool_divisor: Few = Field(title="A pool is attribute + skill, divided by")
    quick_pool: Few = Field(title="Least pool of a Goon")
    helper_dice: Few = Field(title="Dice from each collaborator")
    dodge_divisor: Few = Field(title="A dodge divides Stress by")
    stride: Feet = Field(title="Feet in one move")
    feet: Feet = Field(title="Feet in a round")
    burnt_out_feet: Feet = Field(title="Feet when Burnt Out")
    reaction_slowness: Few = Field(title="Out of turn, each foot costs")
    guard_reach: Feet = Field(title="Feet within which one can take a hit")
    healing_reach: Feet = Field(title="Reach of healing")
    melee: Feet = Field(title="Reach of melee")
    projectile: Feet = Field(title="Range of a projectile weapon")
    far_projectile: Feet = Field(title="The same, at Disadvantage")
    improvised: Feet = Field(title="Range of an improvised projectile")
    far_improvised: Feet = Field(title="That one, at Disadvantage")
    unarmed: Feet = Field(title="Range of the other approaches")
    death_save: Face = Field(title="A death save succeeds on")
    saves: Few = Field(title="Saves that stabilise, or failures that kill")
    approaches: tuple[Approach, ...] = Field(min_length=1, max_length=6)
    healing_skills: tuple[Key, ...] = Field(max_length=200)
    #: By the key of a Special Effect, what it does here.
    effects: Frozen[Literal["kill", "senseless", "save"]]

    @property
    def armed(self) -> Approach | None:
        return next((one for one in self.approaches if one.armed), None)

    def resilience_of(self, rank: Rank) -> int:
        each = self.goon_resilience, self.soldier_resilience, self.npc_resilience, self.boss_resilience
        return dict(zip(Rank, each, strict=True))[rank]

    def dice_of(self, rank: Rank) -> int:
        return dict(zip(Rank, (self.quick_pool, self.soldier_dice, self.champion_dice, self.boss_dice), strict=True))[
            rank
        ]

    def approach(self, key: str) -> Approach | None:
        return next((one for one in self.approaches if one.key == key), None)
