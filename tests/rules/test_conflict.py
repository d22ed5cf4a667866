from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from panthan.errors import Refusal
from panthan.model.standard_rules import conflict_rules, standard_rules
from panthan.rules.conflict import ground, moves, play, ranks, setup, turns
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.pools import pools_of
from panthan.rules.conflict.settings import Rank
from panthan.rules.conflict.state import Combatant, Fight, Layer, feet_between
from panthan.rules.items import Thing
from panthan.rules.throwing import given, thrown
from tests.legal_moves import legal_moves
from tests.support import character_view_of

R = conflict_rules(standard_rules())
HERO, ALLY, BOSS, GOON = 1, 2, 3, 4
PLACES = {HERO: (5, 5), ALLY: (4, 5), BOSS: (6, 5), GOON: (9, 9)}


def quick(name, side):
    """With two dice in every pool, and 80 Resilience unless they are a Goon."""
    rank = Rank.GOON if name == "Goon" else None if side == "A" else Rank.CHAMPION
    numbers = ranks.numbers_of(rank, None, Layer.SIMPLE, R) | ranks.even_pools(2, R)
    return Combatant(name=name, side=side, **numbers)


def fight(layer=Layer.MOVEMENT, hero=None, boss=None, **options):
    made = Fight(name="Test", layer=layer, columns=40, **options)
    for typed, side in (("Hero", "A"), ("Ally", "A"), ("Boss", "B"), ("Goon", "B")):
        made = setup.joined(made, [quick(typed, side)], R)
    made = turns.begin(made.with_all(made[key].but(at=at) for key, at in PLACES.items()), HERO, R)
    return made.with_(HERO, **hero or {}).with_(BOSS, **boss or {})


def do(state, kind, who, *throws, **details):
    approach = {"approach": "physical"} if kind in ("attack", "opportunity") else {}
    return play.play(state, Move(kind, who, **approach | details), R, given(throws))[0]


def why(state, kind, who, **details):
    return moves.why_not(state, Move(kind, who, **{"approach": "physical"} | details), R)


def test_pools_follow_wounds_weapons_and_the_skill_that_is_used():
    fit = character_view_of().standing
    sword = {"x": Thing(name="Sword", weapon=True, dice=1, skills=("arms",))}
    assert pools_of(fit, R).fields["pools"] == {
        "physical": 3,
        "emotional": 1,
        "social": 2,
        "intellectual": 1,
        "healing": 1,
    }
    assert pools_of(replace(fit, items=sword), R).fields["arms"]["melee"] == 4
    hurt = pools_of(replace(fit, items=sword, wounds=2), R)
    assert (hurt.fields["arms"], hurt.ways["social"].dice) == ({"melee": 3, "projectile": 1, "improvised": 1}, 2)
    assert hurt.arms["melee"].sum == "(Brawn 4 + Arms 3 − wounds 2) ÷ 2 + Sword 1"
    state = fight(hero=hurt.fields | {"shoots": True})
    assert [moves.best_attack(state, Move("attack", HERO, foe), R).weapon for foe in (BOSS, GOON)] == [
        "melee",
        "projectile",
    ]
    assert moves.aim_of(state, Move("attack", HERO, GOON, "physical", "projectile"), R).dice == 1


def test_a_rank_lifts_the_best_pool_and_its_resilience_follows_the_attributes():
    sera = character_view_of().standing
    made = [ranks.numbers_of(rank, sera, Layer.TURNS, R) for rank in Rank]
    assert [(one["most"], one["pools"]["physical"]) for one in made] == [(1, 3), (43, 3), (96, 4), (480, 5)]
    assert ranks.numbers_of(Rank.BOSS, replace(sera, wounds=2), Layer.TURNS, R)["pools"]["physical"] == 4
    halved = setup.ranked(fight(boss={"resilience": 40}), BOSS, Rank.BOSS, None, R)[BOSS]
    assert (halved.resilience, halved.most) == (300, 600)


def test_the_threshold_hits_and_the_hits_are_rolled_again():
    assert do(fight(0), "attack", ALLY, [11, 10], [7], target=BOSS)[BOSS].resilience == 73
    assert do(fight(0), "attack", BOSS, [20, 11], [7, 9], target=HERO)[HERO].resilience == 64
    assert (
        do(fight(0, boss={"thresholds": {"physical": 15}}), "attack", HERO, [14, 14], target=BOSS)[BOSS].resilience
        == 80
    )
    aim = moves.aim_of(fight(), Move("attack", HERO, BOSS, "social"), R)
    assert (aim.chance, aim.mean) == (Fraction(3, 4), 2 * Fraction("5.25"))


@pytest.mark.parametrize(
    ("approach", "weapon", "near", "far"),
    [
        ("physical", "melee", 5, 5),
        ("physical", "projectile", 60, 120),
        ("physical", "improvised", 30, 60),
        ("social", None, 60, 60),
    ],
)
def test_ranges(approach, weapon, near, far):
    for feet in (near, near + 5, far, far + 5):
        state, move = fight(boss={"at": (5 + feet // 5, 6)}), Move("attack", HERO, BOSS, approach, weapon)
        assert (bool(moves.why_not(state, move, R)), moves.aim_of(state, move, R).disadvantage) == (
            feet > far,
            near < feet <= far,
        )


def test_disadvantage_drops_a_die_or_keeps_the_lower_and_does_not_stack():
    far = Move("attack", HERO, GOON, "physical", "improvised", disadvantage=True)
    assert moves.aim_of(fight(hero={"pools": {"physical": 3}, "at": (0, 0)}), far, R).dice == 2
    one = fight(0, hero={"pools": {"physical": 1}})
    assert do(one, "attack", HERO, [20, 10], target=BOSS, disadvantage=True)[BOSS].resilience == 80
    assert do(one, "attack", HERO, [20, 11], [9], target=BOSS, disadvantage=True)[BOSS].resilience == 71
    assert moves.aim_of(one, far, R).chance == Fraction(1, 4)


def test_the_aggressor_goes_first_sides_alternate_and_a_turn_is_one_action():
    state = turns.begin(fight(1).but(round=0), GOON, R)
    assert [one.id for one in state.combatants] == [GOON, HERO, BOSS, ALLY]
    assert "not Hero’s turn" in why(state, "attack", HERO, target=BOSS) and not why(state, "create", HERO)
    assert do(state, "attack", GOON, [1, 1], target=HERO).turn == HERO


def test_ap_are_spent_kept_by_passing_and_refreshed_but_not_carried_over():
    state = do(do(fight(2), "create", HERO), "pass", HERO)
    assert (state[HERO].ap, state.turn) == (2, BOSS)
    state = do(do(state, "create", HERO), "create", HERO)
    assert "no AP left" in why(state, "create", HERO)
    for key in (BOSS, ALLY, GOON):
        state = do(state, "pass", key)
    assert (state.round, [one.ap for one in state.combatants]) == (2, [3, 3, 3, 2])


def test_a_dodge_halves_the_first_hit_and_no_later_one():
    state = do(do(fight(2), "dodge", BOSS), "attack", HERO, [1, 1], target=BOSS)
    state = do(state, "attack", HERO, [11, 11], [7, 8], target=BOSS)
    assert (state[BOSS].resilience, state[BOSS].ap) == (73, 2) and "first hit" in why(state, "dodge", BOSS)
    state = do(state, "attack", HERO, [11, 1], [10], target=BOSS)
    assert (state[BOSS].resilience, state.turn, why(state, "dodge", BOSS)) == (63, BOSS, None)


def test_a_dodge_cannot_be_kept_for_a_bigger_hit():
    state = do(fight(2, free_reactions=True).with_(GOON, ap=0), "attack", HERO, [11, 1], target=BOSS)
    assert "settled first" in why(state, "pass", HERO) and do(state, "dodge", BOSS, [9])[BOSS].resilience == 76
    assert do(do(state, "impact", HERO, [9]), "attack", HERO, [20, 20], [20, 20], target=BOSS)[BOSS].resilience == 31


def test_play_stops_only_at_a_hit_that_a_reaction_could_keep_from_felling_someone():
    def stops(state, target):
        return bool(do(state, "attack", state.turn, [11, 11], [1, 1], target=target).blow)

    low = fight(2, hero={"resilience": 21}).but(turn=BOSS)
    assert stops(low, HERO) and not stops(low.with_(HERO, resilience=22), HERO) and not stops(fight(2), GOON)
    assert not stops(low.with_(HERO, dodged=True).with_(ALLY, resilience=5), HERO)


@pytest.mark.parametrize("layer", [Layer.TURNS, Layer.AP])
def test_goons_share_a_turn_and_roll_as_one(layer):
    state = turns.begin(setup.joined(fight(layer).but(round=0), [quick("Goon", "B")] * 2, R), GOON, R)
    assert [one.id for one in state.combatants] == [GOON, 5, 6, HERO, BOSS, ALLY]
    state = do(state, "attack", GOON, [11, 11, 1, 1, 1, 1], [3, 4], target=HERO, together=True)
    if layer is Layer.AP:
        assert [state[key].ap for key in (GOON, 5, 6)] == [1, 1, 1]
        state = do(state, "pass", GOON, together=True)
    assert (state[HERO].resilience, state.turn, state.throw.gang) == (73, HERO, 3)


def test_goons_follow_the_one_who_is_moved_and_close_on_the_same_foe():
    state = setup.joined(fight(), [quick("Goon", "B")], R).with_(5, at=(10, 9)).but(turn=GOON)
    state = do(state, "move", GOON, to=(6, 6), together=True)
    assert (feet_between(state[5].at, PLACES[HERO]), state[5].ap, state[5].feet) == (5, 1, 35)


def test_a_creative_act_is_rolled_against_a_number_of_successes():
    act = Move("create", HERO, approach="social", words="Bluffs", needed=2)
    assert moves.aim_of(fight(), act, R).chance_of(2) == Fraction(1, 4)
    assert [play.play(fight(), act, R, given([[11, face]]))[1][0][-10:] for face in (10, 11)] == [
        "a failure.",
        "a success.",
    ]
    assert "2d20 cannot make 3" in moves.why_not(fight(), replace(act, needed=3), R)


def test_walls_stop_feet_and_attacks_and_cover_hinders_a_shot():
    state = setup.built(fight(boss={"at": (8, 5)}), "walls", [(7, y) for y in range(1, 9)] + [PLACES[HERO]])
    assert "A wall stands" in why(state, "attack", HERO, target=BOSS, approach="social") and len(state.walls) == 8
    assert "That is 45 ft" in why(state, "move", HERO, to=(8, 4)) and why(state, "move", HERO, to=(7, 5))
    assert ground.walled_off(fight().but(walls=[(6, 5), (5, 6)]), (5, 5), (6, 6))
    state = setup.built(state, "cover", [(7, 5)])
    shots = (Move("attack", *pair, "physical", "projectile") for pair in ((HERO, BOSS), (BOSS, HERO)))
    assert [moves.aim_of(state, shot, R).disadvantage for shot in shots] == [True, False]


def test_without_ap_reactions_are_offered_only_when_asked_for():
    assert do(fight(1, free_reactions=True), "attack", HERO, [11, 1], target=BOSS).blow
    assert do(do(fight(1, free_reactions=True), "attack", HERO, [11, 1], target=BOSS), "impact", HERO, [3]).turn == BOSS


def test_taking_a_hit_is_a_move_that_pushes_the_ally_back():
    hit = do(fight(free_reactions=True).but(turn=BOSS), "attack", BOSS, [11, 1], target=HERO)
    assert "15 ft" in why(hit.with_(ALLY, at=(1, 5)), "guard", ALLY)
    assert "10 ft" in why(hit.with_(ALLY, at=(2, 5), feet=20), "guard", ALLY)
    state = do(do(hit.with_(ALLY, at=(2, 5)), "guard", ALLY), "impact", BOSS, [9])
    assert state[ALLY].feet == 30
    assert [(x.resilience, x.at, x.ap) for x in (state[HERO], state[ALLY])] == [(80, (4, 5), 3), (71, (5, 5), 2)]


def test_each_collaborator_pays_and_adds_a_die():
    assert do(fight(), "attack", HERO, [1, 1, 1], target=BOSS, helpers=(ALLY,))[ALLY].ap == 2
    assert why(fight(), "attack", HERO, target=BOSS, helpers=(GOON,)) and why(
        fight(), "create", HERO, helpers=(ALLY, ALLY)
    )


def test_moving_in_turn_and_out_of_it():
    state = fight(boss={"at": (0, 0)})
    assert (
        why(state, "move", HERO, to=(12, 5))
        and why(state, "move", HERO, to=(4, 5))
        and why(state, "move", ALLY, to=(8, 5))
    )
    state = do(do(do(state, "move", ALLY, to=(7, 2)), "move", HERO, to=(11, 11)), "move", HERO, to=(17, 11))
    assert (state[ALLY].feet, state[HERO].feet, state[HERO].ap) == (30, 0, 1) and why(state, "move", HERO, to=(18, 11))


def test_an_attack_of_opportunity_comes_once_a_move_at_disadvantage():
    assert do(fight(), "move", HERO, to=(6, 6)).opening is None
    leaving = do(fight(), "move", HERO, to=(3, 3))
    assert do(leaving, "let go", HERO)[HERO].at == do(leaving, "opportunity", BOSS, [1], target=HERO)[HERO].at == (3, 3)
    fallen = do(do(leaving.with_(HERO, resilience=5), "opportunity", BOSS, [11], target=HERO), "impact", BOSS, [5])
    assert (fallen[HERO].at, fallen[BOSS].ap, fallen.opening) == ((5, 5), 2, None)


def test_at_zero_one_is_out_or_burnt_out_until_healed():
    out, burnt = (setup.overruled(fight(layer), HERO, R, resilience=0) for layer in (0, 3))
    assert "is out" in why(out, "heal", HERO, target=HERO) and "Burnt Out" in why(burnt, "attack", HERO, target=BOSS)
    assert (
        burnt[HERO].ap,
        burnt[HERO].feet,
        fight(boss={"resilience": 0}).takes_turns(burnt[BOSS].but(resilience=0)),
    ) == (1, 5, False)
    assert do(burnt, "heal", HERO, [11, 10], [9], target=HERO)[HERO].resilience == 9
    assert do(out.with_(HERO, most=12), "heal", ALLY, [11, 11], [9, 9], target=HERO)[HERO].resilience == 12


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ([10, 9, 10, 19], {"stable": True}),
        ([9, 2, 9], {"dead": True}),
        ([1, 9], {"dead": True}),
        ([9, 20], {"resilience": 1, "failures": 0}),
    ],
)
def test_death_saves(faces, result):
    state = fight(hardcore=True, hero={"resilience": 0})
    for face in faces:
        state = state.but(saved=False, turn=HERO)
        assert "death save" in why(state, "pass", HERO)
        state = do(state, "save", HERO, [face])
    assert {name: getattr(state[HERO], name) for name in result} == result


def test_stress_at_zero_is_a_failed_save():
    state = do(fight(hardcore=True, hero={"resilience": 0}).but(turn=BOSS), "attack", BOSS, [11, 1], target=HERO)
    assert do(state, "impact", BOSS, [4])[HERO].failures == 1


def test_thorns_reflect_once_and_enemies_regain_only_above_zero():
    state = do(
        fight(0, hero={"thorns": 100}, boss={"thorns": 50, "regains": "attack", "most": 20, "resilience": 20}),
        "attack",
        HERO,
        [11, 1],
        [19],
        target=BOSS,
    )
    assert (state[HERO].resilience, state[BOSS].resilience) == (71, 20)
    assert do(state, "attack", HERO, [11, 11], [10, 10], target=BOSS)[BOSS].resilience == 0
    last = fight(1, boss={"regains": "round", "resilience": 5}).but(turn=GOON, done=(HERO, BOSS, ALLY))
    assert do(last, "pass", GOON)[BOSS].resilience == 80


def test_endings():
    state = fight(0, boss={"resilience": 0})
    assert (state.outcome, do(state, "attack", HERO, [11, 1], [1], target=GOON).outcome.winner) == (None, "A")
    assert do(state, "concede", GOON).outcome.kind == "concession"
    assert setup.overruled(state, GOON, R, side="A").outcome.kind == "victory"
    assert setup.overruled(state, ALLY, R, side="C").with_(GOON, resilience=0).outcome is None
    last = state.with_(ALLY, resilience=0).with_(HERO, resilience=1).with_(GOON, thorns=100)
    assert do(last, "attack", HERO, [11, 1], [5], target=GOON).outcome.kind == "draw"


def test_special_effects():
    def after(state, effect, target):
        return play.use_effect(state, effect, target, R)[0]

    assert (
        after(fight(), "kill", BOSS)[BOSS].dead
        and fight().condition(after(fight(), "knock_senseless", BOSS)[BOSS]) == "out"
    )
    hit = do(fight(hero={"resilience": 9}).but(turn=BOSS), "attack", BOSS, [11, 1], target=HERO)
    assert (
        after(hit, "save", HERO).blow is None
        and after(do(hit, "impact", BOSS, [20]), "save", HERO)[HERO].resilience == 9
    )
    with pytest.raises(Refusal, match="no blow"):
        after(fight(), "save", HERO)


@pytest.mark.parametrize("layer", Layer)
@pytest.mark.parametrize("seed", range(4))
def test_random_legal_moves_break_no_invariant(layer, seed):
    chance, state = (
        Random(seed),
        fight(layer, hardcore=seed % 2, free_reactions=seed > 1, boss={"thorns": 30}).but(columns=12, rows=12),
    )
    state = setup.built(setup.joined(state, [quick("Goon", "B")], R), "walls", [(7, 6), (8, 7), (4, 4)])
    for _ in range(150):
        if state.outcome:
            break
        legal = [move for move in legal_moves(state, R) if move.kind != "concede"]
        kind = chance.choice(
            sorted({move.kind for move in legal}) + ["attack"] * any(m.kind == "attack" for m in legal)
        )
        before, move = state, chance.choice([move for move in legal if move.kind == kind])
        state = play.play(state, move, R, thrown(chance))[0]
        assert kind != "attack" or before.on_turn(before[move.who])
        assert len({one.at for one in state.combatants}) == 5 and state.round - before.round in (0, 1)
        assert state.outcome or state.opening or not layer or state.takes_turns(state[state.turn])
        for one in state.combatants:
            was, burnt = before[one.id], state.burnt_out(one)
            assert (
                0 <= one.resilience <= one.most
                and one.ap <= (1 if burnt else one.most_ap)
                and one.feet <= (5 if burnt else 60)
            )
            assert state.round > before.round or (one.ap <= was.ap and one.feet <= was.feet)
            assert state.on_map(one.at) and one.at not in state.walls and feet_between(one.at, was.at) <= 30


def test_the_gms_changes_cost_nobody_a_turn_or_a_hit():
    assert do(setup.reordered(fight(), HERO, 2), "pass", HERO).turn == BOSS
    assert setup.without(do(fight(free_reactions=True), "attack", HERO, [11, 1], target=BOSS), GOON, R).blow
    assert "Burnt Out" in why(fight().with_(ALLY, resilience=0), "attack", HERO, target=BOSS, helpers=(ALLY,))
