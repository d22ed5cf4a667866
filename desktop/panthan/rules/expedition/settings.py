"""Every number of the Expedition. Those with a title are our rulings, and a form shows them."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field

from panthan.rules.values import Value

Stock = Literal["followers", "food", "shells", "willpower", "morale", "luck", "info", "jezails", "hostility"]
STOCKS: tuple[Stock, ...] = get_args(Stock)
D8 = 8
HEAT, ATTACK = 7, 8
Some = Annotated[int, Field(ge=0, le=99)]
One = Annotated[int, Field(ge=1, le=99)]


class ExpeditionRules(Value):
    length: int = Field(ge=1, le=2000, title="Haads to cross")
    days: int = Field(ge=1, le=500, title="Days to do it in")
    dice: int = Field(ge=3, le=12, title="Dice in a turn")
    followers: Some = Field(title="Followers at the start")
    food: Some = Field(title="Food at the start")
    shells: Some = Field(title="Shells at the start")
    willpower: Some = Field(title="Willpower at the start")
    morale: Some = Field(title="Morale at the start")
    luck: Some = Field(title="Luck at the start")
    most_followers: One = Field(title="Most followers")
    most_food: One = Field(title="Most Food")
    most_morale: One = Field(title="Most Morale")
    most_luck: int = Field(ge=1, le=20, title="Most Luck")
    info_needed: One = Field(title="Info that names the saboteur")
    per_shell: One = Field(title="3s for a Shell")
    per_food: One = Field(title="4s for 1 Food")
    per_info: One = Field(title="5s for 1 Info")
    per_luck: One = Field(title="6s for 1 Luck")
    heat_morale: One = Field(title="Heat that costs Morale")
    heat_food: One = Field(title="Heat that costs Food")
    heat_follower: One = Field(title="Heat that costs a follower")
    food_spoilt: Some = Field(title="Food lost to heat")
    meal_every: One = Field(title="Days between meals")
    mouths: One = Field(title="People fed by 1 Food")
    per_hiding: One = Field(title="8s for each day and Luck of hiding")
    jezail_price: One = Field(title="Shells for a jezail")
    event_every: int = Field(ge=1, le=2000, title="Haads between events")
    hostility_resets: bool = Field(title="Hostility resets after an encounter")
    luck_for_willpower: bool = Field(title="2 Luck can pay for 1 Willpower")
    optional_events: bool = Field(title="The Anderson Gang rides")
    hostility: Some
    most_hostility: One
    most_willpower: int = Field(ge=1, le=20)
    fewest_rerolled: One
    victory_morale: Some

    @cached_property
    def caps(self) -> dict[str, int]:
        return {stock: getattr(self, f"most_{stock}", 99) for stock in STOCKS}
