"""Finding characters and entries by any part of their name or text. Whatever is typed is only text."""

import re
from bisect import bisect_right
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, column, func, or_, table, text

from panthan.model.summary import Summary
from panthan.rules.values import tidy_text
from panthan.rules.words import plainly
from panthan.store import index
from panthan.store.catalogue import SUMMARY, Catalogue, first_of_a_band
from panthan.store.statements import KEY, MOST, unindexed
from panthan.store.tables import summaries, texts

_MOST_WORDS = 12
_MOST_GRAMS = 40
_BEFORE, _AFTER = 30, 110
_GRAMS = table("grams", column("rowid"))


class Found(NamedTuple):
    summary: Summary
    #: The words around the match, when it is not in the name.
    snippet: str = ""


def words_of(typed: str) -> list[str]:
    return plainly(str(tidy_text(typed[:1000]))).split()[:_MOST_WORDS]


def has_a_number(typed: str) -> bool:
    """Whoever types one wants a member of a band, and not the band."""
    return any(word.isdigit() for word in words_of(typed))


def _allowed(secrets: bool, kinds: tuple[str, ...], banded: bool) -> Select[Any]:
    tests: list[ColumnElement[bool]] = [~unindexed(summaries.c.binned)]
    tests += [] if secrets else [~summaries.c.secret]
    tests += [unindexed(summaries.c.kind).in_(kinds)] if kinds else []
    tests += [first_of_a_band(secrets)] if banded else []
    return SUMMARY.where(*tests).limit(MOST)


@lru_cache(maxsize=50)
def _newest(secrets: bool, kinds: tuple[str, ...], banded: bool) -> Select[Any]:
    return _allowed(secrets, kinds, banded).order_by(summaries.c.number.desc())


@lru_cache(maxsize=50)
def _beginning(secrets: bool, kinds: tuple[str, ...], banded: bool) -> Select[Any]:
    begins = summaries.c.key.between(KEY, bindparam("end"))
    return _allowed(secrets, kinds, banded).where(begins).order_by(summaries.c.key)


@lru_cache(maxsize=200)
def _holding(secrets: bool, kinds: tuple[str, ...], banded: bool, columns: tuple[str, ...], words: int) -> Select[Any]:
    holds = (or_(*(func.instr(texts.c[name], bindparam(f"word{n}")) > 0 for name in columns)) for n in range(words))
    # The plus sign makes SQLite begin with the grams.
    joined = _GRAMS.join(summaries, summaries.c.number == unindexed(_GRAMS.c.rowid))
    joined = joined.join(texts, texts.c.number == unindexed(summaries.c.number))
    query = _allowed(secrets, kinds, banded).select_from(joined).where(text("grams MATCH :grams"), *holds)
    return query.order_by(_GRAMS.c.rowid.desc())


def by_name(
    catalogue: Catalogue, typed: str, *, secrets: bool, most: int, kinds: Collection[str], banded: bool
) -> list[Summary]:
    """Names that begin so, then names with a word that does, then any others. With nothing typed, the newest."""
    words, shape = words_of(typed), (secrets, tuple(kinds), banded)
    if not words:
        return catalogue.select(_newest(*shape), most=most)
    start = " ".join(words)
    first = catalogue.select(_beginning(*shape), key=start, end=start + "\U0010ffff", most=most)
    others = _matching(catalogue, words, ("name",), *shape, most)
    others.sort(key=lambda summary: f" {words[0]}" not in plainly(summary.title))
    return list({summary.id: summary for summary in (*first, *others)}.values())[: None if most < 0 else most]


def by_text(catalogue: Catalogue, words: list[str], *, secrets: bool, most: int, banded: bool) -> list[Summary]:
    columns = ("name", "public", "private") if secrets else ("name", "public")
    return _matching(catalogue, words, columns, secrets, (), banded, most)


def _matching(
    catalogue: Catalogue,
    words: list[str],
    columns: tuple[str, ...],
    secrets: bool,
    kinds: tuple[str, ...],
    banded: bool,
    most: int,
) -> list[Summary]:
    grams = sorted({gram for word in words for gram in index.grams_of(word)})[:_MOST_GRAMS]
    wanted = " AND ".join(f'"{gram}"' for gram in grams)
    values = {f"word{number}": word for number, word in enumerate(words)}
    query = _holding(secrets, kinds, banded, columns, len(words))
    return catalogue.select(query, grams=f"{{{' '.join(columns)}}}: ({wanted} OR {index.ANY})", most=most, **values)


def snippet(text: str, words: list[str]) -> str:
    folded = plainly(text)
    at = next((folded.index(word) for word in words if word in folded), 0)
    if len(folded) != len(text):
        at = bisect_right(range(len(text)), at, key=lambda end: len(plainly(text[:end]))) - 1
    start = max(0, at - _BEFORE, text.rfind("\n", 0, at) + 1)
    midline = start > 0 and text[start - 1] != "\n"
    if midline and (space := text.find(" ", start, at)) >= 0:
        start = space + 1
    words_around = re.sub(r"(?m)^[#>\s-]+|[*|]+", " ", re.sub(r"\*\*|==", "", text[start : at + _AFTER])).split()
    return ("…" if midline else "") + " ".join(words_around) + ("…" if text[at + _AFTER :].strip() else "")
