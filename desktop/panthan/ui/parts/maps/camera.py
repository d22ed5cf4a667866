"""Where a map lies in a widget. That is one rectangle, mostly outside it, and panning and zooming change only that."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from panthan.rules.travel import Spot

#: A frame is the part that is in view, in shares of the map's width and height.
WHOLE = QRectF(0, 0, 1, 1)


def point_of(area: QRectF, spot: Spot) -> QPointF:
    return QPointF(area.x() + spot.x * area.width(), area.y() + spot.y * area.height())


def spot_at(area: QRectF, point: QPointF) -> Spot:
    """It may lie off the map."""
    return Spot((point.x() - area.x()) / area.width(), (point.y() - area.y()) / area.height())


def on_map(spot: Spot) -> Spot:
    return Spot(*(min(1, max(0, share)) for share in spot))


def part_of(area: QRectF, frame: QRectF) -> QRectF:
    size = QSizeF(frame.width() * area.width(), frame.height() * area.height())
    return QRectF(point_of(area, Spot(frame.x(), frame.y())), size)


def frame_of(area: QRectF, room: QRectF) -> QRectF:
    seen = area & room
    return QRectF(QPointF(*spot_at(area, seen.topLeft())), QPointF(*spot_at(area, seen.bottomRight())))


def framing(frame: QRectF, size: QSizeF, room: QRectF) -> QRectF:
    """So that all of `frame` shows, as large as it can."""
    area = QRectF(QPointF(), size)
    part = part_of(area, frame)
    area.setSize(size * min(room.width() / part.width(), room.height() / part.height()))
    return kept_in(area.translated(room.center() - part_of(area, frame).center()), room)


def kept_in(area: QRectF, room: QRectF) -> QRectF:
    """Its edges stay outside the room. Where it is too small for that, it lies in the middle."""

    def start(now: float, spare: float) -> float:
        return spare / 2 if spare > 0 else min(0, max(spare, now))

    spare = room.size() - area.size()
    return QRectF(QPointF(start(area.x(), spare.width()), start(area.y(), spare.height())), area.size())


def zoomed(area: QRectF, factor: float, about: QPointF, room: QRectF, widest: float) -> QRectF:
    """No smaller than fits the room."""
    narrowest = area.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio).width()
    factor = max(narrowest, min(max(widest, narrowest * 2), area.width() * factor)) / area.width()
    return kept_in(QRectF(about + (area.topLeft() - about) * factor, area.size() * factor), room)
