"""The numbers of a build, in words that a newcomer can use."""

from fractions import Fraction

from panthan.rules import odds
from panthan.rules.creation import Counter
from panthan.rules.dice import MOST_DICE
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import count, listed, percent

_HOW_OFTEN = {
    Fraction(1, 40): "hardly ever",
    Fraction(1, 10): "one time in ten",
    Fraction(1, 8): "one time in eight",
    Fraction(1, 6): "one time in six",
    Fraction(1, 5): "one time in five",
    Fraction(1, 4): "one time in four",
    Fraction(1, 3): "one time in three",
    Fraction(2, 5): "two times in five",
    Fraction(1, 2): "half the time",
    Fraction(3, 5): "three times in five",
    Fraction(2, 3): "two times in three",
    Fraction(3, 4): "three times in four",
    Fraction(4, 5): "four times in five",
    Fraction(5, 6): "five times in six",
    Fraction(9, 10): "nine times in ten",
    Fraction(39, 40): "nearly always",
}


def how_good(dice: int, rules: Ruleset) -> str:
    """Such as "5 dice: Normal half the time"."""
    needed = rules.rolling.usual_difficulty
    name = next((step.name for step in rules.rolling.difficulties if step.at == needed), f"Difficulty {needed}")
    chance = odds.success(min(dice, MOST_DICE), needed, rules)
    often = _HOW_OFTEN[min(_HOW_OFTEN, key=lambda share: abs(share - chance))] if chance else "is out of reach"
    return f"{count(dice, 'die', 'dice')}: {name} {often}"


def chances(dice: int, rules: Ruleset) -> str:
    """At the usual difficulty and its neighbours, such as "Easy 81% · Normal 50% · Difficult 19%"."""
    rolling = rules.rolling
    near = sorted(rolling.difficulties, key=lambda step: abs(step.at - rolling.usual_difficulty))[:3]
    steps = sorted(near, key=lambda step: step.at)
    return " · ".join(f"{step.name} {percent(odds.success(min(dice, MOST_DICE), step.at, rules))}" for step in steps)


def counter_words(counter: Counter) -> str:
    """Such as "3 skill points left"."""
    gap = counter.budget - counter.spent
    if gap == 0:
        return count(counter.budget, counter.noun)
    return f"{count(gap, counter.noun)} {counter.wanting}" if gap > 0 else f"{count(-gap, counter.noun)} too many"


def budget_words(rules: Ruleset) -> str:
    budget, attributes = rules.creation, listed(attribute.name for attribute in rules.attributes)
    return (
        f"Choose an occupation. Spend {count(budget.attribute_points, 'point')} on {attributes}, and "
        f"{budget.skill_points} on exactly {count(budget.skills, 'skill')}. "
        f"You roll attribute plus skill in dice, and each that shows {rules.rolling.succeeds_on} or more succeeds."
    )
