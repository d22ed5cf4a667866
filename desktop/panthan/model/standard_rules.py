"""The rules as shipped."""

import tomllib
from functools import cache

from panthan.locations import RESOURCES
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.expedition.settings import ExpeditionRules
from panthan.rules.melee.settings import MeleeRules
from panthan.rules.melee.terms import Terms
from panthan.rules.ruleset import Attribute, Occupation, People, Ruleset, Skill, Told


@cache
def standard_rules() -> Ruleset:
    return Ruleset.checked(**tomllib.loads((RESOURCES / "rules" / "core.toml").read_text(encoding="utf-8")))


def conflict_rules(rules: Ruleset) -> ConflictRules:
    found = rules.conflict or standard_rules().conflict
    assert found
    return found


def expedition_rules(rules: Ruleset) -> ExpeditionRules:
    found = rules.expedition or standard_rules().expedition
    assert found
    return found


@cache
def _standard_melee() -> MeleeRules:
    return MeleeRules.checked(**tomllib.loads((RESOURCES / "rules" / "melee.toml").read_text(encoding="utf-8")))


def melee_terms(rules: Ruleset) -> Terms:
    return Terms(rules, rules.melee or _standard_melee())


@cache
def _standard_abouts() -> dict[type[Told], dict[str, str]]:
    told = tomllib.loads((RESOURCES / "rules" / "about.toml").read_text(encoding="utf-8"))
    return {
        Attribute: told["attributes"],
        Skill: told["skills"],
        People: told["peoples"],
        Occupation: told["occupations"],
    }


def about(thing: Told) -> str:
    """What it is and when it matters: in its rules' own words, or else in the standard ones for its key."""
    return thing.about or _standard_abouts()[type(thing)].get(thing.key, "")


def is_standard_occupation(job: Occupation | None) -> bool:
    """Other rules may have a warrior too, who is no Martian."""
    ours = standard_rules().occupation_by_key.get(job.key) if job else None
    return bool(job and ours and ours.people == job.people)
