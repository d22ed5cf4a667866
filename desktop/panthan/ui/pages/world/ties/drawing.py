"""Painting the picture of ties. Whatever is secret is dashed, and says so."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from panthan.model.character import Character
from panthan.model.kinds import kind_of
from panthan.store.reader import Reader
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.pictures import pixmap_of
from panthan.ui.pages.world.ties.layout import Figure, Picture, Role, mark_of, marks_of
from panthan.ui.pages.world.ties.routing import Line

_FADED = 0.22
#: More people than this, or more ties between branches, are a crowd.
_FEW = 12


def _font(words: str, role: Role) -> QFont:
    if role in ("centre", "name"):
        return theme.display_font(words, "heading" if role == "centre" else "greater")
    font = theme.font("lesser")
    font.setItalic(role == "label")
    return font


def measure(words: str, role: Role) -> float:
    return ceil(QFontMetricsF(_font(words, role)).horizontalAdvance(words)) + 1


def pen(ink: str, weight: float, *, dashed: bool = False) -> QPen:
    result = QPen(theme.colour(ink), weight)
    if dashed:
        result.setDashPattern([4 / weight, 4 / weight])
        result.setCapStyle(Qt.PenCapStyle.FlatCap)
    return result


def outline(painter: QPainter, box: QRectF, stroke: QPen, grown: float = 0) -> None:
    box = box + QMarginsF(grown, grown, grown, grown)
    radius = min(box.width(), box.height()) / 2
    painter.setPen(stroke)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def paint_picture(
    painter: QPainter, picture: Picture, reader: Reader, lit: Collection[str], labels: Mapping[str, QRectF]
) -> None:
    """If anything is `lit`, the rest of a crowd fades. `labels` are the places of those of the lit lines."""
    _paint_rings(painter)
    crowded = sum(line.across for line in picture.lines.values()) > _FEW
    fades = len(picture.figures) > _FEW or not all(line.label for line in picture.lines.values())
    for bright in (False, True) if lit else (False,):
        painter.setOpacity(_FADED if fades and lit and not bright else 1)
        lines = [line for key, line in picture.lines.items() if (key in lit) == bright]
        for line in reversed(lines):
            faint = crowded and line.across
            ink, weight = ("accent", 1.8) if bright else ("edge", 0.7) if faint else ("pip", 1.4)
            painter.strokePath(line.path, pen(ink, weight, dashed=line.bond.secret))
        for line in lines:
            if box := labels.get(line.key, line.label):
                _paint_label(painter, line, box, bright=bright)
        for key, figure in picture.figures.items():
            if (key in lit) == bright:
                _paint_figure(painter, figure, reader)
    painter.setOpacity(1)


def _paint_rings(painter: QPainter) -> None:
    """Engraved orbits behind it all."""
    painter.setPen(pen("hover", 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in range(1, 9):
        radius = theme.em(2 + 4 * ring + 0.5 * ring * ring)
        painter.drawEllipse(QPointF(), radius, radius)


def _paint_words(painter: QPainter, box: QRectF, words: str, role: Role, ink: str, marks: str) -> None:
    area = box.adjusted(theme.em(0.3), 0, -theme.em(0.3), 0).toRect()
    if marks:
        taken = painting.text(painter, area, marks, _font(marks, "label"), "warn_text", painting.RIGHT)
        area.setRight(area.right() - taken - theme.em(0.3))
    painting.text(painter, area, words, _font(words, role), ink, painting.CENTRE)


def _paint_label(painter: QPainter, line: Line, box: QRectF, *, bright: bool) -> None:
    mark = mark_of(line.bond)
    painting.shape(painter, box, box.height() / 2, "warn" if mark else "card", "line" if line.across else None)
    _paint_words(painter, box, line.bond.relation.label, "label", "text" if bright or mark else "quiet", mark)
    # The arrow follows the label, so that it reads as a sentence and a crowd of them does not pile up on one face.
    path, size = line.path, theme.em(0.55)
    inside = max(
        (place for place, point in enumerate(line.points) if box.contains(point)), default=len(line.points) // 2
    )
    share = path.percentAtLength(sum(QLineF(*step).length() for step in pairwise(line.points[: inside + 1])))
    while share < 0.99 and box.contains(path.pointAtPercent(share)):
        share = min(1, share + 2 / path.length())
    painter.save()
    painter.translate(path.pointAtPercent(share))
    painter.rotate(-path.angleAtPercent(share))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("accent" if bright else "pip"))
    painter.drawPolygon([QPointF(0, -size / 2), QPointF(size, 0), QPointF(0, size / 2)])
    painter.restore()


def _paint_figure(painter: QPainter, figure: Figure, reader: Reader) -> None:
    who, face = figure.branch.who, figure.face
    if figure.role == "tag":
        painting.shape(painter, figure.box, face.height() / 2, "warn" if who.secret else "page")
        outline(painter, figure.box, pen("warn_text" if who.secret else "edge", 1, dashed=who.secret))
    else:
        grown = theme.em(0.4 if figure.role == "centre" else 0.23)
        painting.shape(painter, face + QMarginsF(grown, grown, grown, grown), face.height(), "card")
        painting.shape(painter, figure.name, figure.name.height() / 2, "card")
        ink = "accent" if figure.role == "centre" else "warn_text" if who.secret else "edge"
        outline(painter, face, pen(ink, 2.2 if figure.role == "centre" else 1.4, dashed=who.secret), grown)
    _paint_face(painter, face, who.kind, reader.character(who.id) if who.is_character else None, reader)
    _paint_words(painter, figure.name, who.called, figure.role, "text", marks_of(figure.branch))


def _paint_face(painter: QPainter, face: QRectF, kind: str, character: Character | None, reader: Reader) -> None:
    if character:
        picture, occupation = pixmap_of(reader, character.portrait), character.live_build.occupation
        painting.avatar(painter, face.toRect(), character.name, character.colour, picture, occupation)
    else:
        painting.shape(painter, face, face.height() / 2, "rail")
        inset = face.height() / 5
        theme.icon(kind_of(kind).icon, "logo").paint(painter, face.adjusted(inset, inset, -inset, -inset).toRect())
