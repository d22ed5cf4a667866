"""Turning any picture into a portrait: upright, of modest size, and with nothing hidden in it."""

import hashlib
import io
import re
import warnings

from panthan.errors import Refusal

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
LONGEST_SIDE = 900
#: The same for a picture in the Journal, which may be a map.
LONGEST_ILLUSTRATION = 2000
#: How a text names one of the campaign's pictures.
ADDRESS = re.compile(r"picture/([0-9a-f]{16})")
MOST_MEGAPIXELS = 120
MOST_MEGABYTES = 60
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


def picture_id(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


def address_of(picture: bytes) -> str:
    return f"picture/{picture_id(picture)[:16]}"


def make_portrait(content: bytes, longest: int = LONGEST_SIDE) -> bytes:
    """A JPEG without metadata. One that this function made comes back unchanged, so its hash survives a journey."""
    from PIL import Image, ImageOps

    too_large = Refusal(f"The picture has more than {MOST_MEGAPIXELS} megapixels. Save a smaller copy of it.")
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(content), formats=FORMATS)
            if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            bare = [marker for marker, _ in getattr(opened, "applist", ())] == ["APP0"] and content.endswith(
                b"\xff\xd9"
            )
            if bare and opened.mode == "RGB" and max(opened.size) <= longest:
                opened.load()
                return content
            opened.draft("RGB", (longest, longest))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):
                picture = picture.convert("I").point(lambda level: level * (1 / 257)).convert("L")
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
            picture.thumbnail((longest, longest))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Refusal("That is not a picture that Panthan can read. Use a JPEG, PNG, WebP, GIF or BMP file.") from error
    # A fresh image inherits no metadata, and what was transparent shows the paper.
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    result = io.BytesIO()
    paper.save(result, "JPEG", quality=88)
    return result.getvalue()
