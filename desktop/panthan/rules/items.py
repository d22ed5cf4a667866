"""Things that are carried, and the dice that they add."""

from collections.abc import Collection, Mapping
from typing import Annotated

from pydantic import Field

from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Key, Name, Text, Value
from panthan.rules.words import listed, plainly, signed

#: The key of the modifier that a held weapon takes the place of.
WEAPON = "weapon"
MOST_HELD, MOST_OF_ONE, MOST_MONEY, MOST_ITEM_DICE = 200, 999_999, 1_000_000_000, 10

Quantity = Annotated[int, Field(ge=1, le=MOST_OF_ONE)]
Money = Annotated[int, Field(ge=0, le=MOST_MONEY)]
ItemDice = Annotated[int, Field(ge=-MOST_ITEM_DICE, le=MOST_ITEM_DICE)]
Skills = Annotated[tuple[Key, ...], Field(max_length=200)]


class Thing(Value):
    """An item, whoever holds it."""

    name: Name
    text: Text = ""
    quantity: Quantity = 1
    weapon: bool = False
    #: Added to rolls of `skills`.
    dice: ItemDice = 0
    skills: Skills = ()
    gm_notes: Text = ""
    secret: bool = False

    @property
    def called(self) -> str:
        return self.name if self.quantity == 1 else f"{self.name} × {self.quantity:,}"

    @property
    def ordinary(self) -> bool:
        """Whether it adds no more to a roll than any normal weapon does."""
        return not self.skills or self.dice <= (1 if self.weapon else 0)

    @property
    def public(self) -> tuple[str, str, int, bool, int, tuple[str, ...]]:
        """All but its secret side, as plain values."""
        return self.name, self.text, self.quantity, self.weapon, self.dice, self.skills

    def is_like(self, other: "Thing") -> bool:
        return self.name == other.name and self.but(quantity=other.quantity) == other

    def bonus(self, rules: Ruleset) -> str:
        """Such as "+1 Arms", or nothing."""
        names = [rules.skill_by_key[key].name for key in self.skills if key in rules.skill_by_key]
        return f"{signed(self.dice)} {listed(names)}" if self.dice and names else ""

    def label(self, rules: Ruleset) -> str:
        """Such as "Dagger × 2 (+1 Arms)"."""
        return f"{self.called} ({bonus})" if (bonus := self.bonus(rules)) else self.called


def in_order(things: Mapping[str, Thing]) -> dict[str, Thing]:
    """Weapons first, and then by name."""
    return dict(sorted(things.items(), key=lambda pair: (not pair[1].weapon, plainly(pair[1].name), pair[0])))


def helping(things: Mapping[str, Thing], skill: str | None, left_out: Collection[str] = ()) -> dict[str, Thing]:
    """Those that count in a roll of `skill`: the best weapon, as WEAPON, and all else by its id."""
    suited = in_order({key: thing for key, thing in things.items() if thing.dice and skill in thing.skills})
    weapons = [thing for thing in suited.values() if thing.weapon]
    best = {WEAPON: max(weapons, key=lambda thing: thing.dice)} if weapons else {}
    counting = best | {key: thing for key, thing in suited.items() if not thing.weapon}
    return {key: thing for key, thing in counting.items() if key not in left_out}
