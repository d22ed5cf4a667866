"""Shaped text as real PDF text.

ReportLab cannot shape or fall back to another font. So each shaped letter becomes a glyph of a Type 3 font, drawn from
its outline and mapped to its Unicode character. It is then selected and searched like any other text, and an outline
that recurs is stored once.
"""

from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

UNITS = 1000
_PER_FONT = 255


class Glyph(NamedTuple):
    character: str
    #: In UNITS to the em.
    advance: int
    #: PDF operators that fill its shape. Letters that share a ligature leave it to the first of them.
    outline: str
    box: tuple[int, int, int, int]


class Placed(NamedTuple):
    """A line's glyphs. A pair for each would give Python's collector a second's work in a long text."""

    #: Each one's distance from the left, in UNITS.
    lefts: tuple[int, ...]
    glyphs: tuple[Glyph, ...]


class OutlineFonts:
    """The Type 3 fonts of one document."""

    def __init__(self) -> None:
        #: Each glyph's font, and its code there as a string of PDF.
        self._codes: dict[Glyph, tuple[int, str]] = {}

    def operators(self, placed: Placed, size: float, x: float, y: float, squeeze: float) -> str:
        parts, pen, current, in_size = list[str](), 0, None, f"{size:.2f} Tf ["
        for left, glyph in zip(*placed, strict=True):
            font, code = self._codes.get(glyph) or self._add(glyph)
            if font != current:
                parts.append(f"{'] TJ' if parts else ''}/Shaped{font} {in_size}")
            parts.append(code if left == pen else f"{pen - left}{code}")
            pen, current = left + glyph.advance, font
        return f"q BT 1 0 0 {squeeze:.3f} {x:.2f} {y:.2f} Tm {''.join(parts)}] TJ ET Q" if parts else ""

    def _add(self, glyph: Glyph) -> tuple[int, str]:
        font, place = divmod(len(self._codes), _PER_FONT)
        return self._codes.setdefault(glyph, (font, f"<{place + 1:02x}>"))

    def embed(self, canvas: Canvas) -> None:
        document: Any = canvas._doc  # type: ignore[attr-defined]
        glyphs = list(self._codes)
        for number, start in enumerate(range(0, len(glyphs), _PER_FONT)):
            font = _font(document, glyphs[start : start + _PER_FONT])
            document.idToObject["BasicFonts"].dict[f"Shaped{number}"] = document.Reference(font)


def _font(document: Any, glyphs: list[Glyph]) -> pdfdoc.PDFDictionary:
    def stream(content: str) -> Any:
        return document.Reference(pdfdoc.PDFStream(content=content, filters=[pdfdoc.PDFZCompress]))

    names = [f"g{code}" for code in range(1, len(glyphs) + 1)]
    procedures = {
        name: stream(f"{glyph.advance} 0 {' '.join(map(str, glyph.box))} d1 {glyph.outline}")
        for name, glyph in zip(names, glyphs, strict=True)
    }
    # Poppler guesses a Type 3 font's size from a glyph named "m", and splits words when it guesses too small.
    procedures["m"] = stream("600 0 d0")
    left, bottom, right, top = zip(*(glyph.box for glyph in glyphs), strict=True)
    return pdfdoc.PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": pdfdoc.PDFArray([min(left), min(bottom), max(right), max(top)]),
            "FontMatrix": pdfdoc.PDFArray([1 / UNITS, 0, 0, 1 / UNITS, 0, 0]),
            "FirstChar": 0,
            "LastChar": len(glyphs),
            "Widths": pdfdoc.PDFArray([600, *(glyph.advance for glyph in glyphs)]),
            "Encoding": pdfdoc.PDFDictionary(
                {"Type": "/Encoding", "Differences": pdfdoc.PDFArray([0, "/m", *(f"/{name}" for name in names)])}
            ),
            "CharProcs": pdfdoc.PDFDictionary(procedures),
            "ToUnicode": stream(_unicode_map(glyphs)),
        }
    )


def _unicode_map(glyphs: list[Glyph]) -> str:
    pairs = [f"<{code:02X}> <{glyph.character.encode('utf-16-be').hex()}>" for code, glyph in enumerate(glyphs, 1)]
    # A CMap takes at most 100 entries to a block.
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<00> <FF>\nendcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
