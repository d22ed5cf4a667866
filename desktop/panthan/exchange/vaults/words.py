"""What the names of headings, folders, files and properties say. The words themselves are in resources/vaults.toml."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache

from panthan.locations import RESOURCES
from panthan.rules.words import plainly

#: Of a longer name, only so much is looked at.
_LONGEST = 300


@cache
def _tables() -> Mapping[str, Mapping[str, list[str]]]:
    return tomllib.loads((RESOURCES / "vaults.toml").read_text(encoding="utf-8"))


def known(table: str, name: str) -> list[str]:
    return _tables()[table][name]


@cache
def _any_of(*lists: str) -> re.Pattern[str]:
    phrases = (plainly(phrase) for name in lists for phrase in known("hiding", name))
    return re.compile(rf"\b(?:{'|'.join(sorted(phrases, key=len, reverse=True))})\b")


def words_in(name: str) -> str:
    """Without case, accents, digits or signs, and with "gmOnly" as two."""
    return " ".join(re.findall(r"[^\W\d_]+", plainly(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST]))))


@lru_cache(maxsize=4096)
def is_label(name: str) -> bool:
    """Whether it says that something is the GM's, and nothing else: "DM only", "Private notes"."""
    if len(name) > _LONGEST:
        return False
    rest, hiding = _any_of("anywhere", "in_headings", "alone").subn("", words_in(name))
    rest, roles = _any_of("roles").subn("", rest)
    rest, fillers = _any_of("fillers").subn("", rest)
    return bool(hiding or (roles and fillers)) and not _any_of("joining").sub("", rest).strip()


@lru_cache(maxsize=4096)
def name_hides(name: str) -> bool:
    """Of a file or a tag: "Korad (private)", "Notes for the GM"."""
    parts = re.split(r"[()\[\]{}:/|,–—]| - ", name[:_LONGEST])
    return bool(_any_of("anywhere").search(words_in(name))) or any(map(is_label, parts))


@lru_cache(maxsize=4096)
def heading_hides(name: str) -> bool:
    """Of a heading, a callout or a folder, where "Secrets of the well" is enough."""
    return name_hides(name) or bool(_any_of("in_headings").search(words_in(name)))
