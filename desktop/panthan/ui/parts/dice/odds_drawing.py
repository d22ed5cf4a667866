"""Odds, drawn as a bar and as a chart."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QColor, QHelpEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from panthan.rules import roll_words
from panthan.rules.words import percent
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting

#: A name, its share of the whole, and its colour.
Part = tuple[str, float, QColor]
#: A name, its chances by total, and its colour.
Series = tuple[str, Mapping[int, Fraction], QColor]


class OddsBar(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFixedHeight(theme.em(2))
        self.parts: Sequence[Part] = ()

    def show_parts(self, parts: Sequence[Part], spell: Callable[[float], str] = percent) -> None:
        if parts == self.parts:
            return
        self.parts, self._spell = parts, spell
        words = " · ".join(f"{name} {spell(share)}" for name, share, _ in parts)
        self.setAccessibleName(words)
        self.setToolTip(plain.tip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline, left, font = QPainterPath(), 0.0, theme.font(bold=True)
        outline.addRoundedRect(self.rect(), 6, 6)
        with painting.painting(self) as painter:
            painter.setClipPath(outline)
            painter.setFont(font)
            for name, share, colour in self.parts:
                width = share * (self.width() + 2)
                part = QRect(round(left), 0, max(0, round(width) - 2), self.height())
                painter.fillRect(part, colour)
                fits = (
                    w
                    for w in (f"{name} {self._spell(share)}", self._spell(share))
                    if painter.fontMetrics().horizontalAdvance(w) < width - 8
                )
                painting.text(painter, part, next(fits, ""), font, "on_accent", painting.CENTRE)
                left += width


class OddsChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFixedHeight(theme.em(7))
        self._series: Sequence[Series] = ()
        self._totals = range(1)
        self._needed = 0

    def show_series(self, series: Sequence[Series], needed: int = 0) -> None:
        """Totals below `needed` are drawn as failures. A large pool's far tails, too low to see, are left off."""
        if (series, needed) == (self._series, self._needed):
            return
        seen = [total for _, chances, _ in series for total, chance in chances.items() if chance * 2000 > 1]
        self._series, self._needed, self._totals = series, needed, range(min(seen), max(seen) + 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._series:
            return
        line, slot = theme.em(1.5), self.width() / len(self._totals)
        tallest = max(chance for _, chances, _ in self._series for chance in chances.values())
        floor, width = self.height() - line, min(theme.em(2.2), slot * 0.8 / len(self._series))
        with painting.painting(self) as painter:
            for place, total in enumerate(self._totals):
                middle = slot * (place + 0.5)
                if slot > theme.em(1.6) or total % 2 == 0:
                    painting.text(
                        painter,
                        QRect(int(middle) - 40, floor, 80, line),
                        str(total),
                        theme.font(),
                        "quiet",
                        painting.CENTRE,
                    )
                for order, (_, chances, colour) in enumerate(self._series):
                    if total in chances:
                        height = max(1, round(floor * chances[total] / tallest))
                        left = round(middle + width * (order - len(self._series) / 2))
                        bar = QRect(left, floor - height, max(1, round(width) - 2), height)
                        painting.shape(painter, bar, 2, colour if total >= self._needed else "edge")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            total = self._totals[min(len(self._totals) - 1, event.pos().x() * len(self._totals) // self.width())]
            lines = [f"{name}: {percent(chances.get(total, 0))}" for name, chances, _ in self._series]
            QToolTip.showText(
                event.globalPos(), plain.tip("\n".join([f"Exactly {roll_words.successes(total)}", *lines])), self
            )
            return True
        return super().event(event)
