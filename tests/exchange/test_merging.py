import json

import pytest

from panthan.campaign import building, character_events, characters, journal, ledger
from panthan.errors import Refusal
from panthan.store.opening import open_campaign
from tests.support import SERA, every_row, play, sent, standing


def test_edits_and_advances_come_in_and_the_gms_work_survives(campaign, mine, sera, take):
    old = sent(mine, sera)
    characters.edit_text(mine, sera, "gear", "A sword")
    ledger.spend_advance(mine, sera, "lore")
    characters.edit_text(campaign, sera, "gm_notes", "Zqx")
    play(campaign, sera, 300)
    assert len(take(sent(mine, sera)).items[sera].found.changes) == 2
    who, now, rows = campaign.character(sera), standing(campaign, sera), every_row(campaign.path)
    assert (who.gear, who.gm_notes, now.honor, now.rating("lore")) == ("A sword", "Zqx", 1300, 1)
    take(sent(mine, sera)), take(old, consent=True)
    assert every_row(campaign.path) == rows and b"Zqx" not in sent(campaign, sera)
    take(sent(campaign, sera), into=mine)
    assert standing(mine, sera).honor == 1300


def test_a_file_edited_by_hand_again_and_again(campaign, sera, take):
    journal.new_entry(campaign, "place", "Lair", secret=True)
    characters.edit_text(campaign, sera, "description", "Born in [[Lair]]")
    characters.edit_text(campaign, sera, "gear", "A sword")
    file = json.loads(sent(campaign, sera))
    for gear, held in (("A pistol", "A pistol"), ("A rope", "A rope"), ("A pistol", "A rope"), ("A sword", "A rope")):
        take(json.dumps(file | {"gear": gear}))
        assert (campaign.character(sera).gear, campaign.character(sera).description) == (held, "Born in [[Lair]]")


@pytest.mark.parametrize(("side", "gear", "skill"), [("mine", "GM’s", "arms"), ("theirs", "Player’s", "lore")])
def test_what_both_changed_is_asked_once(campaign, mine, sera, take, side, gear, skill):
    for file, text, key in ((campaign, "GM’s", "arms"), (mine, "Player’s", "lore")):
        characters.edit_text(file, sera, "gear", text)
        ledger.spend_advance(file, sera, key)
    with pytest.raises(Refusal, match=r"(?s)Gear: here “GM’s”.*advance at 1,000 Honor: here Arms"):
        take(sent(mine, sera))
    take(sent(mine, sera), prefer=side)
    assert take(sent(mine, sera)).changes == []
    take(sent(campaign, sera), into=mine)
    for file in (campaign, mine):
        assert (file.character(sera).gear, [x.rating for x in standing(file, sera).lines if x.mark]) == (gear, [skill])


def test_honor_points_builds_and_unearned_advances_need_consent(campaign, sera, take, tmp_path):
    campaign.save_copy(tmp_path / "other.panthan")
    with open_campaign(tmp_path / "other.panthan") as other:
        play(other, sera, 500, 500)
        ledger.spend_advance(other, sera, "lore")
        ledger.grant_rating(other, sera, "arms", 1, "Why not")
        character_events.give_points(other, sera)
        building.reopen_creation(other, sera)
        building.set_rating(other, sera, "brawn", 3), building.set_rating(other, sera, "presence", 4)
        building.finish_character(other, sera)
        file, theirs, rows = sent(other, sera), standing(other, sera), every_row(campaign.path)
    assert len(take(file).withheld) == 6 and every_row(campaign.path) == rows
    take(file, consent=True)
    assert standing(campaign, sera) == theirs


def test_an_award_raised_by_hand_needs_consent_and_a_removed_one_stays_removed(campaign, sera, take):
    play(campaign, sera, 100, 100)
    file = json.loads(old := sent(campaign, sera))
    file["ledger"][0]["amount"] = 500
    assert "+500 Honor" in take(json.dumps(file)).withheld[0]
    ledger.remove_line(campaign, sera, campaign.character(sera).ledger[1])
    take(old, consent=True)
    assert standing(campaign, sera).honor == 100


def test_a_name_alone_matches_no_character_file(campaign, sera, take):
    assert "two characters" in take(json.dumps(SERA)).notes[0] and len(campaign.names()) == 2
