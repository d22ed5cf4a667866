"""Breaking text into lines. It is never read as markup, never cut, and no letter is dropped."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter

from panthan.sheets.fonts import DISPLAY, ROMAN, Style, widths
from panthan.sheets.outline_font import Glyph

# Combining marks and invisible formatting need shaping even when the face has them.
_NEEDS_SHAPING = re.compile("[\xad\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u200b-\u200f\u202a-\u202e]")
_WORDS = re.compile(r" *[^ ]+?(?:[-/—–](?=[^ ])|(?= |$)) *")


@dataclass(frozen=True)
class Run:
    """One line of text, measured."""

    text: str
    style: Style
    width: float
    #: Set when the line was shaped: each glyph with its distance from the left, in ems.
    glyphs: tuple[tuple[float, Glyph], ...] | None = None
    right_to_left: bool = False
    #: Below 1 when its marks stack so high or low that it must be flattened to keep off its neighbours.
    squeeze: float = 1
    #: Letters that no font has.
    missing: frozenset[str] = frozenset()


def _printable(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\t", "    ")


def _is_plain(text: str, style: Style) -> bool:
    return widths(style.face).keys() >= set(text) and not _NEEDS_SHAPING.search(text)


def _width(text: str, style: Style) -> float:
    return sum(map(widths(style.face).__getitem__, text)) * style.size + style.tracking * len(text)


@lru_cache(maxsize=2048)
def wrap(text: str, style: Style, width: float) -> tuple[Run, ...]:
    """At least one line. A blank line of `text` is an empty run."""
    text = _printable(text)
    if style.face == DISPLAY and not _is_plain(text, style):
        # The whole name changes face, since one odd letter in another face looks like a misprint.
        style = style.but(face=ROMAN)
    runs: list[Run] = []
    for paragraph in text.split("\n"):
        if _is_plain(paragraph, style):
            runs += _wrap_plain(paragraph.rstrip(" "), style, width)
        else:
            from panthan.sheets import shaping

            runs += [Run(style=style, **line) for line in shaping.shape(paragraph, style, width)]
    return tuple(runs)


def measure(text: str, style: Style) -> Run:
    """Text of one line, however long."""
    return wrap(text, style, 1e5)[0]


def text_after(text: str, runs: Iterable[Run]) -> str:
    """What is left of `text` once its first lines, `runs`, have been printed."""
    text, done = _printable(text), 0
    for run in runs:
        done = text.index(run.text, done) + len(run.text)
    return text[done:].lstrip(" ").removeprefix("\n")


def shrunk(text: str, style: Style, width: float, smallest: float) -> Style:
    """`style`, made smaller if that gets `text` on to one line, but never below `smallest`."""
    natural = measure(text, style).width
    return style if natural <= width else style.but(size=max(smallest, int(style.size * width / natural * 0.99)))


def wrap_mixed(pieces: Sequence[tuple[str, Style]], width: float) -> list[list[Run]] | None:
    """Lines of a paragraph that changes style. None if it needs shaping, which is done for a paragraph as a whole."""
    pieces = [(_printable(text), style) for text, style in pieces]
    if not all(_is_plain(text.replace("\n", ""), style) for text, style in pieces):
        return None
    letters = [(letter, style) for text, style in pieces for letter in text]
    lines, start = [], 0
    for paragraph in "".join(text for text, _ in pieces).split("\n"):
        cuts, used = [start], 0.0
        for word in _WORDS.findall(paragraph):
            sizes = [_width(*letter) for letter in letters[start : start + len(word)]]
            whole = sum(sizes[: len(word.rstrip(" "))])
            for place, size in enumerate(sizes):
                needed = size * (word[place] != " ") if whole > width else whole * (place == 0)
                if used and needed and used + needed > width:
                    cuts.append(start + place)
                    used = 0
                used += size
            start += len(word)
        start = cuts[0] + len(paragraph)
        for first, last in pairwise([*cuts, start]):
            runs = (("".join(x for x, _ in run), style) for style, run in groupby(letters[first:last], itemgetter(1)))
            lines.append([Run(text, style, _width(text, style)) for text, style in runs])
        start += 1
    return lines


def _wrap_plain(paragraph: str, style: Style, width: float) -> list[Run]:
    lines, used = [""], 0.0
    for word in _WORDS.findall(paragraph):
        needed = _width(word.rstrip(" "), style)
        # A word longer than a whole line is broken between its letters.
        for piece in (word,) if needed <= width else word:
            if lines[-1] and piece != " " and used + (needed if piece is word else _width(piece, style)) > width:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += _width(piece, style)
    return [Run(line, style, _width(line, style)) for line in (line.rstrip(" ") for line in lines)]
