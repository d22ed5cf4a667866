"""The ground: dead seas, mountains, ice, forest and waterways."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from cartography.curves import Depths, Line, noise, oval, points, ragged, rounded, simplified, turned, walk
from cartography.plate import DEEP_WATER, GREEN, ICE, INK, LAND, PAPER, SEPIA, WATER, Plate, box, circle

_FLOORS = ("#e6c584", "#e2bc76", "#ddb269", "#d8a85e", "#d29d54", "#cb924c")
_PEAKS = 9


def _wedge(start: complex, end: complex, width: float) -> Line:
    """An engraver's stroke, which thins to nothing."""
    side = (end - start) / abs(end - start) * 0.5j * width
    return [start - side, end, start + side]


def shore(plate: Plate, outline: str) -> Line:
    """Clockwise for a sea, and the other way for an island."""
    corners = points(outline)
    return simplified(rounded(ragged([*corners, corners[0]], plate.dice, 19, 0.27), 2), 0.3)


def dead_seas(plate: Plate, shores: Sequence[Line], terrace: float) -> Depths:
    """Each terrace is a shore that the water left as it sank."""
    depths = Depths(shores, plate.size)
    plate.draw([box(0j, plate.size)], LAND)
    uplands = depths.contours([-terrace * 2.6, -terrace * 5], noise(plate.dice, 520))
    plate.draw([box(0j, plate.size)], "#f6e9c9")
    for rings, tint in zip(reversed(uplands), ("#f3e4bf", LAND), strict=True):
        plate.draw(rings, tint)
    for rings, opacity in zip(depths.contours([-8, -17, -29]), (0.55, 0.34, 0.18), strict=True):
        plate.draw(rings, stroke=SEPIA, opacity=opacity)
    plate.draw(shores, _FLOORS[0])
    floors = depths.contours([terrace * step + 8 for step in range(1, len(_FLOORS))], noise(plate.dice, 300))
    for rings, tint in zip(floors, _FLOORS[1:], strict=True):
        plate.draw(rings, tint)
        plate.draw(rings, stroke=SEPIA, width=0.9, opacity=0.5)
    for line in shores:
        steps = list(walk(line, 7.5))
        cliffs = []
        for place, (at, _) in enumerate(steps):
            way = steps[(place + 2) % len(steps)][0] - steps[place - 2][0]
            inward = way / abs(way) * 1j
            # The light is from the north-west, so those cliffs cast the longest shadows.
            reach = (12 + 6 * (inward / turned(45)).real) * (1, 0.6)[place % 2] * plate.dice.uniform(0.85, 1.2)
            cliffs.append(_wedge(at, at + inward * reach, 2.5))
        for start in range(0, len(cliffs), 80):
            plate.draw(cliffs[start : start + 80], SEPIA)
        plate.draw([line], stroke=INK, width=2.2)
    return depths


def waterway(plate: Plate, routes: Sequence[Line], width: float = 1) -> None:
    """A conduit, between strips of farmland."""
    plate.draw(routes, stroke=GREEN, width=24 * width, opacity=0.4)
    for route in routes:
        plate.draw([route], stroke="#8d9a62", width=15 * width, dashes=f"{1.3 * width:g} {4 * width:g}")
        for at, _ in walk(route, 20):
            plate.reserve(at, 12 * width)
    plate.draw(routes, stroke=DEEP_WATER, width=6 * width)
    plate.draw(routes, stroke="#cfe0d0", width=3 * width)


def dry_waterway(plate: Plate, route: Line) -> None:
    plate.draw([route], stroke=SEPIA, width=9, dashes="26 9")
    plate.draw([route], stroke=PAPER, width=5)
    for at, _ in walk(route, 20):
        plate.reserve(at, 12)


def river(plate: Plate, course: str, width: float) -> None:
    """It widens as it goes."""
    steps = [at for at, _ in walk(rounded(ragged(points(course), plate.dice, 34, 0.36), 3), 4)]
    sides = [
        (b - a) / abs(b - a) * 0.5j * width * (0.15 + place / len(steps))
        for place, (a, b) in enumerate(pairwise(steps))
    ]
    banks = [simplified([at + side * sign for at, side in zip(steps, sides, strict=False)], 0.2) for sign in (1, -1)]
    plate.draw([banks[0] + banks[1][::-1]], WATER, DEEP_WATER, 1.4)
    for at in steps[::4]:
        plate.reserve(at, width)


def dry_rivers(plate: Plate, depths: Depths, courses: Sequence[str]) -> None:
    """Each course runs from the sea to its source, and puts out branches on the way."""

    def bed(line: Line, width: float) -> None:
        steps = [at for at, _ in walk(rounded(ragged(line, plate.dice, 20, 0.34), 2), 5) if depths.at(at) < 3]
        if len(steps) < 5:
            return
        sides = [
            (b - a) / abs(b - a) * 0.5j * width * (1.1 - n / len(steps)) for n, (a, b) in enumerate(pairwise(steps))
        ]
        left, right = ([at + side * sign for at, side in zip(steps, sides, strict=False)] for sign in (1, -1))
        plate.draw([simplified(left, 0.3) + simplified(right, 0.3)[::-1]], "#96683a")
        for number, place in enumerate(range(len(steps) // 4, len(steps) - 8, 10) if width > 2 else ()):
            way = (line[-1] - steps[place]) * turned(plate.dice.uniform(32, 52) * (-1) ** number) * 0.55
            if plate.is_free(steps[place] + way, 6) and plate.is_free(steps[place] + way / 2, 6):
                bed([steps[place], steps[place] + way], width * 0.5)
        for at in steps[::5]:
            plate.reserve(at, 3)

    for course in courses:
        bed(points(course), 4.6)


def farms(plate: Plate, start: complex, end: complex) -> None:
    """Ploughed fields on both banks of a waterway."""
    for at, way in walk([start, end], 30):
        for side in (1j, -1j):
            deep = plate.dice.choice((22, 30, 42, 56))
            corner, out = at + way * side * 14, way * side * deep
            field = [corner, corner + way * 27, corner + way * 27 + out, corner + out, corner]
            if plate.is_free(corner + out + way * 14, 4):
                plate.draw([field], plate.dice.choice((GREEN, "#cfcd96", "#dfc98c")), "#7d8854", 0.9)
                furrows = ([corner + way * n, corner + way * n + out] for n in (5.4, 10.8, 16.2, 21.6))
                plate.draw(furrows, stroke="#7d8854", width=0.6)
    for at, _ in walk([start, end], 40):
        plate.reserve(at, 58)


def ice(plate: Plate, edge: str, pole: float) -> None:
    """A wall along `edge`, and ice from there to the top or the foot of the plate."""
    brink = ragged(rounded(points(edge), 2), plate.dice, 22, 0.3)
    foot = [at + plate.dice.uniform(15, 26) * 1j for at in brink]
    corners = [complex(plate.size.real, pole), complex(0, pole)]
    plate.draw([[at + 11j for at in foot] + brink[::-1]], SEPIA, opacity=0.16)
    plate.draw([brink + corners], ICE)
    plate.draw([brink + foot[::-1]], "#d5e0da", DEEP_WATER, 1.2)
    cracks = [_wedge(at, at + plate.dice.uniform(7, 20) * 1j, 1.9) for at, _ in walk(brink, 10)]
    for start in range(0, len(cracks), 80):
        plate.draw(cracks[start : start + 80], DEEP_WATER)
    plate.draw([brink], stroke=INK, width=1.8)
    with plate.figure("drift"):
        plate.draw(
            [points("-26,0 -9,-3 -3,-10 4,-4 9,-6 14,-1 30,0"), points("-3,-10 0,1"), points("-12,5 18,5")],
            stroke=WATER,
            width=1.3,
        )
    for at, _ in walk(brink, 44):
        spot = complex(at.real, at.imag + (pole - at.imag) * plate.dice.uniform(0.2, 0.8))
        if plate.is_free(spot, 28):
            plate.stamp("drift", spot)
            plate.reserve(spot, 20)


def cut_scenery(plate: Plate) -> None:
    """The figures that `mountains`, `forest` and `scatter` stamp."""
    dice = plate.dice
    for number in range(_PEAKS):
        top = complex(dice.uniform(-6, 6), -dice.uniform(40, 56))
        left, right = (
            ragged([top, complex(side * 21, -21), complex(side * 48, 2)], dice, 15, 0.16) for side in (-1, 1)
        )
        spine = ragged([top, top * 0.55 - 4, complex(dice.uniform(0, 9), 7)], dice, 12, 0.3)
        with plate.figure(f"peak{number}"):
            plate.draw([left[::-1] + right + spine[-1:]], "#f6e9c9")
            plate.draw([right + spine[::-1]], "#c08f5a")
            shading = (
                _wedge(at, at + complex(0.62, 0.72) * min(26, 9 - at.imag * 0.55), 2) for at, _ in walk(spine, 5.5)
            )
            plate.draw(shading, INK)
            plate.draw((_wedge(at, at + complex(-2, 9), 1.2) for at in left[2:-2:2]), SEPIA)
            plate.draw([left[::-1] + right], stroke=INK, width=2)
            plate.draw([spine[:-1]], stroke=INK, width=1.2)
    with plate.figure("hill"):
        plate.draw(["M-24 0C-12-3-9-15 0-15S13-3 26 0"], "#f6e9c9", SEPIA, 1.6)
        plate.draw((_wedge(at, complex(at.real - 4, 1), 1.7) for at in points("4,-14 9,-10 13,-7 18,-4")), SEPIA)
    with plate.figure("moss"):
        plate.draw((_wedge(complex(x, 0), complex(x * 1.8, abs(x) * 0.7 - 9), 1.5) for x in (-5, -2, 1, 4)), SEPIA)
        plate.draw([points("-12,2 12,2")], stroke=SEPIA, width=0.8)
    with plate.figure("sand"):
        grains = (complex(dice.gauss(0, 22), dice.gauss(0, 6)) for _ in range(18))
        plate.draw(([at, at + 1.7] for at in grains), stroke="#a98450", width=1.5)
    with plate.figure("tree"):
        plate.draw([points("0,0 0,-16")], stroke=INK, width=2.4)
        plate.draw(["M-9-11C-17-13-16-23-9-24C-8-35 8-35 9-24C16-23 17-13 9-11Q0-7-9-11z"], GREEN, INK, 1.4)
        plate.draw((_wedge(at, at + complex(4, -9), 1.8) for at in points("-2,-9 2,-9 6,-10")), DEEP_WATER)


def mountains(plate: Plate, ranges: Sequence[tuple[Line, float]], scale: float = 1) -> None:
    """Each range is a line and a breadth. Peaks are highest along the line, and nearer ones hide the farther."""
    peaks: list[tuple[complex, float]] = []
    for line, breadth in ranges:
        steps = list(walk(rounded(line), 4 * scale))
        for place, (at, way) in enumerate(steps):
            swell = min(1, 0.35 + 4 * min(place, len(steps) - place) / len(steps))
            aside = plate.dice.uniform(-1, 1)
            spot = at + way * 1j * aside * breadth * swell
            size = scale * (1.3 - 0.85 * abs(aside)) * (0.45 + 0.55 * swell) * plate.dice.uniform(0.8, 1.15)
            clear = all(abs(spot - other) > 17 * (size + its) for other, its in peaks)
            if clear and plate.is_free(spot - 16j * size, 22 * size):
                peaks.append((spot, size))
    for spot, size in sorted(peaks, key=lambda peak: peak[0].imag):
        plate.stamp(f"peak{plate.dice.randrange(_PEAKS)}", spot, size)
        plate.reserve(spot - 12j * size, 28 * size)


def forest(plate: Plate, centre: complex, across: float, down: float) -> None:
    edge = oval(centre, across, down, 9)
    plate.draw([simplified(rounded(ragged([*edge, edge[0]], plate.dice, 50)))], GREEN, opacity=0.4)
    trees: Line = []
    for _ in range(900):
        way = turned(plate.dice.uniform(0, 360)) * plate.dice.random() ** 0.5
        spot = centre + complex(way.real * across, way.imag * down + 12) * (0.9 + 0.16 * (way**3).imag)
        if all(abs(spot - tree) > 20 for tree in trees) and plate.is_free(spot - 16j, 10):
            trees.append(spot)
    for spot in sorted(trees, key=lambda tree: tree.imag):
        plate.stamp("tree", spot)
        plate.reserve(spot - 14j, 16)


def scatter(plate: Plate, figure: str, tries: int, room: float, suits: Callable[[complex], bool]) -> None:
    """In patches, with bare ground between."""
    patches = noise(plate.dice, 420)
    for _ in range(tries):
        spot = plate.anywhere()
        if patches(spot) > 0.15 and suits(spot) and plate.is_free(spot, room):
            plate.stamp(figure, spot)
            plate.reserve(spot, room * 0.6)


def wells(plate: Plate, spots: Line) -> None:
    """Where waterways meet."""
    for spot in spots:
        plate.draw([circle(spot, 17)], GREEN, DEEP_WATER, 1.2)
        plate.draw([circle(spot, 7)], "#cfe0d0", DEEP_WATER, 2)
