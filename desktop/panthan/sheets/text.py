"""Breaking text into lines. It is never read as markup, never cut, and no letter is dropped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice, pairwise
from operator import itemgetter

from panthan.rules.words import normalised
from panthan.sheets.fonts import DISPLAY, ROMAN, Style, widths
from panthan.sheets.outline_font import Glyph

#: A text's lines after so many are run together. One to a line, they could fill 6,000 pages.
MOST_LINES = 5000
LONGEST_SEARCHABLE = 30_000
#: The lines of longer texts are not remembered: a preview makes them anew at each pause in typing.
_LONGEST_KEPT = 2000
# Combining marks and invisible formatting need shaping even when the face has them.
_NEEDS_SHAPING = re.compile("[\xad\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u200b-\u200f\u202a-\u202e]")
# Joined without end, emoji would be one letter that no line can hold. The longest real one has three joiners.
_CHAIN = re.compile("\u200d(?:[^\u200d\u200b]{1,3}\u200d){5}(?=[\u2600-\u2bff\U0001f000-\U0001faff])")
_WORDS = re.compile(r"(?:^ +)?[^ ]+?(?:[-/—–](?=[^ ])|(?= |$)) *")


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
    text = _CHAIN.sub("\\g<0>\u200b", normalised("NFC", text).replace("\t", "    "))
    *lines, rest = text.split("\n", MOST_LINES)
    return "\n".join([*lines, re.sub("\n+", " ", rest)])


def _is_plain(text: str, style: Style) -> bool:
    return widths(style.face).keys() >= set(text) and not _NEEDS_SHAPING.search(text)


def _width(text: str, style: Style) -> float:
    return sum(map(widths(style.face).__getitem__, text)) * style.size + style.tracking * len(text)


def wrap(text: str, style: Style, width: float, most: int | None = None) -> tuple[Run, ...]:
    """At least one line, and no more than `most`. A blank line of `text` is an empty run."""
    return (_wrap if len(text) > _LONGEST_KEPT else _wrap_kept)(text, style, width, most)


def _wrap(text: str, style: Style, width: float, most: int | None) -> tuple[Run, ...]:
    return tuple(islice(_lines(text, style, width), most))


_wrap_kept = lru_cache(maxsize=2048)(_wrap)


def affordable(style: Style, text: str) -> Style:
    """The style for all of a text, however it is divided afterwards."""
    return style.but(searchable=False) if len(text) > LONGEST_SEARCHABLE else style


def _lines(text: str, style: Style, width: float) -> Iterator[Run]:
    text, style = _printable(text), affordable(style, text)
    if style.face == DISPLAY and not _is_plain(text, style):
        # The whole name changes face, since one odd letter in another face looks like a misprint.
        style = style.but(face=ROMAN)
    for paragraph in text.split("\n"):
        if _is_plain(paragraph, style):
            yield from _wrap_plain(paragraph.rstrip(" "), style, width)
        else:
            from panthan.sheets import shaping

            yield from (Run(style=style, **line) for line in shaping.shape(paragraph, style, width))


def measure(text: str, style: Style) -> Run:
    """Text of one line, which may be far wider than a page."""
    return wrap(text, style, 1e5, 1)[0]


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


def _wrap_plain(paragraph: str, style: Style, width: float) -> Iterator[Run]:
    def run_of(line: str) -> Run:
        return Run(line.rstrip(" "), style, _width(line.rstrip(" "), style))

    line, used = "", 0.0
    for word in map(itemgetter(0), _WORDS.finditer(paragraph)):
        needed = _width(word.rstrip(" "), style)
        # A word longer than a whole line is broken between its letters.
        for piece in (word,) if needed <= width else word:
            taken = _width(piece, style)
            if line and piece != " " and used + (needed if piece is word else taken) > width:
                yield run_of(line)
                line, used = "", 0
            line += piece
            used += taken
    yield run_of(line)
