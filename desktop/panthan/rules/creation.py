"""The starting build, and what is still to do before it is legal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator

from panthan.rules.ruleset import Occupation, Ruleset
from panthan.rules.values import Frozen, FrozenDict, Key, Name, Rating, Value
from panthan.rules.words import count, listed, with_article


def _trained_only(ratings: Mapping[str, int]) -> Mapping[str, int]:
    return FrozenDict(sorted(item for item in ratings.items() if item[1]))


class Build(Value):
    occupation: Key | None = None
    #: Which of the occupation's titles was chosen.
    title: Name = ""
    #: Attributes and skills by key. An untrained skill is left out.
    ratings: Annotated[Frozen[Rating], AfterValidator(_trained_only)] = FrozenDict()

    def rated(self, key: str, rating: int) -> "Build":
        return self.but(ratings={**self.ratings, key: rating})


@dataclass(frozen=True)
class Counter:
    label: str
    spent: int
    budget: int
    #: What is said of those not yet spent.
    wanting: str = "left"

    @property
    def noun(self) -> str:
        return self.label.lower().removesuffix("s")


@dataclass(frozen=True)
class Fix:
    """One click that settles a problem. `subject` is a rating's key, or for "reassign" a ledger line's id."""

    label: str
    step: Literal["name", "occupation", "attributes", "skills", "points", "add", "fit", "reassign"]
    subject: str = ""


@dataclass(frozen=True)
class Problem:
    #: As the builder's to-do list puts it.
    task: str
    fixes: tuple[Fix, ...] = ()
    #: Why, for someone who has no counters in front of them.
    cause: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.cause} {self.task}".strip()


def blank_build(rules: Ruleset) -> Build:
    return Build(ratings={attribute.key: 1 for attribute in rules.attributes})


def occupation_of(build: Build, rules: Ruleset) -> Occupation | None:
    return rules.occupation_by_key.get(build.occupation or "")


def title_of(build: Build, rules: Ruleset) -> str:
    occupation = occupation_of(build, rules)
    if occupation is None:
        return ""
    return build.title if build.title in occupation.titles else occupation.titles[0]


def skills_of(build: Build, rules: Ruleset) -> dict[str, int]:
    return {key: rating for key, rating in build.ratings.items() if key in rules.skill_by_key}


def counters(build: Build, rules: Ruleset) -> tuple[Counter, Counter, Counter]:
    skills, budget = skills_of(build, rules), rules.creation
    on_attributes = sum(build.ratings.get(attribute.key, 0) for attribute in rules.attributes)
    return (
        Counter("Attribute points", on_attributes, budget.attribute_points),
        Counter("Skill points", sum(skills.values()), budget.skill_points),
        Counter("Skills", len(skills), budget.skills, "to choose"),
    )


def required_skills(build: Build, rules: Ruleset) -> list[tuple[str, ...]]:
    occupation = occupation_of(build, rules)
    return rules.required_by(occupation) if occupation else []


def requirement_words(occupation: Occupation, rules: Ruleset) -> str:
    """Such as "Arms and Piloting", or "Courtesy, and Dexterity or Agility"."""
    groups = rules.required_by(occupation)
    words = [listed((rules.rating_names[key] for key in group), "or") for group in groups]
    if not words:
        return "no particular skill"
    return ", and ".join(words) if any(len(group) > 1 for group in groups) else listed(words)


def problems(build: Build, rules: Ruleset, *, npc: bool = False) -> list[Problem]:
    """All that keeps `build` from being legal. An NPC is bound only by the range of a rating."""
    found = list(_out_of_range(build, rules, npc))
    return found if npc else [*_of_occupation(build, rules), *found, *_of_budget(build, rules)]


def _out_of_range(build: Build, rules: Ruleset, npc: bool) -> Iterator[Problem]:
    for key, name in rules.rating_names.items():
        rating = build.ratings.get(key, 0)
        if rating > rules.cap(npc):
            yield Problem(f"{name} is {rating}, past the cap of {rules.cap(npc)}.", (Fix("Lower it", "fit", key),))
        elif rating < rules.floor(key):
            yield Problem(f"{name} must be at least 1.", (Fix("Raise it", "add", key),))
        elif rating and not npc and key in rules.skill_by_key and rules.skill_by_key[key].retired:
            yield Problem(f"{name} is not played in this campaign.", (Fix("Drop it", "fit", key),))


def _of_occupation(build: Build, rules: Ruleset) -> Iterator[Problem]:
    occupation, title = occupation_of(build, rules), title_of(build, rules)
    if occupation is None or occupation.retired:
        cause = f"{title} is not played in this campaign." if occupation else ""
        yield Problem("Choose an occupation.", (Fix("At random", "occupation"),), cause)
        return
    for group in rules.required_by(occupation):
        if not any(key in build.ratings for key in group):
            names = [rules.rating_names[key] for key in group]
            labels = [f"Add {name}" for name in names] if len(group) > 1 else ["Add it"]
            fixes = tuple(Fix(label, "add", key) for label, key in zip(labels, group, strict=True))
            yield Problem(f"{with_article(title)} needs {listed(names, 'or')}.", fixes)


def _of_budget(build: Build, rules: Ruleset) -> Iterator[Problem]:
    attributes, points, skills = counters(build, rules)
    wordings: tuple[tuple[Counter, Literal["attributes", "skills", "points"], str, str], ...] = (
        (attributes, "attributes", "Spend", "Take back"),
        (skills, "skills", "Choose", "Drop"),
        (points, "points", "Spend", "Take back"),
    )
    for counter, step, more, fewer in wordings:
        noun, gap = counter.noun, counter.budget - counter.spent
        to_choose = skills.budget - skills.spent
        task = f"{more} {count(gap, f'more {noun}')}." if gap > 0 else f"{fewer} {count(-gap, noun)}."
        if counter is points and to_choose > max(gap, 0):
            gap -= to_choose
            task = f"{fewer} {count(-gap, noun)}, to leave 1 for each skill still to choose."
        if gap:
            cause = f"The build has {count(counter.spent, noun)}, and needs exactly {counter.budget}."
            yield Problem(task, (Fix("At random" if gap > 0 else "Trim", step),), cause)
