"""A round: what its dice come to, how it is settled, and the rolling of the next."""

from collections.abc import Mapping
from typing import NamedTuple

from panthan.errors import Refusal
from panthan.rules.dice import Roll
from panthan.rules.melee import clash, pairing
from panthan.rules.melee.clash import Action, Harm
from panthan.rules.melee.state import Fighter, Melee, Out, Turn
from panthan.rules.melee.terms import Terms


class Result(NamedTuple):
    """Of one fighter in the open round."""

    #: Their successes, with the bank.
    total: int
    lost: int
    out: Out | None
    #: Whom they cost dice, and who cost them some, the worst first.
    hurt: tuple[int, ...]
    hurt_by: tuple[int, ...]


def results(melee: Melee, terms: Terms) -> dict[int, Result]:
    totals, twice = {}, terms.rules.rolling.banked_count_twice
    for turn in melee.turns:
        rolled = turn.roll.successes + melee.by_id[turn.fighter].banked if turn.roll else 0
        totals[turn.fighter] = rolled - (0 if twice else turn.banking)
    intents = {turn.fighter: turn.intent for turn in melee.turns if turn.intent}
    dealt = sorted(clash.harm(melee.fought, totals, intents, terms.melee.shot), key=lambda harm: -harm[2])
    away = clash.escaping(dealt, intents)
    return {turn.fighter: _result(turn, totals[turn.fighter], dealt, turn.fighter in away) for turn in melee.turns}


def _result(turn: Turn, total: int, dealt: list[Harm], away: bool) -> Result:
    taken = [(by, dice) for by, to, dice in dealt if to == turn.fighter and not turn.saved]
    lost = min(turn.dice, sum(dice for _, dice in taken))
    out = Out.BEATEN if lost == turn.dice else Out.FLED if away else None
    hurt = tuple(to for by, to, _ in dealt if by == turn.fighter)
    return Result(total, lost, out, hurt, tuple(by for by, _ in taken))


def settled(melee: Melee, terms: Terms) -> Melee:
    """Close the open round, if there is one."""
    if not melee.turns:
        return melee
    fighters, found = [], results(melee, terms)
    for one in melee.fighters:
        if result := found.get(one.id):
            turn = melee.turn_of[one.id]
            banked = turn.banking if turn.roll else one.banked
            if result.lost or result.out or banked != one.banked:
                one = one.but(lost=one.lost + result.lost, out=one.out or result.out, banked=banked)
        fighters.append(one)
    return melee.but(fighters=fighters, fought=(), turns=(), entry=None)


def ahead(melee: Melee, whole: Mapping[int, int], terms: Terms) -> Melee:
    """As the next round will find it: settled and paired. `whole` is each one's pool before any was lost."""
    melee = settled(melee, terms)
    dice = {one.id: left for one in melee.fighters if not one.out and (left := whole[one.id] - one.lost) > 0}
    back = {one.id for one in melee.fighters if one.intent}
    pairs = pairing.paired(melee.pairs, dice, melee.foes, back, melee.placed)
    engaged = pairing.facing(pairs)

    def ready(one: Fighter) -> Fighter:
        if one.id not in dice:
            return one if one.out else one.but(out=Out.BEATEN)
        intent = one.intent and clash.aimed(one.id, one.intent, dice, melee.foes, engaged)
        return one if intent == one.intent else one.but(intent=intent)

    return melee.but(fighters=list(map(ready, melee.fighters)), pairs=pairs)


def who_rolls(melee: Melee) -> list[Fighter]:
    """Of a state that is ahead: those who are engaged, and those who shoot."""
    engaged = pairing.facing(melee.pairs)
    return [one for one in melee.fighters if not one.out and (one.id in engaged or one.action is Action.SHOOT)]


def why_no_round(melee: Melee) -> str | None:
    if not melee.has_both_sides:
        return "Add the party first." if melee.foes else "Add some foes first."
    if melee.is_over:
        return "The fight is over. End it, or bring in more fighters."
    if not who_rolls(melee) and all(one.out or one.action is Action.OTHER for one in melee.fighters):
        return "Everybody stands back. Send someone in, or end the fight."
    return None


def rolled(melee: Melee, whole: Mapping[int, int], rolls: Mapping[int, Roll], skills: Mapping[int, str]) -> Melee:
    """Open a round of a state that is ahead. A complete success earns an improvement roll for one's `skills`."""
    fighters, turns = [], []
    for one in melee.fighters:
        if not one.out:
            roll = rolls.get(one.id)
            turns.append(Turn(fighter=one.id, dice=whole[one.id] - one.lost, intent=one.intent, roll=roll))
            if roll and roll.complete and one.id in skills:
                one = one.but(owed=(*one.owed, skills[one.id]))
        fighters.append(one if one.has_rolled else one.but(has_rolled=True))
    return melee.but(fighters=fighters, turns=turns, fought=melee.pairs, placed=(), round=melee.round + 1)


def why_no_bank(melee: Melee, key: int) -> str | None:
    turn = melee.turn_of.get(key)
    if melee.by_id[key].has_banked:
        return "Each fighter banks once in a fight."
    if not (turn and turn.roll):
        return "Successes are banked after the dice fall."
    return None if turn.roll.successes else "There is no success to bank."


def banked(melee: Melee, key: int, successes: int) -> Melee:
    if reason := why_no_bank(melee, key):
        raise Refusal(reason)
    roll = melee.turn_of[key].roll
    assert roll
    if not 1 <= successes <= roll.successes:
        raise Refusal(f"From 1 to {roll.successes} can be banked.")
    return melee.with_turn(key, banking=successes).with_fighter(key, has_banked=True)


def saved(melee: Melee, key: int, terms: Terms) -> Melee:
    """They get back what they lost in the open round."""
    if not ((result := results(melee, terms).get(key)) and result.lost):
        raise Refusal("They lost nothing in the last round, so there is nothing to give back.")
    return melee.with_turn(key, saved=True)
