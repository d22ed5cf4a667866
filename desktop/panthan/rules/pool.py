"""Who rolls what, and how many dice that comes to."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from panthan.rules.items import helping
from panthan.rules.ledger import Id
from panthan.rules.ruleset import Modifier, Ruleset
from panthan.rules.standing import Standing
from panthan.rules.values import Frozen, FrozenDict, Key, Name, Value

Mode = Literal["check", "shot", "contest", "race"]


class Roller(Value):
    #: None for a bare number of dice.
    character: Id | None = None
    #: It may be past the most that can be rolled, so that the refusal can name the number typed.
    bare: int = Field(default=4, ge=0, le=999)
    #: Whose the bare dice are.
    name: Name = ""
    attribute: Key
    skill: Key | None = None
    #: The dice of each modifier that is on.
    modifiers: Frozen[int] = FrozenDict()
    #: Of what the character holds, what does not count in this roll, by its key in `items.helping`.
    left_out: tuple[Name, ...] = ()
    #: The GM's own modifier.
    free_label: Name = ""
    free: int = Field(default=0, ge=-999, le=999)


@dataclass(frozen=True)
class Pool:
    terms: tuple[tuple[str, int], ...]

    @property
    def dice(self) -> int:
        return max(0, sum(dice for _, dice in self.terms))

    @property
    def spelt_out(self) -> str:
        """Such as "Brawn 4 + Arms 4 + weapon 1 − wounds 2"."""
        words = (f"{'−' if dice < 0 else '+'} {f'{label} {abs(dice)}'.strip()}" for label, dice in self.terms)
        return " ".join(words).removeprefix("+ ")


def rolling(key: str, rules: Ruleset) -> dict[str, str | None]:
    """The roller's fields for an attribute alone, or for a skill with its usual attribute."""
    skill = rules.skill_by_key.get(key)
    return {"attribute": skill.attribute if skill else key, "skill": skill.key if skill else None}


def usual_roller(mode: Mode, rules: Ruleset, character: str | None = None) -> Roller:
    combat = {"shot": "ranged", "contest": "melee"}.get(mode)
    key = next((skill.key for skill in rules.live_skills if skill.combat == combat), rules.attributes[0].key)
    return Roller.checked(character=character, **rolling(key, rules))


def usual_modifiers(mode: Mode, roller: Roller, rules: Ruleset) -> list[Modifier]:
    """Those that suit the roll. The GM may use any other too."""
    skill = rules.skill_by_key.get(roller.skill or "") if roller.character else None
    if mode == "shot":
        combat = "ranged"
    elif skill:
        combat = skill.combat
    else:
        # A contest of bare dice, or of the attribute that wounds weaken, is most likely a fight.
        bodily = roller.character is None or rules.attribute_by_key[roller.attribute].wounded
        combat = "melee" if mode == "contest" and bodily else ""
    suits = {"always", *((combat, "combat") if combat else ())}
    return [modifier for modifier in rules.modifiers if modifier.applies in suits]


def honor_bonus(own: int, opponents: int, rules: Ruleset) -> int:
    return max((bonus.dice for bonus in rules.rolling.honor_bonuses if own - opponents >= bonus.lead), default=0)


def pool_of(
    roller: Roller, standing: Standing | None, rules: Ruleset, *, opponents_honor: int | None = None, lost: int = 0
) -> Pool:
    attribute = rules.attribute_by_key[roller.attribute]
    base, extra = [("", roller.bare)], []
    held = helping(standing.items, roller.skill, roller.left_out) if standing and standing.items else {}
    if standing:
        base = [(rules.rating_names[key], standing.rating(key)) for key in (roller.attribute, roller.skill) if key]
        if attribute.honored and opponents_honor is not None:
            extra.append(("Honor", honor_bonus(standing.honor, opponents_honor, rules)))
        if attribute.wounded:
            extra.append(("wounds", -standing.wounds))
    # A weapon in hand is the Weapon modifier, so the two never add up.
    chosen = [(one.name.lower(), roller.modifiers.get(one.key, 0)) for one in rules.modifiers if one.key not in held]
    others = [
        *((thing.name, thing.dice) for thing in held.values()),
        *chosen,
        (roller.free_label or "other", roller.free),
        *extra,
        ("lost", -lost),
    ]
    return Pool((*base, *(term for term in others if term[1])))


def plain_pool(key: str, standing: Standing) -> Pool:
    """Of an attribute, or of a skill with its usual one: wounds and items count, and there are no modifiers."""
    return pool_of(Roller.checked(**rolling(key, standing.rules)), standing, standing.rules)
