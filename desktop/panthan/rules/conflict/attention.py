"""Who acts next, and at whom. Combatants are given by their ids, and 0 is nobody."""

from typing import NamedTuple

from panthan.rules.conflict.ground import walled_off
from panthan.rules.conflict.state import Combatant, Fight, Layer, feet_between


class Attention(NamedTuple):
    actor: int = 0
    target: int = 0


def following(fight: Fight, was: Attention, *, moved_on: bool) -> Attention:
    """A new turn brings its own actor, who aims at the likeliest foe unless the target is still one."""
    actor, target = fight.find(was.actor), fight.find(was.target)
    in_turns = fight.layer >= Layer.TURNS
    if not actor or (moved_on and (in_turns or not fight.takes_turns(actor))):
        able = [one for one in fight.combatants if fight.takes_turns(one)] or fight.combatants
        actor = (fight.find(fight.turn) if in_turns else None) or next(iter(able), None)
    if fight.under_way and actor and (moved_on or not target) and not (target and _is_foe(target, actor)):
        target = _likeliest(fight, actor)
    if not fight.round:
        # Before the first blow, whoever is chosen is the aggressor.
        actor = target or actor
    return Attention(actor.id if actor else 0, target.id if target else 0)


def _is_foe(one: Combatant, actor: Combatant) -> bool:
    return one.standing and one.side != actor.side


def _likeliest(fight: Fight, actor: Combatant) -> Combatant | None:
    """The nearest in sight, and of those the one with least Resilience."""

    def order(one: Combatant) -> tuple[int, ...]:
        if fight.layer < Layer.MOVEMENT:
            return (one.resilience,)
        return walled_off(fight, actor.at, one.at), feet_between(actor.at, one.at), one.resilience

    return min((one for one in fight.combatants if _is_foe(one, actor)), key=order, default=None)


def next_target(fight: Fight, now: Attention) -> int:
    """The actor's foes, each in turn."""
    foes = [one.id for one in fight.combatants if _is_foe(one, fight[now.actor])] or [0]
    return foes[(foes.index(now.target) + 1) % len(foes)] if now.target in foes else foes[0]
