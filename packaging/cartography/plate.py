"""One SVG, in the little of the format that every renderer draws alike: paths, and copies of them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from random import Random

from PySide6.QtGui import QFont, QRawFont

from cartography.curves import Line, length, rounded, walk
from panthan import locations

INK = "#2b1a16"
SEPIA = "#6b4423"
RED = "#a63d24"
LAND = "#f0dfb6"
PAPER = "#faf1da"
ICE = "#fdfbf3"
GREEN = "#b3b983"
WATER = "#7fa6a0"
DEEP_WATER = "#2f5552"

DISPLAY, ROMAN, ITALIC = "Federo-Regular", "EBGaramond-Regular", "EBGaramond-Italic"
_EM = 400


def _numbers(*values: float) -> str:
    text = " ".join(f"{round(value, 1) + 0:g}" for value in values)
    return re.sub(r"\b0\.", ".", text).replace(" -", "-")


def _steps(line: Line) -> str:
    line = [complex(round(at.real, 1), round(at.imag, 1)) for at in line]
    moves = (part for a, b in pairwise(line) for part in ((b - a).real, (b - a).imag))
    return f"M{_numbers(line[0].real, line[0].imag)}l{_numbers(*moves)}{'z' if line[0] == line[-1] else ''}"


def circle(centre: complex, radius: float) -> str:
    k, r = radius * 0.5523, radius
    first = _numbers(0, k, k - r, r, -r, r)
    rest = _numbers(-r, k - r, -r, -r, r - k, -r, r, -r, r, r - k, r, r)
    return f"M{_numbers(centre.real + r, centre.imag)}c{first}s{rest}z"


def box(corner: complex, opposite: complex) -> Line:
    return [corner, complex(opposite.real, corner.imag), opposite, complex(corner.real, opposite.imag), corner]


@cache
def _font(face: str) -> QRawFont:
    return QRawFont(str(locations.RESOURCES / "fonts" / f"{face}.ttf"), _EM, QFont.HintingPreference.PreferNoHinting)


@cache
def _letter(face: str, letter: str) -> tuple[str, float]:
    """Its outline, and its width in ems."""
    glyphs = _font(face).glyphIndexesForString(letter)
    path, steps = _font(face).pathForGlyph(glyphs[0]), ""
    for element in map(path.elementAt, range(path.elementCount())):
        verb = "zM" if element.isMoveTo() else "L" if element.isLineTo() else "C" if element.isCurveTo() else " "
        steps += verb + _numbers(round(element.x), round(element.y))
    return steps[1:] + "z" if steps else "", _font(face).advancesForGlyphIndexes(glyphs)[0].x() / _EM


class Plate:
    def __init__(self, title: str, size: complex, seed: int) -> None:
        self.title, self.size, self.dice = title, size, Random(seed)
        self._body: list[str] = []
        self._figures: dict[str, str] = {}
        self._taken: list[tuple[complex, float]] = []

    def svg(self) -> str:
        width, height = int(self.size.real), int(self.size.imag)
        head = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.2" '
            f'baseProfile="tiny" width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
        )
        manner = '<g fill-rule="evenodd" stroke-linejoin="round">'
        parts = [head, f"<title>{self.title}</title>", "<defs>", *self._figures.values(), "</defs>", manner]
        return "\n".join([*parts, *self._body, "</g>", "</svg>", ""])

    def draw(
        self,
        shapes: Iterable[Line | str],
        fill: str = "none",
        stroke: str = "",
        width: float = 1,
        dashes: str = "",
        opacity: float = 1,
    ) -> None:
        """Where two of the shapes overlap, they leave a hole."""
        manner = f'fill="{fill}"'
        manner += f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else ""
        manner += f' stroke-dasharray="{dashes}"' if dashes else ""
        manner += f' fill-opacity="{opacity}" stroke-opacity="{opacity}"' if opacity < 1 else ""
        if steps := "".join(shape if isinstance(shape, str) else _steps(shape) for shape in shapes):
            self._body.append(f'<path {manner} d="{steps}"/>')

    @contextmanager
    def figure(self, name: str) -> Iterator[None]:
        """What is drawn inside is kept for `stamp`."""
        body, self._body = self._body, []
        yield
        self._figures[name] = f'<g id="{name}">{"".join(self._body)}</g>'
        self._body = body

    @contextmanager
    def moved(self, to: complex, scale: float = 1) -> Iterator[None]:
        """What is drawn inside reserves no room."""
        taken = list(self._taken)
        self._body.append(f'<g transform="translate({_numbers(to.real, to.imag)}) scale({scale:.3g})">')
        yield
        self._taken = taken
        self._body.append("</g>")

    def stamp(self, name: str, at: complex, scale: complex = 1, mirrored: bool = False) -> None:
        """A complex `scale` turns the figure too."""
        if scale == 1 and not mirrored:
            self._body.append(f'<use xlink:href="#{name}" x="{at.real:.0f}" y="{at.imag:.0f}"/>')
            return
        across = -scale if mirrored else scale
        turn = " ".join(f"{part + 0:.3g}" for part in (across.real, across.imag, -scale.imag, scale.real))
        self._body.append(f'<use xlink:href="#{name}" transform="matrix({turn} {at.real:.1f} {at.imag:.1f})"/>')

    def reserve(self, at: complex, radius: float) -> None:
        """Keep scenery away from here."""
        self._taken.append((at, radius))

    def is_free(self, at: complex, radius: float = 0) -> bool:
        return all(abs(at - other) > radius + reach for other, reach in self._taken)

    def anywhere(self) -> complex:
        return complex(self.dice.uniform(0, self.size.real), self.dice.uniform(0, self.size.imag))

    @contextmanager
    def on_top(self) -> Iterator[list[str]]:
        """What is drawn inside claims its room now, and appears when the list is given to `lay`."""
        body, self._body = self._body, []
        yield self._body
        self._body = body

    def lay(self, layer: list[str]) -> None:
        self._body += layer

    def write(
        self, words: str, where: complex | Line, size: float, face: str = ITALIC, ink: str = SEPIA, spaced: float = 0.1
    ) -> None:
        """Centred on a point of its baseline, or along a curve."""
        curve = rounded(where, 5) if isinstance(where, list) else [where - 2000, where + 2000]
        widths = [_letter(face, letter)[1] * size for letter in words]
        along = (length(curve) - sum(widths) - spaced * size * (len(words) - 1)) / 2
        assert along >= 0, f"The curve is too short for “{words}”."
        track = list(walk(curve, 0.5))
        self._body.append(f'<g fill="{ink}" fill-rule="nonzero">')
        for letter, width in zip(words, widths, strict=True):
            middle, way = track[int((along + width / 2) * 2)]
            if outline := _letter(face, letter)[0]:
                name = f"{(DISPLAY, ROMAN, ITALIC).index(face) + 10:x}{ord(letter)}"
                self._figures[name] = f'<path id="{name}" d="{outline}"/>'
                self.stamp(name, middle - way * width / 2, way * size / _EM)
            self.reserve(middle - way * 0.3j * size, size * 0.55)
            along += width + spaced * size
        self._body.append("</g>")
