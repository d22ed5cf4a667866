from random import Random

import pytest

from panthan.campaign import building, characters, inspiring, outfitting
from panthan.errors import Refusal
from panthan.model import ideas
from panthan.model.heroes import heroes_for
from panthan.rules import teaching


def filled(campaign, title, dice, **texts):
    who = building.new_character(campaign).id
    building.set_occupation(campaign, who, title)
    for key, text in texts.items():
        characters.edit_text(campaign, who, f"aspects.{key}", text)
    building.fill_at_random(campaign, who, dice)
    return campaign.character(who)


def test_a_party_with_six_barbarians_are_whole_people_and_share_no_line(campaign, rules):
    dice = Random(1)
    party = [filled(campaign, "Barbarian", dice) for _ in range(6)] + [filled(campaign, "Airman", dice) for _ in "ab"]
    lines = [line for one in party for line in (*one.aspects.values(), *one.description.rstrip(".").split(". "))]
    assert len(set(lines)) == len(lines) == 8 * 7
    assert all(outfitting.has_whole_kit(one, rules) for one in party)


def test_filling_keeps_what_was_written_and_is_one_step(campaign):
    who = filled(campaign, "Scout", Random(2), want="To be left alone")
    assert who.aspects["want"] == "To be left alone" and who.aspects["obstacle"] in ideas._book().obstacles
    campaign.undo()
    who = campaign.character(who.id)
    assert (who.aspects, who.description, who.items, who.name) == ({"want": "To be left alone"}, "", {}, "")


@pytest.mark.parametrize("order", [ideas.STORY, ideas.STORY[::-1]])
def test_want_obstacle_and_plan_are_one_story_in_any_order_and_after_a_new_want(rules, order):
    dice = Random(3)
    for job in rules.occupations:
        aspects, stories = {}, ideas._book().occupations[job.key].stories
        for key in (*order, "want"):
            aspects |= ideas.suggest(key, job, aspects, dice, "")
        assert tuple(aspects[key] for key in ideas.STORY) in stories


def test_other_rules_get_neutral_lines_and_no_martian_heroes(rules):
    job, anyone = rules.occupation_by_key["warrior"].but(people="briton"), ideas._book().anyone
    other = rules.but(peoples=[rules.peoples[0].but(key="briton")], occupations=[job])
    assert ideas.suggest("flaw", job, {}, Random(1), "")["flaw"] in anyone.flaws
    assert ideas.describe(job, Random(1), "") in [f"{home} {look}" for home in anyone.homes for look in anyone.looks]
    assert heroes_for(other) == []


def test_a_suggestion_comes_even_when_every_line_is_taken():
    flaws = ideas._book().anyone.flaws
    assert ideas.suggest("flaw", None, {"flaw": flaws[0]}, Random(1), flaws, flaws)["flaw"] in flaws[1:]


def test_each_occupation_has_a_hero_who_can_be_finished_as_they_are_but_only_once(campaign, rules):
    heroes = heroes_for(rules)
    assert [hero.build.occupation for hero in heroes] == [job.key for job in rules.occupations]
    for hero in heroes:
        who = building.new_character(campaign).id
        inspiring.take_hero(campaign, who, heroes[-1])
        inspiring.take_hero(campaign, who, hero)
        made = building.finish_character(campaign, who)
        assert (made.name, made.aspects, made.skill_notes) == (hero.name, hero.aspects, hero.skill_notes)
        assert sorted(made.items.values(), key=str) == sorted(outfitting.kit_of(made, rules), key=str)
    with pytest.raises(Refusal, match="taken already"):
        inspiring.take_hero(campaign, building.new_character(campaign).id, heroes[0])


def test_house_rules_leave_only_the_legal_heroes(rules):
    grounded = rules.but(skills=[skill.but(retired=skill.key == "piloting") for skill in rules.skills])
    gone = {hero.build.occupation for hero in heroes_for(rules) if hero not in heroes_for(grounded)}
    assert gone == {"airman", "royal", "pirate"}


def test_how_good_a_pool_is_follows_the_rules(rules):
    assert [teaching.how_good(dice, rules) for dice in (1, 5, 6, 14)] == [
        "1 die: Normal is out of reach",
        "5 dice: Normal half the time",
        "6 dice: Normal two times in three",
        "14 dice: Normal nearly always",
    ]
    harder = rules.but(rolling=rules.rolling.but(succeeds_on=5))
    assert teaching.how_good(5, harder) == "5 dice: Normal one time in five"
