"""Shaping and wrapping what the bundled faces cannot set letter by letter: other scripts, emoji, combining marks.

Qt does the work, with the system's fonts to fall back on. It is loaded only when such text turns up.
"""

import re
import struct
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, filterfalse, groupby
from operator import add, itemgetter
from typing import NamedTuple, TypedDict

from PySide6.QtCore import QByteArray, QCoreApplication, QDataStream, QLoggingCategory, QPointF, Qt, QTextBoundaryFinder
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetrics,
    QGuiApplication,
    QPainterPath,
    QRawFont,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
    QTransform,
)

from panthan.locations import RESOURCES
from panthan.sheets.fonts import BOLD, ITALIC, ROMAN, Face, Style
from panthan.sheets.outline_font import UNITS, Glyph, Placed

#: How far above and below the baseline a line's ink may reach, in ems. Together they are one line's leading.
_ABOVE, _BELOW = 0.92, 0.33
#: In characters. Qt's time grows with the square of what it is given at once.
_AT_ONCE = 2000
_WANTED = (
    QTextLayout.GlyphRunRetrievalFlag.RetrieveGlyphIndexes | QTextLayout.GlyphRunRetrievalFlag.RetrieveGlyphPositions
)
_UNKNOWN = "\ufffd"
_PICTOGRAPH = "[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u2300-\u23ff]"
#: Beside an Indic script Qt rejects the first family, and on Windows then tries only those named after it.
_EMOJI_FAMILIES = ("Noto Emoji", "Noto Emoji", "EB Garamond")
_EMOJI = re.compile(
    f"(?:[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH})(?:\u200d?{_PICTOGRAPH}|[\ufe0f\U000e0020-\U000e007f])*",
)


class ShapedLine(TypedDict):
    text: str
    width: float
    glyphs: Placed
    right_to_left: bool
    squeeze: float
    missing: frozenset[str]


@dataclass(frozen=True, eq=False)
class _Form:
    """One glyph of a font. Its box is left, bottom, right and top."""

    outline: str
    box: tuple[int, int, int, int]
    advance: float
    #: It is the box that stands for a letter which the font does not have.
    lacking: bool


#: A form, and how far to the right and down it is put.
_Piece = tuple[_Form, float, float]


class _Cluster(NamedTuple):
    """Characters that are drawn as one, with a glyph for each in the order seen."""

    glyphs: tuple[tuple[int, Glyph], ...]
    missing: frozenset[str]


class _Ink(NamedTuple):
    lefts: list[float]
    glyphs: list[Glyph]
    #: The characters that no font has.
    missing: frozenset[str]


@cache
def _start_qt() -> QCoreApplication:
    # Linux may have no screen. Elsewhere the native platform is the one that knows the system's fonts.
    arguments = ["panthan", "-platform", "offscreen"] if sys.platform == "linux" else ["panthan"]
    application = QGuiApplication.instance() or QGuiApplication(arguments)
    # Qt would warn of each font that it passes over on the way to one that has the script.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    return application


@cache
def _font(face: Face, *families: str) -> QFont:
    font = QFont(list(families))
    font.setPixelSize(UNITS)
    font.setBold(face == BOLD)
    font.setItalic(face == ITALIC)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.ForceOutline)
    # ReportLab does not join "fi" either, and the two kinds of line should look alike.
    font.setFeature(QFont.Tag("liga"), 0)
    return font


@cache
def _emoji_font() -> QFont:
    """Its own space is as wide as an emoji."""
    font, text = QFont(_font(ROMAN, *_EMOJI_FAMILIES)), _font(ROMAN, "EB Garamond")
    font.setWordSpacing(QFontMetrics(text).horizontalAdvance(" ") - QFontMetrics(font).horizontalAdvance(" "))
    return font


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le")) // 2


@cache
def _option(right_to_left: bool) -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    # Left to itself Qt picks the system's colour emoji, which are bitmaps and have no outlines.
    option.setFlags(QTextOption.Flag.DisableEmojiParsing)
    return option


def _layout(paragraph: str, faces: Sequence[Face], right_to_left: bool) -> QTextLayout:
    """`faces` has one for each character."""
    layout = QTextLayout(paragraph, _font(faces[0], "EB Garamond", "Noto Emoji"))
    layout.setTextOption(_option(right_to_left))
    wanted: list[Face | None] = list(faces)
    end = -2
    for found in _EMOJI.finditer(paragraph):
        # A space between two goes with them, since each change of font costs as much as ten letters.
        start = found.start() - (found.start() == end + 1 and paragraph[end] == " ")
        end = found.end()
        wanted[start:end] = [None] * (end - start)
    spans, position, done = [], 0, 0
    for face, alike in groupby(wanted):
        length = _units(paragraph[done : (done := done + len(list(alike)))])
        if face != faces[0]:
            span, own = QTextLayout.FormatRange(), QTextCharFormat()
            own.setFont(_font(face, "EB Garamond", "Noto Emoji") if face else _emoji_font())
            span.start, span.length, span.format = position, length, own
            spans.append(span)
        position += length
    layout.setFormats(spans)
    layout.setCacheEnabled(True)
    return layout


def shape(pieces: Sequence[tuple[str, Face]], style: Style, width: float) -> Iterator[ShapedLine]:
    """A paragraph, in pieces that each have their face. Each line is worked out when it is asked for."""
    _start_qt()
    paragraph, faces = "".join(text for text, _ in pieces), [face for text, face in pieces for _ in text]
    strong = (kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL"))
    right_to_left = next(strong, "L") != "L"
    done = 0
    while done < len(paragraph):
        part = paragraph[done : done + _AT_ONCE]
        layout = _layout(part, faces[done : done + _AT_ONCE], right_to_left)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(min(width / style.size * UNITS, 4e6))
        layout.endLayout()
        # The last line of a part is not full, so it begins the next.
        lines = layout.lineCount() if done + len(part) == len(paragraph) else max(1, layout.lineCount() - 1)
        # By Qt's count, in which a character beyond the first plane is followed by an empty place.
        units = [unit for c in part for unit in ((c,) if c <= "\uffff" else (c, ""))]
        for line in map(layout.lineAt, range(lines)):
            text = "".join(units[line.textStart() : line.textStart() + line.textLength()])
            done, text = done + len(text), text.rstrip()
            ink = _spelt(line, units, text) if style.searchable else _unspelt(layout, line, text)
            yield _shaped(ink, text, style, right_to_left)


def _clusters(line: QTextLine, units: list[str], text: str) -> Iterator[tuple[float, _Cluster]]:
    """Which glyphs draw which characters. Asked letter by letter: Qt's string indexes are wrong from right to left."""
    finder, ascent = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text), line.ascent()
    first = start = line.textStart() if units[line.textStart()] else line.textStart() + 1
    held, backwards = "", False
    drawing: list[_Piece] = []
    while (end := first + finder.toNextBoundary()) > start:
        # Beside an Indic script, Qt takes each half of an emoji for a letter.
        if end < len(units) and not units[end]:
            continue
        pieces = []
        for run in line.glyphRuns(start, end - start, _WANTED):
            font = run.rawFont()
            name = _name_of(font)
            for number, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                # A ligature is reported once for each of its letters.
                if (piece := (_form(font, name, number), at.x(), at.y() - ascent)) not in drawing:
                    pieces.append(piece)
        if pieces:
            if drawing:
                yield _placed(held, drawing, backwards)
                held = ""
            drawing, backwards = pieces, run.isRightToLeft()
        held += "".join(units[start:end])
        start = end
    if drawing:
        yield _placed(held, drawing, backwards)


def _placed(text: str, pieces: list[_Piece], backwards: bool) -> tuple[float, _Cluster]:
    if len(pieces) == len(text) == 1:
        ((form, left, y),) = pieces
        return left, _cluster(text, (form, 0, round(y)))
    # Marks hang off their letter, so it is the pieces with a width that say where a cluster is.
    left = min([x for form, x, _ in pieces if form.advance] or [x for _, x, _ in pieces])
    return left, _cluster(
        text[::-1] if backwards else text, *[(form, round(x - left), round(y)) for form, x, y in pieces]
    )


def _spelt(line: QTextLine, units: list[str], text: str) -> _Ink:
    """The glyphs from left to right."""
    clusters = sorted(_clusters(line, units, text), key=itemgetter(0))
    return _Ink(
        [x + more for x, cluster in clusters for more, _ in cluster.glyphs],
        [glyph for _, cluster in clusters for _, glyph in cluster.glyphs],
        frozenset().union(*[cluster.missing for _, cluster in clusters]),
    )


def _unspelt(layout: QTextLayout, line: QTextLine, text: str) -> _Ink:
    """The same ink as `_spelt` gives, asked for all at once. Which character a glyph draws is not known."""
    lefts, glyphs, lacking = list[float](), list[Glyph](), False
    # The layout joins the runs of one font, in no fixed order. The line would give each space between two as a run.
    runs = layout.glyphRuns(line.textStart(), line.textLength(), _WANTED)
    for name, run in sorted([(_name_of(run.rawFont()), run) for run in runs], key=itemgetter(0)):
        numbers, points = run.glyphIndexes(), run.positions()
        lefts += map(QPointF.x, points)
        keys = list(zip(numbers, map(QPointF.y, points), strict=True))
        known = _unspelt_glyphs(name, ascent := line.ascent())
        for number, y in filterfalse(known.__contains__, keys):
            piece = _form(run.rawFont(), name, number), 0, round(y - ascent)
            ((_, known[number, y]),) = _cluster(_UNKNOWN, piece).glyphs
        glyphs += map(known.__getitem__, keys)
        lacking = lacking or 0 in numbers
    return _Ink(lefts, glyphs, _visible(filter(_in_no_font, set(text)) if lacking else ""))


@cache
def _unspelt_glyphs(_font_name: str, _ascent: float) -> dict[tuple[int, float], Glyph]:
    """Those met so far, by their number in the font and their distance from the line's top."""
    return {}


@cache
def _in_no_font(character: str) -> bool:
    return not QFontMetrics(_font(ROMAN, "EB Garamond", "Noto Emoji")).inFontUcs4(ord(character))


def _visible(characters: Iterable[str]) -> frozenset[str]:
    unseen = "\ufe0e\ufe0f"
    return frozenset(c for c in characters if unicodedata.category(c) not in ("Cf", "Zs") and c not in unseen)


def _shaped(ink: _Ink, text: str, style: Style, right_to_left: bool) -> ShapedLine:
    advances, boxes = [glyph.advance for glyph in ink.glyphs], [glyph.box for glyph in ink.glyphs]
    left = min(compress(ink.lefts, advances), default=0)
    above, below = max(map(itemgetter(3), boxes), default=0), -min(map(itemgetter(1), boxes), default=0)
    return {
        "text": text,
        "width": (max(map(add, ink.lefts, advances), default=0) - left) / UNITS * style.size,
        "glyphs": Placed(tuple([round(x - left) for x in ink.lefts]), tuple(ink.glyphs)),
        "right_to_left": right_to_left,
        "squeeze": min(1, 1.2 * UNITS / max(1, above / _ABOVE, below / _BELOW)),
        "missing": ink.missing,
    }


@lru_cache(maxsize=2**15)
def _cluster(text: str, *pieces: tuple[_Form, int, int]) -> _Cluster:
    """The first glyph draws it all, and all share its width."""
    share = round(sum(form.advance for form, _, _ in pieces) / len(text))
    # Readers skip a glyph that covers no area, so the silent ones claim their share of the line.
    glyphs = [Glyph(character, share, "", (0, 0, max(1, share), UNITS // 2)) for character in text]
    if inked := [piece for piece in pieces if piece[0].outline]:
        outline = " ".join(
            f"q 1 0 0 1 {x} {-y} cm {form.outline} Q" if x or y else form.outline for form, x, y in inked
        )
        boxes = ((form.box[0] + x, form.box[1] - y, form.box[2] + x, form.box[3] - y) for form, x, y in inked)
        left, bottom, right, top = zip(*boxes, strict=True)
        glyphs[0] = Glyph(text[0], share, outline, (min(left), min(bottom), max(right), max(top)))
    lacking = text if any(form.lacking for form, _, _ in pieces) else ""
    return _Cluster(
        tuple((share * place, glyph) for place, glyph in enumerate(glyphs)),
        _visible(lacking),
    )


_forms: dict[tuple[str, int], _Form] = {}


def _name_of(font: QRawFont) -> str:
    """A bold or an italic that Qt makes up has the style name of the font that it is made from."""
    return f"{font.familyName()} {font.styleName()} {font.weight()} {font.style()}"


def _form(font: QRawFont, name: str, number: int) -> _Form:
    key = name, number
    if key not in _forms:
        path = QTransform.fromScale(1, -1).map(font.pathForGlyph(number))
        box = path.boundingRect().toAlignedRect()
        (advance,) = font.advancesForGlyphIndexes([number])
        bounds = box.left(), box.top(), box.right() + 1, box.bottom() + 1
        # For an Indic script that no font has, Qt draws boxes in a nameless font of its own.
        _forms[key] = _Form(_operators(path), bounds, advance.x(), number == 0 or not font.familyName())
    return _forms[key]


def _operators(path: QPainterPath) -> str:
    if path.isEmpty():
        return ""
    # Asking for a path's points one by one takes ten times as long. Written out, each is its kind, its x and its y.
    written = QByteArray()
    QDataStream(written, QDataStream.OpenModeFlag.WriteOnly) << path
    numbers = list(struct.unpack_from(">" + "idd" * path.elementCount(), written.data(), 4))
    steps = bytes(numbers[::3]).replace(b"\2\3\3", b"%d %d %d %d %d %d c ")
    del numbers[::3]
    steps = steps.replace(b"\0", b"%d %d m ").replace(b"\1", b"%d %d l ")
    return (steps % tuple(numbers)).decode() + "f"
