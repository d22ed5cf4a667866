"""A map's ground as one picture, for paper and for files."""

from pathlib import Path
from typing import TYPE_CHECKING

from panthan.model import portrait
from panthan.model.cover import FOG
from panthan.model.map_view import MapView
from panthan.model.tiles import LONGEST_SIDE

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

_LONGEST_DRAWN = 3600


def whole_drawing(view: MapView) -> Path | None:
    """Only if its audience may have all of it. A shape that is painted over can still be read out of a file."""
    return view.drawing if view.secrets or not view.cover else None


def picture_of(view: MapView, longest: int = LONGEST_SIDE) -> bytes | None:
    """A JPEG, in which the players have fog for all that is covered."""
    from PIL import Image

    if not view.drawing:
        return view.tiles.whole(longest) if view.tiles else None
    picture = _drawn(view.drawing, min(longest, _LONGEST_DRAWN))
    if not view.secrets:
        picture.paste(FOG, mask=view.cover.fog.resize(picture.size, Image.Resampling.BILINEAR))
    return portrait.as_jpeg(picture, subsampling=0)


def _drawn(drawing: Path, longest: int) -> "Picture":
    from PIL import Image
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    svg = QSvgRenderer(str(drawing))
    size = svg.defaultSize().scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size, QImage.Format.Format_RGBX8888)
    image.fill("white")
    with QPainter(image) as painter:
        svg.render(painter)
    return Image.frombytes("RGB", (size.width(), size.height()), bytes(image.constBits()), "raw", "RGBX")
