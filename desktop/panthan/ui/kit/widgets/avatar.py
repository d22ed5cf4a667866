"""A character's round picture, or their emblem, or their initials."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting


class Avatar(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._who: tuple[str, int, QPixmap | None, str | None] = ("", 0, None, None)

    def show_face(self, name: str, colour: int, picture: QPixmap | None = None, occupation: str | None = None) -> None:
        if picture is not None or (name, colour, None, occupation) != self._who:
            self._who = name, colour, picture, occupation
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(3.85), theme.em(3.85))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            painting.avatar(painter, self.rect(), *self._who)
