"""Between a GM and a player, whatever is taken back travels, and what is not the player's to change waits."""

import json
import shutil
from pathlib import Path

import pytest

from panthan.campaign import awards, building, characters, house_rules, journal, ledger, recovering
from panthan.errors import Refusal
from panthan.model.character import Status
from panthan.model.character_file import dump
from panthan.rules.ledger import as_of
from panthan.store import backups
from panthan.store.opening import create_campaign, open_campaign
from tests.support import FIXTURES, add_sera, every_row, gm_of, play, sent, standing


def restored(campaign, backup):
    backups.copy_verified(backup.path, path := campaign.path.with_stem("restored"))
    return open_campaign(path)


def with_rules(campaign, **changes):
    house_rules.change_rules(campaign, house_rules.propose_rules(campaign, campaign.rules().but(**changes)))


@pytest.mark.parametrize("way", ["undo", "history", "removal", "backup"])
def test_an_award_that_was_sent_and_taken_back_leaves_the_player_too(campaign, mine, sera, take, way):
    awards.award_honor(campaign, 100, number=3)
    step, backup = campaign.next_undo().id, backups.take(campaign.path, "by hand")
    awards.award_honor(campaign, 400, number=3)
    take(early := sent(campaign, sera), into=mine)
    if way == "undo":
        campaign.undo()
    elif way == "history":
        journal.new_entry(campaign, "place")
        campaign.go_to(step)
    elif way == "removal":
        ledger.remove_line(campaign, sera, campaign.character(sera).ledger[-1])
    with restored(campaign, backup) if way == "backup" else open_campaign(campaign.path) as gm:
        awards.award_honor(gm, 300, number=3)
        for sheet in (sent(gm, sera), early):
            take(sheet, into=mine)
            assert standing(mine, sera).honor == 1400
        plan = take(sent(mine, sera), into=gm)
        assert (plan.withheld, plan.changes, standing(gm, sera).honor) == ([], [], 1400)


def test_redo_travels_too_in_whatever_order_the_sheets_come(campaign, mine, sera, take):
    play(campaign, sera, 200)
    take(sent(campaign, sera), into=mine)
    campaign.undo()
    between = sent(campaign, sera)
    campaign.redo()
    assert take(sent(campaign, sera), into=mine).changes == []
    take(between, into=mine)
    assert standing(mine, sera).honor == 1200


def test_an_undone_text_stays_undone_and_is_undone_for_the_player(campaign, mine, sera, take):
    characters.edit_text(campaign, sera, "gear", "A cursed ring")
    take(sent(campaign, sera), into=mine)
    campaign.undo()
    take(sent(mine, sera))
    take(sent(campaign, sera), into=mine)
    assert campaign.character(sera).gear == mine.character(sera).gear == ""


def test_a_text_from_after_the_backup_is_asked_about_and_leaves_the_player(campaign, mine, sera, take):
    backup = backups.take(campaign.path, "by hand")
    characters.edit_text(campaign, sera, "gear", "A cursed ring")
    take(sent(campaign, sera), into=mine)
    characters.edit_text(mine, sera, "description", "Tall")
    with restored(campaign, backup) as gm:
        with pytest.raises(Refusal, match="Gear: here nothing"):
            take(sent(mine, sera), into=gm)
        take(sent(gm, sera), into=mine)
        take(sent(mine, sera), into=gm)
        assert {(file.character(sera).gear, file.character(sera).description) for file in (gm, mine)} == {("", "Tall")}


def test_something_tried_and_undone_raises_no_question(campaign, mine, sera, take):
    characters.edit_text(campaign, sera, "gear", "A slip")
    campaign.undo()
    characters.edit_text(mine, sera, "gear", "A sword")
    take(sent(campaign, sera), into=mine)
    take(sent(mine, sera))
    assert campaign.character(sera).gear == mine.character(sera).gear == "A sword"


def test_an_import_that_was_undone_can_come_again(campaign, mine, sera, take):
    characters.edit_text(mine, sera, "gear", "A sword")
    ledger.spend_advance(mine, sera, "lore")
    take(sent(mine, sera))
    campaign.undo()
    take(sent(campaign, sera), into=mine)
    take(sent(mine, sera))
    assert (campaign.character(sera).gear, standing(campaign, sera).rating("lore")) == ("A sword", 1)


def test_an_advance_goes_with_the_honor_that_paid_for_it(campaign, mine, sera, take):
    ledger.spend_advance(mine, sera, "lore")
    campaign.undo()
    assert "not earned here" in take(sent(mine, sera)).withheld[0]
    assert "Lore +1" in take(sent(campaign, sera), into=mine).items[sera].found.changes[-1]
    assert standing(mine, sera).ratings == standing(campaign, sera).ratings


def test_a_sheet_of_a_past_session_or_of_another_campaign_takes_nothing_away(campaign, mine, sera, take, tmp_path):
    who = campaign.character(sera)
    take(dump([gm_of(campaign).character_view(who.but(ledger=as_of(who.ledger, 1)))]), into=mine)
    assert standing(mine, sera).honor == 1000
    with create_campaign(tmp_path / "other.panthan") as other:
        take(sent(mine, sera), into=other)
        play(other, sera, 300)
        play(campaign, sera, 200)
        for file in (other, campaign, other):
            take(sent(file, sera), into=mine)
    assert standing(mine, sera).honor == 1500


def test_copies_that_the_first_release_drove_apart_are_mended(take, tmp_path):
    """The GM awarded 100 and 400, wrote some gear, sent the sheet, undid two steps, awarded 300 and sent again."""
    paths = [Path(shutil.copy(FIXTURES / "driven-apart" / f"{name}.panthan", tmp_path)) for name in ("gm", "player")]
    with open_campaign(paths[0]) as gm, open_campaign(paths[1]) as player:
        (who,) = gm.names()
        assert (standing(gm, who).honor, standing(player, who).honor) == (400, 800)
        assert "+400 Honor" in take(sent(player, who), into=gm).withheld[0]
        take(sent(gm, who), into=player)
        assert take(sent(player, who), into=gm).withheld == []
        assert standing(gm, who).honor == standing(player, who).honor == 400
        assert gm.character(who).travelling == player.character(who).travelling


@pytest.mark.parametrize(
    "fault",
    [
        {"amount": "lots"},
        {"kind": "grant", "amount": 1, "rating": "sorcery"},
        {"kind": "grant", "amount": 9, "rating": "arms"},
        {"amount": 9000},
    ],
    ids=["unreadable", "unknown skill", "past the cap", "too large an award"],
)
def test_one_bad_line_does_not_keep_the_rest_out(campaign, mine, sera, take, tmp_path, fault):
    characters.edit_text(mine, sera, "gear", "A sword")
    file = json.loads(sent(mine, sera))
    file["ledger"].append(file["ledger"][0] | {"id": sera, "session": 3, "session_id": None} | fault)
    with create_campaign(tmp_path / "other.panthan") as other:
        for gm in (campaign, other):
            plan = take(json.dumps(file), into=gm)
            assert plan.withheld or "left out" in plan.notes[0]
            now = standing(gm, sera)
            assert (gm.character(sera).gear, now.honor, now.rating("arms")) == ("A sword", 1000, 3)


def test_rules_arrive_when_they_are_the_only_news_and_an_older_sheet_leaves_them(campaign, mine, sera, take):
    old = sent(campaign, sera)
    with_rules(campaign, name="Our Mars")
    for sheet in (sent(campaign, sera), old):
        take(sheet, into=mine)
        assert mine.character(sera).own_rules == campaign.rules()
    campaign.undo()
    take(sent(campaign, sera), into=mine)
    assert mine.character(sera).own_rules == campaign.rules()


@pytest.mark.parametrize("known_first", [False, True])
def test_a_link_to_a_secret_survives_the_players_edit_and_its_name_arrives(campaign, mine, sera, take, known_first):
    lair = journal.new_entry(campaign, "place", "Lair", secret=True)
    characters.edit_text(campaign, sera, "description", "Lives somewhere. Born in [[Lair]].")
    take(sent(campaign, sera), into=mine)
    characters.edit_text(mine, sera, "description", "Tall. Born in somewhere, they say. Lives somewhere.")
    if known_first:
        journal.set_secret(campaign, lair.id, False)
    take(sent(mine, sera))
    assert (b"Lair" in sent(campaign, sera)) == known_first
    journal.set_secret(campaign, lair.id, False)
    take(sent(campaign, sera), into=mine)
    texts = {file.character(sera).description for file in (campaign, mine)}
    assert texts == {"Tall. Born in [[Lair]], they say. Lives somewhere."}


def test_a_link_to_a_secret_stays_veiled_when_the_bin_is_emptied(campaign, sera):
    journal.delete_entry(campaign, journal.new_entry(campaign, "place", "Lair", secret=True).id)
    for field in ("description", "gm_notes"):
        characters.edit_text(campaign, sera, field, "Born in [[Lair]]")
    recovering.empty_bin(campaign)
    assert b"Lair" not in sent(campaign, sera) and campaign.character(sera).gm_notes == "Born in [[Lair]]"


def revive(gm, mine, sera, take):
    characters.set_status(gm, sera, Status.DEAD)
    take(sent(gm, sera), into=mine)
    characters.set_status(mine, sera, Status.ACTIVE)


def move_advance(gm, mine, sera, take):
    ledger.spend_advance(mine, sera, "lore")
    take(sent(mine, sera))
    ledger.correct_line(mine, sera, mine.character(sera).ledger[-1], rating="arms")


def spend_again(gm, mine, sera, take):
    ledger.spend_advance(mine, sera, "lore")
    take(sent(mine, sera))
    mine.undo()
    ledger.spend_advance(mine, sera, "arms")


@pytest.mark.parametrize("answer", ["consent", "decline"])
@pytest.mark.parametrize("change", [revive, move_advance, spend_again])
def test_reviving_or_moving_an_advance_waits_for_a_yes_or_a_no(campaign, mine, sera, take, change, answer):
    def facts(file):
        return file.character(sera).status, standing(file, sera).ratings

    change(campaign, mine, sera, take)
    gms, players = facts(campaign), facts(mine)
    assert take(sent(mine, sera), prefer="theirs").withheld and facts(campaign) == gms != players
    take(sent(mine, sera), **{answer: True})
    take(sent(campaign, sera), into=mine)
    assert facts(campaign) == facts(mine) == (players if answer == "consent" else gms)
    assert take(sent(mine, sera)).withheld == []


def test_a_players_file_never_replaces_the_gms_notes_unasked(campaign, sera, take):
    with campaign.change() as change:
        # Without marks, as in the sample.
        change.save_character(campaign.character(sera).but(gm_notes="A traitor"), campaign.character(sera))
        change.describe("Note", "party")
    file = json.loads(
        dump([gm_of(campaign).character_view(campaign.character(sera).but(gm_notes="Loyal").revise("gm_notes"))])
    )
    before = every_row(campaign.path)
    with pytest.raises(Refusal, match="GM’s notes: here “A traitor”"):
        take(json.dumps(file), consent=True)
    assert every_row(campaign.path) == before


def test_a_newcomer_with_a_past_is_flagged_and_can_start_afresh(campaign, take, tmp_path):
    with create_campaign(tmp_path / "other.panthan") as other:
        ledger.adjust_honor(other, who := add_sera(other), 9000, "Why not")
        ledger.grant_rating(other, who, "arms", 2, "Why not")
        file = sent(other, who)
    assert "9,000 Honor and 1 grant" in take(file).notes[0] and standing(campaign, who).honor == 9000
    campaign.undo()
    take(file, build_only=frozenset([who]))
    assert take(file, consent=True).changes == []
    assert (standing(campaign, who).honor, standing(campaign, who).rating("arms")) == (0, 3)


def test_starting_honor_comes_again_after_finishing_was_undone(campaign):
    with_rules(campaign, creation=campaign.rules().creation.but(starting_honor=800))
    who = add_sera(campaign)
    campaign.undo()
    building.finish_character(campaign, who)
    assert standing(campaign, who).honor == 800
