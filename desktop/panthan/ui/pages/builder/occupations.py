"""The occupations as a row of emblems, under the names of their peoples."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from panthan.model.standard_rules import about
from panthan.rules.ruleset import Occupation, Ruleset
from panthan.ui.kit import theme
from panthan.ui.kit.keyboard import show_focus
from panthan.ui.kit.widgets import art, painting
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.scrolling import bring_into_view

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_BETWEEN_PEOPLES = 8


def _width_of(words: str) -> int:
    return min(QFontMetrics(theme.font("small")).horizontalAdvance(words), theme.em(12))


class _Tile(QPushButton):
    def __init__(self, picker: "OccupationPicker", title: str, job: Occupation, people: str) -> None:
        super().__init__(picker)
        self.title, self.job, self.people, self._picker = title, job, people, picker
        self.setCheckable(True)
        self.setMouseTracking(True)
        self.setAutoDefault(False)
        self.setAccessibleName(title)
        self.setAccessibleDescription(f"{people}. {about(job)}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: picker.pick(title))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._picker.pointed.emit(self.title)
        super().mouseMoveEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._picker.stop_at(self.title)
        self._picker.pointed.emit(self.title)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._picker.step(self.title, _STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen, side, line = self.isChecked(), theme.em(2.7), theme.em(1.3)
        with painting.painting(self) as painter:
            if chosen or self.underMouse():
                painting.shape(painter, self.rect(), 7, "hover", "accent" if chosen else None, 1.5)
            if self.hasFocus() and self.property("keyboard") and not chosen:
                painting.shape(painter, self.rect(), 7, None, "text")
            art.paint_emblem(painter, QRect((self.width() - side) // 2, 3, side, side), self.job.key)
            label = QRect(0, self.height() - line, self.width(), line)
            if chosen:
                painting.shape(painter, label, 6, "accent")
            ink = "on_accent" if chosen else "text"
            painting.text(painter, label, self.title, theme.font("small"), ink, painting.CENTRE)


class OccupationPicker(QWidget):
    """One stop for the Tab key. The arrow keys move within it, and Space or Enter chooses."""

    #: By the user. `value` says which.
    picked = Signal()
    #: The pointer or the focus has come to this title.
    pointed = Signal(str)
    #: An arrow key has.
    stepped = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tiles: dict[str, _Tile] = {}
        self.value = ""
        self._made_for: object = None
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def offer(self, rules: Ruleset, titles: Sequence[str] | None = None) -> None:
        """Those of `titles`, or all that are played."""
        offered = [
            (title, job, people.name)
            for people in rules.peoples
            for job in rules.live_occupations
            for title in job.titles
            if job.people == people.key and (titles is None or title in titles)
        ]
        if offered == self._made_for:
            return
        self._made_for = offered
        for tile in self.tiles.values():
            tile.hide()
            tile.deleteLater()
        self.tiles = {title: _Tile(self, title, job, people) for title, job, people in offered}
        chain_focus(self, self.tiles.values())
        for tile in self.tiles.values():
            tile.show()
        self.choose(self.value)
        self._arrange()

    def choose(self, title: str) -> None:
        self.value = title
        for tile in self.tiles.values():
            tile.setChecked(tile.title == title)
        if not any(tile.hasFocus() for tile in self.tiles.values()):
            self.stop_at(title if title in self.tiles else next(iter(self.tiles)))

    def pick(self, title: str) -> None:
        self.choose(title)
        self.picked.emit()

    def stop_at(self, title: str) -> None:
        for tile in self.tiles.values():
            tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if tile.title == title else Qt.FocusPolicy.ClickFocus)

    def step(self, title: str, by: int) -> None:
        titles = list(self.tiles)
        title = titles[(titles.index(title) + by) % len(titles)]
        show_focus(self)
        self.tiles[title].setFocus(Qt.FocusReason.TabFocusReason)
        bring_into_view(self.tiles[title])
        self.stepped.emit(title)

    def _places(self, width: int) -> dict[_Tile, QRect]:
        """In lines that wrap, each with room above it for the peoples' names."""
        caption, height = theme.em(1.4), theme.em(4.4)
        groups = [list(tiles) for _, tiles in groupby(self.tiles.values(), lambda tile: tile.people)]
        widths = {
            tile: max(_width_of(tile.title) + 8, theme.em(3.3), -(-(_width_of(tile.people) + 2) // len(group)))
            for group in groups
            for tile in group
        }
        spare = width - sum(widths.values()) - _BETWEEN_PEOPLES * (len(groups) - 1)
        extra = max(0, min(spare // max(1, len(widths)), theme.em(1.5)))
        places, x, y = {}, 0, caption
        for group in groups:
            for tile in group:
                if x and x + widths[tile] > width:
                    x, y = 0, y + height + caption + 2
                places[tile] = QRect(x, y, widths[tile] + extra, height)
                x += widths[tile] + extra
            x += _BETWEEN_PEOPLES
        return places

    def _arrange(self) -> None:
        for tile, place in self._places(self.width()).items():
            tile.setGeometry(place)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width).values()), default=0)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(13), theme.em(5.8))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = theme.em(1.4)
        with painting.painting(self) as painter:
            for (people, top), run in groupby(self.tiles.values(), lambda tile: (tile.people, tile.y())):
                tiles = list(run)
                area = QRect(tiles[0].x(), top - line, tiles[-1].geometry().right() - tiles[0].x(), line - 2)
                fits = _width_of(people) <= area.width()
                taken = painting.text(painter, area, people, theme.font("small"), "quiet") + 6 if fits else 0
                rule = QRect(area.x() + taken, area.center().y() + 1, area.width() - taken, 1)
                # A stub would pass for a full stop.
                if rule.width() > theme.em():
                    painter.fillRect(rule, theme.colour("edge"))
