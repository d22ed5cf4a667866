"""Going from one ruleset to another, and what that means for a character."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from panthan.errors import Refusal
from panthan.rules import creation
from panthan.rules.dice import dice_words
from panthan.rules.honor import TRACKS
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import count, fold, listed

#: The rules' single numbers and switches, by path, in the words that forms and summaries use.
NUMBERS = {
    "creation.attribute_points": "Attribute points at creation",
    "creation.skill_points": "Skill points at creation",
    "creation.skills": "Skills at creation",
    "creation.starting_honor": "Starting Honor",
    "caps.player": "Highest rating of a player character",
    "caps.npc": "Highest rating of an NPC",
    "usual_award": "The usual award",
    "advancement.skill_every": "Honor for each skill advance",
    "advancement.attribute_at": "Honor for the attribute advance",
    "advancement.attribute_repeats": "The attribute advance comes every time",
    "rolling.banked_count_twice": "Banked successes count in this round too",
}
_KEYED = {
    "attributes": "Attribute",
    "skills": "Skill",
    "occupations": "Occupation",
    "peoples": "People",
    "modifiers": "Modifier",
    "effects": "Effect",
}
_LADDERS = {"awards": "Awards", "renown": "Renown", "rolling.difficulties": "Difficulties", "rolling.ranges": "Ranges"}
_OTHERS = {
    "name": "The game’s name",
    "aspects": "The aspects",
    "coin": "The coin",
    "expedition": "The Expedition’s numbers",
    "melee": "The melee’s rulings",
    "conflict": "The Conflict’s numbers",
    "reserved_names": "The reserved names",
    "rolling.succeeds_on": "The face that succeeds",
    "rolling.complete_bonus": "The bonus of a complete success",
    "rolling.honor_bonuses": "The Honor bonuses",
    "rolling.usual_difficulty": "The usual difficulty",
    "rolling.usual_range": "The usual range",
}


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


def differences(old: Ruleset, new: Ruleset) -> Iterator[str]:
    """A line for each thing that plays differently. What is out of play on both sides does not."""
    for path, label in (NUMBERS | _LADDERS | _OTHERS).items():
        was, now = attrgetter(path)(old), attrgetter(path)(new)
        if was != now:
            yield f"{label}: changed" if path in _OTHERS else f"{label}: {_shown(was)} → {_shown(now)}"
    for things, noun in _KEYED.items():
        before, after = (
            {thing.key: thing for thing in getattr(rules, things) if not getattr(thing, "retired", False)}
            for rules in (old, new)
        )
        for key in before | after:
            if key not in after:
                yield f"{noun} out of play: {before[key].name}"
            elif key not in before:
                yield f"{noun} in play: {after[key].name}"
            elif before[key].name != after[key].name:
                yield f"{noun} renamed: {before[key].name} → {after[key].name}"
            elif before[key] != after[key]:
                yield f"{noun} changed: {after[key].name}"
    for job in new.live_occupations:
        if (earlier := old.occupation_by_key.get(job.key)) and old.required_by(earlier) != new.required_by(job):
            yield f"{job.name} now needs {creation.requirement_words(job, new)}"


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else ", ".join(f"{step.name} {step.at:,}" for step in value)


def consequences(before: Standing, after: Standing, *, npc: bool) -> Iterator[str]:
    """What one character will notice. Ratings and Honor are never among it."""
    old, new = before.rules, after.rules
    if (was := creation.title_of(before.build, old)) != (title := creation.title_of(after.build, new)):
        yield f"{was} is now called {title}"
    for skill in before.trained:
        now = new.skill_by_key[skill.key]
        if now.retired and not skill.retired:
            yield f"keeps {skill.name} {before.rating(skill.key)}, but cannot raise it"
        elif now.name != skill.name:
            yield f"{skill.name} is now called {now.name}"
        if (had := before.unwounded_pool(skill.key)) != (has := after.unwounded_pool(skill.key)):
            yield f"rolls {dice_words(has)} for {now.name}, not {had}"
    for key, rating in after.ratings.items():
        if old.cap(npc) >= rating > new.cap(npc):
            yield f"keeps {new.rating_names[key]} {rating}, above the new cap"
    for track in TRACKS:
        if before.unspent(track) != after.unspent(track):
            yield f"has {count(after.unspent(track), f'{track} advance')} to spend, not {before.unspent(track)}"
    if after.problems and not before.problems:
        yield "has spent more advances than their Honor now earns, and must wait for Honor to catch up"
    if before.renown != after.renown:
        yield f"is “{after.renown}”" if after.renown else "has no renown yet"
    if creation.problems(after.build, new, npc=npc) and not creation.problems(before.build, old, npc=npc):
        yield "could not be built this way now, but a finished character stays legal"
