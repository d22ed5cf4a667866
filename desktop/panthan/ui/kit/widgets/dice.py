"""Dice, drawn."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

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


def paint_dice(
    painter: QPainter, area: QRect, faces: Sequence[Face], pitch: int, per_line: int, ink: str | QColor = "accent"
) -> None:
    size = round(pitch * 0.88)
    font = theme.font(bold=True)
    font.setPixelSize(max(1, round(size * (0.46 if size > 30 else 0.56))))
    for place, (text, succeeded) in enumerate(faces):
        line, column = divmod(place, per_line)
        die = QRect(area.x() + column * pitch, area.y() + line * pitch, size, size)
        painting.shape(
            painter, die, size / 5, ink if succeeded else None, None if succeeded else "pip" if text else "line"
        )
        painting.text(painter, die, text, font, "on_accent" if succeeded else "quiet", painting.CENTRE)
