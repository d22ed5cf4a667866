"""The rules in brief, in words made from a campaign's own numbers. Sheets and pages both quote these."""

from collections.abc import Sequence

from panthan.rules.dice import dice_words
from panthan.rules.items import WEAPON
from panthan.rules.melee.terms import Terms
from panthan.rules.ruleset import Ruleset, Step
from panthan.rules.words import count, listed, signed


def rolling(rules: Ruleset) -> str:
    faces = listed(map(str, range(rules.rolling.succeeds_on, 7)), "or")
    bonus = rules.rolling.complete_bonus
    complete = f" If every die succeeds, it is a complete success: add {bonus} more." if bonus else ""
    return f"Roll attribute + skill in d6. Each {faces} is a success.{complete}"


def reading_dice(rules: Ruleset) -> list[str]:
    faces, bonus = listed(map(str, range(rules.rolling.succeeds_on, 7)), "or"), rules.rolling.complete_bonus
    return [f"Each {faces} is a success.", *[f"If every die succeeds, add {bonus} more."] * bool(bonus)]


def improvement(rules: Ruleset) -> str:
    return (
        "After a complete success with a trained skill, roll the skill’s dice alone. "
        f"If all of them succeed, it rises by 1, up to {rules.caps.player}."
    )


def contests(rules: Ruleset) -> str:
    counted = "count now and again" if rules.rolling.banked_count_twice else "leave this round and count"
    return (
        "Both sides roll, and more successes wins. To the finish, the loser of a round loses dice by the margin, "
        f"and is beaten at 0. Each side may bank successes once: they {counted} in the next round."
    )


def contests_in_brief() -> str:
    return "More successes wins. Once in a contest you may bank successes for the next round."


def melee(terms: Terms) -> list[tuple[str, str]]:
    _, outnumbering, shot = terms.numbers
    fleeing = terms.rules.rating_names.get(terms.melee.fleeing, "the attribute alone")
    several = f" Each of several against one rolls {dice_words(outnumbering)} more." if outnumbering else ""
    return [
        ("Melee", f"Fighters pair off, and each pairing’s loser loses dice by the margin.{several}"),
        ("Shooting in a melee", f"If not engaged. A hit costs {dice_words(shot)}, and 1 for each success to spare."),
        ("Fleeing", f"Roll {fleeing} in place of the attack, less dice lost. If no foe beats it, they are away."),
        ("Yielding", "They are out of the fight, and not beaten."),
    ]


def ladder(steps: Sequence[Step]) -> list[tuple[str, str]]:
    """Successes needed and their names. The last rung is open-ended."""
    ordered = sorted(steps, key=lambda step: step.at)
    return [(f"{step.at} or more" if step is ordered[-1] else str(step.at), step.name) for step in ordered]


def advancement(rules: Ruleset) -> str:
    plan = rules.advancement
    attribute = f"Every {plan.attribute_at:,}" if plan.attribute_repeats else f"Reaching {plan.attribute_at:,}"
    return f"Every {plan.skill_every:,} Honor earns +1 to a skill. {attribute} earns +1 to an attribute."


def wounds(rules: Ruleset) -> str:
    hurt = [attribute.name for attribute in rules.attributes if attribute.wounded]
    return f"Each wound takes a die off {listed(hurt)} rolls." if hurt else ""


def creation(rules: Ruleset) -> list[str]:
    budget, attributes = rules.creation, listed(attribute.name for attribute in rules.attributes)
    return [
        "Choose an occupation. It fixes your people, and some of your skills.",
        f"Put {count(budget.attribute_points, 'point')} on {attributes}, at least 1 on each.",
        f"Put {count(budget.skill_points, 'point')} on exactly {count(budget.skills, 'skill')}, "
        "among them those that the occupation requires.",
        f"A skill’s dice are its attribute plus its rating. No rating passes {rules.caps.player}. "
        f"You start with {budget.starting_honor:,} Honor.",
    ]


def modifiers(rules: Ruleset) -> list[tuple[str, str]]:
    """Dice, and what gives them."""
    where = {"melee": " (melee)", "ranged": " (ranged)"}
    honored = listed((attribute.name for attribute in rules.attributes if attribute.honored), "or")
    bonuses = rules.rolling.honor_bonuses if honored else ()
    return [
        *((listed(map(signed, m.dice), "or"), m.meaning + where.get(m.applies, "")) for m in rules.modifiers),
        *((signed(bonus.dice), f"{honored}, with {bonus.lead:,} more Honor") for bonus in bonuses),
    ]


def extra_dice(rules: Ruleset) -> list[tuple[str, str]]:
    """The modifiers by name alone, those with the same dice together. A sheet counts the weapon in already."""
    alike: dict[tuple[int, ...], list[str]] = {}
    for modifier in rules.modifiers:
        if modifier.key != WEAPON:
            alike.setdefault(modifier.dice, []).append(modifier.name.lower())
    hurt = listed(attribute.name for attribute in rules.attributes if attribute.wounded)
    wounded = [(signed(-1), f"a wound, on {hurt} rolls")] if hurt else []
    return [*((listed(map(signed, dice), "or"), ", ".join(names)) for dice, names in alike.items()), *wounded]
