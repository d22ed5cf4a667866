"""The button of one approach, with its odds."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton

from panthan.rules.conflict.moves import Aim
from panthan.rules.words import percent
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting


def odds_words(aim: Aim, what: str) -> str:
    dice = "lower of 2d20" if aim.lower_of_two else f"{aim.dice}d20{' ↓' if aim.disadvantage else ''}"
    return f"{dice} · {percent(aim.chance)} · {float(aim.mean):.0f} {what}"


class AttackButton(QPushButton):
    def __init__(self) -> None:
        super().__init__(autoDefault=False)
        self.setProperty("role", "move")
        self._shown, self.share = ("", ""), 0.0

    def show_aim(self, name: str, aim: Aim, share: float) -> None:
        """`share` is of the best approach's mean Stress."""
        self._shown, self.share = (name, odds_words(aim, "Stress")), share
        self.setText(plain.on_button(f"{name[:14]}  {self._shown[1]}"))
        self.setAccessibleName(f"{name} attack")
        self.setAccessibleDescription(self.text())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(18), theme.em(2.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        option, (name, odds), share, able = QStyleOptionButton(), self._shown, self.share, self.isEnabled()
        self.initStyleOption(option)
        line = self.rect().adjusted(theme.em(0.7), 0, -theme.em(0.7), -theme.em(0.3))
        with painting.painting(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            taken = painting.text(
                painter, line, odds, theme.font("lesser"), "quiet" if able else "faint", painting.RIGHT
            )
            painting.text(
                painter, line.adjusted(0, 0, -taken - 4, 0), name, theme.font(bold=True), "text" if able else "faint"
            )
            if able:
                bar = QRect(line.x(), self.height() - theme.em(0.55), max(3, round(line.width() * share)), 3)
                painting.shape(painter, bar, 1.5, "accent" if share == 1 else "accent_off")
