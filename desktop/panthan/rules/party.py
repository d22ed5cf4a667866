"""The party taken together."""

from collections import Counter
from collections.abc import Iterable, Sequence

from panthan.rules.ledger import Line
from panthan.rules.standing import Standing, honor_by_session

#: Side by side, more characters than this can no longer be told apart.
MOST_COMPARED = 12


def short_names(names: Sequence[str]) -> list[str]:
    """First words, except where two would be the same, or where it takes more to know who is meant: "Guard 2"."""
    whole = [name.startswith(("The ", "A ", "An ", "Another ")) or name[-1:].isdigit() for name in names]
    firsts = [name if keep else next(iter(name.split()), name) for name, keep in zip(names, whole, strict=True)]
    times = Counter(firsts)
    return [first if times[first] == 1 else name for first, name in zip(firsts, names, strict=True)]


def best_at(standings: Sequence[Standing], key: str) -> list[bool]:
    """Who rolls the most dice. Where all are level, nobody is best."""
    pools = [standing.pool(key) for standing in standings]
    return [pool == max(pools) > min(pools) for pool in pools]


def honor_curve(ledger: Iterable[Line], last_session: int) -> list[tuple[int, int]]:
    """Session and Honor, from just before the first award to `last_session`, and level through sessions missed."""
    totals = honor_by_session(ledger)
    points: list[tuple[int, int]] = []
    held = totals.pop(None, 0)
    for session, honor in totals.items():
        assert session is not None
        if not points or points[-1][0] < session - 1:
            points.append((session - 1, held))
        points.append((session, held := honor))
    if (points[-1][0] if points else -1) < last_session and (points or held):
        points.append((last_session, held))
    return points


def round_step(span: float, most: int) -> int:
    """For a chart's axis: the least of 1, 2, 5, 10, 20... that crosses `span` in at most `most` steps."""
    steps: list[int] = [unit * 10**power for power in range(15) for unit in (1, 2, 5)]
    return next(step for step in steps if step * most >= span)
