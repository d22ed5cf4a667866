"""Dates as people write them in a property or a file's name."""

import datetime
import re
from contextlib import suppress
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
#: Other years are those of the game's world.
_YEAR, _DAY, _GAP = r"(?P<year>19[7-9]\d|20\d\d)", r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r",?[-./_ ]{1,2}"
_SPELLINGS = [
    re.compile(rf"(?i)(?<!\d){spelling}(?!\d)")
    for spelling in (
        rf"{_YEAR}(?P<gap>[-./_ ])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)",
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_YEAR}年(?P<month>\d\d?)月(?P<day>\d\d?)日",
        rf"(?<![a-z]){_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"{_DAY}(?: of)?{_GAP}{_MONTH}{_GAP}{_YEAR}",
        rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
        rf"(?P<one>\d\d?)(?P<gap>[-./_]|\. )(?P<other>\d\d?)(?P=gap){_YEAR}",
        r"(?P<one>\d\d?)(?P<gap>[./])(?P<other>\d\d?)(?P=gap)(?P<year>[0-3]\d)",
    )
]


class Written(NamedTuple):
    """A date that was found in a text."""

    typed: str
    #: One, or two: with the day first, and with the month first.
    readings: tuple[datetime.date, ...]


def date_in(text: str) -> Written | None:
    for spelling in _SPELLINGS:
        if (found := spelling.search(text[:300])) and (readings := _readings(found.groupdict())):
            return Written(found[0], readings)
    return None


def _readings(parts: dict[str, str]) -> tuple[datetime.date, ...]:
    if "one" in parts:
        orders = [(parts["one"], parts["other"]), (parts["other"], parts["one"])]
    else:
        orders = [(parts["day"], parts["month"])]
    dates, year = [], int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    for day, month in orders:
        with suppress(ValueError):
            number = int(month) if month.isdecimal() else _MONTHS.index(month[:3].lower()) + 1
            dates.append(datetime.date(year, number, int(day)))
    return tuple(dict.fromkeys(dates))
