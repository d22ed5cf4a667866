"""Special Effects that act on a fight: the melee or the contest in which the spender stands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from panthan.campaign import character_events, melee_context, melees, roll_context, rolling
from panthan.model.standard_rules import melee_terms
from panthan.rules import roll_state
from panthan.rules.melee.settings import Blow
from panthan.rules.melee.state import Out
from panthan.rules.melee.words import FATES
from panthan.rules.roll_state import RollState
from panthan.store.campaign_file import Campaign

_OUTS = {Blow.KILL: Out.KILLED, Blow.SENSELESS: Out.SENSELESS, Blow.TERRIFY: Out.FLED, Blow.ESCAPE: Out.FLED}


class Target(NamedTuple):
    #: Such as "Guard 2 is killed".
    words: str
    #: The verb that does it.
    strike: Callable[[Campaign], object]


def targets(campaign: Campaign, spender: str, effect: str, contest: RollState | None = None) -> list[Target]:
    """The likeliest first. `contest` is one that the GM has in hand, and comes before the melee."""
    blow = melee_terms(campaign.rules()).melee.effects.get(effect)
    if blow is None:
        return []
    stored = rolling.stored_state(campaign, "contest")
    if contest:
        return _in_contest(campaign, contest, stored, spender, blow)
    waiting = _in_contest(campaign, stored, stored, spender, blow) if stored and stored.under_way else []
    return _in_melee(campaign, spender, blow) or waiting


def _words(name: str, blow: Blow) -> str:
    return f"Save {name}" if blow is Blow.SAVE else f"{name} {FATES[_OUTS[blow]][0]}"


def _in_melee(campaign: Campaign, spender: str, blow: Blow) -> list[Target]:
    seen = melee_context.stored_melee(campaign)
    context = melee_context.context_of(campaign, seen)
    own = next((one for one in context.ahead.fighters if one.roller.character == spender), None)
    if own is None:
        return []
    if blow is Blow.SAVE:
        hurt = [key for key, result in context.results.items() if result.lost and (key in seen.foes) == own.foe]
        hurt.sort(key=lambda key: (not context.results[key].out, key != own.id))
        return [Target(_words(context.names[key], blow), partial(melees.save, seen=seen, key=key)) for key in hurt]
    if blow is Blow.ESCAPE:
        keys = [] if own.out else [own.id]
    else:
        faced = context.facing.get(own.id, ())
        foes = (one.id for one in context.ahead.standing(foe=not own.foe))
        keys = sorted(foes, key=lambda key: (key not in faced, -context.left(key)))
    put_out = partial(melees.put_out, seen=seen, out=_OUTS[blow])
    return [Target(_words(context.names[key], blow), partial(put_out, key=key)) for key in keys]


def _in_contest(campaign: Campaign, state: RollState, seen: RollState | None, spender: str, blow: Blow) -> list[Target]:
    context = roll_context.context_of(campaign, state)
    rules, everyone = context.rules, range(len(state.sides))
    own = next((place for place in everyone if state.sides[place].roller.character == spender), None)
    if blow is Blow.SAVE:
        hurt = sorted((place for place in everyone if roll_state.losses(state, place, rules)), key=lambda at: at != own)
        after = {place: roll_state.saved(state, place, rules) for place in hurt}
    elif blow is Blow.ESCAPE:
        places = [] if own is None or context.ahead.sides[own].beaten else [own]
        after = {place: roll_state.put_out(state, place, rules, fled=True) for place in places}
    else:
        # One who only looks on is taken to be for the party.
        heroes = (place for place in everyone if (who := context.character(place)) and not who.npc)
        foes = roll_state.opponents(context.ahead, next(heroes, 0) if own is None else own)
        after = {place: roll_state.put_out(state, place, rules, fled=blow is Blow.TERRIFY) for place in foes}
    return [
        Target(_words(context.names[place], blow), partial(rolling.rearrange, state=new, seen=seen))
        for place, new in after.items()
    ]


def spend_point(campaign: Campaign, spender: str, effect: str, story: str, target: Target | None) -> None:
    """One step. With no point to spend, the fight is as it was."""
    with campaign.change():
        if target:
            target.strike(campaign)
        character_events.spend_point(campaign, spender, effect, story)
