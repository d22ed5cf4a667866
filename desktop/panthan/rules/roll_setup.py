"""Setting up a roll: who rolls, and with what."""

from collections.abc import Collection, Sequence
from typing import Any

from panthan.rules import roll_state
from panthan.rules.asks import Order
from panthan.rules.items import WEAPON, helping, in_order
from panthan.rules.pool import Mode, Roller, rolling, usual_modifiers, usual_roller
from panthan.rules.roll_state import MOST_SIDES, RollState, Side
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing


def _cleared(state: RollState, rules: Ruleset) -> RollState:
    """Without the dice that lie on the table, nor the totals of a race that is run."""
    return roll_state.afresh(state) if state.race_is_run else roll_state.settled(state, rules)


def _lead(state: RollState) -> int:
    """The side whose skill the others follow. Plain dice have none to show."""
    return next((place for place, side in enumerate(state.sides) if side.roller.character), 0)


def with_rating(state: RollState, places: Sequence[int], key: str, rules: Ruleset) -> RollState:
    """Until play begins, the other sides follow the first, unless they have been given a skill of their own."""
    if state.opposed and _lead(state) not in places:
        state = state.but(sides=[s.but(own_skill=True) if at in places else s for at, s in enumerate(state.sides)])
    elif state.opposed and not state.under_way:
        places = [at for at, side in enumerate(state.sides) if at in places or not side.own_skill]
    return with_choices(state, places, rules, **rolling(key, rules))


def with_choices(state: RollState, places: Sequence[int], rules: Ruleset, **changes: Any) -> RollState:
    """Change what some sides roll. Dice that were rolled for something else are cleared away."""
    if changes.keys() & {"skill", "attribute", "bare"}:
        state = _cleared(state, rules)
    for place in places:
        old = state.sides[place].roller
        new = old.but(**changes)
        # A weapon's bonus should not linger, unseen, on a roll of Charm.
        gone = {m.key for m in usual_modifiers(state.mode, old, rules)} - {
            m.key for m in usual_modifiers(state.mode, new, rules)
        }
        kept = {key: dice for key, dice in new.modifiers.items() if dice and key not in gone}
        left_out = new.left_out if new.skill == old.skill else ()
        state = state.with_side(place, roller=new.but(modifiers=kept, left_out=left_out))
    return state


def in_mode(state: RollState, mode: Mode, rules: Ruleset) -> RollState:
    """A check as a shot, or a shot as a check, at the usual difficulty and without the other's modifiers."""
    if mode == state.mode:
        return state
    sides = [side.but(roller=side.roller.but(modifiers={})) for side in _cleared(state, rules).sides]
    return state.but(mode=mode, sides=sides, needed=roll_state.new_state(mode, rules).needed)


def alone_with(state: RollState, key: str, rules: Ruleset) -> RollState:
    """For one who rolls alone: a shot with a ranged skill, and a check of anything else."""
    skill = rules.skill_by_key.get(key)
    state = in_mode(state, "shot" if skill and skill.combat == "ranged" else "check", rules)
    return with_rating(state, [0], key, rules)


def with_each_weapon(state: RollState, standing: Standing) -> dict[str, RollState]:
    """By its id, the roll with each weapon held, in whichever of its skills has the most dice."""
    rules, found = standing.rules, {}
    for item_id, thing in in_order(standing.items).items():
        if thing.weapon and (skills := [key for key in thing.skills if key in rules.skill_by_key]):
            key = max(skills, key=standing.bare_pool)
            armed, best = alone_with(state, key, rules), helping(standing.items, key).get(WEAPON)
            # Only the best weapon counts by itself. A lesser one takes its place as the Weapon modifier.
            lesser = best is not None and best.dice != thing.dice
            roller = armed.sides[0].roller
            left_out = [*(one for one in roller.left_out if one != WEAPON), *([WEAPON] if lesser else [])]
            modifiers = {**roller.modifiers, WEAPON: thing.dice if lesser else 0}
            found[item_id] = with_choices(armed, [0], rules, left_out=left_out, modifiers=modifiers)
    return found


def with_people(state: RollState, places: Sequence[int], characters: Sequence[str | None], rules: Ruleset) -> RollState:
    """Put `characters` where `places` were, to roll the same skill. Newcomers bring no modifiers and no bank."""
    # A latecomer can take a place in a contest without disturbing its open round.
    if state.race_is_run or any(state.sides[place].roll for place in places):
        state = _cleared(state, rules)
    model, staying = state.sides[places[0]].roller, {state.sides[p].roller.character: state.sides[p] for p in places}
    if state.opposed and not state.under_way:
        lead = state.sides[_lead(state)].roller
        model = model.but(skill=lead.skill, attribute=lead.attribute)
    sides = list(state.sides)
    sides[places[0] : places[-1] + 1] = [
        (staying[key] if key and key in staying else Side(roller=model)).but(
            roller=model.but(character=key, name="", modifiers={}, left_out=(), free=0, free_label="")
        )
        for key in characters
    ]
    state = state.but(sides=sides[:MOST_SIDES], whole_party=False)
    return state if state.under_way else state.but(round=0)


def with_party(state: RollState, party: Sequence[str], rules: Ruleset) -> RollState:
    """A check or a shot for all who are at the table."""
    return with_people(state, range(len(state.sides)), party or [None], rules).but(whole_party=bool(party))


def following_party(state: RollState, party: Sequence[str], rules: Ruleset) -> RollState:
    """Who is at the table may have changed. Those who stay keep all that they had."""
    staying = {side.roller.character: side for side in state.sides}
    if not state.whole_party or set(staying) == set(party[:MOST_SIDES]):
        return state
    model = state.sides[0].roller.but(left_out=())
    sides = [staying.get(key) or Side(roller=model.but(character=key)) for key in party[:MOST_SIDES]]
    return state.but(sides=sides) if sides else with_party(state, party, rules)


def with_another(state: RollState, character: str | None, rules: Ruleset) -> RollState:
    """One more, who joins from the next round. Plain dice are like the last side, modifiers and all."""
    state, last = roll_state.afresh(state) if state.race_is_run else state, len(state.sides)
    newcomer = Side(roller=state.sides[-1].roller.but(character=None, name=""))
    state = state.but(sides=[*state.sides, newcomer], whole_party=False)
    return with_people(state, [last], [character], rules) if character else state


def with_opponent(state: RollState, foe: str, standing: Standing) -> RollState:
    """The foe takes the opponents' place, or joins them if the contest is under way.

    In a fight they use their best melee skill, and in any other contest the same as the first side.
    """
    rules, lead = standing.rules, state.sides[_lead(state)].roller
    if state.under_way and any(side.roller.character == foe for side in state.sides):
        return state
    roller = Roller(character=foe, attribute=lead.attribute, skill=lead.skill)
    best = next((skill for skill in standing.trained if skill.combat == "melee"), None)
    if best and lead.skill and rules.skill_by_key[lead.skill].combat == "melee":
        roller = roller.but(**rolling(best.key, rules))
    if state.under_way:
        return state.but(sides=[*state.sides, Side(roller=roller)][:MOST_SIDES])
    return roll_state.afresh(state.but(sides=[state.sides[0], Side(roller=roller)]))


def ordered(state: RollState, order: Order, rules: Ruleset) -> RollState:
    """Set up as a text or a search has asked. This replaces a contest or a race, so ask whether one is under way."""
    ask = order.ask
    if state.opposed:
        same = state.sides[0].roller.skill == ask.key
        finish = ask.to_the_finish or (state.to_the_finish and same)
        state = state.but(sides=_ordered_sides(state, order, rules), to_the_finish=finish)
        state = roll_state.afresh(state)
        if order.opponent:
            state = as_strangers(state, [order.opponent] if order.stranger else [])
    elif order.dice:
        state = with_people(state, range(len(state.sides)), [None], rules)
        state = with_choices(state, [0], rules, bare=order.dice, name=order.name)
    elif order.who:
        state = with_people(state, range(len(state.sides)), order.who, rules)
    state = with_choices(state, range(len(state.sides)), rules, **rolling(ask.key, rules))
    return state.but(needed=ask.needed or roll_state.new_state(state.mode, rules).needed)


def _ordered_sides(state: RollState, order: Order, rules: Ruleset) -> list[Side]:
    """A side that the order does not name stays as it is. In a contest, several face the opponent together."""
    present = {side.roller.character: side for side in state.sides if side.roller.character}
    plain = usual_roller(state.mode, rules)

    def side_of(key: str) -> Side:
        return present.get(key) or Side(roller=plain.but(character=key))

    ours = [
        side_of(key) for key in order.who or [state.sides[0].roller.character or ""] if key and key != order.opponent
    ]
    ours = ours[: MOST_SIDES - 1] or [Side(roller=plain) if state.sides[0].roller.character else state.sides[0]]
    if order.opponent:
        theirs = [side_of(order.opponent)]
    elif order.ask.against:
        theirs = [Side(roller=plain.but(bare=order.ask.against, name=order.name))]
    elif not order.who:
        theirs = list(state.sides[1:])
    else:
        stays = len(state.sides) == 2 and state.sides[1].roller.character not in order.who
        theirs = [state.sides[1] if stays else Side(roller=plain)]
    sides = [*theirs, *ours] if state.mode == "contest" and len(ours) > 1 else [*ours, *theirs]
    return [side.but(own_skill=False) for side in sides]


def without(state: RollState, place: int, rules: Ruleset) -> RollState:
    """One who is left alone in a race has at least one more round."""
    state = _cleared(state, rules)
    sides = [side for at, side in enumerate(state.sides) if at != place]
    rounds = min(99, max(state.rounds, state.round + 1))
    return state.but(sides=sides, rounds=rounds, whole_party=False)


def without_those(state: RollState, gone: Collection[str], rules: Ruleset) -> RollState:
    """The dead and the retired. In a contest under way they count as beaten, so that the others can keep wounds."""
    places = [place for place, side in enumerate(state.sides) if side.roller.character in gone and not side.beaten]
    if not places:
        return state
    state = _cleared(state, rules)
    if state.mode == "contest" and state.under_way:
        return state.but(sides=[s.but(beaten=True) if at in places else s for at, s in enumerate(state.sides)])
    sides = list(state.sides)
    for place in reversed(places):
        if len(sides) > (2 if state.opposed else 1) and (place or state.mode != "contest"):
            del sides[place]
        else:
            sides[place] = Side(roller=sides[place].roller.but(character=None, modifiers={}, free=0, free_label=""))
    return state.but(sides=sides)


def as_strangers(state: RollState, secret: Collection[str]) -> RollState:
    """These roll in the open, unnamed. A secret character who comes later does not, until the GM says so."""
    return state.but(sides=[side.but(stranger=side.roller.character in secret) for side in state.sides])


def unrolled(state: RollState) -> RollState:
    """The same choices, as if no die had fallen."""
    return roll_state.afresh(state).but(sides=[side.unplayed for side in state.sides])
