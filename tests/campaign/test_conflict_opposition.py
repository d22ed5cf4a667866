from random import Random
from statistics import mean

import pytest

from panthan.campaign import conflict_mustering, conflicts, prepared_conflicts
from panthan.errors import Refusal
from panthan.model.standard_rules import conflict_rules, standard_rules
from panthan.rules.conflict import attention, moves, play, setup, turns, words
from panthan.rules.conflict.attention import Attention
from panthan.rules.conflict.estimate import estimate, lineup_of
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.state import FOES, PARTY, Fight, Layer
from panthan.rules.melee.estimate import finished
from panthan.rules.throwing import thrown
from showcase import build_showcase
from tests.support import add_npc

R = conflict_rules(standard_rules())


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with build_showcase(tmp_path_factory.mktemp("sample") / "show.panthan") as campaign:
        yield campaign


def against(campaign, foes, layer):
    fight = Fight(name="Test", layer=layer)
    party = [conflict_mustering.of_character(campaign, fight, who, PARTY) for who in campaign.party()]
    return setup.joined(fight, [*party, *conflict_mustering.mustered(campaign, fight, foes, FOES)], R)


@pytest.mark.parametrize("layer", [Layer.TURNS, Layer.AP])
def test_the_sample_party_usually_beats_six_soldiers_quickly_and_a_boss_lasts(sample, layer):
    soldiers, guards, boss = (
        finished(estimate(lineup_of(against(sample, foes, layer), R)))
        for foes in ("six soldiers", "six guards", "a boss")
    )
    for found in (soldiers, guards):
        assert 0.7 <= found.wins[PARTY] <= 0.9 and found.attacks <= 30
    assert boss.rounds >= 3


def played(fight, dice):
    """As the estimate says it plays, but by the game's own moves."""
    attacks = 0
    while not fight.outcome:
        actor, target = attention.following(fight, Attention(), moved_on=True)
        if fight.blow or not fight[actor].standing:
            move = Move("impact" if fight.blow else "pass", actor)
        else:
            move, attacks = moves.best_attack(fight, Move("attack", actor, target, together=True), R), attacks + 1
        fight = play.play(fight, move, R, dice)[0]
    return fight.outcome.winner == PARTY, fight.round, attacks


def test_the_estimate_agrees_with_the_game(sample):
    fight, dice = (
        turns.begin(against(sample, "a banth, a padwar and three Goons", Layer.TURNS), 1, R),
        thrown(Random(1)),
    )
    wins, rounds, attacks = map(mean, zip(*(played(fight, dice) for _ in range(50)), strict=True))
    found = finished(estimate(lineup_of(fight, R)))
    assert wins == pytest.approx(found.wins[PARTY], abs=0.15)
    assert (rounds, attacks) == pytest.approx((found.rounds, found.attacks), rel=0.1)


@pytest.mark.parametrize(
    ("typed", "number", "read"),
    [
        ("eight Goons", 8, "Goon: Goon, 1 Resilience, 2d20"),
        ("a city guard", 1, "City guard: soldier, 36 Resilience, 3d20"),
        ("2 white ape champions", 2, "White ape: champion, 128 Resilience, 6d20"),
        ("Ky (boss)", 1, "Ky Doran: boss, 480 Resilience, 5d20"),
        ("two Zeth soldiers", 2, "Zeth soldier: soldier, 36 Resilience, 3d20"),
        ("a bravo for each hero, 6 dice", 4, "Bravo: soldier, 36 Resilience, 6d20"),
        ("Tal Hajus", 1, "Tal Hajus: champion, 80 Resilience, 4d20"),
    ],
)
def test_who_the_words_bring(sample, typed, number, read):
    foes = against(sample, typed, Layer.SIMPLE).combatants[4:]
    assert [f"{words.stem(one.name)}: {words.numbers(one)}" for one in foes] == [read] * number


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("Ky (hero)", "not a rank"), ("101 Goons", "up to 100"), ("7", "Type a name"), ("Tal 41d", "1 to 40")],
)
def test_words_that_cannot_be_read(sample, typed, cause):
    with pytest.raises(Refusal, match=cause):
        against(sample, typed, Layer.SIMPLE)


def test_what_the_gm_has_overwritten_outlasts_a_change_of_layer(campaign):
    add_npc(campaign, "Vex")
    seen = conflicts.add_typed(campaign, conflicts.new_conflict(campaign), "Vex and two soldiers", FOES)
    seen = conflicts.overrule(campaign, seen, 1, pools={**seen.fight[1].pools, "physical": 9})
    conflicts.rearrange(campaign, conflicts.overrule(campaign, seen, 2, most=50), layer=Layer.AP)
    vex, own, usual = conflicts.find(campaign, seen.id).fight.combatants
    assert (vex.arms["melee"], own.most, usual.most) == (9, 50, 54)


def test_a_scene_can_name_a_conflict_that_is_set_up_and_the_party_joins_it(campaign, sera):
    seen = conflicts.add_typed(campaign, conflicts.new_conflict(campaign, "The stair"), "a boss", FOES)
    assert prepared_conflicts.set_up(campaign, "the stair") == seen.id
    assert [one.name for one in conflicts.find(campaign, seen.id).fight.combatants] == ["Sera Voss", "Boss"]
