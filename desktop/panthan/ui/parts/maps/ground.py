"""What lies under the pins: a picture's tiles, or one of Panthan's drawings, and the fog."""

import math
from collections import OrderedDict
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from panthan.model.cover import CELLS, FOG, Cover
from panthan.model.tiles import SIDE, Square, Tiles
from panthan.ui.parts.maps import camera

#: Each is a megabyte. More are kept if the screen needs them.
_TILES_KEPT = 80
#: While the map moves, so many are decoded for a frame, and coarser ones stand in for the rest.
_TILES_A_FRAME = 2
_ROUGH_WIDTH = 2000


@lru_cache(maxsize=4)
def _fog(cover: Cover) -> QImage:
    image = QImage(CELLS, CELLS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(*FOG))
    levels = cover.fog.tobytes()
    image.setAlphaChannel(QImage(levels, CELLS, CELLS, QImage.Format.Format_Alpha8))
    return image


def paint_fog(painter: QPainter, cover: Cover, area: QRectF, room: QRectF) -> None:
    if cover:
        painter.drawImage(
            area & room, _fog(cover), camera.part_of(QRectF(0, 0, CELLS, CELLS), camera.frame_of(area, room))
        )


class TiledGround:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self._decoded = OrderedDict[bytes, QPixmap]()

    def paint(self, painter: QPainter, area: QRectF, room: QRectF, *, moving: bool) -> None:
        tiles, ratio = self.tiles, painter.device().devicePixelRatioF()
        scale = area.width() / tiles.width
        level = min(tiles.top, max(0, math.floor(-math.log2(scale * ratio))))
        seen = camera.part_of(QRectF(0, 0, tiles.width, tiles.height), camera.frame_of(area, room))
        columns, rows = (
            range(max(0, int(start)) // (SIDE << level), (min(side, math.ceil(end)) - 1) // (SIDE << level) + 1)
            for start, end, side in (
                (seen.left(), seen.right(), tiles.width),
                (seen.top(), seen.bottom(), tiles.height),
            )
        )
        allowed = _TILES_A_FRAME if moving else len(columns) * len(rows)
        for square in (Square(level, column, row) for row in rows for column in columns):
            left, top, right, bottom = tiles.box(square)
            # On whole pixels of the screen, so that no seam shows.
            corners = (area.topLeft() + QPointF(*corner) * scale for corner in ((left, top), (right, bottom)))
            target = QRectF(*(QPointF((corner * ratio).toPoint()) / ratio for corner in corners))
            source = square
            while allowed <= 0 and source.level < tiles.top and self._is_wanting(source):
                source = Square(source.level + 1, source.column // 2, source.row // 2)
            allowed -= self._is_wanting(source)
            if jpeg := tiles.jpegs.get(source):
                x, y, _, _ = tiles.box(source)
                part = QRectF(
                    *(length / (1 << source.level) for length in (left - x, top - y, right - left, bottom - top))
                )
                painter.drawPixmap(target, self._pixmap(jpeg), part)
            else:
                painter.fillRect(target, QColor(*FOG))
        while len(self._decoded) > max(_TILES_KEPT, len(columns) * len(rows) * 3 // 2):
            self._decoded.popitem(last=False)

    def _is_wanting(self, square: Square) -> bool:
        return square in self.tiles.jpegs and self.tiles.jpegs[square] not in self._decoded

    def _pixmap(self, jpeg: bytes) -> QPixmap:
        if jpeg not in self._decoded:
            self._decoded[jpeg] = QPixmap.fromImage(QImage.fromData(jpeg))
        self._decoded.move_to_end(jpeg)
        return self._decoded[jpeg]


class DrawnGround:
    """Drawing takes longer than a frame. What was last drawn is stretched while the map moves, over a rough whole."""

    def __init__(self, path: Path, withheld: Cover) -> None:
        self.source = path, withheld
        self._renderer = QSvgRenderer(str(path))
        size = QSizeF(self._renderer.defaultSize()).scaled(
            _ROUGH_WIDTH, _ROUGH_WIDTH, Qt.AspectRatioMode.KeepAspectRatio
        )
        whole = QRectF(QPointF(), size)
        self._rough = self._sharp = self._drawn(whole, whole, 1)
        #: The area and the room that `_sharp` was drawn for.
        self._drawn_for = whole, whole

    def _drawn(self, area: QRectF, room: QRectF, ratio: float) -> QPixmap:
        """What is withheld is gone from it before it is kept or shown."""
        pixmap = QPixmap((room.size() * ratio).toSize())
        pixmap.fill(QColor(*FOG))
        with QPainter(pixmap) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(ratio, ratio)
            self._renderer.render(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            paint_fog(painter, self.source[1], area, room)
        return pixmap

    def paint(self, painter: QPainter, area: QRectF, room: QRectF, *, moving: bool) -> None:
        if not moving and self._drawn_for != (area, room):
            self._sharp, self._drawn_for = self._drawn(area, room, painter.device().devicePixelRatioF()), (area, room)
        was, its_room = self._drawn_for
        if was != area:
            part = camera.part_of(QRectF(self._rough.rect()), camera.frame_of(area, room))
            painter.drawPixmap(area & room, self._rough, part)
        if was.width() >= min(area.width() - 1, self._rough.width()):
            ratio, seen = self._sharp.width() / its_room.width(), was & its_room
            part = QRectF(seen.topLeft() * ratio, seen.size() * ratio)
            painter.drawPixmap(camera.part_of(area, camera.frame_of(was, its_room)), self._sharp, part)
