"""Going from one ruleset to another, and what that means for a character."""

from collections.abc import Iterator
from typing import Any

from panthan.errors import Refusal
from panthan.rules import creation
from panthan.rules.honor import TRACKS
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import count, fold, listed

_SECTIONS = {"creation": "budgets", "usual_award": "the usual award", "reserved_names": "names", "name": "the name"}


def succeeding(old: Ruleset, new: Ruleset) -> Ruleset:
    """`new`, with whatever it leaves out of `old` kept as retired, so that no rating is ever orphaned."""
    if old.attribute_by_key.keys() != new.attribute_by_key.keys():
        raise Refusal(f"Attributes can be renamed, but their keys must stay: {listed(old.attribute_by_key)}.")

    def apart(name: str, key: str, taken: set[str]) -> str:
        return f"{name} (old {key})" if fold(name) in taken else name

    def dropped(things: str) -> list[Any]:
        keys = {thing.key for thing in getattr(new, things)}
        return [thing for thing in getattr(old, things) if thing.key not in keys]

    ratings = set(map(fold, new.rating_names.values()))
    titles = {fold(title) for job in new.occupations for title in job.titles}
    skills = [
        skill.but(retired=True, name=apart(skill.name, skill.key, ratings), also=()) for skill in dropped("skills")
    ]
    jobs = [
        job.but(retired=True, titles=[apart(t, job.key, titles) for t in job.titles]) for job in dropped("occupations")
    ]
    return new.but(
        skills=(*new.skills, *skills),
        occupations=(*new.occupations, *jobs),
        peoples=(*new.peoples, *dropped("peoples")),
        effects=(*new.effects, *(effect.but(retired=True) for effect in dropped("effects"))),
    )


def changed_parts(old: Ruleset, new: Ruleset) -> list[str]:
    return [_SECTIONS.get(name, name) for name in Ruleset.model_fields if getattr(old, name) != getattr(new, name)]


def consequences(before: Standing, after: Standing, *, npc: bool) -> Iterator[str]:
    """What one character will notice. Ratings and Honor are never among it."""
    old, new = before.rules, after.rules
    for skill in before.trained:
        now = new.skill_by_key[skill.key]
        if now.retired and not skill.retired:
            yield f"keeps {skill.name} {before.rating(skill.key)}, but cannot raise it"
        elif now.name != skill.name:
            yield f"has {skill.name} as {now.name}"
        if before.pool(skill.key) != after.pool(skill.key):
            yield f"rolls {count(after.pool(skill.key), 'die', 'dice')} for {now.name}, not {before.pool(skill.key)}"
    for key, rating in after.ratings.items():
        if old.cap(npc) >= rating > new.cap(npc):
            yield f"keeps {new.rating_names[key]} {rating}, above the new cap"
    for track in TRACKS:
        if before.unspent(track) != after.unspent(track):
            yield f"has {count(after.unspent(track), f'{track} advance')} to spend, not {before.unspent(track)}"
    if after.problems and not before.problems:
        yield "has spent more advances than the new marks pay, and must wait for Honor to catch up"
    if before.renown != after.renown:
        yield f"is “{after.renown}”" if after.renown else "has no renown yet"
    if creation.problems(after.build, new, npc=npc) and not creation.problems(before.build, old, npc=npc):
        yield "could not be built this way now, but a finished character stays legal"
