"""The map's walls and cover: how far it is on foot, and what lies between two squares."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from panthan.rules.conflict.state import SQUARE, Fight, Square, feet_between

_STEPS = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1) if x or y]


def _around(at: Square) -> list[Square]:
    return [(at[0] + x, at[1] + y) for x, y in _STEPS]


def walks(fight: Fight, start: Square, most: int) -> dict[Square, int]:
    """The feet to each square that is no more than `most` away, going around walls."""
    return _walks(fight.walls, fight.columns, fight.rows, start, most)


@lru_cache(maxsize=64)
def _walks(walls: tuple[Square, ...], columns: int, rows: int, start: Square, most: int) -> dict[Square, int]:
    solid, found, edge, feet = frozenset(walls), {start: 0}, [start], SQUARE
    while edge and feet <= most:
        steps = ((at, to) for at in edge for to in _around(at) if to not in found and to not in solid)
        edge = list(
            dict.fromkeys(
                to for at, to in steps if 0 <= to[0] < columns and 0 <= to[1] < rows and not _pinched(solid, at, to)
            )
        )
        found |= dict.fromkeys(edge, feet)
        feet += SQUARE
    return found


def _pinched(walls: frozenset[Square], at: Square, to: Square) -> bool:
    """Two walls that meet at a corner leave no gap."""
    return (at[0], to[1]) in walls and (to[0], at[1]) in walls


def feet_on_foot(fight: Fight, start: Square, to: Square) -> int | None:
    """None if walls leave no way."""
    if not fight.walls:
        return feet_between(start, to)
    return walks(fight, start, SQUARE * fight.columns * fight.rows).get(to)


def line(one: Square, other: Square) -> list[Square]:
    """From centre to centre, ends included. It is the same line from either end."""
    (x, y), (far_x, far_y) = sorted((one, other))
    steps = max(1, feet_between(one, other) // SQUARE)

    def along(start: int, end: int) -> Iterator[int]:
        return (start + (2 * (end - start) * step + steps) // (2 * steps) for step in range(steps + 1))

    return list(zip(along(x, far_x), along(y, far_y), strict=True))


def walled_off(fight: Fight, one: Square, other: Square) -> bool:
    if not fight.walls:
        return False
    walls, passed = frozenset(fight.walls), line(one, other)
    return any(to in walls or _pinched(walls, at, to) for at, to in pairwise(passed))


def in_cover(fight: Fight, target: Square, attacker: Square) -> bool:
    """They stand in cover or just behind it, and the attacker is not beside them."""
    if not fight.cover or feet_between(target, attacker) <= SQUARE:
        return False
    return any(at in fight.cover for at in line(attacker, target) if feet_between(at, target) <= SQUARE)
