"""Draws the maps in resources/art/. The same seeds give the same maps.

Cities are pins, in resources/sample/, and no part of a picture. Nothing here may mark a secret place, even by a gap.
"""

import os
import sys

from PySide6.QtGui import QGuiApplication

from cartography import ornaments, terrain
from cartography.curves import Depths, oval, points, ragged, rounded, simplified, walk
from cartography.plate import DEEP_WATER, DISPLAY, INK, RED, ROMAN, SEPIA, WATER, Plate
from panthan import locations


def _begin(title: str, size: complex, seed: int, cities: str) -> Plate:
    """Room is left at the open `cities` for a pin and its name."""
    plate = Plate(title, size, seed)
    terrain.cut_scenery(plate)
    ornaments.cut_flier(plate)
    for city in points(cities):
        for aside in (0, -50 + 44j, 44j, 50 + 44j):
            plate.reserve(city + aside, 26)
    return plate


def _cover_ground(plate: Plate, depths: Depths, top: float = 0, foot: float = 1e6) -> None:
    terrain.scatter(plate, "hill", 1500, 24, lambda at: depths.at(at) < -60 and top < at.imag < foot)
    terrain.scatter(plate, "sand", 1500, 30, lambda at: depths.at(at) < -45 and top < at.imag < foot)
    terrain.scatter(plate, "moss", 2200, 20, lambda at: depths.at(at) > 30 and top < at.imag < foot)


def barsoom() -> Plate:
    """Ten units to the karad. The left edge is 50° west of Horz, which brings Helium near the middle."""
    cities = (
        "500,430 350,850 700,750 900,1400 1850,1200 1850,1250 2040,996 2030,1310 2250,1440 1480,1400 2640,620 "
        "3400,900 2290,1060"
    )
    plate = _begin("Barsoom", 3600 + 1800j, 1917, cities)
    seas = (
        # Throxus, and its islands.
        "190,570 270,480 350,500 420,455 470,490 512,448 580,490 640,470 670,380 790,340 860,390 960,370 1070,310"
        " 1160,350 "
        "1290,310 1400,360 1480,340 1620,320 1720,400 1680,470 1740,540 1700,620 1600,640 1590,720 1490,730 "
        "1420,800 1470,880 "
        "1430,940 1490,1000 1380,1060 1290,1040 1250,1120 1170,1160 1130,1260 1070,1290 1050,1390 970,1430 912,1392 "
        "960,1310 915,1230 990,1160 960,1070 1010,1010 940,950 1010,870 980,780 900,750 880,670 770,680 710,620 "
        "610,660 "
        "590,740 530,770 590,860 560,950 500,970 490,1050 390,1110 330,1040 250,1030 215,940 250,860 210,780 "
        "240,700 170,660",
        "350,795 300,820 295,880 345,915 400,890 410,830",
        "1190,850 1130,880 1140,940 1210,965 1260,920",
        "1290,930 1275,965 1315,975 1325,945",
        "1080,1120 1050,1160 1075,1200 1105,1160",
        "370,600 330,630 360,665 420,650 430,615",
        # The four lesser oceans.
        "1930,480 1980,390 2080,380 2150,320 2260,350 2340,400 2450,340 2540,380 2570,460 2500,520 2550,600 "
        "2470,660 2400,670 "
        "2370,750 2290,730 2220,770 2170,700 2080,720 2040,650 1950,640 1990,560",
        "2790,430 2860,340 2960,370 3050,320 3170,350 3260,300 3400,330 3440,400 3510,440 3470,530 3370,560 "
        "3330,640 3230,620 "
        "3190,700 3100,720 3060,790 2990,740 3000,660 2900,690 2840,630 2890,540",
        "3130,590 3090,605 3105,640 3150,625",
        "2038,1308 2090,1240 2180,1250 2260,1200 2340,1210 2400,1130 2500,1150 2590,1110 2670,1170 2640,1240 "
        "2690,1320 2610,1380 "
        "2640,1470 2540,1500 2470,1430 2380,1440 2320,1370 2220,1365 2130,1400 2060,1370",
        "1250,1340 1300,1260 1400,1270 1460,1200 1560,1210 1620,1140 1700,1190 1670,1260 1720,1330 1640,1390 "
        "1560,1350 1480,1365 "
        "1400,1350 1340,1420 1270,1410",
    )
    depths = terrain.dead_seas(plate, [terrain.shore(plate, sea) for sea in seas], 30)
    with plate.on_top() as lettering:
        ornaments.cartouche(plate, 3130 + 1370j, 1, ("BARSOOM", 112), ["The dying world, which Earth calls Mars"])
        ornaments.compass(plate, 330 + 1400j, 140)
        ornaments.flier(plate, 2240 + 535j, 1.1)
        ornaments.flier(plate, 1230 + 700j, 0.62, mirrored=True)
        plate.write("THROXUS", points("760,540 1200,440 1660,570"), 96, DISPLAY, INK, 0.5)
        plate.write("mightiest of the five dead oceans", points("860,585 1200,510 1560,610"), 42, ink=INK)
        plate.write("Dead sea bottom", points("2880,520 3130,450 3420,470"), 44, ink=INK, spaced=0.16)
        plate.write("Dead sea bottom", points("2160,1330 2400,1270 2660,1290"), 44, ink=INK, spaced=0.16)
        plate.write("THE NORTHERN ICE", 1800 + 135j, 56, DISPLAY, DEEP_WATER, 0.7)
        plate.write("THE SOUTHERN ICE", 760 + 1722j, 48, DISPLAY, DEEP_WATER, 0.55)
        plate.write("THE RED", 2085 + 832j, 40, DISPLAY, RED, 0.3)
        plate.write("NATIONS", 2080 + 880j, 40, DISPLAY, RED, 0.18)
        plate.write("THE GREEN HORDES", points("1130,1535 1380,1540 1660,1490"), 40, DISPLAY, RED, 0.14)
        ornaments.riders(plate, points("690,1560 860,1568"), 0.72)
        plate.write("Mountains of Torquas", points("520,1230 720,1140 930,1130"), 40, spaced=0.03)
        plate.write("Kaolian Forest", 3370 + 745j, 40, spaced=0.04)
        plate.write("River Iss", 1850 + 1475j, 40, ink=DEEP_WATER)
        plate.write("Otz Mountains", 2500 + 1705j, 42)
        plate.write("Equator", 2850 + 890j, 40, ink=RED, spaced=0.2)
    routes = (
        "1850,1200 2040,996 2640,620 2720,190",
        "1850,1250 1850,1200 1620,1010 1800,720 1850,190",
        "1620,1010 700,750 740,170",
        "2040,996 1800,720",
        "2040,996 2290,1060 2720,1000 3400,900",
        "2640,620 2720,1000 2735,1660",
        "1620,1010 1190,1290 1090,1660",
        "700,750 350,850",
    )
    terrain.waterway(plate, [points(route) for route in routes])
    terrain.wells(plate, points("1620,1010 1800,720 2720,1000 1190,1290"))
    terrain.ice(
        plate, "0,190 300,230 620,160 1000,235 1400,190 1800,225 2200,190 2600,240 3000,170 3300,215 3600,190", 0
    )
    south = "0,1620 400,1600 800,1605 1200,1595 1420,1590 1640,1525 1900,1515 2200,1535 2400,1600 3000,1640 3600,1620"
    with plate.on_top() as valley:
        _valley_dor(plate)
    terrain.ice(plate, south, 1800)
    plate.lay(valley)
    ornaments.graticule(plate, 100)
    plate.draw([points("0,900 3600,900"), points("500,0 500,1800")], stroke=RED, width=1.8, dashes="26 6 4 6")
    ranges = (
        ("610,1420 640,1290 760,1230 880,1250", 62),
        ("690,1420 770,1350 850,1300", 46),
        ("100,470 230,380 420,350 640,290", 40),
        ("100,700 120,980 230,1150 420,1180", 44),
        ("1900,320 1890,520 1930,740", 30),
        ("2300,980 2480,860 2620,800", 46),
        ("2790,760 2940,830 3110,850", 34),
        ("2800,1110 2900,1020 3120,1000", 36),
        ("640,880 780,900 880,1030", 46),
        ("3300,1110 3420,1090 3520,1180", 30),
        ("2560,300 2660,400 2770,500", 34),
        ("1980,1170 2120,1130 2230,1150", 24),
    )
    terrain.forest(plate, 3390 + 885j, 140, 105)
    terrain.mountains(plate, [(points(line), breadth) for line, breadth in ranges])
    rivers = (
        "480,1030 600,1070 720,1010",
        "1440,850 1560,860 1680,780",
        "1660,1230 1740,1130 1830,1020",
        "2500,520 2600,530 2650,470",
        "3290,610 3260,720 3170,800",
        "2450,1160 2500,1080 2620,1060",
        "1100,330 1000,290 850,290",
        "400,1090 440,1180 520,1290",
        "2870,640 2770,660 2740,780",
        "1020,1400 1010,1490 960,1560",
    )
    terrain.dry_rivers(plate, depths, rivers)
    _cover_ground(plate, depths, 290, 1500)
    plate.lay(lettering)
    ornaments.border(plate, 50)
    for x in range(200, 3600, 300):
        east = (x // 10 - 50 + 179) % 360 - 179
        words = f"{abs(east)}°" + ("" if east in (0, 180) else " E" if east > 0 else " W")
        for y in (37, 1787):
            plate.write(words, complex(x, y), 36, ROMAN, INK, 0.02)
    for y in range(300, 1800, 300):
        words = f"{abs(900 - y) // 10}°" + ("" if y == 900 else " N" if y < 900 else " S")
        plate.write(words, [complex(37, y + 99), complex(37, y - 99)], 36, ROMAN, INK, 0.02)
        plate.write(words, [complex(3563, y - 99), complex(3563, y + 99)], 36, ROMAN, INK, 0.02)
    return plate


def _valley_dor(plate: Plate) -> None:
    """A scarlet lawn inside golden cliffs, inside the Otz Mountains."""
    centre = 1900 + 1668j
    cliffs, sea = (
        simplified(rounded(ragged([*ring, ring[0]], plate.dice, 24, 0.2), 2))
        for ring in (oval(centre, 350, 62, 22), oval(centre + 76 + 6j, 210, 38, 16))
    )
    rim = oval(centre - 8j, 392, 74)
    course = "1760,1290 1790,1350 1770,1410 1860,1420 1930,1385 1990,1450 1930,1500 1960,1570 1930,1660"
    for at in (1945 + 1560j, 1945 + 1600j):
        plate.reserve(at, 14)
    terrain.mountains(plate, [(rim[9:] + rim[:4], 16)], 0.85)
    for aside in range(-300, 301, 60):
        plate.reserve(centre + aside, 80)
    plate.draw([cliffs], "#d98a68", INK, 13)
    plate.draw([cliffs], stroke="#e8b467", width=9.5)
    plate.draw(([at - way * 5j, at + way * 5j] for at, way in walk(cliffs, 7)), stroke=SEPIA, width=1.2)
    terrain.river(plate, course, 12)
    plate.draw([sea], "#c3d8cd", WATER, 9)
    plate.draw([sea], stroke=DEEP_WATER, width=1.6)
    plate.write("Lost Sea of Korus", centre + 76 + 17j, 39, ink=DEEP_WATER, spaced=0.03)
    for tree in points("1600,1675 1622,1690 1650,1660 1738,1655 1760,1645 1750,1712 2205,1672"):
        plate.stamp("tree", tree, 0.7)


def south_of_helium() -> Plate:
    """3,000 haads across."""
    plate = _begin("South of Helium", 2400 + 1600j, 1912, "430,270 430,670 1598,1150 1420,1060 1800,1270")
    seas = (
        "1700,1240 1604,1160 1670,1110 1660,1030 1790,970 1880,860 2040,830 2170,720 2330,700 2560,640 2600,1300 "
        "2540,1720 2060,1700 1930,1500 1760,1470 1640,1380",
        "2150,1180 2090,1240 2130,1310 2230,1290 2240,1210",
        "-160,760 60,780 190,880 330,900 420,1010 560,1070 590,1210 480,1310 430,1450 260,1500 120,1700 -200,1700",
    )
    depths = terrain.dead_seas(plate, [terrain.shore(plate, sea) for sea in seas], 44)
    with plate.on_top() as lettering:
        ornaments.cartouche(plate, 2010 + 330j, 0.8, ("SOUTH OF HELIUM", 62), ["From the charts of the air patrol"])
        ornaments.compass(plate, 270 + 1210j, 130)
        ornaments.flier(plate, 1130 + 640j, 0.9, mirrored=True)
        plate.write("THE EMPIRE OF HELIUM", points("520,470 850,450 1180,370"), 42, DISPLAY, RED, 0.2)
        plate.write("THE GREEN HORDES", points("560,1490 900,1530 1300,1500"), 44, DISPLAY, RED, 0.3)
        ornaments.riders(plate, points("1390,1520 1580,1535"), 0.8)
        plate.write("Dead sea bottom", points("1840,1110 2060,1010 2330,980"), 46, ink=INK, spaced=0.18)
        plate.write("Dry these eleven years", points("900,828 1320,995"), 32, spaced=0.06)
        plate.write("To Zodanga", points("575,225 740,70"), 30, ink=DEEP_WATER, spaced=0.02)
    ornaments.graticule(plate, 200)
    terrain.dry_waterway(plate, points("840,830 1420,1060"))
    for stretch in ("430,350 430,640", "520,705 810,818", "400,243 190,54"):
        terrain.farms(plate, *points(stretch))
    terrain.waterway(plate, [points("720,0 430,270 430,670 840,830"), points("430,270 130,0")], 1.5)
    terrain.wells(plate, points("840,830"))
    ranges = (
        ("900,150 1250,220 1480,400 1540,600", 84),
        ("1560,760 1760,720 1980,660", 50),
        ("720,1080 900,1220 1150,1280 1380,1300", 74),
        ("110,340 170,600", 44),
    )
    terrain.mountains(plate, [(points(line), breadth) for line, breadth in ranges], 1.25)
    rivers = (
        "1800,990 1600,900 1330,800",
        "310,920 290,760 220,660",
        "570,1130 640,980 760,930",
        "2200,740 2240,620 2340,540",
        "1680,1380 1500,1330 1400,1200",
    )
    terrain.dry_rivers(plate, depths, rivers)
    _cover_ground(plate, depths)
    plate.lay(lettering)
    ornaments.border(plate, 80, 34)
    return plate


def tavora_and_ombar() -> Plate:
    """400 haads across."""
    plate = _begin("Tavora and Ombar", 2400 + 1600j, 1916, "1120,240 2120,1120 1620,680 480,1060")
    seas = (
        "-500,640 -100,660 120,690 330,640 520,700 720,620 900,520 1080,560 1230,660 1400,700 1520,820 1680,880 "
        "1760,1020 1900,1130 1930,1300 2080,1420 2140,1760 1000,1900 -500,1900 -500,1200",
        "330,1190 260,1230 300,1280 380,1260",
        "1420,1330 1340,1390 1400,1460 1540,1450 1550,1360",
        "1800,-120 2560,-120 2560,520 2330,500 2200,400 2020,370 1950,240 1820,150",
    )
    depths = terrain.dead_seas(plate, [terrain.shore(plate, sea) for sea in seas], 84)
    with plate.on_top() as lettering:
        ornaments.cartouche(plate, 400 + 330j, 0.8, ("TAVORA & OMBAR", 62), ["And the well that lies between them"])
        ornaments.compass(plate, 2170 + 250j, 110)
        ornaments.flier(plate, 290 + 850j, 0.7, mirrored=True)
        plate.write("Dead sea bottom", points("300,1370 740,1430 1200,1380"), 56, ink=INK, spaced=0.3)
        plate.write("Stone anchors", 730 + 1215j, 34, ink=INK)
        plate.write("Dry canal", points("895,930 905,690"), 34, ink=INK)
        ornaments.riders(plate, points("1700,1250"), 0.85)
        plate.write("CLAIMED BY BOTH", points("1420,350 1760,500 2040,820"), 42, DISPLAY, RED, 0.36)
    ornaments.graticule(plate, 200)
    terrain.dry_waterway(plate, points("1120,240 930,560 905,1280"))
    for stretch in ("1190,302 1440,522", "1800,838 2070,1076"):
        terrain.farms(plate, *points(stretch))
    terrain.waterway(plate, [points("1120,240 1620,680 2120,1120")], 1.5)
    with plate.figure("anchor"):
        plate.draw(["M0-30V8", "M-10-20H10", "M-17-6Q-14 8 0 9Q14 8 17-6"], stroke=INK, width=3.6)
    for number, spot in enumerate(points("650,1010 720,980 790,1030 690,1085 765,1110 830,1135 640,1150")):
        plate.stamp("anchor", spot, complex(1, (number % 3 - 1) * 0.35))
        plate.reserve(spot, 30)
    ranges = (
        ("800,400 860,220 1000,130", 50),
        ("1300,130 1520,170 1740,300", 56),
        ("2060,560 2220,700 2290,940", 64),
        ("2130,1290 2270,1400 2300,1530", 44),
    )
    terrain.mountains(plate, [(points(line), breadth) for line, breadth in ranges], 1.3)
    terrain.dry_rivers(
        plate,
        depths,
        (
            "700,650 760,540 850,450",
            "2150,380 2030,470 1880,450",
            "1930,1330 2030,1290 2100,1230",
            "1200,660 1200,520 1100,400",
        ),
    )
    _cover_ground(plate, depths)
    plate.lay(lettering)
    ornaments.border(plate, 60, 34)
    return plate


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QGuiApplication([])
    for draw in (barsoom, south_of_helium, tavora_and_ombar):
        if draw.__name__ in sys.argv or len(sys.argv) == 1:
            path = locations.RESOURCES / "art" / f"{draw.__name__.replace('_', '-')}.svg"
            path.write_text(draw().svg(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
