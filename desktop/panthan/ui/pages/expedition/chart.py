"""How the simulator's journeys end, as a bar for each strategy."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from panthan.rules.expedition.simulation import Tally
from panthan.rules.words import percent
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting

_ENDS = (("full victory", 1), ("arrived", 5), ("out of time", 4), ("killed", 0), ("stuck", 3))


class EndsChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._tallies: Mapping[str, Tally] = {}

    def show_tallies(self, tallies: Mapping[str, Tally]) -> None:
        self._tallies = tallies
        self.setAccessibleName("; ".join(f"{name}: {tally.summary}" for name, tally in tallies.items()))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(30), theme.em(12.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em
        with painting.painting(self) as painter:
            if not self._tallies:
                painting.hint(painter, self.rect(), "Each strategy plays the campaign’s numbers and events.")
            for place, (name, tally) in enumerate(self._tallies.items()):
                line = QRect(0, place * em(4.1), self.width(), em(1.6))
                taken = painting.text(painter, line, name.capitalize(), theme.font(bold=True))
                painting.text(painter, line.adjusted(taken + em(), 0, 0, 0), tally.summary, theme.font(), "quiet")
                left = 0.0
                for end, colour in _ENDS:
                    share = tally.ends[end] / tally.games
                    part = QRect(
                        round(left * self.width()), line.bottom() + 2, round(share * self.width()) - 2, em(1.8)
                    )
                    left += share
                    if part.width() > 0:
                        painting.shape(painter, part, 3, theme.cast_colour(colour))
                    if part.width() > em(8):
                        painting.text(
                            painter, part, f"{end} {percent(share)}", theme.font("lesser"), "on_accent", painting.CENTRE
                        )
