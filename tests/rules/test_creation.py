from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from panthan.errors import Refusal
from panthan.model.standard_rules import standard_rules
from panthan.rules import creation, random_build
from panthan.rules.creation import Build

RULES = standard_rules()
LEGAL = Build(
    occupation="airman",
    ratings={"brawn": 4, "presence": 3, "arms": 3, "piloting": 2, "agility": 1, "firearms": 1, "lore": 1, "charm": 1},
)


def tasks(build, **how):
    return [problem.task for problem in creation.problems(build, RULES, **how)]


def test_the_shipped_lists():
    assert (len(RULES.skills), len(RULES.occupations), len(RULES.effects), len(RULES.aspects)) == (24, 11, 13, 5)
    assert sum(skill.attribute == "brawn" for skill in RULES.skills) == 8


@pytest.mark.parametrize(("occupation", "builds"), [("airman", 2_457_840), ("slave", 4_468_800)])
def test_the_number_of_legal_builds(occupation, builds):
    """Attributes, the choice of skills and the spread of points are independent, so the checker counts each."""

    def legal(ratings):
        return not creation.problems(Build.model_construct(occupation=occupation, title="", ratings=ratings), RULES)

    six, spread = ("arms", "piloting", "courtesy", "agility", "lore", "charm"), (4, 1, 1, 1, 1, 1)
    attributes, skills = {"brawn": 4, "presence": 3}, dict(zip(six, spread, strict=True))
    splits = sum(legal({"brawn": b, "presence": p} | skills) for b, p in product(range(9), repeat=2))
    spreads = sum(legal(attributes | dict(zip(six, points, strict=True))) for points in product(range(1, 6), repeat=6))
    choices = sum(
        legal(attributes | dict(zip(chosen, spread, strict=True))) for chosen in combinations(RULES.skill_by_key, 6)
    )
    assert splits * spreads * choices == builds


def test_the_to_do_list_speaks_the_game():
    assert tasks(LEGAL) == []
    assert tasks(LEGAL.rated("piloting", 0)) == [
        "An Airman needs Piloting.",
        "Choose 1 more skill.",
        "Spend 2 more skill points.",
    ]
    assert tasks(LEGAL.rated("brawn", 5).rated("battle", 2)) == [
        "Take back 1 attribute point.",
        "Drop 1 skill.",
        "Take back 2 skill points.",
    ]
    assert tasks(LEGAL.rated("brawn", 7).rated("presence", 0)) == [
        "Brawn is 7, past the cap of 6.",
        "Presence must be at least 1.",
    ]


def test_an_npc_has_no_budget_but_has_a_cap():
    assert tasks(Build(ratings={"brawn": 12, "presence": 1}), npc=True) == []
    assert tasks(Build(ratings={"brawn": 13, "presence": 1}), npc=True) == ["Brawn is 13, past the cap of 12."]


partial_builds = st.builds(
    lambda occupation, ratings: Build(occupation=occupation, ratings=ratings),
    st.none() | st.sampled_from(list(RULES.occupation_by_key)),
    st.dictionaries(st.sampled_from(list(RULES.rating_names)), st.integers(0, 8), max_size=12),
)


@settings(max_examples=300)
@given(partial_builds, st.integers())
def test_any_partial_build_is_completed_legally(build, seed):
    done = random_build.complete(build, RULES, Random(seed))
    assert tasks(done) == []
    assert build.occupation in (None, done.occupation)


@given(st.integers(), st.data())
def test_choices_that_can_stand_are_kept(seed, data):
    whole = random_build.complete(Build(), RULES, Random(seed))
    part = whole.but(ratings={key: data.draw(st.integers(0, rating)) for key, rating in whole.ratings.items()})
    if whole.occupation != "slave":
        done = random_build.complete(part, RULES, Random(seed + 1))
        assert all(done.ratings[key] >= rating for key, rating in part.ratings.items())


@given(partial_builds, st.integers())
def test_each_fix_settles_its_own_problem(build, seed):
    for problem in creation.problems(build, RULES):
        for fix in problem.fixes:
            assert problem.task not in tasks(random_build.apply_fix(build, fix, RULES, Random(seed)))


def test_random_builds_suit_the_occupation():
    builds = [random_build.complete(Build(occupation="barbarian"), RULES, Random(seed)) for seed in range(200)]
    assert sum("hunting" in build.ratings for build in builds) > 4 * sum("oratory" in b.ratings for b in builds)
    assert sum(build.ratings["brawn"] for build in builds) > sum(build.ratings["presence"] for build in builds)


def test_names_follow_the_people_and_the_title():
    def names(**build):
        return [random_build.random_name(Build(**build), RULES, Random(seed)) for seed in range(200)]

    assert all(len(name.split()) == 2 for name in names(occupation="royal", title="Prince"))
    assert all(name.endswith("a") and " " not in name for name in names(occupation="royal", title="Princess"))
    assert all(" " not in name for name in names(occupation="pirate"))


def test_a_name_is_found_even_when_all_are_taken():
    taken = {"".join(parts) for parts in product(*RULES.people_by_key["black"].names[0].parts)}
    assert random_build.random_name(Build(occupation="pirate"), RULES, Random(1), taken) not in taken


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("ARM", "arms"),
        ("money handling", "money_handling"),
        ("Horsemanship", "riding"),
        ("read-write languages", "read_write"),
    ],
)
def test_skills_match_as_people_type_them(typed, key):
    assert RULES.find_skill(typed) == key


def test_occupations_match_either_title_and_plurals():
    found = [
        RULES.find_occupation(typed)[1] for typed in ("airmen", "princess", "Princes", "Princesses", "city-nobles")
    ]
    assert found == ["Airman", "Princess", "Prince", "Princess", "City Noble"]


def test_a_misspelling_gets_the_nearest_name():
    with pytest.raises(Refusal, match="Did you mean Piloting"):
        RULES.find_skill("Pilotting")


def test_rules_that_allow_no_build_are_refused():
    with pytest.raises(Refusal, match="13 points cannot go on 2 attributes"):
        RULES.but(creation=RULES.creation.but(attribute_points=13))
    with pytest.raises(Refusal, match="Airman names “arms”"):
        RULES.but(skills=[skill for skill in RULES.skills if skill.key != "arms"])


def test_a_build_is_frozen_all_the_way_down():
    with pytest.raises(TypeError):
        LEGAL.ratings["arms"] = 6


def test_points_that_leave_too_few_for_the_other_skills_must_come_back():
    greedy = Build(occupation="airman", ratings={"brawn": 4, "presence": 3, "arms": 6, "piloting": 1})
    assert tasks(greedy) == [
        "Choose 4 more skills.",
        "Take back 2 skill points, to leave 1 for each skill still to choose.",
    ]
