import pytest

from panthan.campaign import awards, character_events, characters, ledger, log, rolling, sessions
from panthan.errors import Refusal, Stale
from panthan.model import strangers
from panthan.model.character import Status
from panthan.rules import dice, odds, roll_setup
from panthan.rules.asks import Ask, Order
from panthan.rules.roll_state import new_state
from panthan.store import play
from panthan.store.reader import Audience
from tests.support import add_sera, standing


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


def change(campaign, who, **fields):
    with characters.editing(campaign, who) as edit:
        edit.save(edit.character.but(**fields), "Change")


def test_chances_count_wounds_and_the_other_side(campaign, sera):
    kor = add_sera(campaign, "Kor Vash")
    character_events.change_wounds(campaign, kor, 2)
    assert rolling.chances(campaign, Ask("check", "piloting", 3), [sera, kor]) == {sera: (6, 42 / 64), kor: (4, 5 / 16)}
    for mode in ("contest", "race"):
        plain = rolling.chances(campaign, Ask(mode, "piloting", against=7), [sera])[sera][1]
        assert plain < 0.5 < rolling.chances(campaign, Ask(mode, "piloting"), [sera], kor)[sera][1]


def test_the_chance_offered_for_a_fight_to_the_finish_is_of_the_whole_fight(campaign, sera, rules):
    dice_held, chance = rolling.chances(campaign, Ask("contest", "arms", against=5, to_the_finish=True), [sera])[sera]
    assert chance == pytest.approx(odds.to_the_finish_quickly(dice_held, 5, rules, 0))
    assert chance > odds.contest(dice_held, 5, rules).win


def test_strangers_give_nothing_away_until_they_are_known(campaign, sera, rules):
    spy, double = add_sera(campaign, "Ky Doran"), add_sera(campaign, "Sera Voss")
    for who in (spy, double):
        change(campaign, who, secret=True)
    state = roll_setup.ordered(new_state("contest", rules), Order(Ask("contest", "arms"), (sera, double), spy), rules)
    state = roll_setup.as_strangers(state, {spy, double})
    state = rolling.roll(campaign, state, lambda side, pool: dice.from_count(3 - side, pool, rules), seen=None).state
    state = rolling.bank(campaign, state, 1, 1, seen=state).state
    rolling.end_rolling(campaign, state, seen=state)
    players, gm = campaign.seen_by(Audience.PLAYERS), campaign.seen_by(Audience.GM)
    ending, seen = players.log(None)
    assert ending.detail == "A stranger, Sera Voss and a second stranger, 1 round"
    assert [(t.name, t.colour) for t in seen.throws[::2]] == [("A stranger", None), ("A second stranger", None)]
    assert seen == players.latest_roll() and "\nSera: " in seen.detail
    assert not any(word in repr(seen) for word in ("Ky", "Doran", "Voss 1", "Voss 2", spy, double))
    assert [throw.name for throw in gm.latest_roll().throws] == ["Ky Doran", "Sera Voss", "Sera Voss 2"]
    stored = log.stored_entry(campaign, ending.id)
    assert strangers.in_words(stored.detail) == ending.detail
    log.reword_entry(campaign, stored, "Sera trips a stranger", ending.detail)
    assert [one.log(None)[0].headline for one in (players, gm)] == ["Sera trips a stranger", "Sera trips Ky Doran"]
    change(campaign, spy, secret=False, name="Jorin")
    assert players.log(None)[0].detail == "Jorin, Sera Voss and a second stranger, 1 round"


@pytest.mark.parametrize("status", [Status.DEAD, Status.RETIRED])
def test_the_dead_and_retired_cannot_roll_in_a_contest_that_was_set_up(campaign, sera, rules, perfect, status):
    state = rolling.roll(campaign, new_state("contest", rules, sera), perfect, seen=None).state
    change(campaign, sera, status=status)
    with pytest.raises(Refusal, match=f"Sera Voss is {status}"):
        rolling.roll(campaign, state, perfect, seen=state)


def test_banking_keeps_the_words_that_the_gm_wrote(campaign, sera, rules, perfect):
    state = rolling.roll(campaign, check(rules, sera, "piloting"), perfect, seen=None).state
    rolled = log.stored_entry(campaign, state.entry)
    log.reword_entry(campaign, rolled, "Sera clears the towers", rolled.detail)
    rolling.bank(campaign, state, 0, 1, seen=state)
    banked = log.stored_entry(campaign, state.entry)
    assert banked.headline == "Sera clears the towers" and "bank" in banked.detail and banked.throws != rolled.throws
