"""The campaign's calendar: today, and the GM's own months and years. A campaign has one, from when it counts days."""

import re
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field

from panthan.errors import Refusal
from panthan.model.identity import id_from
from panthan.model.kind import Details, Kind
from panthan.rules.values import Name
from panthan.rules.words import count, listed, plainly

#: The same in every campaign, so that a vault's calendar is merged with this one.
CALENDAR = id_from("panthan/calendar")
LAST_DAY = 999_999_999
MOST_MONTHS, LONGEST_MONTH, MOST_YEARS = 100, 9999, 500

#: Day 1 is the first day of the first month of the first year. History has days before it.
Day = Annotated[int, Field(ge=-LAST_DAY, le=LAST_DAY)]

_MONTH = re.compile(r"(.*?[^\s,:])[\s,:]+([0-9]{1,4})(?: days?)?")
_NUMBER = r"(?<![0-9])-?[0-9]{1,12}(?![0-9])"


def _month(typed: str) -> str:
    found = _MONTH.fullmatch(typed)
    if not (found and int(found[2])):
        raise ValueError(f"should be a name and 1 to {LONGEST_MONTH:,} days, such as “Frost 30”, not “{typed[:60]}”")
    return f"{found[1]} {int(found[2])}"


class Calendar(Details):
    SHOWN = ("today", "months", "first_year", "era", "years")

    today: Day = 1
    #: Each is a name, a space and its number of days. Without months there are no years.
    months: tuple[Annotated[Name, AfterValidator(_month)], ...] = Field(default=(), max_length=MOST_MONTHS)
    first_year: int = Field(default=1, ge=-LAST_DAY, le=LAST_DAY)
    #: What follows a year's number.
    era: Name = ""
    #: Names for the years, from the first on. The others go by their numbers.
    years: tuple[Annotated[Name, Field(min_length=1)], ...] = Field(default=(), max_length=MOST_YEARS)

    @cached_property
    def _months(self) -> list[tuple[str, int]]:
        return [(name, int(days)) for name, _, days in (month.rpartition(" ") for month in self.months)]

    @property
    def year_length(self) -> int:
        return sum(days for _, days in self._months)

    def words(self, day: int, *, short: bool = False) -> str:
        """Such as "Day 74", or "14 Frost 412". The `short` form leaves out the year if it is this one."""
        if not self.months:
            return f"Day {day:,}".replace("-", "−")
        years, rest = divmod(day - 1, self.year_length)
        months = iter(self._months)
        while rest >= (month := next(months))[1]:
            rest -= month[1]
        if short and years == (self.today - 1) // self.year_length:
            return f"{rest + 1} {month[0]}"
        if 0 <= years < len(self.years):
            return f"{rest + 1} {month[0]}, {self.years[years]}"
        return f"{rest + 1} {month[0]} {self.first_year + years} {self.era}".strip()

    def from_today(self, day: int) -> str:
        """Such as "tomorrow", "in 3 days" or "2 years ago"."""
        if near := {0: "today", 1: "tomorrow", -1: "yesterday"}.get(day - self.today):
            return near
        days = abs(day - self.today)
        years = days // self.year_length if self.months else 0
        span = count(years, "year") if years > 1 else count(days, "day")
        return f"in {span}" if day > self.today else f"{span} ago"

    def in_full(self, day: int) -> str:
        """Such as "Day 77 · in 3 days"."""
        return f"{self.words(day)} · {self.from_today(day)}"

    def read(self, typed: str) -> int:
        """A day as it is typed: "74", "+3", "in 3 days", "2 days ago", "today", or as `words` gives it."""
        text = plainly(" ".join(typed[:700].split())).replace("−", "-")
        plain = re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", text)
        day: int | None
        if text in (near := {"today": 0, "tomorrow": 1, "yesterday": -1}):
            day = self.today + near[text]
        elif found := re.fullmatch(r"(?:in |\+ ?)([0-9]{1,12})(?: days?)?", plain):
            day = self.today + int(found[1])
        elif found := re.fullmatch(r"([0-9]{1,12}) days? ago|- ?([0-9]{1,12})", plain):
            day = self.today - int(found[1] or found[2])
        elif found := re.fullmatch(f"(?:day ?)?({_NUMBER})", plain):
            day = int(found[1])
        elif (day := self._read_date(text)) is None:
            forms = [f"“{self.words(self.today, short=True)}”", "“in 3 days”", "“10 days ago”"]
            raise Refusal(f"“{typed.strip()[:60]}” is not a day. Type one such as {listed(forms, 'or')}.")
        if abs(day) > LAST_DAY:
            raise Refusal(f"The calendar ends {LAST_DAY:,} days before and after its start.")
        return day

    def _read_date(self, text: str) -> int | None:
        if not (found := re.fullmatch(r"([0-9]{1,4})(?:st|nd|rd|th)? (?:of )?(.+)", text)):
            return None
        fitting = [place for place, (name, _) in enumerate(self._months) if found[2].startswith(plainly(name))]
        if not fitting:
            return None
        place = max(fitting, key=lambda place: len(self._months[place][0]))
        name, length = self._months[place]
        if not 1 <= int(found[1]) <= length:
            raise Refusal(f"{name} has {count(length, 'day')}.")
        year, named = found[2].removeprefix(plainly(name)).strip(" ,"), list(map(plainly, self.years))
        if not year:
            years = (self.today - 1) // self.year_length
        elif year in named:
            years = named.index(year)
        elif number := re.fullmatch(f"({_NUMBER})(?: {re.escape(plainly(self.era))})?", year):
            years = int(number[1]) - self.first_year
        else:
            return None
        return years * self.year_length + sum(days for _, days in self._months[:place]) + int(found[1])


KIND = Kind(
    key="calendar",
    noun="calendar",
    plural="calendars",
    rank=46,
    icon="event",
    details=Calendar,
    stands_alone=False,
    listed=False,
)
