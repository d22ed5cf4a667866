from random import Random

from PIL import Image

from panthan.model import tiles
from tests.support import encoded


def test_a_picture_that_hardly_compresses_is_cut_too():
    """Pillow's `optimize` fails on a tile whose JPEG has more bytes than it has pixels."""
    side = tiles.SIDE
    noise = Image.frombytes("RGB", (side, side), Random(1).randbytes(3 * side * side))
    (jpeg,) = tiles.cut(encoded(noise)).jpegs.values()
    assert len(jpeg) > side * side
