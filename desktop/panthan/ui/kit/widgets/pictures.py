"""A campaign's pictures, decoded once."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QPixmapCache

from panthan.store.reader import Reader
from panthan.store.records import Records


def pixmap_of(source: Records | Reader, picture_id: str | None) -> QPixmap | None:
    if picture_id is None:
        return None
    pixmap = QPixmap()
    if not QPixmapCache.find(picture_id, pixmap):
        if not pixmap.loadFromData(source.picture(picture_id) or b""):
            return None
        # No portrait is shown larger, and the cache is small.
        pixmap = pixmap.scaled(360, 360, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        QPixmapCache.insert(picture_id, pixmap)
    return pixmap
