"""What is not ground: the border, the compass, the cartouche and the fliers."""

from collections.abc import Sequence

from cartography.curves import Line, points, turned
from cartography.plate import DISPLAY, INK, ITALIC, PAPER, RED, SEPIA, Plate, box, circle

_GOLD = "#e8b467"
BORDER = 52


def graticule(plate: Plate, step: int) -> None:
    width, height = int(plate.size.real), int(plate.size.imag)
    for x in range(step, width, step):
        plate.draw([[complex(x, 0), complex(x, height)]], stroke=SEPIA, width=0.8, opacity=0.3)
    for y in range(step, height, step):
        plate.draw([[complex(0, y), complex(width, y)]], stroke=SEPIA, width=0.8, opacity=0.3)


def border(plate: Plate, step: int, band: float = BORDER) -> None:
    """It lies over the ground's edge, so that the whole plate keeps one scale."""

    def frame(inset: float) -> Line:
        return box(complex(inset, inset), plate.size - complex(inset, inset))

    plate.draw([frame(0), frame(band)], PAPER)
    plate.draw([frame(0), frame(6)], INK)
    for way, side, other in ((1, plate.size.real, plate.size.imag), (1j, plate.size.imag, plate.size.real)):
        for edge in (band - 4, other - band + 4):
            start = edge * (1j if way == 1 else 1)
            ends = ((max(at, band), min(at + step, side - band)) for at in range(0, int(side), 2 * step))
            plate.draw(([start + a * way, start + b * way] for a, b in ends if a < b), stroke=RED, width=8)
    plate.draw([frame(band), frame(band - 8)], stroke=INK, width=1.6)
    for corner in frame(band / 2 + 2)[:4]:
        half = complex(1, 1) * (band / 2 - 1)
        plate.draw([box(corner - half, corner + half)], INK)
        plate.draw([[corner + turned(45 * n) * band * (0.38, 0.12)[n % 2] for n in range(8)]], _GOLD)


def compass(plate: Plate, centre: complex, radius: float) -> None:
    plate.reserve(centre, radius * 1.1)
    plate.reserve(centre - 1.2j * radius, radius * 0.25)
    with plate.moved(centre, radius / 150):
        plate.draw([circle(0j, 112)], PAPER, INK, 3)
        plate.draw([circle(0j, 104), circle(0j, 90), circle(0j, 58)], stroke=INK, width=1.2)
        plate.draw(([turned(n * 5) * 90, turned(n * 5) * 104] for n in range(72)), stroke=INK, width=1.2)
        for first, step, reach, waist, dark in (
            (22.5, 45, 84, 30, SEPIA),
            (45, 90, 118, 26, RED),
            (0, 90, 158, 29, INK),
        ):
            for number in range(360 // step):
                way = turned(first + number * step)
                for side, fill in ((45, dark), (-45, PAPER)):
                    spread = side if step == 90 else side / 2
                    plate.draw([[0j, way * reach, way * turned(spread) * waist, 0j]], fill, INK, 1.3)
        plate.draw([circle(0j, 10)], _GOLD, INK, 2)
    plate.write("N", centre - 1.1j * radius, radius * 0.36, DISPLAY, INK)


def cut_flier(plate: Plate) -> None:
    """A warship, 300 long, heading left."""
    with plate.figure("cloud"):
        billows = "C-96-12-80-16-70-11C-68-30-42-34-32-20C-24-44 14-44 20-20C32-30 52-24 54-11C70-18 88-10 92 0"
        plate.draw([f"M-130 0H-100{billows}H128"], PAPER, SEPIA, 1.6)
        plate.draw(
            map(points, ("-84,0 70,0", "-60,-6 10,-6", "-96,7 -10,7", "6,7 100,7", "-40,14 50,14")), stroke=SEPIA
        )
    with plate.figure("flier"):
        plate.draw(
            [
                points("-146,-26 -44,-88 52,-72 126,-22"),
                points("-84,-8 -44,-88 -10,-24"),
                points("22,-26 52,-72 84,-20"),
            ],
            stroke=INK,
            width=0.9,
        )
        plate.draw([points("-44,-8 -44,-106"), points("52,-8 52,-88"), points("120,2 152,2")], stroke=INK, width=2.6)
        plate.draw(
            ["M-43-106C-22-114-10-96 26-104C-4-86-22-100-43-92z", "M53-88C70-94 82-80 110-86C84-72 70-82 53-77z"],
            RED,
            INK,
            0.8,
        )
        plate.draw(["M-30-6V-22H-18V-31Q-4-46 10-31V-22H40V-6z", "M76-6V-19H118L124-27H132L126-6z"], INK)
        plate.draw(["M-92-7Q-80-25-66-7z"], INK)
        plate.draw([points("-82,-14 -112,-23")], stroke=INK, width=2.6)
        plate.draw(["M-160-40C-146-22-136-10-104-8H132C124 18 84 30 10 30C-90 30-142 14-160-40z"], INK)
        plate.draw(["M70 24L112 46H130L110 12z"], RED, INK, 1.4)
        plate.draw(
            ["M148 2C139-14 143-30 148-32C153-30 157-14 148 2C139 18 143 34 148 36C153 34 157 18 148 2z"],
            PAPER,
            INK,
            1.8,
        )
        plate.draw(["M-140-12Q-126-1-102-1H126", "M-98 16Q-20 27 92 16"], stroke=_GOLD, width=1.5)
        plate.draw((circle(complex(x, 9), 2.8) for x in range(-84, 100, 18)), PAPER)
        plate.draw((box(complex(x, -18), complex(x + 5, -12)) for x in (-23, -12, -1, 10, 21, 31, 84, 95, 106)), _GOLD)


def flier(plate: Plate, at: complex, scale: float, mirrored: bool = False) -> None:
    behind = -scale if mirrored else scale
    wake = (
        [at + complex(x * behind, y * scale), at + complex((x + long) * behind, y * scale)]
        for x, y, long in ((166, -14, 60), (172, 2, 110), (166, 18, 76))
    )
    plate.draw(wake, stroke=SEPIA, width=1.6 * scale, dashes="22 5 8 5")
    plate.stamp("cloud", at + complex(-120 * behind, 62 * scale), scale * 0.55, not mirrored)
    plate.stamp("flier", at, scale, mirrored)
    plate.stamp("cloud", at + complex(30 * behind, 86 * scale), scale, mirrored)
    plate.reserve(at + 60j * scale, 80 * scale)
    for along in (-110, -40, 40, 110, 190):
        plate.reserve(at + complex(along * behind, -25 * scale), 70 * scale)


def riders(plate: Plate, spots: Line, scale: float) -> None:
    """Green warriors on their thoats, heading right."""
    with plate.figure("rider"):
        for hip, knee, foot in (
            (-45, -9, -20),
            (-33, -4, -14),
            (-21, 0, -9),
            (-9, 3, -4),
            (6, 4, -1),
            (18, 7, 3),
            (30, 10, 8),
            (42, 14, 15),
        ):
            leg = (
                (-6, -52),
                (knee - 3, -21),
                (foot - 2, -4),
                (foot - 3, 0),
                (foot + 7, 0),
                (foot + 2, -5),
                (knee + 2, -21),
                (5, -52),
            )
            plate.draw([[complex(hip + x, y) for x, y in leg]], INK)
        body = (
            "M-52-50C-50-70-20-68 0-66S34-70 44-78C54-90 66-92 76-88L98-80L96-75L72-76L94-67L90-63L64-66C58-52 52-36 "
            "34-35H-36C-46-36-52-42-52-50z"
        )
        plate.draw([body, circle(71 - 83j, 1.8)], INK)
        plate.draw(["M-48-60C-66-62-80-70-94-76C-102-66-102-52-96-42C-80-48-64-50-50-46z"], INK)
        plate.draw(["M-18-68H20L17-43H-15z"], RED, _GOLD, 1.2)
        plate.draw(["M-6-66L-4-86L-10-110H12L6-86L8-72L22-62L17-38H23V-34H11L14-58z"], INK)
        plate.draw([circle(3 - 120j, 7.5)], INK)
        limbs = ("10,-107 24,-98 36,-110", "-8,-107 -22,-112 -20,-128", "6,-90 20,-83 34,-86", "-4,-90 -18,-86 -14,-94")
        plate.draw(map(points, limbs), stroke=INK, width=3.8)
        plate.draw(
            map(
                points,
                ("-70,-76 128,-140", "-20,-124 -34,-160", "-26,-132 -18,-135", "0,-126 -2,-133", "5,-126 7,-133"),
            ),
            stroke=INK,
            width=1.8,
        )
        plate.draw(["M7-115Q16-114 15-125Q13-118 7-118z"], PAPER, INK, 0.8)
        plate.draw([points("124,-143 142,-145 126,-135")], INK)
        plate.draw([points("116,-136 84,-116 96,-129")], RED)
        plate.draw(map(points, ("-90,2 80,2", "-60,8 20,8", "34,8 60,8")), stroke=SEPIA, width=1.4)
    for spot in spots:
        plate.stamp("rider", spot, scale)
        for aside in (-50 - 50j, 50 - 70j):
            plate.reserve(spot + aside * scale, 75 * scale)


def _tower(x: float, width: float, height: float) -> str:
    half, neck = width / 2, width * 0.3
    side = [(half, 0), (neck, height * 0.6), (half, height * 0.62), (half, height * 0.64), (neck * 0.8, height * 0.66)]
    side += [(neck * 0.7, height * 0.78), (neck * 1.3, height * 0.8), (neck * 0.3, height * 0.87), (0, height)]
    outline = [(x - across, up) for across, up in side] + [(x + across, up) for across, up in reversed(side)]
    return "M" + " ".join(f"{across:.1f} {-up:.1f}" for across, up in outline) + "z"


def _night(plate: Plate) -> None:
    """A half circle of radius 250 on the origin: a city and a flier under the two moons."""
    plate.draw(["M-250 0C-250-138-138-250 0-250S250-138 250 0z"], RED)
    for up in range(6, 246, 7):
        half = (250**2 - up**2) ** 0.5
        ink, width = (_GOLD, 4.6 - up / 24) if up < 104 else (INK, (up - 98) / 34)
        plate.draw([[complex(-half, -up), complex(half, -up)]], stroke=ink, width=round(width, 1))
    for star in points("-190,-130 -150,-176 -28,-226 30,-206 86,-214 176,-146 206,-104 -4,-176"):
        plate.draw([[star + turned(45 * n) * (6, 1.5)[n % 2] for n in range(8)]], PAPER)
    plate.draw([circle(-84 - 132j, 66)], PAPER, INK, 1.5)
    plate.draw([circle(at, size) for at, size in ((-58 - 164j, 9), (-118 - 150j, 6), (-42 - 124j, 5))], "#ecd9ae")
    plate.draw([circle(132 - 172j, 19)], _GOLD, INK, 1.5)
    for tower in (
        (-206, 16, 84),
        (-172, 20, 128),
        (-136, 16, 100),
        (-102, 28, 214),
        (-64, 22, 164),
        (-30, 16, 96),
        (186, 14, 72),
        (212, 12, 52),
    ):
        plate.draw([_tower(*tower)], INK)
    for x, size in ((-188, 17), (-152, 22), (-84, 30), (-44, 20), (-6, 16)):
        plate.draw([f"M{x - size} 0v-26c0-{size * 1.3:g} {size * 2}-{size * 1.3:g} {size * 2} 0v26z"], INK)
        plate.draw([box(complex(x - 2, -32), complex(x + 2, -22))], _GOLD)
    plate.draw(["M-250 0V-16H10L24-10H48L60-6C120-4 150-22 196-16L250-12V0z"], INK)
    plate.stamp("flier", 108 - 78j, 0.56)
    plate.draw(["M-250 0C-250-138-138-250 0-250S250-138 250 0z"], stroke=INK, width=3)


def cartouche(plate: Plate, centre: complex, scale: float, title: tuple[str, float], lines: Sequence[str]) -> None:
    """An arch of night over a tablet, 720 wide before it is scaled. `centre` is where they meet."""
    foot = 156 + 44 * len(lines)
    for x in range(-330, 331, 60):
        for y in range(-int(max(0, 290**2 - x**2) ** 0.5) + 30, foot, 60):
            plate.reserve(centre + complex(x, y) * scale, 62 * scale)

    def tablet(inset: float) -> Line:
        x, top, low, nick = 360 - inset, inset, foot - inset, 20
        right = [complex(x - nick, top), complex(x - nick, top + nick), complex(x, top + nick)]
        right += [complex(x, low - nick), complex(x - nick, low - nick), complex(x - nick, low)]
        return [*right, *(-at.conjugate() for at in reversed(right)), right[0]]

    with plate.moved(centre, scale):
        plate.draw([[at + 9 + 9j for at in tablet(0)]], SEPIA, opacity=0.3)
        for number in range(37):
            way = turned(180 + number * 5)
            reach = (312, 294)[number % 2]
            plate.draw([[way * turned(-2.2) * 270, way * reach, way * turned(2.2) * 270]], (INK, RED)[number % 2])
        plate.draw(["M-272 0C-272-150-150-272 0-272S272-150 272 0z"], PAPER, INK, 4)
        plate.draw((circle(turned(182.5 + n * 5) * 261, 2.8) for n in range(36)), RED)
        _night(plate)
        plate.draw([tablet(0)], PAPER, INK, 5)
        plate.draw([tablet(11)], stroke=RED, width=1.8)
        words, size = title
        plate.write(words, complex(0, 68 + size * 0.34), size, DISPLAY, INK, 0.09)
        plate.draw([points("-230,128 -16,128"), points("16,128 230,128")], stroke=RED, width=1.8)
        plate.draw([points("-9,128 0,122 9,128 0,134")], RED)
        for number, line in enumerate(lines):
            plate.write(line, complex(0, 169 + 44 * number - 2), 39, ITALIC, INK, 0.01)
