import io
import struct
import zlib
from itertools import product
from random import Random

import pytest
from PIL import Image

from panthan.errors import Refusal
from panthan.model.portrait import make_portrait
from tests.support import HEIC, damaged_avif, encoded, phone_photo


def opened(portrait):
    return Image.open(io.BytesIO(portrait))


def test_a_phone_photo_is_upright_and_keeps_no_metadata():
    portrait = make_portrait(phone_photo())
    image = opened(portrait)
    assert image.size == (675, 900)
    assert image.getpixel((300, 100))[0] > 200 > image.getpixel((300, 800))[0]
    assert not any(trace in portrait for trace in (b"Exif", b"PhoneMaker", b"taken at home"))


def test_fifty_megapixels_are_scaled():
    assert opened(make_portrait(encoded(Image.new("L", (8660, 5774), 90), "JPEG"))).size == (900, 600)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_transparency_becomes_paper(mode):
    clear = Image.new("RGBA", (40, 40), (0, 0, 0, 0)).convert(mode)
    assert min(opened(make_portrait(encoded(clear))).getpixel((20, 20))) > 250


def test_sixteen_bit_grey_keeps_its_tone():
    assert 120 < opened(make_portrait(encoded(Image.new("I;16", (8, 8), 32768)))).getpixel((4, 4))[0] < 135


def test_a_portrait_passes_through_unchanged():
    portrait = make_portrait(phone_photo())
    assert make_portrait(portrait) == portrait


@pytest.mark.parametrize("content", [b"", b"not a picture", phone_photo()[:900]], ids=["empty", "text", "cut"])
def test_what_is_no_picture_is_refused(content):
    with pytest.raises(Refusal, match="not a picture"):
        make_portrait(content)


def profile(space, connection, **tags):
    """An ICC profile of version 2."""
    start, table, data = 132 + 12 * len(tags), b"", b""
    for name, content in tags.items():
        table += struct.pack(">4sII", name.encode(), start + len(data), len(content))
        data += content + bytes(-len(content) % 4)
    head = struct.pack(">I4xI4s4s4s12x4s", start + len(data), 0x02100000, b"scnr", space, connection, b"acsp")
    return head.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def display_p3():
    primaries = {"r": (0.5151, 0.2412, -0.0011), "g": (0.2920, 0.6922, 0.0419), "b": (0.1571, 0.0666, 0.7841)}
    tags = {f"{name}XYZ": b"XYZ \0\0\0\0" + fixed(*xyz) for name, xyz in primaries.items()}
    curve = b"para\0\0\0\0\0\3\0\0" + fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    return profile(b"RGB ", b"XYZ ", **tags, rTRC=curve, gTRC=curve, bTRC=curve)


def grey_press():
    """Its coloured inks all print a middle grey."""
    ramp, corners = bytes(range(256)), product((0, 1), repeat=4)
    grid = b"".join(bytes((0 if inks[3] else 128 if any(inks) else 255, 128, 128)) for inks in corners)
    table = b"mft1\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + grid + ramp * 3
    return profile(b"CMYK", b"Lab ", A2B0=table)


@pytest.mark.parametrize(
    ("mode", "stored", "kind", "icc", "seen"),
    [
        # By the matrices in CSS Color 4, this is sRGB's pure red.
        ("RGB", (234, 51, 35), "JPEG", display_p3(), (255, 0, 0)),
        ("RGBA", (234, 51, 35, 255), "PNG", display_p3(), (255, 0, 0)),
        ("CMYK", (255, 0, 0, 0), "JPEG", grey_press(), (119, 119, 119)),
        ("RGB", (234, 51, 35), "JPEG", b"no profile", (234, 51, 35)),
    ],
    ids=["wide gamut", "with transparency", "CMYK", "damaged profile"],
)
def test_a_colour_profile_is_applied_once(mode, stored, kind, icc, seen):
    portrait = make_portrait(encoded(Image.new(mode, (32, 32), stored), kind, icc_profile=icc))
    assert opened(portrait).getpixel((9, 9)) == pytest.approx(seen, abs=8)
    assert make_portrait(portrait) == portrait


def test_a_large_picture_is_never_copied_whole(monkeypatch):
    picture, exif = Image.new("P", (5000, 4000)), Image.Exif()
    picture.putpalette((0, 0, 0, 255, 0, 0))
    picture.paste(1, (0, 0, 2500, 4000))
    exif[0x0112] = 6
    content, made, new = encoded(picture, transparency=0, exif=exif, compress_level=1), [], Image.Image._new
    monkeypatch.setattr(Image.Image, "_new", lambda self, im: made.append(im.size[0] * im.size[1]) or new(self, im))
    image = opened(make_portrait(content))
    assert image.size == (720, 900) and max(made) < 2_000_000
    assert image.getpixel((360, 100)) == pytest.approx((255, 0, 0), abs=4) and min(image.getpixel((360, 800))) > 250


def claiming(kind, across, down):
    """A small picture whose heading gives another size."""
    if kind == "PNG":
        whole, head = encoded(Image.new("1", (8, 8))), b"IHDR" + struct.pack(">IIB4x", across, down, 1)
        return whole[:12] + head + struct.pack(">I", zlib.crc32(head)) + whole[33:]
    whole = encoded(Image.new("L", (8, 8)), "JPEG", progressive=True)
    at = whole.index(b"\xff\xc2") + 5
    return whole[:at] + struct.pack(">HH", down, across) + whole[at + 4 :]


@pytest.mark.parametrize(
    ("kind", "size", "words"),
    [("PNG", (12_000, 10_000), "120 mega"), ("PNG", (10, 65_500), "65,500"), ("JPEG", (10_000, 5000), "50 mega")],
)
def test_a_picture_is_refused_only_past_the_limit_that_is_named(kind, size, words, monkeypatch):
    with pytest.raises(Refusal, match=words):
        make_portrait(claiming(kind, size[0], size[1] + 1))

    def exhausted(*_arguments):
        raise MemoryError

    # At the limit it gets as far as making room for the pixels.
    content = claiming(kind, *size)
    monkeypatch.setattr(Image.core, "new", exhausted)
    with pytest.raises(Refusal, match="not enough free memory"):
        make_portrait(content)


def test_a_damaged_avif_is_refused_and_a_heic_is_named():
    with pytest.raises(Refusal, match="damaged"):
        make_portrait(damaged_avif())
    with pytest.raises(Refusal, match=r"HEIC.*as a JPEG"):
        make_portrait(HEIC)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
def test_damage_anywhere_gives_a_portrait_or_a_refusal(kind):
    whole, dice = encoded(Image.linear_gradient("L").resize((24, 24)).convert("RGB"), kind), Random(1)
    for _ in range(40):
        content = bytearray(whole)
        content[dice.randrange(min(400, len(whole)))] ^= 1 << dice.randrange(4)
        try:
            assert opened(make_portrait(bytes(content))).format == "JPEG"
        except Refusal as refusal:
            assert "picture" in str(refusal)
