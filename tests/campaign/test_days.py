import random

import pytest

from panthan.campaign import character_events, days, journal, sessions
from panthan.errors import Refusal
from panthan.model.kinds.calendar import LAST_DAY, Calendar
from panthan.model.session import State
from tests.support import every_row, gm_of, players_of, standing

MARS = Calendar(today=74, months=["Frost 30", "Frost Again, 20 days", "Éa 5"], first_year=412, era="AK", years=["Ape"])


def titles(moments):
    return [one.summary.title for one in moments]


def test_a_day_is_read_back_from_its_words():
    assert [MARS.words(day) for day in (1, 31, 56, 0)] == [
        *("1 Frost, Ape", "1 Frost Again, Ape", "1 Frost 413 AK", "5 Éa 411 AK")
    ]
    for calendar in (MARS, Calendar(today=74)):
        for day in (*range(-120, 120), *random.Random(1).sample(range(-LAST_DAY, LAST_DAY), 50)):
            assert calendar.read(calendar.words(day)) == calendar.read(calendar.words(day, short=True)) == day
    assert [MARS.read(typed) for typed in ("tomorrow", "+3", "in 1,000 days", "2 days ago", "9")] == [
        75,
        77,
        1074,
        72,
        9,
    ]


@pytest.mark.parametrize(
    ("typed", "words"), [("soon", "not a day"), ("31 Frost", "has 30 days"), ("9" * 12, "ends"), ("", "not a day")]
)
def test_what_is_no_day_is_refused(typed, words):
    with pytest.raises(Refusal, match=words):
        MARS.read(typed)


def test_days_pass_in_one_step_and_players_learn_only_what_is_made_known(campaign, sera):
    character_events.change_wounds(campaign, sera, 2)
    ship, plot, _ = (days.new_event(campaign, *one) for one in (("Ship", 3), ("Zqx", 5), ("Zqx later", 6)))
    players, before = players_of(campaign), every_row(campaign.path)["entries"]
    assert players.moments() == []
    assert titles(days.let_days_pass(campaign, 4, healed={sera: 1}, made_known=[ship.id])) == ["Ship", "Zqx"]
    assert days.today(campaign) == 5 and standing(campaign, sera).wounds == 1 and campaign.entry(plot.id).secret
    told = str([line.headline for line in players.log(None)])
    assert "4 days pass" in told and "Falls due: Ship" in told and "Zqx" not in told
    assert titles(players.moments()) == ["Ship"] and not days.deadlines(players) and not players.search("Zqx")
    assert campaign.undo().label == "Let 4 days pass"
    assert days.today(campaign) == 1 and standing(campaign, sera).wounds == 2
    assert every_row(campaign.path)["entries"] == before
    for number in (0, LAST_DAY):
        with pytest.raises(Refusal):
            days.let_days_pass(campaign, number)


def test_a_session_gets_today_once_days_are_counted_and_concerns_those_who_were_there(campaign, sera):
    def play():
        return sessions.save_session(
            campaign, sessions.blank_session(campaign).but(state=State.FINISHED, present=[sera])
        )

    first, reader = play(), gm_of(campaign)
    assert reader.calendar() is None and not reader.moments()
    days.set_calendar(campaign, today=9)
    play()
    korad = journal.new_entry(campaign, "place", "Korad")
    days.new_event(campaign, "Fall", 0, body="Of [[Korad]].")
    assert [(one.day, one.summary.title) for one in days.concerning(reader, sera)] == [(9, "Session 2")]
    assert titles(days.concerning(reader, korad.id)) == ["Fall"] and days.undated(reader) == [first.id]
