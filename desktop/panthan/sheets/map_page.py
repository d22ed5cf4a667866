"""A map on a page of its own, with its scale and its key."""

import io
from collections.abc import Callable
from functools import partial
from itertools import groupby

from PIL import Image

from panthan.model import portrait
from panthan.model.cover import Cover
from panthan.model.links import flattened
from panthan.model.map_pictures import picture_of, whole_drawing
from panthan.model.map_view import MapView
from panthan.rules.travel import Spot, round_length
from panthan.sheets import map_marks
from panthan.sheets.art import draw_art
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.pen import BLACK, Pen
from panthan.sheets.rows import Draw, Row, beside, gap, height_of, paragraph
from panthan.sheets.text import shrunk

TYPE = Type(size=10, small_size=9)
#: Over 300 to the inch.
_MOST_PIXELS = 4096
_LEGEND = 24
#: What is said under the map may take this share of the page from it. The rest goes overleaf.
_MOST_BELOW = 0.22


def print_map(
    page_layout: PageLayout,
    view: MapView,
    told: Callable[[Type, float], list[Row]],
    marked: Callable[[Row], Row] = lambda row: row,
    *,
    foot: bool = True,
) -> None:
    """`told` gives its texts, and `marked` may note the row at which it begins."""
    title, depth = flattened(view.entry.title), view.details.depth
    page_layout.begin(title, TYPE, landscape=depth < 1, foot=foot)
    width, style = page_layout.width, Style(DISPLAY, 20, tracking=1)
    first, *rest = paragraph(title, shrunk(title, style, width, 13), width, align="centre")
    texts, keys = told(TYPE, width), _keys(view)
    room = page_layout.room - height_of([first, *rest]) - _LEGEND * (1 + (depth >= 1)) - 10

    def fitted(below: list[Row]) -> tuple[float, map_marks.Lettering]:
        across = min(width, (room - min(height_of(below), room * _MOST_BELOW)) / depth)
        flag = view.party and (view.party.x * across, view.party.y * across * depth)
        return across, map_marks.Lettering(view.pins, across, across * depth, flag)

    across, lettering = fitted(texts)
    if lettering.numbered:
        across, lettering = fitted([*_numbers(lettering, width), *texts])
    plate = Row(across * depth + 2, partial(_draw, view, lettering, across))
    bar, left = _scale_bar(view, across), (width - across) / 2
    key = (width, _legend(keys))
    legend = [*beside((left, bar)), *beside(key)] if depth >= 1 else beside((0, bar), key)
    rows = [marked(first), *rest, *gap(4), *beside((left, [plate])), *legend, *gap(3), *_numbers(lettering, width)]
    page_layout.flow([*rows, *texts])


def _draw(view: MapView, lettering: map_marks.Lettering, width: float, pen: Pen, x: float, y: float) -> None:
    height = width * view.details.depth

    def at(spot: Spot) -> tuple[float, float]:
        return x + spot.x * width, y + spot.y * height

    if drawing := whole_drawing(view):
        draw_art(pen, drawing, x, y, width)
    elif picture := picture_of(view, _MOST_PIXELS):
        pen.picture(picture if view.secrets else _as_blank(picture, view.cover, pen), x, y, width, height)
    if view.secrets:
        _hatch(pen, view.cover, x, y, width, height)
    pen.box(x, y, width, height, "text")
    for start, end in view.legs:
        map_marks.draw_trail(pen, at(start), at(end))
    if view.party:
        map_marks.draw_flag(pen, *at(view.party))
    for pin in view.pins:
        map_marks.draw_pin(pen, *at(pin.spot), place=pin.target.kind == "place", unseen=pin.hidden or pin.covered)
    for run, left, baseline in lettering.labels:
        map_marks.draw_label(pen, map_marks.Label(run, x + left, y + baseline))


def _as_blank(jpeg: bytes, cover: Cover, pen: Pen) -> bytes:
    """Fog would drink ink, and bare paper can be drawn on as the party explores."""
    if not cover:
        return jpeg
    picture = Image.open(io.BytesIO(jpeg))
    fog = cover.fog.resize(picture.size, Image.Resampling.BILINEAR).point(lambda level: min(255, level * 4))
    picture.paste((255, 255, 255) if pen.inks is BLACK else (253, 249, 238), mask=fog)
    return portrait.as_jpeg(picture, subsampling=0)


def _hatch(pen: Pen, cover: Cover, x: float, y: float, width: float, height: float) -> None:
    """Slanting lines over what is covered."""
    for start in range(0, int(width + height), 6) if cover else ():
        downs = range(max(0, start - int(width)), min(start, int(height)) + 1)
        hidden = {down for down in downs if cover.hides(Spot((start - down) / width, down / height))}
        for covered, run in groupby(downs, hidden.__contains__):
            if covered:
                top, *_, foot = [*run] * 2
                pen.line(x + start - top, y + top, x + start - foot, y + foot, "quiet", 0.35)


def _scale_bar(view: MapView, across: float) -> list[Row]:
    if not (scale := view.details.scale):
        return []
    middle = scale.globe.spot(0, 0) if scale.globe else Spot(0.5, 0.5)
    each_point = scale.across_at(middle) / across
    distance = round_length(each_point * 130)
    length, words = distance / each_point, scale.words(distance) + (" at the equator" if scale.globe else "")

    def draw(pen: Pen, x: float, y: float) -> None:
        for part in range(5):
            pen.box(x + part * length / 5, y + 10, length / 5, 4, "text", "paper" if part % 2 else "text")
        pen.text(words, TYPE.small, x + length + 6, y + 15)

    return [Row(_LEGEND, draw)]


def _keys(view: MapView) -> list[tuple[str, Draw]]:
    """The signs that are on this map."""

    def hatching(pen: Pen, x: float, y: float) -> None:
        _hatch(pen, Cover.whole(), x - 8, y - 5, 16, 10)
        pen.box(x - 8, y - 5, 16, 10, "quiet", weight=0.35)

    places = {pin.target.kind == "place" for pin in view.pins}
    signs: list[tuple[object, str, Draw]] = [
        (True in places, "Place", map_marks.draw_pin),
        (False in places, "Person or item", partial(map_marks.draw_pin, place=False)),
        (any(pin.hidden or pin.covered for pin in view.pins), "Hidden", partial(map_marks.draw_pin, unseen=True)),
        (view.secrets and view.cover, "Covered", hatching),
        (view.party, "The party", lambda pen, x, y: map_marks.draw_flag(pen, x - 4, y + 9)),
        (view.legs, "Its trail", lambda pen, x, y: map_marks.draw_trail(pen, (x - 8, y), (x + 8, y))),
    ]
    return [(words, sign) for wanted, words, sign in signs if wanted]


def _legend(keys: list[tuple[str, Draw]]) -> list[Row]:
    """It is drawn leftwards."""

    def draw(pen: Pen, x: float, y: float) -> None:
        for words, sign in reversed(keys):
            x -= pen.text(words, TYPE.small, x, y + 15, "right")
            sign(pen, x - 11, y + 12)
            x -= 31

    return [Row(_LEGEND, draw)] if keys else []


def _numbers(lettering: map_marks.Lettering, width: float) -> list[Row]:
    names = (f"{number}\xa0{map_marks.name_of(pin)}" for number, pin in enumerate(lettering.numbered, 1))
    return [*paragraph(" · ".join(names), TYPE.small, width), *gap(4)] if lettering.numbered else []
