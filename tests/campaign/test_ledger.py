import datetime

import pytest

from panthan.campaign import awards, characters, ledger, sessions
from panthan.errors import Refusal, Stale
from panthan.model.character import Status
from panthan.model.session import State
from panthan.store.opening import open_campaign
from tests.support import add_sera, every_row, play, standing


def lines(campaign, who):
    return standing(campaign, who).lines


def test_an_advance_undone_stays_undone_after_reopening(campaign, sera):
    play(campaign, sera, 500, 500)
    assert ledger.spend_advance(campaign, sera, "lore").rating("lore") == 1
    campaign.undo()
    with open_campaign(campaign.path) as again:
        assert (standing(again, sera).rating("lore"), standing(again, sera).unspent("skill")) == (0, 1)


def test_a_deleted_award_moves_no_rating_and_blocks_spending(campaign, sera):
    play(campaign, sera, 500, 500, 500, 500)
    ledger.spend_advance(campaign, sera, "arms")
    before = ledger.spend_advance(campaign, sera, "lore").ratings
    after = ledger.remove_line(campaign, sera, lines(campaign, sera)[0])
    assert after.ratings == before
    assert "2 skill advances spent, but 1,500 Honor earns 1" in after.problems[0]
    with pytest.raises(Refusal, match="Nothing more can be spent"):
        ledger.spend_advance(campaign, sera, "arms")
    play(campaign, sera, 500)
    assert (standing(campaign, sera).problems, standing(campaign, sera).unspent("skill")) == ([], 0)


def test_an_advance_taken_back_frees_its_mark(campaign, sera):
    ledger.adjust_honor(campaign, sera, 2000, "veteran")
    ledger.spend_advance(campaign, sera, "arms")
    ledger.spend_advance(campaign, sera, "lore")
    ledger.remove_line(campaign, sera, lines(campaign, sera)[1])
    assert ledger.spend_advance(campaign, sera, "charm").spent["skill"] == (2000, 1000)


def test_the_cap_and_the_single_attribute_advance(campaign, sera):
    ledger.adjust_honor(campaign, sera, 10_000, "veteran")
    for key in ("arms", "arms", "arms", "brawn"):
        ledger.spend_advance(campaign, sera, key)
    for refused, words in (("arms", "past 6"), ("presence", "comes once")):
        with pytest.raises(Refusal, match=words):
            ledger.spend_advance(campaign, sera, refused)
    with pytest.raises(Refusal, match="Arms would be 7"):
        ledger.grant_rating(campaign, sera, "arms", 1, "a master")


def test_honor_stops_at_zero_and_no_debt_is_kept(campaign, sera):
    play(campaign, sera, 200)
    assert ledger.adjust_honor(campaign, sera, -500, "disgrace").honor == 0
    play(campaign, sera, 300)
    assert standing(campaign, sera).honor == 300


def test_a_grant_uses_no_advance_and_explains_itself(campaign, sera):
    play(campaign, sera, 500, 500)
    assert ledger.grant_rating(campaign, sera, "arms", 1, "a master").unspent("skill") == 1
    play(campaign, sera, 100)
    explained = ledger.spend_advance(campaign, sera, "arms").explain("arms")
    assert explained == "Arms 5: 3 at creation, +1 granted in session 2, +1 in session 3"
    past = campaign.character(sera).standing(campaign.rules(), session=1)
    assert (past.honor, past.rating("arms")) == (500, 3)


def test_adjustments_and_grants_need_a_reason(campaign, sera):
    with pytest.raises(Refusal, match="Give a reason"):
        ledger.adjust_honor(campaign, sera, 50, "  ")


def test_a_sessions_awards_add_up_to_between_100_and_500(campaign, sera):
    other = add_sera(campaign, "Other")
    awards.award_honor(campaign, 450, [sera], number=1)
    awards.award_honor(campaign, 50, [sera], number=1)
    before = every_row(campaign.path)
    for amount, number in ((100, 1), (50, 2), (501, 2), (0, 2), (-100, 1)):
        with pytest.raises(Refusal, match="100 to 500"):
            awards.award_honor(campaign, amount, [other, sera], number=number)
    with pytest.raises(Refusal, match="100 to 500"):
        ledger.correct_line(campaign, sera, lines(campaign, sera)[1], amount=100)
    assert every_row(campaign.path) == before


def test_which_session_an_award_goes_to(campaign, sera):
    other = add_sera(campaign, "Other")
    assert [awards.award_honor(campaign, 200, [who])[0].number for who in (sera, other, sera)] == [1, 1, 2]
    sessions.start_session(campaign)
    assert [awards.award_honor(campaign, 200)[0].number for _ in range(2)] == [3, 3]


def test_the_retired_keep_their_record_and_get_no_party_award(campaign, sera):
    other = add_sera(campaign, "Other")
    awards.award_honor(campaign, 200)
    characters.set_status(campaign, other, Status.RETIRED)
    awards.award_honor(campaign, 200)
    assert (standing(campaign, sera).honor, standing(campaign, other).honor) == (400, 200)


def test_a_session_cannot_be_ended_twice(campaign, sera):
    session = sessions.session_in_hand(campaign)
    awards.end_session(campaign, session, {sera: 200})
    with pytest.raises(Stale):
        awards.end_session(campaign, session, {sera: 200})


def test_numbers_start_anywhere_and_lines_follow_their_session(campaign, sera):
    awards.award_honor(campaign, 200, number=40)
    play(campaign, sera, 300)
    first, day = campaign.sessions()[0], datetime.date(2001, 2, 3)
    sessions.save_session(campaign, first.but(number=39, date=day), seen=first)
    assert [line.session for line in lines(campaign, sera)] == [39, 41]
    assert (lines(campaign, sera)[0].date, len(lines(campaign, sera)[0].revisions)) == (day, 2)
    with pytest.raises(Refusal, match="session 41 already"):
        sessions.save_session(campaign, first.but(number=41))


def test_only_one_session_is_open_and_a_planned_one_comes_first(campaign):
    planned = sessions.save_session(campaign, sessions.blank_session(campaign).but(title="The gate"))
    assert sessions.start_session(campaign).id == planned.id
    with pytest.raises(Refusal, match="still open"):
        sessions.save_session(campaign, sessions.blank_session(campaign).but(state=State.OPEN))


def test_a_deleted_session_takes_its_awards_but_no_rating(campaign, sera):
    play(campaign, sera, 500, 500)
    ledger.spend_advance(campaign, sera, "arms")
    sessions.delete_session(campaign, campaign.sessions()[1])
    assert [(line.kind, line.session) for line in lines(campaign, sera)] == [("award", 1), ("advance", 1)]


def test_a_removed_line_leaves_a_tombstone_without_its_reason(campaign, sera):
    ledger.adjust_honor(campaign, sera, 50, "for spying")
    (line,) = lines(campaign, sera)
    ledger.remove_line(campaign, sera, line)
    (stone,) = campaign.character(sera).ledger
    assert (stone.id, stone.removed, stone.reason, stone.revisions[:-1]) == (line.id, True, "", line.revisions)
    with pytest.raises(Stale):
        ledger.correct_line(campaign, sera, line, amount=60)
