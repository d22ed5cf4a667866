"""All that can be done in a Conflict, for playing one at random."""

from panthan.rules.conflict.moves import Move, reach_of, reactions, why_not
from panthan.rules.conflict.state import Layer, feet_between


def legal_moves(fight, rules):
    """Without their helpers."""
    squares = [(x, y) for x in range(fight.columns) for y in range(fight.rows)] if fight.layer >= Layer.MOVEMENT else []
    yield from reactions(fight, rules)
    for who in fight.combatants:
        alone = ("create", "pass", "concede", "save", "impact", "let go", *(() if fight.blow else ("dodge",)))
        moves = [Move(kind, who.id) for kind in alone] + [Move("heal", who.id, one.id) for one in fight.combatants]
        moves += [
            Move("attack", who.id, one.id, way.key, together=True)
            for one in fight.combatants
            for way in rules.approaches
        ]
        moves += [
            Move("move", who.id, to=to, together=True)
            for to in squares
            if feet_between(who.at, to) <= reach_of(fight, who, rules)
        ]
        yield from (move for move in moves if not why_not(fight, move, rules))
