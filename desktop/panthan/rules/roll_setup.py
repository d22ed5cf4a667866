"""Setting up a roll: who rolls, and with what."""

from collections.abc import Sequence
from typing import Any

from panthan.rules import roll_state
from panthan.rules.asks import Order
from panthan.rules.pool import rolling, usual_modifiers, usual_roller
from panthan.rules.roll_state import MOST_SIDES, RollState, Side
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing


def with_choices(state: RollState, places: Sequence[int], rules: Ruleset, **changes: Any) -> RollState:
    """Change what some sides roll. Dice that were rolled for something else are cleared away."""
    if changes.keys() & {"skill", "attribute", "bare"}:
        state = roll_state.settled(state, rules)
    for place in places:
        old = state.sides[place].roller
        new = old.but(**changes)
        # A weapon's bonus should not linger, unseen, on a roll of Charm.
        gone = {m.key for m in usual_modifiers(state.mode, old, rules)} - {
            m.key for m in usual_modifiers(state.mode, new, rules)
        }
        kept = {key: dice for key, dice in new.modifiers.items() if dice and key not in gone}
        state = state.with_side(place, roller=new.but(modifiers=kept))
    return state


def with_people(state: RollState, places: Sequence[int], characters: Sequence[str | None], rules: Ruleset) -> RollState:
    """Put `characters` where `places` were, to roll the same skill. Newcomers bring no modifiers and no bank."""
    # A latecomer can take a place in a contest without disturbing its open round.
    if any(state.sides[place].roll for place in places):
        state = roll_state.settled(state, rules)
    model, staying = state.sides[places[0]].roller, {state.sides[p].roller.character: state.sides[p] for p in places}
    sides = list(state.sides)
    sides[places[0] : places[-1] + 1] = [
        (staying[key] if key and key in staying else Side(roller=model)).but(
            roller=model.but(character=key, modifiers={}, free=0, free_label="")
        )
        for key in characters
    ]
    state = state.but(sides=sides[:MOST_SIDES])
    return state if state.under_way else state.but(round=0)


def with_another(state: RollState) -> RollState:
    """One more like the last, who joins from the next round."""
    return state.but(sides=[*state.sides, Side(roller=state.sides[-1].roller.but(character=None))])


def with_opponent(state: RollState, foe: str, standing: Standing) -> RollState:
    """The foe takes the opponents' place, or joins them if the contest is under way, with their best melee skill."""
    rules = standing.rules
    if state.under_way and any(side.roller.character == foe for side in state.sides):
        return state
    roller = usual_roller("contest", rules, foe)
    if best := next((skill for skill in standing.trained if skill.combat == "melee"), None):
        roller = roller.but(**rolling(best.key, rules))
    if state.under_way:
        return state.but(sides=[*state.sides, Side(roller=roller)][:MOST_SIDES])
    return roll_state.afresh(state.but(sides=[state.sides[0], Side(roller=roller)]))


def ordered(state: RollState, order: Order, rules: Ruleset) -> RollState:
    """Set up as a text or a search has asked. In a contest the first of `who` faces the opponent."""
    ask, contest = order.ask, state.mode == "contest"
    ours = range(1 if contest else len(state.sides))
    if order.who:
        state = with_people(state, ours, order.who[:1] if contest else order.who, rules)
    if not contest:
        state = state.but(needed=ask.needed or roll_state.new_state(state.mode, rules).needed)
    elif order.opponent or ask.against:
        foe = usual_roller("contest", rules, order.opponent)
        state = roll_state.afresh(state.but(sides=[state.sides[0], Side(roller=foe.but(bare=ask.against or foe.bare))]))
    return with_choices(state, range(len(state.sides)), rules, **rolling(ask.key, rules))


def without(state: RollState, place: int, rules: Ruleset) -> RollState:
    state = roll_state.settled(state, rules)
    return state.but(sides=[side for at, side in enumerate(state.sides) if at != place])


def unrolled(state: RollState) -> RollState:
    """The same choices, as if no die had fallen."""
    return roll_state.afresh(state).but(sides=[Side(roller=side.roller) for side in state.sides])
