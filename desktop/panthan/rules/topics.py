"""A ruleset as things to look up by name. The words come from a campaign's own rules, house rules and all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from panthan.rules import creation, reminders
from panthan.rules.conflict import reminders as conflict
from panthan.rules.expedition import reminders as expedition
from panthan.rules.melee.terms import Terms
from panthan.rules.outline import outline
from panthan.rules.ruleset import About, Ruleset
from panthan.rules.words import count, listed, signed

_APPLIES = {"always": "on any roll", "combat": "in combat", "melee": "in melee", "ranged": "on a shot"}
_COMBAT = {"": "", "melee": "It takes the modifiers of melee.", "ranged": "It takes the modifiers of a shot."}
_NEEDED = "Successes needed"


class Topic(NamedTuple):
    title: str
    #: What it is: "Modifier", "Skill".
    sort: str
    #: The answer, in a line.
    brief: str
    more: str = ""
    #: Terms and their meanings: its own, or those among which it stands.
    terms: Sequence[tuple[str, str]] = ()
    #: What the terms are, where they are not its own.
    caption: str = ""
    #: Its other names.
    also: Sequence[str] = ()
    #: Whether the Rules page tells of it.
    on_the_page: bool = True
    #: The optional game whose rule it is.
    game: str = ""


def topics(terms: Terms, about: About) -> list[Topic]:
    rules = terms.rules
    return [
        *_modifiers(rules),
        *_effects(rules),
        *_ratings(rules, about),
        *_occupations(rules, about),
        *_explanations(rules),
        *_ladders(rules),
        *_games(rules),
        *(Topic(term, "Rule", "", meaning, on_the_page=False) for term, meaning in reminders.melee(terms)),
    ]


def _modifiers(rules: Ruleset) -> Iterator[Topic]:
    table = reminders.modifiers(rules)
    for one in rules.modifiers:
        noun = "die" if one.dice in ((1,), (-1,)) else "dice"
        brief = f"{listed(map(signed, one.dice), 'or')} {noun} {_APPLIES[one.applies]}"
        yield Topic(one.name, "Modifier", brief, f"{one.meaning.rstrip('.')}.", table, "All the modifiers")
    if bonuses := table[len(rules.modifiers) :]:
        yield Topic("Honor bonus", "Modifier", "Dice in a contest, for a lead in Honor", terms=bonuses)


def _effects(rules: Ruleset) -> Iterator[Topic]:
    for one in rules.live_effects:
        yield Topic(one.name, "Special Effect", one.meaning, "It costs one Storyteller point, and needs no roll.")


def _ratings(rules: Ruleset, about: About) -> Iterator[Topic]:
    for attribute in rules.attributes:
        skills = listed(skill.name for skill in rules.live_skills if skill.attribute == attribute.key)
        more = (f"Its skills: {skills}." if skills else "", reminders.wounds(rules) if attribute.wounded else "")
        brief = f"From 1 to {rules.caps.player}, or {rules.caps.npc} for an NPC"
        yield Topic(attribute.name, "Attribute", brief, " ".join(filter(None, (about(attribute), *more))))
    ladder = reminders.ladder(rules.rolling.difficulties)
    for skill in rules.live_skills:
        attribute = rules.attribute_by_key[skill.attribute]
        jobs = listed(job.name for job in rules.live_occupations if any(skill.key in keys for keys in job.requires))
        more = (f"Untrained, roll {attribute.name} alone.", _COMBAT[skill.combat])
        words = " ".join(filter(None, (about(skill), *more, f"Among the required skills of: {jobs}." if jobs else "")))
        yield Topic(skill.name, "Skill", f"Roll {attribute.name} + {skill.name}", words, ladder, _NEEDED, skill.also)


def _occupations(rules: Ruleset, about: About) -> Iterator[Topic]:
    for job in rules.live_occupations:
        brief, people = creation.requirement_words(job, rules), rules.people_by_key[job.people].name
        yield Topic(job.name, "Occupation", brief, f"{about(job)} People: {people}".strip(), also=job.titles)
    for one in rules.peoples:
        if jobs := listed(job.name for job in rules.live_occupations if job.people == one.key):
            yield Topic(one.name, "People", jobs, about(one))


def _explanations(rules: Ruleset) -> Iterator[Topic]:
    for title, prose, terms in outline(rules):
        yield Topic(title, "Rule", "", prose, terms)
    yield Topic("Improvement rolls", "Rule", "", reminders.improvement(rules))
    yield Topic("Banking", "Rule", "", reminders.contests(rules))
    if rules.rolling.complete_bonus:
        yield Topic("Complete success", "Rule", "", f"{reminders.rolling(rules)} {reminders.improvement(rules)}")
    if wounds := reminders.wounds(rules):
        yield Topic("Wounds", "Rule", wounds)
    effects = [(one.name, one.meaning) for one in rules.live_effects]
    yield Topic("Storyteller points", "Rule", "A point buys one Special Effect.", terms=effects)


def _ladders(rules: Ruleset) -> Iterator[Topic]:
    difficulties, ranges = map(reminders.ladder, (rules.rolling.difficulties, rules.rolling.ranges))
    yield Topic("Difficulties", "Rule", "The successes that a check needs", terms=difficulties, also=["Difficulty"])
    for step in rules.rolling.difficulties:
        yield Topic(
            step.name, "Difficulty", f"Needs {count(step.at, 'success', 'successes')}", "", difficulties, _NEEDED
        )
    for step in rules.rolling.ranges:
        yield Topic(step.name, "Range", f"A shot needs {count(step.at, 'success', 'successes')}", "", ranges, _NEEDED)
    for sort, steps, more in (("Award", rules.awards, reminders.advancement(rules)), ("Renown", rules.renown, "")):
        table = [(f"{step.at:,}", step.name) for step in steps]
        yield from (Topic(step.name, sort, f"{step.at:,} Honor", more, table, "Honor") for step in steps)


def _games(rules: Ruleset) -> Iterator[Topic]:
    if fight := rules.conflict:
        actions = conflict.actions(fight, rules.rating_names)
        rest = (*conflict.reactions(fight), *conflict.enemies(fight), *conflict.endings(fight))
        for term, meaning in (*conflict.layers(fight), *actions, *rest):
            yield Topic(term, "Rule of the Conflict", "", meaning, on_the_page=False, game="conflict")
    if journey := rules.expedition:
        for term, meaning in (*expedition.turn(journey), *expedition.dangers(journey)):
            yield Topic(term, "Rule of the Expedition", "", meaning, on_the_page=False, game="expedition")
