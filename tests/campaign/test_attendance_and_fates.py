"""Who is here, what a recap may say, and what becomes of the dead."""

import datetime

import pytest

from panthan.campaign import (
    awards,
    cast,
    character_events,
    characters,
    clocks,
    conflicts,
    expeditions,
    fates,
    journal,
    log,
    recaps,
    rolling,
    sessions,
)
from panthan.campaign.roll_context import context_of
from panthan.campaign.roll_drafts import Drafts
from panthan.errors import Refusal, Stale
from panthan.model.bestiary import bestiary
from panthan.model.character import Status
from panthan.model.links import flattened
from panthan.model.reports import in_words
from panthan.rules import roll_setup
from panthan.rules.asks import Ask, Order
from panthan.rules.dice import from_count
from panthan.rules.roll_state import new_state
from panthan.store.play import entries_of
from tests.support import add_sera, every_value, gm_of, play, players_of


def here(campaign):
    return [who.id for who in sessions.here(campaign)]


def test_all_can_be_absent_and_a_newcomer_is_here(campaign, sera):
    sessions.start_session(campaign)
    sessions.set_here(campaign, sera, False)
    assert here(campaign) == []
    kor = add_sera(campaign, "Kor Vash")
    assert here(campaign) == [kor]
    assert [there for _, there in awards.attendance(campaign, log.open_session(campaign))] == [False, True]
    sessions.set_here(campaign, kor, False)
    sessions.set_here(campaign, sera, True)
    assert here(campaign) == [sera]
    awards.end_session(campaign, log.open_session(campaign), {sera: 100})
    sessions.start_session(campaign)
    assert here(campaign) == [sera, kor]


def test_an_award_to_one_makes_nobody_absent(campaign, sera):
    kor = add_sera(campaign, "Kor Vash")
    sessions.start_session(campaign)
    awards.award_honor(campaign, 100, [kor])
    assert here(campaign) == [sera, kor]


def test_the_dead_leave_a_conflict_and_the_expedition_until_it_is_undone(campaign, sera):
    fight = conflicts.add_characters(campaign, conflicts.new_conflict(campaign), [sera, add_sera(campaign, "Kor")], "A")
    fight = conflicts.begin(campaign, conflicts.add_typed(campaign, fight, "a Goon", "B"), 1)
    expeditions.set_out(campaign, 1, hero=sera)
    before = every_value(campaign.path)
    fates.record_fate(campaign, sera, Status.DEAD)
    after = conflicts.find(campaign, fight.id)
    assert [one.name for one in after.fight.combatants] == ["Goon", "Kor"] and not expeditions.current(campaign).hero
    with pytest.raises(Refusal, match="Sera Voss is dead"):
        conflicts.add_typed(campaign, after, "Sera Voss", "A")
    campaign.undo()
    assert every_value(campaign.path) == before


def test_a_fate_goes_to_the_session_of_its_day_and_outlives_that(campaign, sera):
    day = datetime.date(2020, 3, 4)
    play(campaign, sera, 100)
    session = sessions.save_session(campaign, campaign.sessions()[0].but(date=day))
    fates.record_fate(campaign, sera, Status.RETIRED, "To a farm.", day)
    assert [deed.telling for deed in gm_of(campaign).entry_view(session.id).deeds] == ["Sera Voss retires. To a farm."]
    sessions.delete_session(campaign, session)
    assert players_of(campaign).character_view(campaign.character(sera)).fate.date == day
    fates.record_fate(campaign, sera, Status.ACTIVE)
    assert players_of(campaign).character_view(campaign.character(sera)).fate is None


def test_a_recap_holds_no_secret_and_tells_what_a_point_bought(campaign, sera):
    (spy,) = cast.add_stock(campaign, bestiary()[0])
    characters.edit_text(campaign, spy.id, "name", "Vex")
    cast.set_secret(campaign, spy.id, True)
    session = sessions.start_session(campaign)
    log.add_note(campaign, "Vex has the key")
    for who in (spy.id, sera):
        character_events.give_points(campaign, who)
    log.set_highlight(campaign, entries_of(campaign, session.id)[0].id, False)
    character_events.spend_point(campaign, sera, "hide", "She slips past [[Vex]].")
    told = "Sera Voss: Hide. She slips past someone."
    assert [deed.telling for deed in players_of(campaign).entry_view(session.id).deeds] == [told]
    journal.edit_entry(campaign, session.id, "body", recaps.draft_recap(campaign, session))
    assert players_of(campaign).entry(session.id).body == "- [[Sera Voss]]: Hide. She slips past someone."


def test_a_recap_says_whose_roll_was_great_and_which_open_clock_ran_out(campaign, sera, rules):
    spy = cast.add_stock(campaign, bestiary()[0])[0].id
    characters.edit_text(campaign, spy, "name", "Vex")
    cast.set_secret(campaign, spy, True)
    session = sessions.start_session(campaign)
    state = roll_setup.ordered(new_state("contest", rules), Order(Ask("contest", "arms"), (sera,), spy), rules)
    state = roll_setup.as_strangers(state, {spy})
    rolling.roll(campaign, state, lambda _, pool: from_count(pool, pool, rules), seen=None)
    for name, secret in (("Dawn", False), ("The plot", True)):
        clocks.turn_clock(campaign, clocks.new_clock(campaign, name, 1, secret=secret).id, 1)
    journal.edit_entry(campaign, session.id, "body", recaps.draft_recap(campaign, session))
    view = players_of(campaign).entry_view(session.id)
    roll, clock = flattened(view.entry.body).splitlines()
    assert "a complete success for Sera Voss and" in roll and clock == "- Time runs out: Dawn"
    assert "Vex" not in roll + view.deeds[0].telling and view.untold_deeds == []


def test_an_edited_line_still_follows_a_new_name_and_keeps_its_tally(campaign, sera):
    character_events.give_points(campaign, sera)
    character_events.spend_point(campaign, sera, "hide")
    characters.edit_text(campaign, sera, "name", "Zara")
    seen = entries_of(campaign, None)[0]
    log.reword_entry(campaign, seen, f"{seen.headline}, and well", "In a jar")
    line = gm_of(campaign).log(None)[0]
    assert (line.telling, line.tally) == ("Zara: Hide, and well. In a jar", "1 Storyteller point spent, 0 left")
    with pytest.raises(Stale):
        log.reword_entry(campaign, seen, "Other words", "")


def test_the_commands_give_dice_before_wounds(campaign, sera):
    character_events.change_wounds(campaign, sera, 1)
    assert "  Arms 3 (7 dice)" in in_words(campaign.character(sera), campaign.rules())


@pytest.mark.parametrize("fighting", [False, True])
def test_the_dead_leave_a_contest_until_it_is_undone(campaign, sera, fighting):
    kor, rules, drafts = add_sera(campaign, "Kor Vash"), campaign.rules(), Drafts(campaign)
    state = roll_setup.with_people(new_state("contest", rules, sera), [1], [kor], rules).but(to_the_finish=fighting)
    rolling.roll(campaign, state, lambda place, dice: from_count(1 + place, dice, rules), seen=None)
    drafts.mode = "contest"
    drafts.follow_file()
    before = drafts.state
    fates.record_fate(campaign, kor, Status.DEAD)
    drafts.follow_file()
    if fighting:
        assert "is over" in context_of(campaign, drafts.state).why_no_roll()
        rolling.end_rolling(campaign, drafts.state, [1, 0], seen=drafts.seen)
        drafts.follow_file()
    assert [side.roller.character for side in drafts.state.sides] == [sera, None]
    for _ in range(2 if fighting else 1):
        campaign.undo()
        drafts.follow_file()
    assert drafts.state == before
