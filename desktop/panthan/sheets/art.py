"""The drawings of resources/art on paper.

They keep to a part of SVG: `path` without arcs, `rect`, `circle`, `ellipse`, `line`, `polyline`, `polygon`, `g` and
`use`, styled by attributes, in colours like #a63d24. Anything else is an error, and is not silently left out.
"""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, parse

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFDictionary, PDFObjectReference

from panthan import artwork
from panthan.sheets.pen import BLACK, COLOUR, Pen, Rgb

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
#: How many points each takes, or for H and V how many numbers.
_TAKES = {"M": 1, "L": 1, "H": 1, "V": 1, "C": 3, "S": 2, "Q": 2, "T": 1}
#: What a shape takes from the group that it is in.
_STYLE = {
    "fill": "#000000",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
}
_ENDS = {"butt": 0, "miter": 0, "round": 1, "square": 2, "bevel": 2}

#: Gives the ink for a colour like #a63d24.
_Palette = Callable[[str], Rgb]
_COLOUR_INKS = {artwork.INK: COLOUR["text"], artwork.RED: COLOUR["accent"], artwork.PAPER: COLOUR["paper"]}.__getitem__
#: Red is grey, so that a silhouette still stands out against it.
_BLACK_INKS = {artwork.INK: BLACK["text"], artwork.RED: (0.5, 0.5, 0.5), artwork.PAPER: BLACK["paper"]}.__getitem__


class _Form(NamedTuple):
    #: Left, top, width and height.
    box: list[float]
    operators: str
    #: By name, the opacity of a fill and of a stroke.
    opacities: dict[str, tuple[float, float]]


def draw_art(pen: Pen, drawing: Path, x: float, y: float, width: float) -> None:
    """However often it is drawn, the PDF holds it once."""
    _draw(pen, drawing, _engraved if pen.inks is BLACK else _rgb, x, y, width)


def draw_in_inks(pen: Pen, drawing: Path, x: float, y: float, width: float) -> None:
    """Likewise for an emblem or a skyline, which takes the page's own inks."""
    _draw(pen, drawing, _BLACK_INKS if pen.inks is BLACK else _COLOUR_INKS, x, y, width)


def _draw(pen: Pen, drawing: Path, palette: _Palette, x: float, y: float, width: float) -> None:
    (left, top, across, down), operators, opacities = _form(drawing, palette)
    canvas, name, scale = pen.canvas, f"art-{drawing.parent.name}-{drawing.stem}", width / across
    if not canvas.hasForm(name):
        canvas.beginForm(name, int(left), int(top), math.ceil(left + across), math.ceil(top + down))
        canvas.addLiteral(operators)
        # ReportLab gives a form no opacities of its own accord. Each form begins by naming the page's font.
        states = {key: PDFDictionary({"ca": fill, "CA": stroke}) for key, (fill, stroke) in opacities.items()}
        fonts = PDFObjectReference(BasicFonts)
        canvas.endForm(Resources=PDFDictionary({"ExtGState": PDFDictionary(states), "Font": fonts}))
    canvas.addLiteral(f"q {scale:f} 0 0 {-scale:f} {x - left * scale:.2f} {pen.height - y + top * scale:.2f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


@cache
def _form(drawing: Path, palette: _Palette) -> _Form:
    root, opacities = parse(drawing).getroot(), dict[str, tuple[float, float]]()
    by_id = {f"#{one.get('id')}": one for one in root.iter()}

    @cache
    def drawn(element: Element, inherited: tuple[str, ...]) -> str:
        style = {name: element.get(name, value) for name, value in zip(_STYLE, inherited, strict=True)}
        tag, handed = element.tag.rpartition("}")[2], tuple(style.values())
        if tag in ("defs", "title", "desc"):
            return ""
        if tag in ("svg", "g"):
            inside = "\n".join(drawn(child, handed) for child in element)
        elif tag == "use":
            used = by_id[element.get("href") or element.attrib["{http://www.w3.org/1999/xlink}href"]]
            inside = f"1 0 0 1 {element.get('x', 0)} {element.get('y', 0)} cm {drawn(used, handed)}"
        else:
            inside = _painted(" ".join(_steps(_outline(tag, element))), style, palette)
            if (clear := (float(style["fill-opacity"]), float(style["stroke-opacity"]))) != (1, 1):
                opacities[key := "A{}-{}".format(*clear)] = clear
                inside = f"/{key} gs {inside}"
        return f"q {' '.join(_transforms(element.get('transform', '')))} {inside} Q"

    return _Form(_numbers(root.attrib["viewBox"]), "4 M " + drawn(root, tuple(_STYLE.values())), opacities)


def _numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def _transforms(text: str) -> Iterator[str]:
    for verb, given in re.findall(r"(\w+)\(([^)]*)\)", text):
        first, *rest = _numbers(given)
        cos, sin, (x, y) = math.cos(math.radians(first)), math.sin(math.radians(first)), [*rest, 0, 0][:2]
        matrix = {
            "matrix": (first, *rest),
            "translate": (1, 0, 0, 1, first, x),
            "scale": (first, 0, 0, x or first, 0, 0),
            "rotate": (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos),
        }[verb]
        yield " ".join(f"{part:.4f}" for part in matrix) + " cm"


def _outline(tag: str, element: Element) -> str:
    """Any shape as a path."""

    def sizes(*names: str) -> list[float]:
        return [float(element.get(name, 0)) for name in names]

    if tag in ("circle", "ellipse"):
        x, y, a, b = sizes("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
        j, k = a * 0.5523, b * 0.5523
        quarters = f"c0 {k} {j - a} {b} {-a} {b}s{-a} {k - b} {-a} {-b} {a - j} {-b} {a} {-b} {a} {b - k} {a} {b}"
        return f"M{x + a} {y}{quarters}z"
    if tag == "rect":
        return "M{0} {1}h{2}v{3}h-{2}z".format(*sizes("x", "y", "width", "height"))
    if tag == "line":
        return "M{} {} {} {}".format(*sizes("x1", "y1", "x2", "y2"))
    if tag in ("polyline", "polygon"):
        return f"M{element.attrib['points']}{'z' * (tag == 'polygon')}"
    return element.attrib["d"]


def _steps(path: str) -> Iterator[str]:
    at = start = control = 0j
    for letter, given in _COMMAND.findall(path):
        verb, relative = letter.upper(), letter.islower()
        if verb == "Z":
            at = control = start
            yield "h"
            continue
        numbers = map(float, _NUMBER.findall(given))
        values = numbers if verb in "HV" else map(complex, numbers, numbers)
        for own in zip(*[values] * _TAKES[verb], strict=True):
            origin, end = at if relative else 0j, own[-1]
            if verb in "HV":
                end = complex(end, (at - origin).imag) if verb == "H" else complex((at - origin).real, end)
            end += origin
            if verb in "MLHV":
                yield f"{end.real:.2f} {end.imag:.2f} {'m' if verb == 'M' else 'l'}"
                # What follows the first point of a move is lines.
                verb, start = ("L", end) if verb == "M" else (verb, start)
                control = end
            else:
                one = 2 * at - control if verb in "ST" else origin + own[0]
                two = control = one if verb in "QT" else origin + own[-2]
                if verb in "QT":
                    one, two = (at + 2 * control) / 3, (end + 2 * control) / 3
                yield f"{one.real:.2f} {one.imag:.2f} {two.real:.2f} {two.imag:.2f} {end.real:.2f} {end.imag:.2f} c"
            at = end


def _painted(steps: str, style: dict[str, str], palette: _Palette) -> str:
    fill, stroke, setting = style["fill"] != "none", style["stroke"] != "none", ""
    if fill:
        setting += f"{_spelt(palette(style['fill']))} rg "
    if stroke:
        cap, join = _ENDS[style["stroke-linecap"]], _ENDS[style["stroke-linejoin"]]
        dashes = " ".join(map(str, _numbers(style["stroke-dasharray"])))
        setting += f"{_spelt(palette(style['stroke']))} RG {style['stroke-width']} w "
        setting += f"{cap} J {join} j [{dashes}] 0 d "
    operator = ("B" if stroke else "f") + "*" * (style["fill-rule"] == "evenodd") if fill else "S" if stroke else "n"
    return f"{setting}{steps} {operator}"


def _spelt(ink: Rgb) -> str:
    return " ".join(f"{part:.3f}" for part in ink)


def _rgb(code: str) -> Rgb:
    red, green, blue = (part / 255 for part in bytes.fromhex(code[1:]))
    return red, green, blue


def _engraved(code: str) -> Rgb:
    """Tints become bare paper, and inks darker."""
    red, green, blue = _rgb(code)
    grey = min(1, max(0, (0.3 * red + 0.59 * green + 0.11 * blue - 0.22) / 0.46))
    return grey, grey, grey
