"""Breaking text into lines. It is never read as markup, never cut, and no letter is dropped."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain, islice, pairwise

from panthan.rules.words import normalised
from panthan.sheets.fonts import DISPLAY, ROMAN, Style, widths
from panthan.sheets.outline_font import Placed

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
    #: Set when the line was shaped.
    glyphs: Placed | None = None
    right_to_left: bool = False
    #: Below 1 when its marks stack so high or low that it must be flattened to keep off its neighbours.
    squeeze: float = 1
    #: Letters that no font has.
    missing: frozenset[str] = frozenset()


def printable(text: str) -> str:
    text = _CHAIN.sub("\\g<0>\u200b", normalised("NFC", text).replace("\t", "    "))
    *lines, rest = text.split("\n", MOST_LINES)
    return "\n".join([*lines, re.sub("\n+", " ", rest)])


def _is_plain(text: str, style: Style) -> bool:
    return widths(style.face).keys() >= set(text) and not _NEEDS_SHAPING.search(text)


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
    text, style = printable(text), affordable(style, text)
    if style.face == DISPLAY and not _is_plain(text, style):
        # The whole name changes face, since one odd letter in another face looks like a misprint.
        style = style.but(face=ROMAN)
    for paragraph in text.split("\n"):
        yield from (line[0] for line in _lines_of([(paragraph, style)], width))


def _lines_of(pieces: Sequence[tuple[str, Style]], width: float) -> Iterator[list[Run]]:
    """One paragraph. Shaping is done for the whole of it, and gives each line as one run."""
    if all(_is_plain(*piece) for piece in pieces):
        return _broken(pieces, width)
    from panthan.sheets import shaping

    styles = [style for text, style in pieces if text]
    style = styles[0].but(struck=all(one.struck for one in styles), highlighted=all(one.highlighted for one in styles))
    if any(one.target != style.target for one in styles):
        style = style.but(target="", ink="text")
    lines = shaping.shape([(text, one.face) for text, one in pieces], style, width)
    return ([Run(style=style, **line)] for line in lines)


def measure(text: str, style: Style) -> Run:
    """Text of one line, which may be far wider than a page."""
    return wrap(text, style, 1e5, 1)[0]


def text_after(text: str, runs: Iterable[Run]) -> str:
    """What is left of `text` once its first lines, `runs`, have been printed."""
    text, done = printable(text), 0
    for run in runs:
        done = text.index(run.text, done) + len(run.text)
    return text[done:].lstrip(" ").removeprefix("\n")


def shrunk(text: str, style: Style, width: float, smallest: float) -> Style:
    """`style`, made smaller if that gets `text` on to one line, but never below `smallest`."""
    natural = measure(text, style).width
    return style if natural <= width else style.but(size=max(smallest, int(style.size * width / natural * 0.99)))


def wrap_mixed(pieces: Sequence[tuple[str, Style]], width: float, most: int | None = None) -> list[list[Run]]:
    """Lines of a paragraph that changes style."""
    paragraphs: list[list[tuple[str, Style]]] = [[]]
    for text, style in pieces:
        for number, part in enumerate(printable(text).split("\n")):
            if number:
                paragraphs.append([])
            paragraphs[-1].append((part, style))
    return list(islice((line for paragraph in paragraphs for line in _lines_of(paragraph, width)), most))


def _broken(pieces: Sequence[tuple[str, Style]], width: float) -> Iterator[list[Run]]:
    """One paragraph in letters that the faces have. Each line has at least one run."""
    text, sizes = "".join(part for part, _ in pieces), list[float]()
    for part, style in pieces:
        ems = widths(style.face)
        sizes += [ems[letter] * style.size + style.tracking for letter in part]
    edges = list(accumulate(sizes, initial=0.0))
    starts = list(accumulate((len(part) for part, _ in pieces[:-1]), initial=0))
    for start, end in pairwise(chain([0], _breaks(text, edges, width), [len(text)])):
        end = start + len(text[start:end].rstrip(" "))
        first = bisect_right(starts, start) - 1
        cuts = [start, *starts[first + 1 : bisect_left(starts, end)], end]
        yield [
            Run(text[left:right], pieces[place][1], edges[right] - edges[left])
            for place, (left, right) in enumerate(pairwise(cuts), first)
        ]


def _breaks(text: str, edges: Sequence[float], width: float) -> Iterator[int]:
    """Where each line but the first begins. `edges` has each letter's distance from the start, and the end's."""
    # Text must fit the very width that it was measured at, however the sums were rounded.
    start, width = 0, width + 1e-6
    for word in _WORDS.finditer(text):
        left, right = word.start(), word.start() + len(word[0].rstrip(" "))
        # A word longer than a whole line is broken between its letters.
        fits = edges[right] - edges[left] <= width
        for first, last in [(left, right)] if fits else pairwise(range(left, right + 1)):
            if first > start and text[first] != " " and edges[last] - edges[start] > width:
                yield (start := first)
