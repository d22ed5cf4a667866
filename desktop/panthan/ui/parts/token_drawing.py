"""A combatant's token: their face in a ring of their side's colour."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from panthan import artwork
from panthan.campaign.conflict_view import Face, Token
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import art, painting


def font_of(pixels: float, *, bold: bool = False) -> QFont:
    font = theme.font(bold=bold)
    font.setPixelSize(max(1, round(pixels)))
    return font


def blank(width: int, height: int, ratio: float, fill: QColor | Qt.GlobalColor) -> QPixmap:
    pixmap = QPixmap((QSize(width, height) * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(fill)
    return pixmap


def paint_token(painter: QPainter, area: QRect, token: Token, *, labelled: bool = False) -> None:
    """A `labelled` one has no name beside it, and so bears its number or its initial."""
    last = token.name.rpartition(" ")[2]
    initial = token.name[:1] if token.face.sign and not token.face.portrait else ""
    label = last if last.isdecimal() else initial
    look = token.face, label if labelled else "", token.colour, bool(token.condition)
    painter.drawPixmap(
        area.topLeft(), _drawn(*look, area.width(), painter.device().devicePixelRatioF(), theme.current())
    )


@lru_cache(maxsize=500)
def _drawn(face: Face, label: str, colour: int, down: bool, side: int, ratio: float, _theme: str) -> QPixmap:
    """Someone who is down is faint and struck through, so that colour is not the only sign."""
    pixmap, area = blank(side, side, ratio, Qt.GlobalColor.transparent), QRect(0, 0, side, side)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(0.3 if down else 1)
        _paint_face(painter, area, face, colour)
        painter.setOpacity(1)
        if down:
            near, far = round(side * 0.2), round(side * 0.8)
            painter.setPen(QPen(theme.colour("quiet"), max(1.5, side / 18), c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(near, far, far, near)
        elif label and side >= 14:
            height = max(10, round(side * 0.4))
            badge = QRect(0, 0, max(height, round(height * 0.65 * len(label))), height)
            badge.moveBottomRight(area.bottomRight())
            painting.shape(painter, badge, height / 2, "card")
            painting.text(
                painter, badge.adjusted(-9, 0, 9, 0), label, font_of(height * 0.85, bold=True), align=painting.CENTRE
            )
    return pixmap


def _paint_face(painter: QPainter, area: QRect, face: Face, colour: int) -> None:
    ground, ink, picture = theme.cast_colour(colour), theme.colour("on_accent"), QPixmap()
    painting.shape(painter, area, area.width() / 2, ground)
    ring = max(2, area.width() // 16)
    inside = area.adjusted(ring, ring, -ring, -ring)
    if face.portrait and picture.loadFromData(face.portrait):
        painting.avatar(painter, inside, "", colour, picture)
    elif face.occupation:
        painting.avatar(painter, area, "", colour, None, face.occupation)
    elif face.sign:
        art.paint_drawing(painter, inside, artwork.sign(face.sign), (ink.name(), ink.name(), ground.name()))
    else:
        painting.text(painter, area, "?", font_of(area.height() * 0.6, bold=True), ink, painting.CENTRE)
