"""A map's picture, cut into squares at its own size, at half of it, and so on. Only those in view are ever decoded."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

from panthan.errors import Refusal
from panthan.model import portrait
from panthan.model.cover import CELLS, FOG, Cover
from panthan.progress import Progress, unwatched

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

LONGEST_SIDE = 8192
SIDE = 512
#: How stored tiles begin, and no JPEG does.
SIGNATURE = b"PK"


class Square(NamedTuple):
    #: How many times the picture has been halved.
    level: int
    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{self.level}-{self.column}-{self.row}.jpg"


@dataclass(frozen=True)
class Tiles:
    width: int
    height: int
    #: One that is wholly covered is missing.
    jpegs: Mapping[Square, bytes] = field(default_factory=dict, repr=False)

    @property
    def top(self) -> int:
        """The level at which one square holds it all."""
        return ((max(self.width, self.height) - 1) // SIDE).bit_length()

    def squares(self, level: int) -> Iterator[Square]:
        columns, rows = (range(-(-side // (SIDE << level))) for side in (self.width, self.height))
        return (Square(level, column, row) for row in rows for column in columns)

    def box(self, square: Square) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom, in pixels of the whole picture."""
        side = SIDE << square.level
        left, top = square.column * side, square.row * side
        return left, top, min(self.width, left + side), min(self.height, top + side)

    def packed(self) -> bytes:
        result = io.BytesIO()
        with zipfile.ZipFile(result, "w") as archive:
            for square, jpeg in self.jpegs.items():
                archive.writestr(zipfile.ZipInfo(square.name), jpeg)
        return result.getvalue()

    @classmethod
    def unpacked(cls, width: int, height: int, packed: bytes) -> Self:
        """Those of a damaged file show as fog."""
        bare = cls(width, height)
        squares = (square for level in range(bare.top + 1) for square in bare.squares(level))
        try:
            with zipfile.ZipFile(io.BytesIO(packed)) as archive:
                return cls(width, height, {square: archive.read(square.name) for square in squares})
        except (zipfile.BadZipFile, KeyError):
            return bare

    def without(self, cover: Cover) -> Self:
        """With fog in place of every covered pixel, at every level."""
        if not cover:
            return self
        jpegs = {}
        for square, jpeg in self.jpegs.items():
            left, top, right, bottom = self.box(square)
            across, down = CELLS / self.width, CELLS / self.height
            box = left * across, top * down, min(CELLS, right * across), min(CELLS, bottom * down)
            # With the cells around it, so that a square is made again only when the fog near it has changed.
            x, y = (max(0, int(edge) - 2) for edge in box[:2])
            near = cover.fog.crop((x, y, min(CELLS, int(box[2]) + 3), min(CELLS, int(box[3]) + 3)))
            levels = near.tobytes()
            if not levels.strip(b"\0"):
                jpegs[square] = jpeg
            elif levels.strip(b"\xff"):
                jpegs[square] = _fogged(jpeg, levels, near.size, (box[0] - x, box[1] - y, box[2] - x, box[3] - y))
        return type(self)(self.width, self.height, jpegs)

    def whole(self, longest: int = LONGEST_SIDE) -> bytes:
        """One JPEG, halved until no side is longer than that."""
        from PIL import Image

        level = next((one for one in range(self.top) if max(self.width, self.height) >> one <= longest), self.top)
        picture = Image.new("RGB", (-(-self.width >> level), -(-self.height >> level)), FOG)
        for square in self.squares(level):
            if jpeg := self.jpegs.get(square):
                picture.paste(Image.open(io.BytesIO(jpeg)), (square.column * SIDE, square.row * SIDE))
        return portrait.as_jpeg(picture, subsampling=0)


@lru_cache(maxsize=200)
def _fogged(jpeg: bytes, levels: bytes, size: tuple[int, int], box: tuple[float, float, float, float]) -> bytes:
    from PIL import Image

    tile = Image.open(io.BytesIO(jpeg)).convert("RGB")
    fog = Image.frombytes("L", size, levels).resize(tile.size, Image.Resampling.BILINEAR, box)
    if tile.width < box[2] - box[0] or tile.height < box[3] - box[1]:
        # A pixel spans several cells, and goes if any of them is covered.
        fog = fog.point(lambda level: 255 if level else 0)
    tile.paste(FOG, mask=fog)
    return portrait.as_jpeg(tile, subsampling=0)


def cut(content: bytes, progress: Progress = unwatched) -> Tiles:
    """From a user's picture, of which nothing is kept but its pixels."""
    from PIL import Image, ImageOps

    def make(square: Square) -> "Picture":
        left, top, right, bottom = box = bare.box(square)
        if level := square.level:
            tile, half = Image.new("RGB", (-((left - right) >> level), -((top - bottom) >> level))), SIDE // 2
            for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
                if x * half < tile.width and y * half < tile.height:
                    quarter = make(Square(level - 1, square.column * 2 + x, square.row * 2 + y))
                    tile.paste(quarter.reduce(2), (x * half, y * half))
        else:
            tile = portrait.in_usual_mode(picture.crop(box))
            tile = portrait.on_paper(portrait.in_srgb(tile, profile) if profile else tile)
        # Full colour at every pixel keeps thin coloured lines sharp.
        jpegs[square] = portrait.as_jpeg(tile, subsampling=0)
        progress(len(jpegs), total)
        return tile

    portrait.refuse_heic(content)
    with portrait.decoding():
        picture = portrait.opened(content)
        if max(picture.size) > LONGEST_SIDE:
            raise Refusal(
                f"The picture is {picture.width:,} by {picture.height:,} pixels, and a map may have "
                f"{LONGEST_SIDE:,} a side. Save a smaller copy of it."
            )
        picture.load()
        # Up to 60 MB, beside the 256 MiB of the largest picture.
        del content
        ImageOps.exif_transpose(picture, in_place=True)
        profile = picture.info.get("icc_profile")
    bare, jpegs = Tiles(*picture.size), dict[Square, bytes]()
    total = sum(1 for level in range(bare.top + 1) for _ in bare.squares(level))
    # `make` refers to itself, and would keep the picture in memory until the next collection.
    with closing(picture):
        make(Square(bare.top, 0, 0))
    return Tiles(bare.width, bare.height, jpegs)
