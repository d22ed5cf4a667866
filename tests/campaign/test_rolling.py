import pytest

from panthan.campaign import awards, character_events, ledger, log, rolling, sessions
from panthan.errors import Refusal, Stale
from panthan.rules import dice
from panthan.rules.roll_state import new_state
from panthan.store import play
from tests.support import standing


@pytest.fixture
def perfect(rules):
    return lambda _place, pool: dice.from_faces([6] * pool, pool, rules)


def check(rules, who, skill):
    state = new_state("check", rules, who)
    return state.with_side(0, roller=state.sides[0].roller.but(skill=skill))


def test_one_complete_success_gives_one_improvement_roll(campaign, sera, rules, perfect):
    state = rolling.roll(campaign, check(rules, sera, "piloting"), perfect, seen=None).state
    state = rolling.improve(campaign, state, 0, perfect, seen=state).state
    assert (standing(campaign, sera).rating("piloting"), standing(campaign, sera).lines[0].dice) == (3, (6, 6))
    with pytest.raises(Refusal, match="No improvement roll is due"):
        rolling.improve(campaign, state, 0, perfect, seen=state)


@pytest.mark.parametrize("skill", ["stealth", "arms", None])
def test_none_for_the_untrained_the_capped_or_an_attribute(campaign, sera, rules, perfect, skill):
    ledger.grant_rating(campaign, sera, "arms", 3, "A master")
    assert rolling.roll(campaign, check(rules, sera, skill), perfect, seen=None).improvable(0) is None


def test_a_failed_improvement_is_logged_and_changes_no_rating(campaign, sera, rules):
    assert not character_events.roll_improvement(campaign, sera, "arms", dice.from_faces([6, 6, 3], 3, rules))
    assert (standing(campaign, sera).lines, play.entries_of(campaign, None)[0].headline) == (
        (),
        "Sera Voss’s Arms stays at 3",
    )
    with pytest.raises(Refusal, match="3 dice alone"):
        character_events.roll_improvement(campaign, sera, "arms", dice.from_faces([6], 1, rules))


def test_no_point_no_effect(campaign, sera):
    character_events.give_points(campaign, sera)
    character_events.spend_point(campaign, sera, "hide")
    with pytest.raises(Refusal, match="no Storyteller point left"):
        character_events.spend_point(campaign, sera, "hide")
    assert len(play.entries_of(campaign, None)) == 2


def test_a_roll_on_a_stale_table_is_refused_and_not_logged(campaign, sera, rules, perfect):
    rolling.roll(campaign, check(rules, sera, "arms"), perfect, seen=None)
    with pytest.raises(Stale):
        rolling.roll(campaign, check(rules, sera, "arms"), perfect, seen=None)
    assert len(play.entries_of(campaign, None)) == 1


@pytest.mark.parametrize("how", ["start", "end"])
def test_the_days_loose_entries_join_the_session(campaign, sera, how):
    log.add_note(campaign, "Before anyone thought of it")
    session = sessions.session_in_hand(campaign)
    assert len(log.entries_for(campaign, session)) == 1
    if how == "start":
        sessions.start_session(campaign, session)
    else:
        awards.end_session(campaign, session, {sera: 200})
    assert (len(play.entries_of(campaign, session.id)), play.entries_of(campaign, None)) == (1, [])
