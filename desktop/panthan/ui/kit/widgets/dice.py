"""Dice, drawn."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from panthan.rules.dice import Roll
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting

#: What a die shows, and whether it succeeded.
Face = tuple[str, bool]


def faces_of(roll: Roll, succeeds_on: int) -> list[Face]:
    """The best first. Dice that were only counted show a tick or a dash."""
    if roll.faces:
        return [(str(face), face >= succeeds_on) for face in sorted(roll.faces, reverse=True)]
    return [("✓", True)] * roll.hits + [("–", False)] * (roll.dice - roll.hits)


def fitting(number: int, width: int, largest: int, lines: int) -> tuple[int, int]:
    """The pitch of the dice and how many go on a line: as large as fits on one line, or else on `lines`."""
    pitch = min(largest, max(width // max(1, number), largest * 2 // 3))
    pitch = max(8, min(pitch, width // max(1, -(-number // lines))))
    return pitch, max(1, width // pitch)


def paint_dice(painter: QPainter, area: QRect, faces: list[Face], pitch: int, per_line: int) -> None:
    size = round(pitch * 0.88)
    font = theme.font(bold=True)
    font.setPixelSize(max(1, round(size * 0.46)))
    for place, (text, succeeded) in enumerate(faces):
        line, column = divmod(place, per_line)
        die = QRect(area.x() + column * pitch, area.y() + line * pitch, size, size)
        painting.shape(
            painter, die, size / 5, "accent" if succeeded else None, None if succeeded else "pip" if text else "line"
        )
        painting.text(painter, die, text, font, "on_accent" if succeeded else "quiet", painting.CENTRE)


class DiceRow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.faces: list[Face] = []
        self._largest = theme.em(3.3)

    def show_faces(self, faces: list[Face], *, small: bool = False) -> None:
        largest = theme.em(2 if small else 3.3)
        if (faces, largest) != (self.faces, self._largest):
            if (len(faces), largest) != (len(self.faces), self._largest):
                self.updateGeometry()
            self.faces, self._largest = faces, largest
            self.setAccessibleName(f"Dice: {' '.join(text for text, _ in faces)}")
            self.update()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        pitch, per_line = fitting(len(self.faces), width, self._largest, 5)
        return max(self._largest, pitch * -(-len(self.faces) // per_line))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), self._largest)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            paint_dice(painter, self.rect(), self.faces, *fitting(len(self.faces), self.width(), self._largest, 5))
