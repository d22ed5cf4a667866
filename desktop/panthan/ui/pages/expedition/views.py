"""The parts of a journey that are only looked at."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from panthan import artwork
from panthan.campaign.expedition_view import Store, Suspicion, Way
from panthan.model.views import CharacterView
from panthan.rules.expedition.state import Throw
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.parts import journey_drawing

_LEGEND = "Each dot brings an event. The flag is where a steady pace would have you by tonight."


class _Drawing(QWidget):
    """It is as high as its hint."""

    ACROSS = QSizePolicy.Policy.Expanding

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(self.ACROSS, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Landscape(_Drawing):
    _way: Way | None = None
    _hero: CharacterView | None = None

    def show_way(self, way: Way, hero: CharacterView | None = None) -> None:
        self._way, self._hero = way, hero
        self.setAccessibleName(way.progress or f"From {way.start} to {way.goal}")
        self.setToolTip(plain.tip(_LEGEND) if way.progress else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(30), theme.em(8.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._way:
            with painting.painting(self) as painter:
                journey_drawing.paint_landscape(painter, self.rect(), self._way, self._hero)


class Stores(_Drawing):
    _stores: Sequence[Store] = ()
    _before: Sequence[Store] = ()

    def show_stores(self, stores: Sequence[Store], before: Sequence[Store]) -> None:
        self._stores, self._before = stores, before
        self.setAccessibleName(", ".join(f"{one.name} {one.held}" for one in stores))
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._stores:
            place = min(len(self._stores) - 1, event.x() * len(self._stores) // self.width())
            QToolTip.showText(event.globalPos(), plain.tip(self._stores[place].use), self)
            return True
        return super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(36), theme.em(3.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            journey_drawing.paint_stores(painter, self.rect(), self._stores, self._before)


class Picture(_Drawing):
    ACROSS = QSizePolicy.Policy.Fixed
    art = "wreck"
    _alone, _large = False, True

    def show_art(self, art: str, *, alone: bool, large: bool) -> None:
        self.art, self._alone, self._large = art, alone, large
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = theme.em(6 if self.window().width() < theme.em(80) else 12 if self._large else 10)
        return QSize(round(height * artwork.SCENE_SHAPE), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            journey_drawing.paint_picture(painter, self.rect(), self.art, alone=self._alone)


class Throws(_Drawing):
    ACROSS = QSizePolicy.Policy.Preferred
    _throws: Sequence[Throw] = ()

    def show_throws(self, throws: Sequence[Throw]) -> None:
        self._throws = throws
        self.setAccessibleName("; ".join(f"{one.name}: {' '.join(map(str, one.faces))}" for one in throws))
        self.setVisible(bool(throws))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(journey_drawing.throws_width(self._throws), theme.em(3.3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.em(28), theme.em(4)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            journey_drawing.paint_throws(painter, self.rect(), self._throws)


class Suspects(_Drawing):
    _suspects: Sequence[Suspicion] = ()

    def show_suspects(self, suspects: Sequence[Suspicion]) -> None:
        self._suspects = suspects
        self.setAccessibleName("; ".join(f"{one.name}: {count(len(one.clues), 'clue')}" for one in suspects))
        clues = [clue for one in suspects for clue in one.clues]
        self.setToolTip(plain.tip("\n".join(clues) or "Info brings clues, and each is a dot. Some mislead."))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(15), theme.em(6.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            journey_drawing.paint_suspects(painter, self.rect(), self._suspects)
