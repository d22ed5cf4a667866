"""What a player notes for themselves waits for the GM's consent, and what both wrote down is counted once."""

import datetime
from functools import partial

import pytest

from panthan.campaign import awards, character_events, ledger, sessions
from panthan.errors import Refusal
from panthan.exchange.plan import carry_out
from tests.support import play, sent, standing


@pytest.fixture(autouse=True)
def without_backups(monkeypatch):
    """The one before each import is most of these tests' time."""
    monkeypatch.setattr("tests.exchange.conftest.carry_out", partial(carry_out, backing_up=False))


def honors(sera, *files):
    return [standing(file, sera).honor for file in files]


def settle(campaign, mine, sera, take):
    """Twice there and back. Nothing may be left to ask or to change."""
    assert take(sent(mine, sera)).withheld == []
    take(sent(campaign, sera), into=mine)
    back = take(sent(mine, sera))
    assert back.withheld == back.changes == take(sent(campaign, sera), into=mine).changes == []
    ours, theirs = ([line.but(revisions=()) for line in standing(file, sera).lines] for file in (campaign, mine))
    assert ours == theirs


@pytest.mark.parametrize("answer, honor", [("consent", 1300), ("decline", 1000)])
def test_notes_wait_for_the_gm_and_outlive_sheets_that_lack_them(campaign, mine, sera, take, answer, honor):
    awards.note_award(mine, sera, 3, 300)
    character_events.change_wounds(mine, sera, 2)
    character_events.give_points(mine, sera)
    assert len(take(sent(mine, sera)).withheld) == 3
    take(sent(campaign, sera), into=mine)
    assert honors(sera, campaign, mine) == [1000, 1300] and standing(mine, sera).wounds == 2
    take(sent(mine, sera), **{answer: True})
    settle(campaign, mine, sera, take)
    assert honors(sera, campaign, mine) == [honor, honor]
    assert standing(mine, sera).wounds == (2 if answer == "consent" else 0)


@pytest.mark.parametrize(
    "first, noted",
    [("player", (3, 300)), ("gm", (3, 200)), ("crossing", (3, 200)), ("crossing", (9, 200))],
)
def test_an_award_that_both_noted_is_counted_once(campaign, mine, sera, take, first, noted):
    awards.note_award(mine, sera, *noted)
    play(campaign, sera, 200)
    players, gms = sent(mine, sera), sent(campaign, sera)
    if first != "gm":
        plan = take(players, consent=True)
        assert plan.items[sera].found.awards == [] and "Counted once" in plan.notes[0]
    if first != "player":
        assert "Counted once" in take(gms, into=mine).items[sera].found.changes[0]
    settle(campaign, mine, sera, take)
    take(players, consent=True)
    take(gms, into=mine)
    assert honors(sera, campaign, mine) == [1200, 1200]


@pytest.mark.parametrize("seen_by_gm", [True, False])
def test_the_player_is_told_in_one_line_that_an_award_is_counted_once(campaign, mine, sera, take, seen_by_gm):
    awards.note_award(mine, sera, 3, 200)
    play(campaign, sera, 200)
    if seen_by_gm:
        take(sent(mine, sera))
    changes = take(sent(campaign, sera), into=mine).items[sera].found.changes
    assert [line.partition(":")[0] for line in changes if "Honor" in line] == ["Counted once"]


@pytest.mark.parametrize("awarded, honor", [(200, 1200), (0, 1300)])
def test_the_gms_later_award_takes_the_place_of_a_note_that_was_taken(campaign, mine, sera, take, awarded, honor):
    awards.note_award(mine, sera, 3, 300)
    take(early := sent(mine, sera), consent=True)
    play(campaign, sera, awarded)
    take(early, consent=True)
    settle(campaign, mine, sera, take)
    assert honors(sera, campaign, mine) == [honor, honor]
    assert awards.awarded_in(campaign.character(sera), campaign.session_numbered(3)) == honor - 1000


def test_a_note_for_a_session_that_is_over_becomes_its_award_and_can_be_topped_up(campaign, mine, sera, take):
    play(campaign, sera, 0)
    awards.note_award(mine, sera, 3, 300)
    take(sent(mine, sera), consent=True)
    awards.award_honor(campaign, 50, number=3)
    settle(campaign, mine, sera, take)
    assert honors(sera, campaign, mine) == [1350, 1350]


def test_a_note_from_another_game_is_not_taken_for_this_ones_session(campaign, mine, sera, take):
    awards.note_award(mine, sera, 3, 300)
    take(sent(mine, sera), consent=True)
    later = sessions.blank_session(campaign).but(date=datetime.date.today() + datetime.timedelta(days=7))
    awards.end_session(campaign, later, {sera: 200})
    assert honors(sera, campaign) == [1500]


def test_an_advance_paid_for_by_a_note_waits_with_it(campaign, mine, sera, take):
    ledger.spend_advance(mine, sera, "lore")
    for number in (3, 4):
        awards.note_award(mine, sera, number, 500)
    ledger.spend_advance(mine, sera, "lore")
    play(campaign, sera, 500)
    assert len(take(sent(mine, sera)).withheld) == 2
    take(sent(campaign, sera), into=mine)
    assert [standing(file, sera).rating("lore") for file in (campaign, mine)] == [1, 2]
    play(campaign, sera, 500)
    settle(campaign, mine, sera, take)
    assert (standing(campaign, sera).rating("lore"), honors(sera, campaign)) == (2, [2000])


@pytest.mark.parametrize("gm_first", [False, True])
def test_a_wound_that_both_marked_is_one_and_its_healing_still_follows_it(campaign, mine, sera, take, gm_first):
    sessions.start_session(campaign)
    character_events.change_wounds(campaign, sera, 1)
    for amount in (1, -1, 1, 1):
        character_events.change_wounds(mine, sera, amount)
    if gm_first:
        take(sent(campaign, sera), into=mine)
    for _ in range(2):
        assert len(take(sent(mine, sera)).withheld) == 3
    take(sent(mine, sera), consent=True)
    settle(campaign, mine, sera, take)
    assert standing(campaign, sera).wounds == 2


def test_a_player_mends_their_own_notes_with_consent_and_never_the_gms_lines(campaign, mine, sera, take):
    with pytest.raises(Refusal, match="500 Honor from session 2 already"):
        awards.note_award(mine, sera, 2, 200)
    with pytest.raises(Refusal, match="a session awards 100 to 500"):
        awards.note_award(mine, sera, 3, 2000)
    with pytest.raises(Refusal, match="for a GM"):
        ledger.remove_line(mine, sera, standing(mine, sera).lines[-1])
    awards.note_award(mine, sera, 3, 200)
    take(sent(mine, sera), consent=True)
    ledger.correct_line(mine, sera, standing(mine, sera).lines[-1], amount=500)
    take(sent(campaign, sera), into=mine)
    assert len(take(sent(mine, sera)).withheld) == 1 and honors(sera, campaign, mine) == [1200, 1500]
