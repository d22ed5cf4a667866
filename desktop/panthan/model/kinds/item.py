"""An item: a thing with at most one holder."""

from typing import Literal

from panthan.model.kind import Details, Kind
from panthan.rules.items import ItemDice, Quantity, Skills
from panthan.rules.ledger import Id

#: As a holder, in place of an id.
PARTY = "party"


class Item(Details):
    # The holder may be a secret, so only a reader tells who it is.
    SHOWN = ("quantity", "weapon", "dice", "skills")

    quantity: Quantity = 1
    weapon: bool = False
    dice: ItemDice = 0
    skills: Skills = ()
    #: A character, a place, the party or nobody.
    holder: Id | Literal["party", ""] = ""

    @property
    def state(self) -> str:
        return "" if self.quantity == 1 else f"× {self.quantity:,}"

    @property
    def facts(self) -> list[str]:
        return [self.state]

    @property
    def text_fields(self) -> dict[str, str]:
        return {}


KIND = Kind(
    key="item",
    noun="item",
    plural="items",
    rank=42,
    icon="item",
    hint="What the players know of it.",
    details=Item,
    also_called=("treasure", "loot", "artifact", "artefact"),
)
