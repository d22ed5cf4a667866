"""Turning any picture into a portrait: upright, of modest size, and with nothing hidden in it."""

import hashlib
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from panthan.errors import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

#: HEIC is not read. It is among these so that whoever offers one is told what to do.
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic", ".heif")
LONGEST_SIDE = 900
#: The same for a picture in the Journal, which may be a map.
LONGEST_ILLUSTRATION = 2000
#: How a text names one of the campaign's pictures.
ADDRESS = re.compile(r"picture/([0-9a-f]{16})")
#: By the kind of picture: what its decoder can hold in half a gigabyte.
MOST_MEGAPIXELS = {
    "JPEG": 120,
    "PNG": 120,
    "GIF": 120,
    "BMP": 120,
    "TIFF": 50,
    "progressive JPEG": 50,
    "WebP": 25,
    "AVIF": 25,
}
MOST_PIXELS_A_SIDE = 65_500
MOST_MEGABYTES = 60
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
#: In pixels. A larger picture is shrunk a band at a time, so that it is never copied whole.
_AT_ONCE = 16_000_000


def picture_id(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


def address_of(picture: bytes) -> str:
    return f"picture/{picture_id(picture)[:16]}"


def refuse_heic(content: bytes) -> None:
    # The file begins by listing the kinds that it is of. AVIF has the same container.
    brands = content[8 : min(200, int.from_bytes(content[:4]))] if content[4:8] == b"ftyp" else b""
    if re.search(b"he[iv][cxms]", brands) and not re.search(b"avi[fs]", brands):
        raise Refusal(
            "That is a HEIC picture, as an iPhone takes them, and Panthan cannot read those. "
            "Open it in Photos or Preview, and export or save it as a JPEG."
        )


def make_portrait(content: bytes, longest: int = LONGEST_SIDE) -> bytes:
    """A JPEG without metadata. One that this function made comes back unchanged, so its hash survives a journey."""
    from PIL import ImageOps

    refuse_heic(content)
    with decoding():
        picture = opened(content)
        markers = [marker for marker, _ in getattr(picture, "applist", ())]
        bare = markers == ["APP0"] and content.endswith(b"\xff\xd9")
        if bare and picture.mode == "RGB" and max(picture.size) <= longest:
            picture.load()
            return content
        picture.draft("RGB", (longest, longest))
        profile = picture.info.get("icc_profile")
        if picture.width * picture.height > _AT_ONCE:
            picture = _reduced(picture, max(1, max(picture.size) // longest))
        picture = in_usual_mode(ImageOps.exif_transpose(picture))
        picture.thumbnail((longest, longest))
        picture = in_srgb(picture, profile) if profile else picture
    return as_jpeg(on_paper(picture))


@contextmanager
def decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except MemoryError as error:
        raise Refusal("There is not enough free memory for this picture. Save a smaller copy of it.") from error
    except Exception as error:
        # A damaged picture makes its decoder raise nearly anything.
        raise Refusal(
            "That is damaged, or is not a picture that Panthan can read. Use a JPEG, PNG, WebP, GIF or BMP file."
        ) from error


def on_paper(picture: "Picture") -> "Picture":
    """A fresh image inherits no metadata, and what was transparent shows the paper."""
    from PIL import Image

    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return paper


def as_jpeg(picture: "Picture", **how: int) -> bytes:
    result = io.BytesIO()
    picture.save(result, "JPEG", quality=88, **how)
    return result.getvalue()


def opened(content: bytes) -> "Picture":
    """Within the limits, and with its pixels not yet read."""
    from PIL import Image

    def too_large(fault: str) -> Refusal:
        return Refusal(f"The picture {fault}. Save a smaller copy of it.")

    try:
        picture = Image.open(io.BytesIO(content), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise too_large(f"has more than {max(MOST_MEGAPIXELS.values())} megapixels") from error
    except OSError as error:
        if content[8:12] != b"WEBP":
            raise
        # Its decoder takes its memory before it tells the size, and fails alike for both causes.
        raise too_large(f"is damaged, or has more than {MOST_MEGAPIXELS['WebP']} megapixels") from error
    kind = {"WEBP": "WebP", "MPO": "JPEG"}.get(str(picture.format), str(picture.format))
    kind = "progressive JPEG" if picture.info.get("progressive") else kind
    if picture.width * picture.height > MOST_MEGAPIXELS[kind] * 1_000_000:
        raise too_large(f"has more than {MOST_MEGAPIXELS[kind]} megapixels, the limit for {kind} files")
    if max(picture.size) > MOST_PIXELS_A_SIDE:
        raise too_large(f"has a side of more than {MOST_PIXELS_A_SIDE:,} pixels")
    return picture


def in_usual_mode(picture: "Picture") -> "Picture":
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    if picture.mode == "CMYK" and picture.info.get("icc_profile"):
        return picture
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")


def _reduced(picture: "Picture", factor: int) -> "Picture":
    from PIL import Image

    # Loading turns a TIFF upright, and so may change its size.
    picture.load()
    across, down = picture.size
    depth = factor * max(1, 500_000 // across // factor)
    mode = in_usual_mode(picture.crop((0, 0, 1, 1))).mode
    small = Image.new(mode, (-(-across // factor), -(-down // factor)))
    for top in range(0, down, depth):
        band = picture.crop((0, top, across, min(down, top + depth)))
        small.paste(in_usual_mode(band).reduce(factor), (0, top // factor))
    small.info = {name: value for name, value in picture.info.items() if name != "transparency"}
    return small


def in_srgb(picture: "Picture", profile: bytes) -> "Picture":
    from PIL import ImageCms

    # A profile that is damaged, or is for greys, is passed over as a viewer would.
    with suppress(OSError, ImageCms.PyCMSError):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        # Most photos say that they are sRGB already, and are spared the rounding.
        if not ImageCms.getProfileDescription(source).startswith("sRGB IEC61966"):
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            return (
                ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), outputMode=mode) or picture
            )
    return picture
