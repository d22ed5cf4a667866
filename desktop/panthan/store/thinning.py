"""Which backups to keep. They are given in the order in which they were made, which a wrong clock cannot upset."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

LATEST = 10
#: How many days, weeks and months keep their last backup, by the date format that tells one from the next.
PERIODS = {"%Y-%j": 7, "%G-%V": 5, "%Y-%m": 24}
#: So many of each campaign's latest stay, whatever the budget.
ALWAYS_KEPT = 3

_T = TypeVar("_T")


def worth_keeping(times: Sequence[datetime.datetime]) -> set[datetime.datetime]:
    """Only periods that have a backup count, so that a long pause does not empty the folder."""
    kept = set(times[-LATEST:])
    for period, number in PERIODS.items():
        lasts: dict[str, datetime.datetime] = {}
        for time in reversed(times):
            lasts.setdefault(time.strftime(period), time)
        kept.update(list(lasts.values())[:number])
    return kept


def over_budget(campaigns: Sequence[Mapping[_T, int]], excess: int) -> Iterator[_T]:
    """Those to remove to free `excess` bytes: always the oldest of the campaign that takes most room.

    Each campaign is the sizes of its backups that may go.
    """
    left = [dict(sizes) for sizes in campaigns]
    while excess > 0 and any(left):
        largest = max(filter(None, left), key=lambda sizes: sum(sizes.values()))
        oldest = next(iter(largest))
        excess -= largest.pop(oldest)
        yield oldest
