"""Which parts of a map are covered: a grid of cells, each wholly covered or not."""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Self

from panthan.rules.travel import Spot

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

#: Across, and down.
CELLS = 256
#: What players get in place of a covered pixel.
FOG = (74, 60, 56)
_COVERED = 255


@dataclass(frozen=True)
class Cover:
    #: Row by row, a byte each.
    cells: bytes = field(default=bytes(CELLS * CELLS), repr=False)

    @classmethod
    def whole(cls) -> Self:
        return cls(bytes([_COVERED]) * CELLS * CELLS)

    @classmethod
    def read(cls, text: str) -> Self:
        """One that cannot be read covers everything."""
        if not text:
            return cls()
        try:
            cells = zlib.decompressobj().decompress(base64.b64decode(text), CELLS * CELLS)
        except (ValueError, zlib.error):
            return cls.whole()
        return cls(cells) if cells.count(0) + cells.count(_COVERED) == CELLS * CELLS else cls.whole()

    @property
    def text(self) -> str:
        return base64.b64encode(zlib.compress(self.cells, 9)).decode() if self else ""

    def __bool__(self) -> bool:
        return _COVERED in self.cells

    def hides(self, spot: Spot) -> bool:
        column, row = (min(CELLS - 1, int(share * CELLS)) for share in spot)
        return self.cells[row * CELLS + column] == _COVERED

    def brushed(self, path: Sequence[Spot], radius: float, depth: float, *, covering: bool) -> Self:
        """After a stroke of a round brush. `radius` and the map's `depth` are shares of its width."""
        from PIL import Image, ImageDraw

        grid = Image.frombytes("L", (CELLS, CELLS), self.cells)
        pen, across, down = ImageDraw.Draw(grid), radius * CELLS, radius * CELLS / depth
        for start, end in zip(path, [*path[1:], *path[-1:]], strict=True):
            steps = 1 + int(CELLS * max(abs(end.x - start.x), abs(end.y - start.y)))
            for step in range(steps):
                x, y = ((a + (b - a) * step / steps) * CELLS for a, b in zip(start, end, strict=True))
                pen.ellipse((x - across, y - down, x + across, y + down), _COVERED if covering else 0)
        return type(self)(grid.tobytes())

    @cached_property
    def fog(self) -> "Picture":
        """How thick it lies on each cell. It is solid over the covered ones and their neighbours, and then thins."""
        from PIL import Image, ImageFilter

        grid = Image.frombytes("L", (CELLS, CELLS), self.cells)
        wider = grid.filter(ImageFilter.BoxBlur(2)).point(lambda level: _COVERED if level else 0)
        return wider.filter(ImageFilter.BoxBlur(1))
