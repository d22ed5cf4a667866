"""Who acts next, and at whom. Combatants are given by their ids, and 0 is nobody."""

from typing import NamedTuple

from panthan.rules.conflict.state import Fight, Layer


class Attention(NamedTuple):
    actor: int = 0
    target: int = 0


def following(fight: Fight, was: Attention, *, moved_on: bool) -> Attention:
    """A new turn brings its own actor. The target stays while it is still one."""
    actor, target = fight.find(was.actor), fight.find(was.target)
    in_turns = fight.layer >= Layer.TURNS
    if not actor or (moved_on and (in_turns or not fight.takes_turns(actor))):
        able = [one for one in fight.combatants if fight.takes_turns(one)] or fight.combatants
        actor = (fight.find(fight.turn) if in_turns else None) or next(iter(able), None)
        if fight.round and actor and target and (target.side == actor.side or not target.standing):
            target = None
    if not fight.round:
        # Before the first blow, whoever is chosen is the aggressor.
        actor = target or actor
    return Attention(actor.id if actor else 0, target.id if target else 0)


def next_target(fight: Fight, now: Attention) -> int:
    """The actor's foes, each in turn."""
    foes = [one.id for one in fight.combatants if one.standing and one.side != fight[now.actor].side] or [0]
    return foes[(foes.index(now.target) + 1) % len(foes)] if now.target in foes else foes[0]
