"""An expedition, drawn: for its page, and for the players' window."""

from collections.abc import Sequence
from functools import lru_cache
from math import pi, sin
from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from panthan import artwork
from panthan.campaign.expedition_view import UNNAMED, JourneyView, Store, Suspicion, Way
from panthan.model.views import CharacterView
from panthan.rules.expedition import words
from panthan.rules.expedition.choices import Button
from panthan.rules.expedition.settings import HEAT
from panthan.rules.expedition.state import Throw
from panthan.rules.words import signed
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import art, painting

#: An octahedron as it lies on the table: a hexagon, with one face upward.
_D8 = ((0.5, 0), (0.94, 0.25), (0.94, 0.75), (0.5, 1), (0.06, 0.75), (0.06, 0.25))
_MOST_SHOWN = 8
#: The players' window is drawn at this size, in ems, and then scaled.
_WIDE, _HIGH = 70, 39


def _rounded(area: QRect, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(area), radius, radius)
    return path


def paint_landscape(painter: QPainter, area: QRect, way: Way, hero: CharacterView | None) -> None:
    """The country from the wreck to the goal. What is still ahead is paler."""
    em = theme.em
    horizon, left, length = area.bottom() - em(2.9), area.x() + em(2.6), area.width() - em(5.2)
    here = left + round(length * way.done)
    painter.save()
    painter.setClipPath(_rounded(area, 8))
    sky = QLinearGradient(0, area.y(), 0, horizon)
    sky.setStops([(0, theme.colour("card")), (1, theme.colour("warn"))])
    painter.fillRect(area, sky)
    for radius, place in ((0.75, 0.3 + 0.6 * way.pace), (0.4, (0.62 + 2.3 * way.pace) % 1)):
        height = (horizon - area.y() - em(1.2)) * (0.35 + 0.65 * sin(pi * place))
        moon = QRectF(left + length * place, horizon - height - em(radius), em(2 * radius), em(2 * radius))
        painting.shape(painter, moon, em(radius), "honor")
    pale = (theme.colour("pip").name(), theme.colour("accent_off").name(), theme.colour("warn").name())
    seen = here + em(5) if way.progress else area.right()
    for part, inks in (
        (area.adjusted(seen - area.x(), 0, 0, 0), pale),
        (area.adjusted(0, 0, seen - area.right(), 0), art.theme_inks("warn")),
    ):
        if part.width() > 0:
            painter.save()
            painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
            _paint_lands(painter, QRect(area.x(), area.y() + 2, area.width(), horizon - area.y() - 1), way.lands, inks)
            painter.restore()
    painter.fillRect(QRect(area.x(), horizon, area.width(), area.height()), theme.colour("rail"))
    painter.restore()
    painting.shape(painter, area, 8, None, "line")
    _paint_trail(painter, QRect(left, horizon + em(0.65), length, 1), way)
    foot = QRect(area.x() + em(0.9), area.bottom() - em(1.8), area.width() - em(1.8), em(1.7))
    fifth = foot.width() // 5
    for name, side, align in ((way.start, (0, -4), painting.LEFT), (way.goal, (4, 0), painting.RIGHT)):
        end = foot.adjusted(side[0] * fifth, 0, side[1] * fifth, 0)
        painting.text(painter, end, name, theme.display_font(name, "greater"), "logo", align)
    painting.text(
        painter, foot.adjusted(fifth, 0, -fifth, 0), way.progress, theme.font(bold=True), "rail_text", painting.CENTRE
    )
    if way.progress:
        _paint_hero(painter, QRect(here - em(1.15), horizon - em(1.3), em(2.3), em(2.3)), hero)


def _paint_lands(painter: QPainter, area: QRect, lands: Sequence[str], inks: art.Inks) -> None:
    """Side by side on the lower edge of `area`, as large as fits."""
    shapes = (1, *[artwork.LAND_SHAPE] * len(lands), 1)
    height = min(area.height(), int(area.width() / sum(shapes)))
    x, spare = float(area.x()), (area.width() - height * sum(shapes)) / (len(shapes) - 1)
    for key, shape in zip(("wreck", *lands, "city"), shapes, strict=True):
        place = QRect(round(x), area.bottom() + 1 - height, height * shape, height)
        art.paint_drawing(painter, place, artwork.land(key), inks)
        x += height * shape + spare


def _paint_trail(painter: QPainter, line: QRect, way: Way) -> None:
    def at(share: float) -> QPointF:
        return QPointF(line.x() + line.width() * share, line.y())

    for ink, style, reach, weight in (
        ("pip", Qt.PenStyle.DotLine, 1.0, 1.5),
        ("honor", Qt.PenStyle.SolidLine, way.done, 3),
    ):
        painter.setPen(QPen(theme.colour(ink), weight, style, Qt.PenCapStyle.RoundCap))
        painter.drawLine(at(0), at(reach))
    corner = QPointF(theme.em(0.27), theme.em(0.27))
    for share in (0, *way.events, 1):
        dot = QRectF(at(share) - corner, at(share) + corner)
        painting.shape(painter, dot, corner.x(), "honor" if share <= way.done else "rail", "honor")
    if way.progress:
        top, side = at(way.pace) - QPointF(0, theme.em(1.7)), theme.em(0.8)
        painter.setPen(QPen(theme.colour("honor"), 1.5))
        painter.setBrush(theme.colour("honor"))
        painter.drawLine(at(way.pace), top)
        painter.drawPolygon(QPolygonF([top, top + QPointF(side, side * 0.35), top + QPointF(0, side * 0.7)]))


def _paint_hero(painter: QPainter, face: QRect, hero: CharacterView | None) -> None:
    painting.shape(painter, face.adjusted(-2, -2, 2, 2), face.width(), "card")
    if hero is None:
        painting.avatar(painter, face, UNNAMED[0], 0, None, "neutral")
        return
    who, portrait = hero.character, _portrait(hero.portrait) if hero.portrait else None
    painting.avatar(painter, face, who.name, who.colour, portrait, who.live_build.occupation)


@lru_cache(maxsize=1)
def _portrait(content: bytes) -> QPixmap:
    picture = QPixmap()
    picture.loadFromData(content)
    return picture


def paint_stores(painter: QPainter, area: QRect, stores: Sequence[Store], before: Sequence[Store] = ()) -> None:
    """With what has changed since `before`."""
    em, pitch, was = theme.em, (area.width() + 5) / max(1, len(stores)), {one.name: one.held for one in before}
    for place, (name, held, most, _) in enumerate(stores):
        tile = QRect(area.x() + round(place * pitch), area.y(), round(pitch) - 5, area.height())
        change = held - was.get(name, held)
        tone = "" if not change else "good" if (change > 0) != (name == words.NAMES["hostility"]) else "bad"
        painting.shape(painter, tile, 8, tone or "card", f"{tone}_edge" if tone else "line")
        line = QRect(tile.x() + em(0.6), tile.y() + em(0.2), tile.width() - em(1), em(1.25))
        painting.text(painter, line, name, theme.font("lesser"), "quiet")
        line.translate(0, em(1.3))
        taken = painting.text(painter, line, str(held), theme.font("heading", bold=True))
        painting.text(
            painter, line.adjusted(taken + 3, 3, 0, 0), f"/ {most}" if most else "", theme.font("small"), "quiet"
        )
        if change:
            painting.text(painter, line, signed(change), theme.font(bold=True), f"{tone}_text", painting.RIGHT)
        if most:
            painting.bar(painter, QRect(line.x(), tile.bottom() - em(0.55), line.width(), em(0.3)), min(1, held / most))


def paint_picture(painter: QPainter, area: QRect, key: str, *, alone: bool) -> None:
    """`area` has the shape of a scene."""
    painter.save()
    painter.setClipPath(_rounded(area, 6))
    painter.fillRect(area, theme.colour("warn"))
    art.paint_drawing(painter, area, artwork.scene(key), art.theme_inks("warn"), without="follower" if alone else "")
    painter.restore()
    painting.shape(painter, area, 6, None, "edge")


def paint_d8(painter: QPainter, area: QRect, face: int, fill: str = "field", *, lively: bool = False) -> None:
    """`area` is square. A face of 0 is a die that has not been rolled."""
    corners = [QPointF(area.x() + area.width() * x, area.y() + area.height() * y) for x, y in _D8]
    painter.setPen(QPen(theme.colour("accent" if lively else "pip"), 2.5 if lively else 1.2))
    painter.setBrush(theme.colour(fill))
    painter.drawPolygon(QPolygonF(corners))
    painter.setPen(QPen(theme.colour({"rail": "rail_hover", "accent": "accent_hover"}.get(fill, "edge")), 1))
    painter.drawPolygon(QPolygonF(corners[::2]))
    font, ink = theme.font(bold=True), {"rail": "rail_text", "accent": "on_accent"}.get(fill, "text")
    font.setPixelSize(max(1, round(area.height() * (0.42 if area.height() > theme.em(3) else 0.5))))
    painting.text(painter, area.translated(0, area.height() // 22), str(face or ""), font, ink, painting.CENTRE)


def paint_day_die(painter: QPainter, area: QRect, face: int, *, chosen: bool = False, lively: bool = False) -> QRect:
    """With its meaning below it. Returns the line under that."""
    side = min(area.width() - 4, theme.em(3.7))
    fill = "rail" if face >= HEAT else "accent" if chosen else "warn" if face in (1, 2) else "field"
    paint_d8(painter, QRect(area.center().x() - side // 2, area.y() + 2, side, side), face, fill, lively=lively)
    line = QRect(area.x() - 3, area.y() + side + 3, area.width() + 6, theme.em(1.25))
    meaning = words.FACES[face - 1] if face else ""
    painting.text(painter, line, meaning, theme.font("lesser", bold=True), align=painting.CENTRE)
    return line.translated(0, theme.em(1.1))


def _sum_of(throw: Throw, *, fight: bool) -> str:
    more = f"{len(throw.faces) - _MOST_SHOWN} more " if len(throw.faces) > _MOST_SHOWN else ""
    if not fight:
        return more
    return f"{more}{f'+ {throw.plus} ' if throw.plus and throw.faces else ''}= {throw.plus + sum(throw.faces)}"


def _throw_width(throw: Throw, *, fight: bool) -> int:
    metrics, dice = QFontMetrics(theme.font(bold=True)), min(_MOST_SHOWN, len(throw.faces)) * theme.em(2.1)
    name = min(theme.em(9), QFontMetrics(theme.font("small")).horizontalAdvance(throw.name))
    return max(name, dice + metrics.horizontalAdvance(_sum_of(throw, fight=fight))) + theme.em(1)


def throws_width(throws: Sequence[Throw]) -> int:
    return sum(_throw_width(throw, fight=len(throws) > 1) for throw in throws)


def paint_throws(painter: QPainter, area: QRect, throws: Sequence[Throw]) -> None:
    """The two sides of a fight with their totals, or a Fate Roll with the die that counted."""
    em, left, fight = theme.em, area.x(), len(throws) > 1
    for throw in throws:
        width, top = _throw_width(throw, fight=fight), area.center().y() - em(1.5)
        painting.text(painter, QRect(left, top, width - em(0.8), em(1)), throw.name, theme.font("small"), "quiet")
        die, kept = QRect(left, top + em(1.1), em(2), em(2)), throw.kept
        for face in throw.faces[:_MOST_SHOWN]:
            paint_d8(painter, die, face, "rail" if throw.hostile else "accent" if fight or face == kept else "field")
            die, kept = die.translated(em(2.1), 0), 0 if face == kept else kept
        die.setWidth(width)
        painting.text(painter, die, _sum_of(throw, fight=fight), theme.font(bold=True))
        left += width


def paint_suspects(painter: QPainter, area: QRect, suspects: Sequence[Suspicion]) -> None:
    """A line each, with a dot for each clue that points at them."""
    em, height = theme.em, area.height() // max(1, len(suspects))
    for place, one in enumerate(suspects):
        line = QRect(area.x(), area.y() + place * height, area.width() - em(2.7), height)
        font = theme.font("lesser", bold=bool(one.clues) or one.guilty)
        taken = painting.text(painter, line, one.name, font, "accent" if one.guilty else "text")
        role = "the saboteur" if one.guilty else one.role
        painting.text(painter, line.adjusted(taken + em(0.4), 0, 0, 0), role, theme.font("small"), "quiet")
        for number in range(3):
            dot = QRect(line.right() + em(0.2 + 0.85 * number), line.center().y() - em(0.25), em(0.65), em(0.65))
            found = number < len(one.clues)
            painting.shape(painter, dot, em(0.33), "accent" if found else None, None if found else "edge")


def _paragraph(painter: QPainter, area: QRect, text: str, font: QFont, ink: str = "text") -> int:
    """Smaller if it must be. Returns the height taken."""
    flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
    while (
        height := QFontMetrics(font).boundingRect(area, flags, text).height()
    ) > area.height() and font.pointSizeF() > 6:
        font.setPointSizeF(font.pointSizeF() * 0.9)
    painter.setFont(font)
    painter.setPen(theme.colour(ink))
    painter.drawText(area, flags, text)
    return height if text else 0


def paint_journey(painter: QPainter, page: QRect, view: JourneyView) -> None:
    """All of it, as large as `page` allows."""
    em = theme.em
    scale = min(page.width() / em(_WIDE), page.height() / em(_HIGH))
    width, height = round(page.width() / scale), round(page.height() / scale)
    painter.save()
    painter.translate(page.topLeft())
    painter.scale(scale, scale)
    paint_landscape(painter, QRect(0, 0, width, em(8)), view.way, view.hero)
    paint_stores(painter, QRect(0, em(8.5), width, em(3.7)), view.stores)
    side = QRect(0, em(13), em(18), round(em(18) / artwork.SCENE_SHAPE))
    paint_picture(painter, side, view.scene.art, alone=view.alone)
    caption = QRect(0, side.bottom() + em(0.8), side.width(), em(1.6))
    painting.text(painter, caption, "Who wrecked the flier?", theme.display_font("", "greater"), "accent")
    paint_suspects(painter, QRect(0, caption.bottom(), side.width(), em(8)), view.suspects)
    rest = QRect(em(19.5), em(13), width - em(19.5), height - em(13))
    if view.lately or view.thrown:
        news = QRect(rest.x(), rest.y(), rest.width(), em(4.2))
        painting.shape(painter, news, 6, "well")
        paint_throws(painter, news.adjusted(em(0.7), 0, 0, 0), view.thrown)
        _paragraph(
            painter, news.adjusted(em(0.7) + throws_width(view.thrown), em(0.3), -em(0.7), 0), view.lately, theme.font()
        )
        rest.setTop(news.bottom() + em(0.5))
    title = view.scene.title if view.points is None else f"{view.scene.title} · {view.points:,} points"
    painting.text(painter, QRect(rest.x(), rest.y(), rest.width(), em(2.8)), title, theme.display_font(title, "title"))
    rest.setTop(rest.y() + em(2.9))
    story = rest.adjusted(0, 0, 0, -rest.height() * 2 // 3 if view.choices else 0)
    size = "greater" if view.choices else "heading"
    rest.setTop(rest.y() + _paragraph(painter, story, view.scene.text, theme.font(size)) + em(0.4))
    for place, face in enumerate(view.dice):
        pitch = min(em(5.6), rest.width() // len(view.dice))
        paint_day_die(painter, QRect(rest.x() + place * pitch, rest.y(), pitch, em(5)), face)
    rest.setTop(rest.y() + (em(5.8) if view.dice else 0))
    _paint_choices(painter, rest, view.choices)
    painter.restore()


def _paint_choices(painter: QPainter, area: QRect, choices: Sequence[Button]) -> None:
    em, across = theme.em, 1 + (len(choices) > 3)
    width, height = area.width() // across, min(em(4.6), area.height() // max(1, -(-len(choices) // across)))
    for place, (letter, choice) in enumerate(zip(ascii_uppercase, choices, strict=False)):
        row, column = divmod(place, across)
        cell = QRect(area.x() + column * width, area.y() + row * height, width - 4, height - 4)
        painting.shape(painter, cell, 6, "card", "line")
        key, inner = QRect(cell.x(), cell.y(), em(2.2), cell.height()), cell.adjusted(em(2.2), em(0.15), -em(0.5), 0)
        line, bold = QRect(inner.x(), inner.y(), inner.width(), em(1.4)), theme.font(bold=True)
        painting.text(painter, key, letter, bold, "accent" if choice.open else "faint", painting.CENTRE)
        painting.text(painter, line, choice.name, bold, "text" if choice.open else "faint")
        _paragraph(painter, inner.adjusted(0, em(1.35), 0, 0), choice.about, theme.font("lesser"), "quiet")


def words_of(view: JourneyView) -> str:
    """For a screen reader."""
    stores = ", ".join(f"{one.name} {one.held}" for one in view.stores)
    return "\n".join(filter(None, (view.way.progress, stores, view.lately, view.scene.title, view.scene.text)))
