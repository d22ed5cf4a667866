import pytest

from panthan.errors import Refusal
from panthan.rules import dice, roll_state, roll_words
from panthan.rules.pool import Roller, pool_of, usual_modifiers
from panthan.rules.roll_state import RollState, Side
from panthan.rules.standing import Standing

A, B = "00000000-0000-0000-0000-00000000000a", "00000000-0000-0000-0000-00000000000b"


def fight(*pools, mode="contest", **how):
    return RollState(mode=mode, sides=[Side(roller=Roller(bare=pool, attribute="brawn")) for pool in pools], **how)


def roll(state, rules, *counts):
    state = roll_state.settled(state, rules)
    pools = roll_state.pools(state, {}, rules)
    return roll_state.rolled(
        state, [None if n is None else dice.from_count(n, p.dice, rules) for n, p in zip(counts, pools, strict=True)]
    )


def left(state, rules):
    return [pool.dice for pool in roll_state.pools(roll_state.settled(state, rules), {}, rules)]


def someone(rules, honor=0, wounds=0):
    return Standing(rules, None, (), {"brawn": 2, "presence": 3, "riding": 3}, honor, 0, wounds, {})


@pytest.mark.parametrize(
    ("typed", "successes", "complete"),
    [("6,5,2", 2, False), ("654", 4, True), (" 4 ４;4 ", 4, True), ("1 2 3", 0, False)],
)
def test_faces_as_people_type_them(rules, typed, successes, complete):
    made = dice.from_faces(dice.read_faces(typed), 3, rules)
    assert (made.successes, made.complete) == (successes, complete)


@pytest.mark.parametrize(
    ("typed", "words"), [("6 5", "3 dice, and that is 2"), ("6 5 7", "not 7"), ("6 five 2", "“f”"), ("6 -5 2", "“-”")]
)
def test_faces_are_checked_against_the_pool(rules, typed, words):
    with pytest.raises(Refusal, match=words):
        dice.from_faces(dice.read_faces(typed), 3, rules)


def test_a_count_is_checked_too_and_no_dice_are_never_complete(rules):
    assert [dice.from_count(count, 3, rules).successes for count in range(5)] == [0, 1, 2, 4, 4]
    assert not dice.from_count(0, -2, rules).complete
    for count, pool in ((5, 3), (1, 0)):
        with pytest.raises(Refusal, match="cannot give"):
            dice.from_count(count, pool, rules)


def test_the_pool_spells_out_its_sum(rules):
    roller = Roller(
        character=A, attribute="brawn", skill="riding", modifiers={"weapon": 1, "fear": -2}, free=3, free_label="luck"
    )
    pool = pool_of(roller, someone(rules, wounds=1), rules)
    assert (pool.dice, pool.spelt_out) == (6, "Brawn 2 + Riding 3 + weapon 1 − fear 2 + luck 3 − wounds 1")
    assert pool_of(roller.but(attribute="presence"), someone(rules, wounds=1), rules).dice == 8
    assert pool_of(roller.but(free=-20), someone(rules), rules).dice == 0


@pytest.mark.parametrize(
    ("lead", "attribute", "pools"),
    [(999, "presence", [3, 3]), (1000, "presence", [4, 3]), (10_000, "presence", [5, 3]), (10_000, "brawn", [2, 2])],
)
def test_the_honor_bonus_goes_to_the_leaders_presence(rules, lead, attribute, pools):
    state = RollState(mode="contest", sides=[Side(roller=Roller(character=who, attribute=attribute)) for who in (A, B)])
    standings = {A: someone(rules, 500 + lead), B: someone(rules, 500)}
    assert [pool.dice for pool in roll_state.pools(state, standings, rules)] == pools
    assert roll_state.pools(state.but(mode="check"), standings, rules)[0].dice == pools[1]


def test_modifiers_are_offered_where_they_apply(rules):
    def offered(mode, skill):
        return {m.key for m in usual_modifiers(mode, Roller(character=A, attribute="brawn", skill=skill), rules)}

    assert offered("check", "charm") == {"love", "fear"}
    assert offered("shot", "firearms") == {"love", "fear", "weapon", "cover", "quick_draw"}
    assert "flanking" in offered("contest", "arms") and "cover" not in offered("contest", "arms")


def test_the_loser_loses_the_margin_and_is_beaten_at_none(rules):
    state = roll(fight(9, 11, to_the_finish=True), rules, 4, 7)
    assert left(state, rules) == [6, 11]
    state = roll(state, rules, 3, 3)
    assert left(state, rules) == [6, 11]
    state = roll(state, rules, 1, 9)
    assert roll_words.headline(state, ["Sera", "Kor"], rules) == "Sera is beaten"
    assert roll_state.is_over(roll_state.settled(state, rules)) and roll_state.settled(state, rules).sides[0].lost == 9
    assert left(roll_state.afresh(state), rules) == [9, 11]


def test_a_single_round_costs_no_dice(rules):
    state = roll(fight(9, 11), rules, 4, 7)
    assert (left(state, rules), state.under_way) == ([9, 11], False)


@pytest.mark.parametrize(("twice", "now"), [(False, 3), (True, 5)])
def test_banked_successes_leave_this_round_and_join_the_next_once(rules, twice, now):
    rules = rules.but(rolling=rules.rolling.but(banked_count_twice=twice))
    state = roll_state.banked(roll(fight(8, 8), rules, 5, 1), 0, 2)
    assert roll_state.total(state.sides[0], rules) == now
    assert roll_state.total(roll(roll_state.lapsed(state, 0, rules), rules, 7, 1).sides[0], rules) == 7
    state = roll(state, rules, 7, 1)
    assert (roll_state.total(state.sides[0], rules), state.sides[0].roll.complete) == (9, False)
    with pytest.raises(Refusal, match="banks once"):
        roll_state.banked(state, 0, 1)
    with pytest.raises(Refusal, match="From 1 to 1"):
        roll_state.banked(state, 1, 2)
    assert roll_state.total(roll(state, rules, 1, 1).sides[0], rules) == 1


def test_banking_serves_a_continued_task(rules):
    state = roll_state.banked(roll(fight(4, mode="check", needed=5), rules, 3), 0, 3)
    assert not roll_words.passes(state, 0, rules) and roll_words.passes(roll(state, rules, 2), 0, rules)


def test_one_against_several(rules):
    state = roll(fight(10, 2, 6, 6, to_the_finish=True), rules, 3, 0, 4, 5)
    assert left(state, rules) == [7, 0, 6, 6] and not roll_state.is_over(roll_state.settled(state, rules))
    assert left(roll(state, rules, 2, None, 0, 2), rules) == [7, 0, 4, 6]
