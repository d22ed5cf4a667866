"""The route, the party's stores and the day's dice, drawn."""

from collections.abc import Sequence
from math import sin

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from panthan.rules.expedition import words
from panthan.rules.expedition.settings import HEAT, STOCKS, ExpeditionRules
from panthan.rules.expedition.state import Journey
from panthan.rules.words import count, signed
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting


class Route(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: tuple[Journey, ExpeditionRules, Sequence[str]] | None = None

    def show_journey(self, journey: Journey, rules: ExpeditionRules, names: Sequence[str]) -> None:
        """`names` are the hero's, the start's and the goal's."""
        self._shown = journey, rules, names
        self.setAccessibleName(self._progress(journey, rules))
        self.update()

    def _progress(self, journey: Journey, rules: ExpeditionRules) -> str:
        meal = -(-journey.day // rules.meal_every) * rules.meal_every
        return (
            f"{journey.haads} of {words.haads(journey.length)} · {count(rules.days - journey.day, 'day')} left "
            f"after today · a meal on day {meal}"
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(30), theme.em(5.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        (journey, rules, (hero, start, goal)), em = self._shown, theme.em

        def at(share: float) -> QPointF:
            return QPointF(
                em(1.3) + share * (self.width() - em(2.6)),
                em(2) + em(0.55) * sin(share * 17) + em(0.3) * sin(share * 7),
            )

        done, foot = journey.haads / journey.length, QRect(0, self.height() - em(1.7), self.width(), em(1.7))
        with painting.painting(self) as painter:
            for ink, style, reach in (("pip", Qt.PenStyle.DotLine, 1.0), ("honor", Qt.PenStyle.SolidLine, done)):
                painter.setPen(QPen(theme.colour(ink), 2 + 2 * (ink == "honor"), style, Qt.PenCapStyle.RoundCap))
                painter.drawPolyline(QPolygonF([at(reach * step / 120) for step in range(121)]))
            for haad in (0, *range(rules.event_every, journey.length, rules.event_every)[:60], journey.length):
                size = em(0.5 if haad in (0, journey.length) else 0.28)
                mark = QRectF(
                    at(haad / journey.length) - QPointF(size, size), at(haad / journey.length) + QPointF(size, size)
                )
                painting.shape(painter, mark, size, "honor" if haad <= journey.haads else "card", "pip")
            # Where a steady pace would have brought the party by tonight.
            pace = at(min(1, journey.day / rules.days))
            painter.setPen(QPen(theme.colour("quiet"), 1.5))
            painter.drawLine(pace - QPointF(0, em(1)), pace + QPointF(0, em(1)))
            face = QRect(0, 0, em(2.2), em(2.2))
            face.moveCenter(at(done).toPoint())
            painting.avatar(painter, face, hero, 0, None)
            quarter = foot.width() // 4
            painting.text(painter, foot.adjusted(0, 0, -3 * quarter, 0), start, theme.display_font(start, "greater"))
            painting.text(
                painter,
                foot.adjusted(3 * quarter, 0, 0, 0),
                goal,
                theme.display_font(goal, "greater"),
                align=painting.RIGHT,
            )
            painting.text(
                painter,
                foot.adjusted(quarter, 0, -quarter, 0),
                self._progress(journey, rules),
                theme.font(bold=True),
                align=painting.CENTRE,
            )


class Stores(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._tiles: list[tuple[str, int, int, int]] = []

    def show_stores(self, journey: Journey, before: Journey | None, rules: ExpeditionRules) -> None:
        most = rules.caps | {"info": rules.info_needed, "shells": 0, "jezails": 0}
        self._tiles = [
            (words.NAMES[x], journey.has[x], most[x], journey.has[x] - (before or journey).has[x]) for x in STOCKS
        ]
        self.setAccessibleName(", ".join(f"{name} {held}" for name, held, _, _ in self._tiles))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(36), theme.em(4.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, pitch = theme.em, (self.width() + 6) / max(1, len(self._tiles))
        with painting.painting(self) as painter:
            for place, (name, held, most, change) in enumerate(self._tiles):
                tile = QRect(round(place * pitch), 0, round(pitch) - 6, self.height())
                painting.shape(painter, tile, 8, "card", "line")
                line = QRect(tile.x() + em(0.7), em(0.4), tile.width() - em(1.3), em(1.3))
                painting.text(painter, line, name, theme.font("lesser"), "quiet")
                line = line.translated(0, em(1.55))
                taken = painting.text(painter, line, str(held), theme.font("heading", bold=True))
                painting.text(
                    painter,
                    line.adjusted(taken + 3, 3, 0, 0),
                    f"/ {most}" if most else "",
                    theme.font("small"),
                    "quiet",
                )
                ink = "good_text" if (change > 0) != (name == words.NAMES["hostility"]) else "bad_text"
                painting.text(
                    painter, line, signed(change) if change else "", theme.font(bold=True), ink, painting.RIGHT
                )
                if most:
                    painting.bar(
                        painter, QRect(line.x(), tile.bottom() - em(0.85), line.width(), em(0.35)), min(1, held / most)
                    )


class Die(QPushButton):
    """Pressed in, it is to be rolled again."""

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.face = self._number = 0

    def show_face(self, number: int, face: int, *, live: bool) -> None:
        self.face, self._number = face, number
        self.setEnabled(live and 0 < face < HEAT)
        self.setAccessibleName(f"Die {number}")
        self.setAccessibleDescription(
            f"{face}: {words.FACES[face - 1]}{', locked' * (face >= HEAT)}" if face else "Not rolled yet"
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(3.6), theme.em(7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, locked, chosen = theme.em, self.face >= HEAT, self.isChecked()
        side, middle = min(self.width() - 4, em(4.1)), self.width() / 2
        # An octahedron as it lies on the table: a hexagon, with one face upward.
        corners = [
            QPointF(middle + side * x, 2 + side * y)
            for x, y in ((0, 0), (0.44, 0.25), (0.44, 0.75), (0, 1), (-0.44, 0.75), (-0.44, 0.25))
        ]
        fill = "rail" if locked else "accent" if chosen else "warn" if 0 < self.face < 3 else "field"
        with painting.painting(self) as painter:
            lively = self.isEnabled() and (self.underMouse() or (self.hasFocus() and self.property("keyboard")))
            painter.setPen(QPen(theme.colour("accent" if lively else "pip"), 2.5 if lively else 1.3))
            painter.setBrush(theme.colour(fill))
            painter.drawPolygon(QPolygonF(corners))
            painter.setPen(QPen(theme.colour("edge"), 1))
            painter.drawPolygon(QPolygonF(corners[::2]))
            ink = "rail_text" if locked else "on_accent" if chosen else "text"
            painting.text(
                painter,
                QRect(0, round(side * 0.08), self.width(), side),
                str(self.face or ""),
                theme.font("heading", bold=True),
                ink,
                painting.CENTRE,
            )
            line = QRect(-3, side + 4, self.width() + 6, em(1.3))
            painting.text(
                painter,
                line,
                words.FACES[self.face - 1] if self.face else "",
                theme.font("lesser", bold=True),
                align=painting.CENTRE,
            )
            state = (
                "locked" if locked else "again" if chosen else (f"key {self._number % 10}" if self.isEnabled() else "")
            )
            painting.text(
                painter,
                line.translated(0, em(1.2)),
                state,
                theme.font("small"),
                "accent" if locked or chosen else "quiet",
                painting.CENTRE,
            )
