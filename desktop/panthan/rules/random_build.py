"""Completing a build at random. What was chosen already stays, unless it leaves no legal way on."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from panthan.rules.creation import Build, Fix, occupation_of, required_skills, skills_of, title_of
from panthan.rules.ruleset import Occupation, Ruleset
from panthan.rules.words import caseless


def complete(build: Build, rules: Ruleset, dice: Random) -> Build:
    """A legal player character's build that keeps as much of `build` as it can."""
    for key in build.ratings.keys() & rules.rating_names.keys():
        build = _fit(build, rules, key, rules.caps.player)
    for step in (_settle_occupation, _settle_skills, _settle_points, _settle_attributes):
        build = step(build, rules, dice)
    return build


def apply_fix(build: Build, fix: Fix, rules: Ruleset, dice: Random, *, npc: bool = False) -> Build:
    if fix.step == "add":
        return build.rated(fix.subject, max(1, build.ratings.get(fix.subject, 0)))
    if fix.step == "fit":
        return _fit(build, rules, fix.subject, rules.cap(npc))
    steps = {
        "occupation": _settle_occupation,
        "attributes": _settle_attributes,
        "skills": _settle_skills,
        "points": _settle_points,
    }
    return steps[fix.step](build, rules, dice)


def liking(build: Build, rules: Ruleset) -> Callable[[str], float]:
    """How strongly a character of this occupation is drawn to each skill or attribute."""
    occupation = occupation_of(build, rules)
    required = {key for group in required_skills(build, rules) for key in group}
    favoured = occupation.favours if occupation else ()

    def weight(key: str) -> float:
        if key in rules.attribute_by_key:
            skills = skills_of(build, rules).items()
            return 2 + sum(rating for skill, rating in skills if rules.skill_by_key[skill].attribute == key)
        return 30 if key in required else 12 if key in favoured else 1

    return weight


def pick(keys: Sequence[str], weight: Callable[[str], float], dice: Random) -> str:
    return dice.choices(keys, [weight(key) for key in keys])[0]


def random_name(build: Build, rules: Ruleset, dice: Random, taken: Collection[str] = ()) -> str:
    """A name on the pattern of the build's people, and if at all possible none of `taken`."""
    occupation = occupation_of(build, rules)
    patterns = (rules.people_by_key[occupation.people] if occupation else rules.peoples[0]).names
    if occupation:
        form = dict(zip(occupation.titles, occupation.forms, strict=False)).get(title_of(build, rules))
        patterns = tuple(pattern for pattern in patterns if pattern.form == form) or patterns
    avoid = {caseless(name) for name in (*taken, *rules.reserved_names)}
    for _ in range(50):
        name = "".join(dice.choice(part) for part in dice.choice(patterns).parts)
        if caseless(name) not in avoid:
            return name
    return next(numbered for n in range(2, len(avoid) + 3) if caseless(numbered := f"{name} {n}") not in avoid)


def _fit(build: Build, rules: Ruleset, key: str, cap: int) -> Build:
    retired = key in rules.skill_by_key and rules.skill_by_key[key].retired
    return build.rated(key, 0 if retired else min(cap, build.ratings.get(key, 0)))


def _settle_occupation(build: Build, rules: Ruleset, dice: Random) -> Build:
    chosen = occupation_of(build, rules)
    if chosen and not chosen.retired:
        return build

    def unmet(occupation: Occupation) -> int:
        return sum(build.ratings.keys().isdisjoint(group) for group in rules.required_by(occupation))

    fewest = min(map(unmet, rules.live_occupations))
    chosen = dice.choice([job for job in rules.live_occupations if unmet(job) == fewest])
    return build.but(occupation=chosen.key, title=dice.choice(chosen.titles))


def _settle_skills(build: Build, rules: Ruleset, dice: Random) -> Build:
    needed = set()
    for group in required_skills(build, rules):
        key = max(dice.sample(group, len(group)), key=lambda key: build.ratings.get(key, 0))
        build = build.rated(key, max(1, build.ratings.get(key, 0)))
        needed.add(key)
    weight = liking(build, rules)
    while len(skills := skills_of(build, rules)) > rules.creation.skills:
        build = build.rated(min(sorted(skills.keys() - needed), key=lambda key: (skills[key], weight(key))), 0)
    while len(skills_of(build, rules)) < rules.creation.skills:
        untrained = [skill.key for skill in rules.live_skills if skill.key not in build.ratings]
        build = build.rated(pick(untrained, weight, dice), 1)
    return build


def _settle_points(build: Build, rules: Ruleset, dice: Random) -> Build:
    # Points cannot come out right on the wrong number of skills.
    build = _settle_skills(build, rules, dice)
    return _spread(build, list(skills_of(build, rules)), rules.creation.skill_points, rules, dice)


def _settle_attributes(build: Build, rules: Ruleset, dice: Random) -> Build:
    return _spread(build, list(rules.attribute_by_key), rules.creation.attribute_points, rules, dice)


def _spread(build: Build, keys: list[str], points: int, rules: Ruleset, dice: Random) -> Build:
    weight = liking(build, rules)
    ratings = {key: max(1, build.ratings.get(key, 0)) for key in keys}
    while sum(ratings.values()) > points:
        ratings[max(keys, key=lambda key: (ratings[key], -weight(key)))] -= 1
    while sum(ratings.values()) < points:
        with_room = [key for key in keys if ratings[key] < rules.caps.player]
        ratings[pick(with_room, lambda key: weight(key) / ratings[key], dice)] += 1
    return build.but(ratings={**build.ratings, **ratings})
