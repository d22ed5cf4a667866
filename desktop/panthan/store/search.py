"""Finding characters and entries by any part of their name or text. Whatever is typed is only text."""

import re
from bisect import bisect_right
from collections.abc import Collection
from typing import NamedTuple

from panthan.model.entry import Summary
from panthan.model.links import rewritten
from panthan.rules.values import tidy_text
from panthan.rules.words import plainly
from panthan.store import index
from panthan.store.records import Records

_MOST_WORDS = 12
_MOST_GRAMS = 40
_BEFORE, _AFTER = 30, 110


class Found(NamedTuple):
    summary: Summary
    #: The words around the match, when it is not in the name.
    snippet: str = ""


def words_of(typed: str) -> list[str]:
    return plainly(str(tidy_text(typed[:1000]))).split()[:_MOST_WORDS]


def by_name(records: Records, typed: str, *, gm: bool, most: int, kinds: Collection[str] = ()) -> list[Summary]:
    """Names that begin so, then names with a word that does, then any others. With nothing typed, the newest."""
    words, catalogue = words_of(typed), records.catalogue
    # The signs keep SQLite to the index that gives the order wanted.
    allowed = "+binned = 0" + " AND NOT secret" * (not gm)
    allowed += f" AND +kind IN ({', '.join('?' * len(kinds))})" if kinds else ""
    if not words:
        return catalogue.select(f"things t WHERE {allowed} ORDER BY number DESC LIMIT ?", *kinds, most)
    start = " ".join(words)
    first = catalogue.select(
        f"things t WHERE key BETWEEN ? AND ? AND {allowed} ORDER BY key LIMIT ?",
        start,
        start + "\U0010ffff",
        *kinds,
        most,
    )
    others = _matching(records, words, ("name",), allowed, [*kinds], most)
    others.sort(key=lambda summary: f" {words[0]}" not in plainly(summary.title))
    return list({summary.id: summary for summary in (*first, *others)}.values())[: None if most < 0 else most]


def search(records: Records, typed: str, *, gm: bool, most: int = -1) -> list[Found]:
    """Those that have every word, names first."""
    if not (words := words_of(typed)):
        return []
    with records.database.snapshot():
        found = {summary.id: Found(summary) for summary in by_name(records, typed, gm=gm, most=most)}
        if len(found) == most:
            return list(found.values())
        columns = ("name", "public", "private") if gm else ("name", "public")
        for summary in _matching(records, words, columns, "NOT binned" + " AND NOT secret" * (not gm), [], most):
            if summary.id not in found and len(found) != most:
                text = _text_of(records, summary, gm)
                # For players, the match may have been in a link that they are not shown.
                if gm or all(word in plainly(f"{summary.title}\n{text}") for word in words):
                    found[summary.id] = Found(summary, _snippet(text, words))
        return list(found.values())


def _matching(
    records: Records, words: list[str], columns: tuple[str, ...], allowed: str, values: list[str], most: int
) -> list[Summary]:
    grams = sorted({gram for word in words for gram in index.grams_of(word)})[:_MOST_GRAMS]
    wanted = " AND ".join(f'"{gram}"' for gram in grams)
    holds = " AND ".join([f"({' OR '.join(f'instr(x.{column}, ?)' for column in columns)})"] * len(words))
    return records.catalogue.select(
        "grams CROSS JOIN things t ON t.number = grams.rowid CROSS JOIN texts x ON x.number = t.number "
        f"WHERE grams MATCH ? AND {allowed} AND {holds} ORDER BY grams.rowid DESC LIMIT ?",
        *(f"{{{' '.join(columns)}}}: ({wanted})", *values, *(word for word in words for _ in columns), most),
    )


def _text_of(records: Records, summary: Summary, gm: bool) -> str:
    record = records.record(summary.id)
    public, private = index.readable(record, f"{summary.people} {summary.occupation}") if record else ("", "")
    text = f"{public}\n{private}" if gm else rewritten(public, records.catalogue.veils([public]).get)
    return index.without_markup(text)


def _snippet(text: str, words: list[str]) -> str:
    folded = plainly(text)
    at = next((folded.index(word) for word in words if word in folded), 0)
    if len(folded) != len(text):
        at = bisect_right(range(len(text)), at, key=lambda end: len(plainly(text[:end]))) - 1
    start = max(0, at - _BEFORE, text.rfind("\n", 0, at) + 1)
    midline = start > 0 and text[start - 1] != "\n"
    if midline and (space := text.find(" ", start, at)) >= 0:
        start = space + 1
    words_around = re.sub(r"(?m)^[#>\s-]+|[*|]+", " ", text[start : at + _AFTER].replace("**", "")).split()
    return "…" * midline + " ".join(words_around) + "…" * bool(text[at + _AFTER :].strip())
