"""One character in the party strip. It says less as it gets less room."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QSizePolicy

from panthan.model.character import Character
from panthan.rules.standing import Standing
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting

_GAP = 4


class _Shown(NamedTuple):
    name: str = ""
    short_name: str = ""
    colour: int = 0
    portrait: str | None = None
    occupation: str | None = None
    here: bool = True
    pools: tuple[str, ...] = ()
    points: int = 0
    wounds: int = 0


def best_pools(standing: Standing) -> list[str]:
    """The keys of the trained skills, the most dice first. A wound does not change the order."""
    return sorted((skill.key for skill in standing.trained), key=standing.unwounded_pool, reverse=True)


def pool_words(standing: Standing, key: str) -> str:
    return f"{standing.rules.rating_names[key]} {standing.pool(key)}d"


class Seat(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self._shown, self._picture = _Shown(), QPixmap()
        # A click leaves Space to the dice.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMaximumWidth(theme.em(23))

    def show_character(
        self, who: Character, standing: Standing, short_name: str, picture: QPixmap | None, *, here: bool
    ) -> None:
        best, points, wounds = best_pools(standing)[:2], standing.storyteller_points, standing.wounds
        pools = tuple(pool_words(standing, key) for key in best)
        facts = ["" if here else "absent", count(points, "Storyteller point") if points else ""]
        facts += [count(wounds, "wound") if wounds else ""]
        self.setAccessibleName(", ".join(filter(None, (who.called, *pools, *facts))))
        sums = (f"{standing.rules.rating_names[key]}, {standing.explain_pool(key)}" for key in best)
        self.setToolTip(plain.tip("\n".join((" · ".join(filter(None, (who.called, who.player, *facts))), *sums))))
        occupation = who.live_build.occupation
        shown = _Shown(who.called, short_name, who.colour, who.portrait, occupation, here, pools, points, wounds)
        if shown != self._shown:
            self._shown, self._picture = shown, picture or QPixmap()
            self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(3), theme.em(3.6))

    @property
    def _roomy(self) -> bool:
        return self.width() >= theme.em(9.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, em = self._shown, theme.em
        focused = self.hasFocus() and bool(self.property("keyboard"))
        with painting.painting(self) as painter:
            edge = "accent" if focused or self.underMouse() else "line"
            painting.shape(painter, self.rect(), 10, "card" if shown.here else "page", edge, 2 if focused else 1)
            room = self.rect().adjusted(em(0.6), em(0.35), -em(0.5), -em(0.35))
            painter.setOpacity(1 if shown.here else 0.4)
            if self._roomy:
                face = QRect(room.x(), room.center().y() + 1 - em(1.2), em(2.4), em(2.4))
                painting.avatar(painter, face, shown.name, shown.colour, self._picture or None, shown.occupation)
                room.setLeft(face.right() + em(0.65))
            else:
                painting.shape(
                    painter, QRect(4, room.y() + 4, 3, room.height() - 8), 1, theme.cast_colour(shown.colour)
                )
                room.adjust(2, 0, 3, 0)
            painter.setOpacity(1)
            self._paint_words(painter, room)

    def _paint_words(self, painter: QPainter, room: QRect) -> None:
        """The badges stand beside both lines if they can, then beside the name, and last in place of the pools."""
        shown, bold, lesser = self._shown, theme.font(bold=True), theme.font("lesser")
        top = QRect(room.x(), room.y(), room.width(), room.height() // 2)
        foot = top.translated(0, top.height())
        lines = [" · ".join(shown.pools[:most]) for most in (2, 1)] if shown.here else ["Absent"]
        name_width, line_width = QFontMetrics(bold).horizontalAdvance, QFontMetrics(lesser).horizontalAdvance
        tall, small = theme.em(1.75), top.height() - 1
        if max(name_width(shown.name), line_width(lines[0])) + self._width_of_badges(tall, True) <= room.width():
            beside = QRect(room.x(), room.center().y() + 1 - tall // 2, room.width(), tall)
            self._paint_badges(painter, beside, in_words=True)
        elif self._roomy and name_width(shown.short_name) + self._width_of_badges(small, True) <= room.width():
            top.setWidth(top.width() - self._paint_badges(painter, top.adjusted(0, 0, 0, -1), in_words=True))
        elif self._roomy and name_width(shown.short_name) + self._width_of_badges(small, False) <= room.width():
            top.setWidth(top.width() - self._paint_badges(painter, top.adjusted(0, 0, 0, -1), in_words=False))
        elif shown.here:
            foot.setWidth(foot.width() - self._paint_badges(painter, foot.adjusted(0, 1, 0, 0), in_words=False))
        name = shown.name if name_width(shown.name) <= top.width() else shown.short_name
        painting.text(painter, top, name, bold, "text" if shown.here else "quiet")
        line = next((line for line in lines if line_width(line) <= foot.width()), lines[-1])
        if shown.here and line_width(line) > foot.width():
            # The dice matter more than the end of the skill's name.
            skill, _, dice = line.rpartition(" ")
            skill = QFontMetrics(lesser).elidedText(skill, Qt.TextElideMode.ElideRight, foot.width() - line_width(dice))
            line = skill + dice if foot.width() >= theme.em(4) else ""
        painting.text(painter, foot, line, lesser, "quiet")

    def _badges(self, in_words: bool) -> list[tuple[str, str]]:
        """Each one's text and tone."""
        points, wounds = self._shown.points, self._shown.wounds
        badges = [(f"★ {points}" if in_words else f"★{points}", "warn")] if points else []
        return badges + ([(count(wounds, "wound") if in_words else f"−{wounds}", "bad")] if wounds else [])

    def _width_of_badges(self, height: int, in_words: bool) -> int:
        return sum(painting.pill_width(words, height, "small") + _GAP for words, _ in self._badges(in_words))

    def _paint_badges(self, painter: QPainter, area: QRect, *, in_words: bool) -> int:
        """At the right of `area`. Returns the width taken."""
        width = self._width_of_badges(area.height(), in_words)
        if width - _GAP > area.width():
            words = " ".join(words for words, _ in self._badges(in_words))
            painting.text(painter, area, words, theme.font("small"), "text", painting.RIGHT)
            return area.width()
        place = QRect(area.right() + 1 - width + _GAP, area.y(), width, area.height())
        for words, tone in self._badges(in_words):
            place.translate(painting.pill(painter, place, words, tone, "small") + _GAP, 0)
        return width
