"""What the odds of one engagement, or of a contest, are to be worked out from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from panthan.campaign.melee_context import MeleeContext
from panthan.campaign.roll_context import RollContext
from panthan.model.standard_rules import melee_terms
from panthan.rules import odds, roll_state, roll_words
from panthan.rules.dice import MOST_DICE, dice_words
from panthan.rules.melee import pairing, rounds
from panthan.rules.melee.engagement import Duel


class Banking(NamedTuple):
    """One choice of the Bank menu. The first is to bank nothing."""

    successes: int
    #: What it does to this round.
    now: str
    #: Their chance of winning afterwards, or what that is to be worked out from. None if there is nothing to win.
    chance: float | Duel | None


def duel_of(context: MeleeContext, ours: Sequence[int], theirs: Sequence[int]) -> Duel:
    """For the chance of `ours`, if all fight on to the finish."""
    sides = (tuple((context.left(key), context.ahead.by_id[key].banked) for key in side) for side in (ours, theirs))
    return Duel(next(sides), next(sides), context.terms.numbers)


def melee_bankings(context: MeleeContext, key: int) -> Iterator[Banking]:
    """The chance is of winning the engagement in which they have just fought."""
    roll, foe = context.melee.turn_of[key].roll, context.melee.by_id[key].foe
    sides = next((sides for sides in pairing.engagements(context.melee.fought) if key in sides[foe]), None)
    for number in range((roll.successes if roll else 0) + 1):
        then = context.with_melee(rounds.banked(context.melee, key, number)) if number else context
        result, chance = then.results[key], None
        dealt = sum(then.results[other].lost for other in result.hurt)
        blows = (f"deals {dealt}" if dealt else "", f"loses {dice_words(result.lost)}" if result.lost else "")
        if sides:
            left = [[one for one in side if not then.ahead.by_id[one].out] for side in (sides[foe], sides[not foe])]
            chance = duel_of(then, *left)
        yield Banking(number, ", ".join(filter(None, blows)) or "no harm done", chance)


def contest_bankings(context: RollContext, place: int) -> Iterator[Banking]:
    """The chance is of winning a fight to the finish, and otherwise the next roll."""
    state, rules, roll = context.state, context.rules, context.state.sides[place].roll
    for number in range((roll.successes if roll else 0) + 1):
        banked = roll_state.banked(state, place, number) if number else state
        then = replace(context, state=banked)
        yield Banking(number, roll_words.consequence(banked, place, rules), _chance(then, place))


def _chance(context: RollContext, place: int) -> float | Duel | None:
    state, rules = context.ahead, context.rules
    if not state.to_the_finish and (state.mode != "contest" or len(state.sides) == 2):
        return context.chances[place]
    sides = [(min(pool.dice, MOST_DICE), side.banked) for pool, side in zip(context.pools, state.sides, strict=True)]
    first, *others = [[] if side.beaten or not own[0] else [own] for own, side in zip(sides, state.sides, strict=True)]
    ours, theirs = tuple(first), tuple(own for other in others for own in other)
    if not state.to_the_finish:
        # Of several, each has a round of their own to win. The one is measured against the first of them.
        (dice, banked), (their_dice, their_bank) = sides[place], sides[0 if place else 1]
        return float(odds.contest(dice, their_dice, rules, banked - their_bank).win)
    # In a contest it is for the GM to tick Superior Numbers.
    numbers = melee_terms(rules).numbers._replace(outnumbering=0)
    return Duel(theirs, ours, numbers) if place else Duel(ours, theirs, numbers)
