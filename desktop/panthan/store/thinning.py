"""Which backups to keep."""

import datetime
from collections.abc import Iterable

LATEST = 10
#: How many days, weeks and months keep their last backup, by the date format that tells one from the next.
PERIODS = {"%Y-%j": 7, "%G-%V": 5, "%Y-%m": 24}


def worth_keeping(times: Iterable[datetime.datetime]) -> set[datetime.datetime]:
    """Only periods that have a backup count, so that neither a long pause nor a wrong clock empties the folder."""
    ordered = sorted(times)
    kept = set(ordered[-LATEST:])
    for period, number in PERIODS.items():
        kept.update(list({time.strftime(period): time for time in ordered}.values())[-number:])
    return kept
