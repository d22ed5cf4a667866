"""Shaping and wrapping what the bundled faces cannot set letter by letter: other scripts, emoji, combining marks.

Qt does the work, with the system's fonts to fall back on. It is loaded only when such text turns up.
"""

import re
import sys
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypedDict

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QPointF, Qt, QTextBoundaryFinder
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QGuiApplication,
    QPainterPath,
    QRawFont,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from panthan.locations import RESOURCES
from panthan.sheets.fonts import BOLD, ITALIC, Face, Style
from panthan.sheets.outline_font import UNITS, Glyph

#: How far above and below the baseline a line's ink may reach, in ems. Together they are one line's leading.
_ABOVE, _BELOW = 0.92, 0.33
_PICTOGRAPH = "[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u2300-\u23ff]"
_EMOJI = re.compile(
    f"(?:[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH})(?:\u200d?{_PICTOGRAPH}|[\ufe0f\U000e0020-\U000e007f])*",
)


class ShapedLine(TypedDict):
    text: str
    width: float
    glyphs: tuple[tuple[float, Glyph], ...]
    right_to_left: bool
    squeeze: float
    missing: frozenset[str]


class _Piece(NamedTuple):
    """One glyph of a font, where the shaper put it."""

    family: str
    variety: str
    number: int
    x: float
    y: float
    advance: float


@dataclass
class _Cluster:
    """Characters that are drawn as one."""

    text: str
    pieces: dict[_Piece, QRawFont] = field(default_factory=dict)
    backwards: bool = False

    @property
    def left(self) -> float:
        # Marks hang off their letter, so it is the pieces with a width that say where a cluster is.
        return min(piece.x for piece in [piece for piece in self.pieces if piece.advance] or self.pieces)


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


def _font(face: Face, families: list[str]) -> QFont:
    font = QFont(families)
    font.setPixelSize(UNITS)
    font.setBold(face == BOLD)
    font.setItalic(face == ITALIC)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.ForceOutline)
    # ReportLab does not join "fi" either, and the two kinds of line should look alike.
    font.setFeature(QFont.Tag("liga"), 0)
    return font


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le")) // 2


def _layout(paragraph: str, face: Face, right_to_left: bool) -> QTextLayout:
    layout = QTextLayout(paragraph, _font(face, ["EB Garamond", "Noto Emoji"]))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    # Left to itself Qt picks the system's colour emoji, which are bitmaps and have no outlines.
    option.setFlags(QTextOption.Flag.DisableEmojiParsing)
    layout.setTextOption(option)
    emoji = QTextCharFormat()
    emoji.setFont(_font("EBGaramond-Regular", ["Noto Emoji", "EB Garamond"]))
    spans, position, done = [], 0, 0
    for found in _EMOJI.finditer(paragraph):
        span = QTextLayout.FormatRange()
        position += _units(paragraph[done : found.start()])
        span.start, span.length, span.format = position, _units(found[0]), emoji
        spans.append(span)
        done = found.start()
    layout.setFormats(spans)
    layout.setCacheEnabled(True)
    return layout


def shape(paragraph: str, style: Style, width: float) -> list[ShapedLine]:
    _start_qt()
    strong = (kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL"))
    right_to_left = next(strong, "L") != "L"
    layout = _layout(paragraph, style.face, right_to_left)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(min(width / style.size * UNITS, 4e6))
    layout.endLayout()
    encoded = paragraph.encode("utf-16-le")
    lines = (layout.lineAt(index) for index in range(layout.lineCount()))
    spans = ((line, encoded[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le")) for line in lines)
    return [_shaped(line, text.rstrip(), style, right_to_left) for line, text in spans]


def _clusters(line: QTextLine, text: str) -> list[_Cluster]:
    """Which glyphs draw which characters. Asked letter by letter: Qt's string indexes are wrong from right to left."""
    wanted = (
        QTextLayout.GlyphRunRetrievalFlag.RetrieveGlyphIndexes
        | QTextLayout.GlyphRunRetrievalFlag.RetrieveGlyphPositions
    )
    letters, encoded = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text), text.encode("utf-16-le")
    clusters: list[_Cluster] = []
    start, ascent = 0, line.ascent()
    while (end := letters.toNextBoundary()) > start:
        cluster = _Cluster(encoded[2 * start : 2 * end].decode("utf-16-le"))
        for run in line.glyphRuns(line.textStart() + start, end - start, wanted):
            font, numbers = run.rawFont(), run.glyphIndexes()
            for number, at, advance in zip(
                numbers, run.positions(), font.advancesForGlyphIndexes(numbers), strict=True
            ):
                piece = _Piece(font.familyName(), font.styleName(), number, at.x(), at.y() - ascent, advance.x())
                # A ligature is reported once for each of its letters.
                if not (clusters and piece in clusters[-1].pieces):
                    cluster.pieces[piece] = font
            cluster.backwards = run.isRightToLeft()
        if cluster.pieces:
            clusters.append(cluster)
        elif clusters:
            clusters[-1].text += cluster.text
        start = end
    return clusters


def _shaped(line: QTextLine, text: str, style: Style, right_to_left: bool) -> ShapedLine:
    clusters = sorted(_clusters(line, text), key=lambda cluster: cluster.left)
    glyphs = [placed for cluster in clusters for placed in _glyphs_of(cluster)]
    lacking = "".join(cluster.text for cluster in clusters if any(piece.number == 0 for piece in cluster.pieces))
    missing = {c for c in lacking if unicodedata.category(c) not in ("Cf", "Zs") and c not in "\ufe0e\ufe0f"}
    left = min((x for x, _ in glyphs), default=0)
    reach = max((max(g.box[3] / _ABOVE, -g.box[1] / _BELOW) for _, g in glyphs), default=0)
    return {
        "text": text,
        "width": (max((x + glyph.advance for x, glyph in glyphs), default=0) - left) / UNITS * style.size,
        "glyphs": tuple(((x - left) / UNITS, glyph) for x, glyph in glyphs),
        "right_to_left": right_to_left,
        "squeeze": min(1, 1.2 * UNITS / reach) if reach else 1,
        "missing": frozenset(missing),
    }


_drawn: dict[tuple[object, ...], tuple[str, tuple[int, int, int, int]]] = {}


def _glyphs_of(cluster: _Cluster) -> list[tuple[float, Glyph]]:
    """One glyph for each character, in the order seen: the first draws the cluster, and all share its width."""
    left = cluster.left
    key = tuple((p.family, p.variety, p.number, round(p.x - left), round(p.y)) for p in cluster.pieces)
    if key not in _drawn:
        if len(_drawn) > 20_000:
            _drawn.clear()
        path = QPainterPath()
        for piece, font in cluster.pieces.items():
            path.addPath(font.pathForGlyph(piece.number).translated(QPointF(piece.x - left, piece.y)))
        box = path.boundingRect().toAlignedRect()
        _drawn[key] = _operators(path), (box.left(), -box.bottom() - 1, box.right() + 1, -box.top())
    outline, bounds = _drawn[key]
    share = round(sum(piece.advance for piece in cluster.pieces) / len(cluster.text))
    # Readers skip a glyph that covers no area, so the silent ones claim their share of the line.
    silent = ("", (0, 0, max(1, share), UNITS // 2))
    return [
        (left + share * place, Glyph(character, share, *(silent if place or not outline else (outline, bounds))))
        for place, character in enumerate(cluster.text[::-1] if cluster.backwards else cluster.text)
    ]


def _operators(path: QPainterPath) -> str:
    words = []
    pending = 0
    for index in range(path.elementCount()):
        element = path.elementAt(index)
        words.append(f"{element.x:.0f} {-element.y:.0f}")
        if element.isCurveTo():
            pending = 2
        elif pending:
            pending -= 1
            words.append("" if pending else "c")
        else:
            words.append("m" if element.isMoveTo() else "l")
    return " ".join([*words, "f"]) if words else ""
