import io

import pytest
from PIL import Image

from panthan.errors import Refusal
from panthan.model.portrait import make_portrait
from tests.support import encoded, phone_photo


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
