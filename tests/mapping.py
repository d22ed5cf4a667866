"""A half-revealed map, and how to tell whether any of its covered half has got out."""

import io

from PIL import Image, ImageChops

from panthan.campaign import atlas, maps
from panthan.model import tiles
from panthan.rules.travel import Spot
from tests.support import encoded

SAND, GREEN = (230, 200, 150), (0, 255, 0)
WITHHELD = ("Pirate cove", "Lothar")


def half_revealed(campaign, size=(1300, 700)):
    """Its covered right half is green, and nothing else in the program is."""
    picture = Image.new("RGB", size, SAND)
    picture.paste(GREEN, (size[0] // 2, 0, *size))
    key = maps.new_map(campaign, "The Shallows", tiles.cut(encoded(picture))).id
    maps.pin_new_place(campaign, key, "Korad", Spot(0.2, 0.5))
    maps.pin_new_place(campaign, key, "Pirate cove", Spot(0.3, 0.7), hidden=True)
    maps.pin_new_place(campaign, key, "Lothar", Spot(0.8, 0.5))
    maps.brush(campaign, key, [Spot(0.75, -1), Spot(0.75, 2)], 0.25, covering=True)
    return key


def half_revealed_drawing(campaign):
    """Barsoom. Gathol is in sight, Ptarth is covered, and Lothar is a secret."""
    key = atlas.add_barsoom(campaign).id
    maps.brush(campaign, key, [Spot(0.75, -1), Spot(0.75, 2)], 0.25, covering=True)
    return key


def has_green(picture):
    """Even a tint of it."""
    red, green, blue = (Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture).split()[:3]
    return ImageChops.subtract(green, ImageChops.lighter(red, blue)).getextrema()[1] > 12
