"""The gear that Panthan offers, and reading typed gear as things."""

import re
import tomllib
from functools import cache

from panthan.locations import RESOURCES
from panthan.model.links import flattened
from panthan.model.standard_rules import standard_rules
from panthan.rules.creation import Build
from panthan.rules.items import MOST_OF_ONE, Thing
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Frozen, Name, Value
from panthan.rules.words import fold, plainly

_BULLET = re.compile(r"^\s*[-*•]\s+")
_COUNTED = re.compile(
    r"(?P<before>[0-9][0-9,]{0,12})\s*[x×]?\s+(?P<of>\S.*)|(?P<name>.*\S)\s+[x×]\s*(?P<after>[0-9]{1,9})"
)


class _Gear(Value):
    coin: Name
    things: tuple[Thing, ...]
    kits: Frozen[tuple[Name, ...]]


@cache
def _shipped() -> _Gear:
    return _Gear.checked(**tomllib.loads((RESOURCES / "rules" / "gear.toml").read_text(encoding="utf-8")))


def _is_martian(rules: Ruleset) -> bool:
    return any(job.people in standard_rules().people_by_key for job in rules.live_occupations)


def coin_of(rules: Ruleset) -> str:
    return rules.coin or (_shipped().coin if _is_martian(rules) else "coins")


def money_words(amount: int, rules: Ruleset) -> str:
    return f"{amount:,} {coin_of(rules)}"


def line_of(thing: Thing, rules: Ruleset) -> str:
    return flattened(thing.label(rules)) + (", secret" if thing.secret else "")


def stock(rules: Ruleset) -> list[Thing]:
    """Without the weapons of skills that these rules do not play."""
    live = {skill.key for skill in rules.live_skills}
    return [thing for thing in _shipped().things if live.issuperset(thing.skills)] if _is_martian(rules) else []


def kit_for(build: Build, rules: Ruleset) -> list[Thing]:
    offered = {thing.name: thing for thing in stock(rules)}
    return [offered[name] for name in _shipped().kits.get(build.occupation or "", ()) if name in offered]


def is_stock_text(text: str) -> bool:
    return any(text == thing.text for thing in _shipped().things)


def _in_stock(name: str, rules: Ruleset) -> Thing | None:
    return next((thing for thing in stock(rules) if fold(name) in (fold(thing.name), f"{fold(thing.name)}s")), None)


def thing_called(name: str, rules: Ruleset) -> Thing:
    """From the list if it is there. "My father's long-sword" is not, but is as good a weapon."""
    if listed := _in_stock(name, rules):
        return listed.but(name=name[0].upper() + name[1:]) if fold(name) != fold(listed.name) else listed
    ending = plainly(name).replace("-", " ").removesuffix("s")
    for weapon in (thing for thing in stock(rules) if thing.weapon):
        if f" {ending}".endswith(f" {plainly(weapon.name).replace('-', ' ')}"):
            return weapon.but(name=name, text="")
    return Thing.checked(name=name)


def pieces_of(line: str, rules: Ruleset) -> list[tuple[int, str]]:
    """How many of what. "Dagger, rope" is two things, since one is on the list, and "Flier, patched" is one."""
    line = _BULLET.sub("", line).strip().rstrip(".")
    pieces = [_counted(piece.strip()) for piece in re.split(r"[;,](?![0-9]{3})", line) if piece.strip()]
    known = any(_in_stock(name, rules) or is_coin(name, rules) for _, name in pieces)
    return pieces if len(pieces) != 2 or known or ";" in line else [_counted(line)]


def is_coin(name: str, rules: Ruleset) -> bool:
    return fold(name).removesuffix("s") == fold(coin_of(rules)).removesuffix("s")


def _counted(words: str) -> tuple[int, str]:
    if found := _COUNTED.fullmatch(words):
        number = int((found["before"] or found["after"]).replace(",", ""))
        if 1 <= number <= MOST_OF_ONE:
            return number, found["of"] or found["name"]
    return 1, words
