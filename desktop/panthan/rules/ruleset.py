"""Every number and list of the game. Keys are permanent: a thing is retired, never deleted."""

import hashlib
from collections import Counter
from collections.abc import Callable, Container, Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.expedition.settings import ExpeditionRules
from panthan.rules.melee.settings import MeleeRules
from panthan.rules.travel import Speeds
from panthan.rules.values import MOST_HONOR, Key, Name, Sentence, Value
from panthan.rules.words import fold, listed, match

Small = Annotated[int, Field(ge=1, le=100)]
Honor = Annotated[int, Field(ge=1, le=MOST_HONOR)]
AspectKey = Literal["strength", "flaw", "want", "obstacle", "plan"]


class _Keyed(Value):
    key: Key


class Told(_Keyed):
    #: What it is, and when it matters. Left out when empty, so that rules without it keep their digest.
    about: Sentence = Field(default="", exclude_if=lambda about: not about)


#: Gives a thing's `about`, or the standard one where its rules have none.
About = Callable[[Told], str]


class Attribute(Told):
    name: Name
    #: Each wound takes a die off rolls of this attribute.
    wounded: bool = False
    #: A lead in Honor adds dice to contests of this attribute.
    honored: bool = False


class Skill(Told):
    name: Name
    attribute: Key
    also: tuple[Name, ...] = ()
    #: The label of the note that this skill takes, if it takes one.
    note: Name = ""
    #: Which modifiers the Table offers with it.
    combat: Literal["", "melee", "ranged"] = ""
    retired: bool = False


class NamePattern(Value):
    """A name is one choice from each of `parts`, joined."""

    form: Key
    parts: tuple[Annotated[tuple[Annotated[str, Field(max_length=20)], ...], Field(min_length=1)], ...] = Field(
        min_length=1, max_length=8
    )


class People(Told):
    name: Name
    short: Name = ""
    names: tuple[NamePattern, ...] = Field(min_length=1)


class Occupation(Told):
    #: Any of these names it, and the sheet prints the one chosen.
    titles: tuple[Name, ...] = Field(min_length=1)
    #: For each title, the form of random name that goes with it.
    forms: tuple[Key, ...] = ()
    people: Key
    #: One skill of each group is required.
    requires: tuple[Annotated[tuple[Key, ...], Field(min_length=1)], ...] = ()
    #: What a random character of this occupation tends to know.
    favours: tuple[Key, ...] = ()
    retired: bool = False

    @property
    def name(self) -> str:
        return " / ".join(self.titles)


class Aspect(Value):
    key: AspectKey
    label: Name
    question: Name


class Creation(Value):
    attribute_points: Small
    skill_points: Small
    skills: Small
    starting_honor: int = Field(default=0, ge=0, le=MOST_HONOR)


class Caps(Value):
    player: int = Field(ge=1, le=20)
    npc: int = Field(ge=1, le=20)


class Step(Value):
    """A named rung: an award, a degree of renown, a difficulty or a range."""

    at: Honor
    name: Name


Steps = Annotated[tuple[Step, ...], Field(min_length=1, max_length=20)]


class Advancement(Value):
    skill_every: Honor
    attribute_at: Honor
    attribute_repeats: bool = False


class HonorBonus(Value):
    lead: Honor
    dice: Small


class Rolling(Value):
    succeeds_on: int = Field(ge=2, le=6)
    complete_bonus: int = Field(ge=0, le=10)
    banked_count_twice: bool = False
    difficulties: Steps
    usual_difficulty: Small
    ranges: Steps
    usual_range: Small
    honor_bonuses: tuple[HonorBonus, ...] = ()


class Modifier(_Keyed):
    name: Name
    meaning: Name
    #: The strengths that it comes in, in dice.
    dice: tuple[Annotated[int, Field(ge=-20, le=20)], ...] = Field(min_length=1, max_length=6)
    applies: Literal["always", "combat", "melee", "ranged"]


class Effect(_Keyed):
    name: Name
    meaning: Sentence
    retired: bool = False


def _check_known(owner: str, keys: Iterable[str], known: Container[str]) -> None:
    for key in keys:
        if key not in known:
            raise ValueError(f"{owner} names “{key}”, which these rules do not have")


class Ruleset(Value):
    version: Literal[1]
    name: Name
    creation: Creation
    caps: Caps
    advancement: Advancement
    awards: Steps
    usual_award: Honor
    renown: Steps
    rolling: Rolling
    attributes: tuple[Attribute, ...] = Field(min_length=1, max_length=6)
    skills: tuple[Skill, ...] = Field(min_length=1, max_length=200)
    peoples: tuple[People, ...] = Field(min_length=1, max_length=100)
    occupations: tuple[Occupation, ...] = Field(min_length=1, max_length=200)
    aspects: tuple[Aspect, ...] = Field(max_length=5)
    modifiers: tuple[Modifier, ...] = Field(max_length=100)
    effects: tuple[Effect, ...] = Field(max_length=100)
    #: Random names never come out as one of these.
    reserved_names: tuple[Name, ...] = ()
    #: Rules without these play the standard ones.
    conflict: ConflictRules | None = None
    expedition: ExpeditionRules | None = None
    #: What money is counted in. Left out when empty, so that rules without it keep their digest.
    coin: Name = Field(default="", exclude_if=lambda coin: not coin)
    #: Left out when it is None, so that rules from before it keep their digest.
    melee: MeleeRules | None = Field(default=None, exclude_if=lambda melee: melee is None)
    travel: Speeds | None = Field(default=None, exclude_if=lambda travel: travel is None)

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        _ = self._hangs_together
        return self

    @cached_property
    def _hangs_together(self) -> bool:
        """Checked once. A validator runs again whenever a character who has these rules is changed."""
        lists: tuple[Iterable[_Keyed], ...] = (self.peoples, self.occupations, self.modifiers, self.effects)
        for things in ((*self.attributes, *self.skills), *lists):
            if twice := [key for key, times in Counter(thing.key for thing in things).items() if times > 1]:
                raise ValueError(f"the key {listed(twice)} is used twice")
        for skill in self.skills:
            _check_known(skill.name, [skill.attribute], self.attribute_by_key)
        for job in self.occupations:
            _check_known(job.name, [job.people], self.people_by_key)
            for keys in (job.favours, *job.requires):
                _check_known(job.name, keys, self.skill_by_key)
        # Character files know ratings and occupations by name.
        for names in (list(self.rating_names.values()), [title for job in self.occupations for title in job.titles]):
            if not all(map(fold, names)):
                raise ValueError("every attribute, skill and occupation needs a name")
            times = Counter(map(fold, names))
            if alike := next((name for name in names if times[fold(name)] > 1), None):
                raise ValueError(f"two things are called “{alike}”")
        self._check_a_build_exists()
        return True

    def _check_a_build_exists(self) -> None:
        budget, cap, attributes = self.creation, self.caps.player, len(self.attributes)
        if not attributes <= budget.attribute_points <= attributes * cap:
            raise ValueError(f"{budget.attribute_points} points cannot go on {attributes} attributes of 1 to {cap}")
        if not budget.skills <= budget.skill_points <= budget.skills * cap or budget.skills > len(self.live_skills):
            raise ValueError(f"{budget.skill_points} points cannot go on {budget.skills} of these skills")
        if not self.live_occupations:
            raise ValueError("every occupation is switched off")
        for job in self.live_occupations:
            if len(self.required_by(job)) > budget.skills:
                raise ValueError(f"{job.name} requires more than the {budget.skills} skills that a character takes")

    @cached_property
    def document(self) -> dict[str, Any]:
        """As JSON and TOML hold it. It is not to be changed."""
        return self.model_dump(mode="json", exclude_none=True)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    @cached_property
    def attribute_by_key(self) -> dict[str, Attribute]:
        return {attribute.key: attribute for attribute in self.attributes}

    @cached_property
    def skill_by_key(self) -> dict[str, Skill]:
        return {skill.key: skill for skill in self.skills}

    @cached_property
    def people_by_key(self) -> dict[str, People]:
        return {people.key: people for people in self.peoples}

    @cached_property
    def occupation_by_key(self) -> dict[str, Occupation]:
        return {occupation.key: occupation for occupation in self.occupations}

    @cached_property
    def rating_names(self) -> dict[str, str]:
        """The name of every attribute and skill, by key, attributes first."""
        return {a.key: a.name for a in self.attributes} | {skill.key: skill.name for skill in self.skills}

    @cached_property
    def live_skills(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in self.skills if not skill.retired)

    @cached_property
    def live_occupations(self) -> tuple[Occupation, ...]:
        return tuple(occupation for occupation in self.occupations if not occupation.retired)

    @cached_property
    def live_effects(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if not effect.retired)

    def builds_like(self, other: "Ruleset") -> bool:
        """Whether all that makes and advances a character is the same."""
        return self is other or self._for_building == other._for_building

    @cached_property
    def _for_building(self) -> tuple[object, ...]:
        told: tuple[Told, ...] = (*self.attributes, *self.skills, *self.occupations)
        return self.creation, self.caps, self.advancement, [one.model_dump(exclude={"about"}) for one in told]

    def cap(self, npc: bool) -> int:
        return self.caps.npc if npc else self.caps.player

    def floor(self, key: str) -> int:
        return 1 if key in self.attribute_by_key else 0

    def required_by(self, occupation: Occupation) -> list[tuple[str, ...]]:
        """The occupation's requirements, without skills that have left the game."""
        groups = (tuple(key for key in group if not self.skill_by_key[key].retired) for group in occupation.requires)
        return [group for group in groups if group]

    def find_attribute(self, typed: str) -> str:
        return match(typed, {a.name: a.key for a in self.attributes}, "an attribute")

    def find_skill(self, typed: str) -> str:
        return match(typed, self._skill_keys, "a skill")

    def find_rating(self, typed: str) -> str:
        return match(typed, self._rating_keys, "a skill or an attribute")

    def find_occupation(self, typed: str) -> tuple[Occupation, str]:
        """The occupation, and which of its titles was meant."""
        return match(typed, self._titles, "an occupation")

    @cached_property
    def _titles(self) -> dict[str, tuple[Occupation, str]]:
        titles = {job.name: (job, job.titles[0]) for job in self.occupations}
        return titles | {title: (job, title) for job in self.occupations for title in job.titles}

    @cached_property
    def _rating_keys(self) -> dict[str, str]:
        return {attribute.name: attribute.key for attribute in self.attributes} | self._skill_keys

    @cached_property
    def _skill_keys(self) -> dict[str, str]:
        # Another name never hides a skill that is really called that.
        return {name: s.key for s in self.skills for name in s.also} | {skill.name: skill.key for skill in self.skills}
