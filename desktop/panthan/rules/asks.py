"""Rolls that a text names in plain words, such as "Oratory, Normal (3)", "Mechanician 3" or "a contest of Gaming".

The words come from the campaign's rules, so a house rule's skill is found like any other.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from panthan.rules.pool import Mode
from panthan.rules.ruleset import Ruleset

#: "Brawn 5" after one of these tells what somebody has, and asks for nothing.
_TELLING = re.compile(r"(?i)\b(?:has|have|had|with|is at)\s+$")
#: And so does the next in such a list.
_LISTING = re.compile(r"(?:,|,? and)\s+")
#: A text has this in place of each letter of a link, in which no roll is looked for.
LINKED = "\0"
_VERSUS = r"(?:against|versus|vs\.?)"
_FOE = re.compile(rf"(?i),?\s+(?:{_VERSUS}|with)\s+(?:the\s+)?(?={LINKED})")


class Ask(NamedTuple):
    mode: Mode
    #: Of a skill or an attribute.
    key: str
    #: The successes that a check or a shot needs, or a race's goal. 0 is the usual number.
    needed: int = 0
    #: The dice of the other side. 0 if the text does not say.
    against: int = 0
    to_the_finish: bool = False


class Order(NamedTuple):
    """An ask, with who is to roll it."""

    ask: Ask
    #: Characters' ids. With none, whoever is at the dice already.
    who: tuple[str, ...] = ()
    #: The id of the character on the other side.
    opponent: str | None = None
    #: False only sets it up.
    now: bool = False
    #: Bare dice that roll in place of `who`: for somebody who is not in the campaign.
    dice: int = 0
    #: What bare dice are called, whether they are these or the ask's `against`.
    name: str = ""
    #: A secret opponent rolls in the open, unnamed.
    stranger: bool = False


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").split())


class _Reading:
    def __init__(self, rules: Ruleset) -> None:
        self.keys = {_folded(name): one.key for one in rules.live_skills for name in (one.name, *one.also)}
        self.keys |= {_folded(one.name): one.key for one in rules.attributes}
        self.difficulties = {_folded(step.name): step.at for step in rules.rolling.difficulties}
        self.ranges = {_folded(step.name): step.at for step in rules.rolling.ranges}
        rating, difficulty, reach = (
            "|".join(map(re.escape, sorted(names, key=len, reverse=True))).replace(r"\ ", r"[-\s]")
            for names in (self.keys, self.difficulties, self.ranges)
        )
        number = r"(?:\s*\((?P<needed>\d\d?)\))?"
        against = r"(?:,?\s+(?:(?:against|versus|vs\.?|her|his|its|their)\s+){1,2}(?P<against>\d\d?)(?:d|\s+dice))?"
        finish = r"(?P<finish>,?\s+to\s+the\s+finish)?"
        goal = r"(?:,?\s+(?:first\s+)?to\s+(?P<needed>\d\d?)(?:\s+successes)?)?"
        named = rf"(?P<rating>{rating})(?:\s+(?:roll|check|test))?"
        at = rf"(?:[,:]|,?\s+(?:at|needing|{_VERSUS}))?\s+"
        alone = r"(?![.,]\d|\s*(?:dice|die|%|/))"
        patterns: tuple[tuple[Mode, str], ...] = (
            ("contest", rf"contest\s+of\s+(?P<rating>{rating}){finish}{against}"),
            ("contest", rf"(?P<rating>{rating})\s+contest{finish}{against}"),
            ("contest", rf"opposed\s+{named}{finish}{against}"),
            ("contest", rf"{named}\s+{_VERSUS}\s+(?P<against>\d\d?)(?:d|\s+dice)"),
            ("contest", rf"(?P<rating>{rating})(?=\s+{_VERSUS}\s+{LINKED})"),
            ("race", rf"race\s+of\s+(?P<rating>{rating}){goal}{against}"),
            ("race", rf"(?P<rating>{rating})\s+race{goal}{against}"),
            ("shot", rf"(?P<rating>{rating})(?:,|\s+at)?\s+(?P<range>{reach})\s+range{number}"),
            ("check", rf"{named}{at}(?P<step>{difficulty}){number}"),
            ("check", rf"{named}{at}difficulty\s+(?:of\s+)?(?:(?P<step>{difficulty})|(?P<needed>\d\d?))"),
            ("check", rf"{named}{at}(?P<needed>\d\d?)\s+success(?:es)?"),
            ("check", rf"{named}\s+{_VERSUS}\s+(?P<bare>\d\d?){alone}(?!\s+(?!(?:to|or|and)\b)\w)"),
            ("check", rf"{named}\s*\((?:difficulty\s+)?(?:(?P<step>{difficulty})|(?P<needed>\d\d?))\)"),
            ("check", rf"(?:(?P<step>{difficulty})\s+)?(?P<rating>{rating})\s+(?:roll|check|test){number}"),
            ("check", rf"(?:(?<=\broll\s)|(?<=\brolls\s))(?P<rating>{rating})"),
            ("check", rf"(?P<rating>{rating})\s+(?P<bare>\d\d?){alone}"),
        )
        self.any_rating = re.compile(rf"(?i)(?<!\w)(?:{rating})(?!\w)")
        self.alternative = re.compile(rf"(?i)(?<!\w)(?P<rating>{rating}),?\s+or\s+$")
        self.patterns = [(mode, re.compile(rf"(?i)(?<!\w){pattern}(?!\w)")) for mode, pattern in patterns]

    def ask(self, mode: Mode, parts: dict[str, str]) -> Ask:
        step = self.difficulties.get(_folded(parts.get("step", ""))) or self.ranges.get(_folded(parts.get("range", "")))
        needed = int(parts.get("needed") or parts.get("bare") or step or 0)
        return Ask(
            mode, self.keys[_folded(parts["rating"])], needed, int(parts.get("against") or 0), bool(parts.get("finish"))
        )


#: By the rules' digest.
_readings: dict[str, _Reading] = {}


def asks_in(text: str, rules: Ruleset) -> tuple[tuple[int, int, Ask], ...]:
    """Each with where it starts and ends, in order."""
    return _found(text, _readings.get(rules.digest) or _readings.setdefault(rules.digest, _Reading(rules)))


@lru_cache(maxsize=512)
def _found(text: str, reading: _Reading) -> tuple[tuple[int, int, Ask], ...]:
    return tuple(_find(text, reading))


def _find(text: str, reading: _Reading) -> Iterator[tuple[int, int, Ask]]:
    if not reading.any_rating.search(text):
        return
    found = [(one, mode) for mode, pattern in reading.patterns for one in pattern.finditer(text)]
    done, told_to = 0, None
    for one, mode in sorted(found, key=lambda pair: (pair[0].start(), -pair[0].end())):
        parts = one.groupdict("")
        if one.start() < done or _folded(parts["rating"]) not in reading.keys:
            continue
        since, done = done, one.end()
        if parts.get("bare"):
            in_list = told_to is not None and _LISTING.fullmatch(text, told_to, one.start())
            if in_list or _TELLING.search(text[max(0, one.start() - 10) : one.start()]):
                told_to = done
                continue
            # "Two arms 3 feet long" is only prose.
            if parts["rating"].islower() or not int(parts["bare"]):
                continue
        ask = reading.ask(mode, parts)
        # "Hunting or Lore 3" asks for either.
        if (other := reading.alternative.search(text, max(since, one.start() - 60), one.start())) and mode == "check":
            yield *other.span("rating"), ask._replace(key=reading.keys.get(_folded(other["rating"]), ask.key))
        yield one.start(), done, ask


def foe_after(text: str, end: int) -> int | None:
    """Where the link stands, if a roll that ends at `end` goes on "against" or "with" one."""
    found = _FOE.match(text, end)
    return found.end() if found else None
