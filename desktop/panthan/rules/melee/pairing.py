"""Who faces whom. Fighters are numbers here, so that the board and the estimate use the same code.

A pair is one of the party and a foe. An engagement is the pairs of one against one, or of one against several.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

Pair = tuple[int, int]


def facing(pairs: Iterable[Pair]) -> dict[int, list[int]]:
    """For each who is engaged, their opponents."""
    found: dict[int, list[int]] = {}
    for ours, theirs in pairs:
        found.setdefault(ours, []).append(theirs)
        found.setdefault(theirs, []).append(ours)
    return found


def several(pairs: Iterable[Pair]) -> set[int]:
    """Those who are each one of several against one."""
    return {one for group in facing(pairs).values() if len(group) > 1 for one in group}


def engagements(pairs: Sequence[Pair]) -> list[tuple[list[int], list[int]]]:
    """Each as its members of the party and its foes, in the party's order."""
    faces = facing(sorted(pairs))
    found = {faces[theirs][0]: (faces[theirs], faces[ours]) for ours, theirs in pairs}
    return [found[first] for first in sorted(found)]


def paired(
    pairs: Iterable[Pair],
    dice: Mapping[int, int],
    foes: Collection[int],
    back: Collection[int] = (),
    placed: Collection[int] = (),
) -> list[Pair]:
    """The default pairing. `dice` has those who still fight, and pairs of whom both do are kept.

    Those who hang `back` seek nobody, and are sought only when nobody else of their side is left. Those whom the GM
    has `placed` are not taken from their opponent.
    """
    kept = [pair for pair in pairs if pair[0] in dice and pair[1] in dice]
    free = dice.keys() - chain.from_iterable(kept)
    if not free:
        return kept
    idle = [one for _, one in sorted([(-dice[one], one) for one in free])]
    ours = [one for one in idle if one not in foes and one not in back]
    theirs = [one for one in idle if one in foes and one not in back]
    if not kept:
        ours, theirs = _or_sought(ours, theirs, idle, foes, False), _or_sought(theirs, ours, idle, foes, True)
    kept += zip(ours, theirs, strict=False)
    for one in ours[len(theirs) :] + theirs[len(ours) :]:
        if one not in back:
            _join(kept, one, int(one in foes), dice, placed)
    return kept


def _or_sought(side: list[int], others: list[int], idle: list[int], foes: Collection[int], foe: bool) -> list[int]:
    return side if side or not others else [one for one in idle if (one in foes) == foe]


def _join(pairs: list[Pair], one: int, side: int, dice: Mapping[int, int], placed: Collection[int]) -> None:
    """Relieve the ally who faces most, or else join in against the foe who faces fewest."""
    faces = facing(pairs)
    allies, targets = [], []
    for pair in pairs:
        ally, foe = pair[side], pair[1 - side]
        if (crowd := len(faces[ally])) == 1:
            targets.append((len(faces[foe]), -dice[foe], foe))
        elif ally not in placed:
            allies.append((-crowd, dice[ally], ally, -dice[foe], foe))
    if allies:
        *_, ally, _, taken = min(allies)
        pairs.remove((taken, ally) if side else (ally, taken))
    elif targets:
        taken = min(targets)[-1]
    else:
        return
    pairs.append((taken, one) if side else (one, taken))


def engaged_with(pairs: Iterable[Pair], mover: int, target: int, foes: Collection[int]) -> list[Pair]:
    """`mover` leaves their opponents for `target`, who leaves theirs only if they were one of several."""
    kept = [pair for pair in pairs if mover not in pair]
    if target in several(kept):
        kept = [pair for pair in kept if target not in pair]
    return [*kept, (target, mover) if mover in foes else (mover, target)]


def swapped(pairs: Iterable[Pair], one: int, other: int) -> list[Pair]:
    places = {one: other, other: one}
    return [(places.get(ours, ours), places.get(theirs, theirs)) for ours, theirs in pairs]
