from random import Random

import pytest

from panthan.campaign import awards, building, characters, ledger
from panthan.campaign.generating import generate_characters
from panthan.errors import Refusal, Stale
from panthan.store.opening import create_campaign, open_my_characters
from tests.support import add_sera, play, standing


def test_finish_waits_for_a_legal_build_and_a_draft_gets_no_honor(campaign):
    draft = building.new_character(campaign).id
    with pytest.raises(Refusal, match=r"(?s)Give them a name.*Choose an occupation"):
        building.finish_character(campaign, draft)
    with pytest.raises(Refusal, match="still a draft"):
        awards.award_honor(campaign, 200, [draft])


def test_the_old_build_stays_live_until_the_new_one_can_carry_the_ledger(campaign, sera):
    ledger.adjust_honor(campaign, sera, 3000, "veteran")
    for _ in range(3):
        ledger.spend_advance(campaign, sera, "arms")
    building.reopen_creation(campaign, sera)
    building.set_rating(campaign, sera, "arms", 4)
    building.set_rating(campaign, sera, "piloting", 1)
    assert standing(campaign, sera).rating("piloting") == 2
    with pytest.raises(Refusal, match="Arms would be 7"):
        building.finish_character(campaign, sera)
    ledger.correct_line(campaign, sera, standing(campaign, sera).lines[-1], rating="lore")
    building.finish_character(campaign, sera)
    assert [standing(campaign, sera).rating(key) for key in ("arms", "piloting", "lore")] == [6, 1, 1]


def test_a_finished_build_stays_legal_when_the_rules_change(campaign, sera, rules):
    with campaign.change() as change:
        change.save_info(campaign.info().id, "Korad", rules.but(creation=rules.creation.but(skill_points=12)))
        change.describe("House rules", "party")
    assert campaign.character(sera).problems(campaign.rules()) == []


def test_starting_honor_is_a_line_written_once(tmp_path, rules):
    with create_campaign(
        tmp_path / "a.panthan", rules=rules.but(creation=rules.creation.but(starting_honor=800))
    ) as own:
        sera = add_sera(own)
        building.reopen_creation(own, sera)
        building.finish_character(own, sera)
        assert [(line.kind, line.amount) for line in standing(own, sera).lines] == [("start", 800)]


def test_a_spell_of_typing_is_one_step_and_one_revision(campaign, sera):
    for text, spell in (("Sw", "one"), ("Sword", "one"), ("Sword, pistol", "two")):
        characters.edit_text(campaign, sera, "gear", text, typing=spell)
    assert len(campaign.character(sera).revisions["gear"]) == 2
    campaign.undo()
    assert campaign.character(sera).gear == "Sword"
    campaign.undo()
    assert (campaign.character(sera).gear, campaign.next_undo().label) == ("", "Finish Sera Voss")


def test_a_stale_edit_is_refused(campaign, sera):
    characters.edit_text(campaign, sera, "gear", "theirs")
    with pytest.raises(Stale):
        characters.edit_text(campaign, sera, "gear", "mine", seen="")


def test_generated_characters_are_legal_advanced_and_one_step(campaign, rules):
    made = generate_characters(campaign, 12, Random(1), honor=5200)
    assert len({character.name for character in made}) == 12
    for character in campaign.characters():
        now = character.standing(rules)
        assert (sum(now.ratings.values()), now.waiting, character.problems(rules)) == (7 + 9 + 6, [], [])
    campaign.undo()
    assert campaign.characters() == []


def test_my_characters_has_no_gm():
    with open_my_characters() as mine:
        sera = add_sera(mine)
        assert mine.character(sera).own_rules == mine.rules()
        with pytest.raises(Refusal, match="for a GM"):
            play(mine, sera, 200)
