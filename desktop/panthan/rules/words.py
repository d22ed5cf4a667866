"""English for the sentences that the rules speak, and matching of names as people type them."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from itertools import groupby
from typing import Literal, SupportsFloat, TypeVar

from panthan.errors import Refusal

MEGABYTE = 2**20

_T = TypeVar("_T")
# Accents, and the points of Hebrew and Arabic. In other scripts a mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\xad\u200b\ufe0f]")
# No mark is a letter, but for two that halfwidth Japanese has.
_PILE = re.compile(r"(?>(?:[^\w\x00-\xff]|[\uff9e\uff9f]){64,1000000})")
_WORD = re.compile(r"\w+")
_TYPED_AS = str.maketrans(dict(zip("øłđıħ‘’“”–—", "oldih''\"\"--", strict=True)) | {"æ": "ae", "œ": "oe"})


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def megabytes(size: int) -> str:
    """`size` is in bytes."""
    return f"{size / MEGABYTE:,.{1 if size < 10 * MEGABYTE else 0}f} MB"


def day_words(day: datetime.date | None) -> str:
    return f"{day.day} {day:%b %Y}" if day else ""


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def some_of(names: list[str]) -> str:
    return listed([*names[:8], f"{len(names) - 8:,} more"] if len(names) > 9 else names)


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def percent(chance: SupportsFloat) -> str:
    """What is merely very likely or very unlikely is never rounded to a certainty."""
    share = float(chance)
    if chance in (0, 1):
        return f"{share:.0%}"
    return "<0.1%" if share < 0.001 else ">99.9%" if share > 0.999 else f"{share:.1%}"


def with_article(noun: str) -> str:
    return f"{'An' if fold(noun)[:1] in tuple('aeiou') else 'A'} {noun}"


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """What `unicodedata.normalize` gives. That takes a minute to sort a long pile of marks, so it gets them sorted."""

    def in_order(pile: re.Match[str]) -> str:
        apart = "".join(unicodedata.normalize("NFD" if form == "NFC" else "NFKD", sign) for sign in pile[0])
        runs = groupby(apart, key=lambda sign: unicodedata.combining(sign) > 0)
        return "".join(sign for _, run in runs for sign in sorted(run, key=unicodedata.combining))

    return text if unicodedata.is_normalized(form, text) else unicodedata.normalize(form, _PILE.sub(in_order, text))


def caseless(text: str) -> str:
    return normalised("NFKC", " ".join(text.split())).casefold()


def fold(text: str) -> str:
    """The letters and digits of `text`, without case or accents."""
    return "".join(filter(str.isalnum, normalised("NFKD", text).casefold()))


def plainly(text: str) -> str:
    """`text` as a hurried typist would have it: no case, accents or curly quotes. Unlike `fold`, signs stay."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", normalised("NFKD", text).casefold())
    return normalised("NFC", bare).translate(_TYPED_AS)


class Likeness(IntEnum):
    """How much of a name has been typed."""

    NONE = 0
    #: Each word typed begins a word of it.
    WORDS = 1
    START = 2
    WHOLE = 3


@lru_cache(maxsize=1024)
def in_words(text: str) -> str:
    """Plainly, with a space before each word in place of any signs, so that the start of one can be looked for."""
    return " " + (" ".join(_WORD.findall(plainly(text))) or text)


def likeness(words: Iterable[str], name: str) -> Likeness:
    starts, whole = list(map(in_words, words)), in_words(name)
    if whole.startswith(typed := "".join(starts)):
        return Likeness.WHOLE if whole == typed else Likeness.START
    return Likeness.WORDS if all(start in whole for start in starts) else Likeness.NONE


def _singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f"))
    return [word, *(word.removesuffix(many) + one for many, one in endings if word.endswith(many))]


def nearest(typed: str, names: Iterable[str]) -> str:
    """A hint to follow a refusal: " Did you mean Arms?", or nothing if no name is near."""
    import difflib

    by_fold = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(typed)[:100], by_fold, n=1, cutoff=0.6)
    return f" Did you mean {by_fold[close[0]]}?" if close else ""


@lru_cache(maxsize=1024)
def _meant(typed: str, names: tuple[str, ...]) -> str | None:
    exact = {fold(name): name for name in names}
    loose = {form: name for folded, name in exact.items() for form in _singulars(folded)}
    return next((known[form] for known in (exact, loose) for form in _singulars(fold(typed)) if form in known), None)


def match(typed: str, choices: Mapping[str, _T], what: str) -> _T:
    """Look a name up whatever its case, spacing, hyphens or plural. `what` is "a skill" or the like."""
    if (name := _meant(typed, tuple(choices))) is not None:
        return choices[name]
    hint = nearest(typed, choices) or f" The choices are {listed(choices)}."
    raise Refusal(f"“{typed[:100]}” is not {what} in these rules.{hint}")
