"""Working back from a veteran's ratings to a starting build that could have led to them."""

from panthan.rules import creation
from panthan.rules.creation import Build
from panthan.rules.ruleset import Ruleset


def starting_build(today: Build, rules: Ruleset) -> Build | None:
    """A legal build that nowhere exceeds `today`. None if today's ratings fall short of one, or pass the cap."""
    if any(rating > rules.caps.player for rating in today.ratings.values()):
        return None
    skills = {
        key: rating for key, rating in creation.skills_of(today, rules).items() if not rules.skill_by_key[key].retired
    }
    best = sorted(skills, key=lambda key: -skills[key])
    required = (next((key for key in best if key in group), None) for group in creation.required_skills(today, rules))
    chosen = list(dict.fromkeys((*filter(None, required), *best)))[: rules.creation.skills]
    attributes = {key: today.ratings.get(key, 0) for key in rules.attribute_by_key}
    ratings = _trimmed(attributes, rules.creation.attribute_points)
    build = today.but(ratings=ratings | _trimmed({key: skills[key] for key in chosen}, rules.creation.skill_points))
    return None if creation.problems(build, rules) else build


def _trimmed(ratings: dict[str, int], budget: int) -> dict[str, int]:
    """What is highest is the likeliest to have been raised in play."""
    for _ in range(sum(ratings.values()) - budget):
        ratings[max(ratings, key=ratings.__getitem__)] -= 1
    return ratings
