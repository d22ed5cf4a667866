from random import Random

import pytest

from panthan.campaign import ledger, rolling
from panthan.campaign.generating import generate_characters
from panthan.campaign.house_rules import change_rules, propose_rules
from panthan.errors import Refusal, Stale
from panthan.exchange.character_files import parse_characters
from panthan.exchange.rules_files import dump_rules, read_rules
from panthan.model.character_file import dump
from panthan.rules import dice, rules_form
from panthan.rules.house_rules import differences
from panthan.rules.roll_state import new_state
from panthan.rules.ruleset import Occupation, Skill
from tests.sheets.proofs import faults, printed
from tests.support import gm_of, pdf_text, standing


def reskinned(rules):
    crafts = ("Sailing", "Cutlass", "Gunnery", "Haggling", "Arms")
    return rules.but(
        name="Corsairs",
        attributes=[
            attribute.but(name=name) for attribute, name in zip(rules.attributes, ("Grit", "Wit"), strict=True)
        ],
        skills=[
            Skill(key=f"s{n}", name=name, attribute="brawn", combat="melee" * (n == 1)) for n, name in enumerate(crafts)
        ],
        occupations=[Occupation(key="bosun", titles=["Bosun"], people="red", requires=[["s0"]])],
        creation=rules.creation.but(attribute_points=5, skill_points=6, skills=3),
    )


def test_the_game_is_reskinned_by_rules_alone_and_builds_rolls_and_prints(campaign, rules):
    change_rules(campaign, propose_rules(campaign, reskinned(rules)))
    house, (hero,) = campaign.rules(), generate_characters(campaign, 1, Random(1))
    assert (hero.occupation(house), sum(hero.build.ratings.values())) == ("Bosun", 11)
    context = rolling.roll(
        campaign, new_state("contest", house, hero.id), lambda _, n: dice.throw(n, house, Random(1)), seen=None
    )
    assert [label for label, _ in context.pools[0].terms] == ["Grit", "Cutlass"]
    pdf = printed(gm_of(campaign).character_view(hero), layout="pack").pdf
    assert all(word in pdf_text(pdf) for word in ("Bosun", "Grit", "Sailing")) and "Piloting" not in pdf_text(pdf)
    assert faults(pdf) == []


def test_a_finished_character_keeps_everything_and_still_travels(campaign, sera, rules):
    ledger.adjust_honor(campaign, sera, 2000, "Veteran")
    before = ledger.spend_advance(campaign, sera, "arms")
    proposal = propose_rules(campaign, reskinned(rules))
    assert "Keeps Arms 4, but cannot raise it" in proposal.affected[0][1] and campaign.rules() == rules
    change_rules(campaign, proposal)
    after, character = standing(campaign, sera), campaign.character(sera)
    assert (after.ratings, after.honor, character.problems(campaign.rules())) == (before.ratings, 2000, [])
    assert (
        parse_characters(dump([gm_of(campaign).character_view(character)]), rules, None)[0].standing.ratings
        == before.ratings
    )
    with pytest.raises(Stale):
        change_rules(campaign, proposal)


def test_changed_marks_are_foretold(campaign, sera, rules):
    ledger.adjust_honor(campaign, sera, 1000, "Veteran")
    quicker = rules.but(advancement=rules.advancement.but(skill_every=250))
    assert propose_rules(campaign, quicker).affected == [("Sera Voss", "Has 4 skill advances to spend, not 1.")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_exported_rules_read_back_however_they_were_saved(rules, tmp_path, encoding):
    (tmp_path / "r.toml").write_bytes(dump_rules(rules).decode().replace("\n", "\r\n").encode(encoding))
    assert read_rules(tmp_path / "r.toml") == rules


def test_an_untouched_form_gives_the_same_rules(rules):
    assert rules_form.rules_from(rules, rules_form.rows_of(rules), {}) == rules


@pytest.mark.parametrize(
    ("name", "field", "typed", "words"),
    [
        ("skills", "name", "ARMS", "two things are called"),
        ("skills", "name", "", "needs a name"),
        ("occupations", "requires", "Arms, Flying", "“Flying” is not a skill"),
        ("modifiers", "dice", "lots", "should be numbers"),
    ],
)
def test_slips_on_the_form_are_named(rules, name, field, typed, words):
    rows = rules_form.rows_of(rules)
    rows[name][0][field] = typed
    with pytest.raises(Refusal, match=f"(?i){words}"):
        rules_form.rules_from(rules, rows, {})


def test_going_back_to_the_standard_rules_leaves_no_house_rule(campaign, rules):
    for wanted in (reskinned(rules), rules):
        proposal = propose_rules(campaign, wanted)
        assert proposal.changes
        change_rules(campaign, proposal)
    assert list(differences(rules, campaign.rules())) == []
