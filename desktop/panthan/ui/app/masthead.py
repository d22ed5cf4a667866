"""The picture at the head of the welcome page."""

from PySide6.QtCore import QLineF, QRect
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from panthan import artwork
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import art, painting

#: The room under the horizon, for its ripples.
_SHORE = 10


class Masthead(QWidget):
    """The words in its layout stand at the left of the horizon, and the city takes what room they leave."""

    def paintEvent(self, event: QPaintEvent) -> None:
        horizon, width = self.height() - _SHORE, self.width()
        room = width - self.childrenRect().right()
        height = min(horizon, int(room / artwork.SKYLINE_SHAPE))
        city = QRect(0, horizon - height, round(height * artwork.SKYLINE_SHAPE), height)
        city.moveRight(width - 1)
        with painting.painting(self) as painter:
            art.paint_drawing(painter, city, artwork.MASTHEAD, art.theme_inks("page"))
            painter.fillRect(0, horizon - 1, width, 2, theme.colour("text"))
            for depth, dashes in ((4.5, (70, 12, 34, 9, 52, 18)), (8.5, (22, 46, 40, 70, 12, 38))):
                ripples = QPen(theme.colour("accent"), 1)
                ripples.setDashPattern(dashes)
                painter.setPen(ripples)
                painter.drawLine(QLineF(0, horizon + depth, width, horizon + depth))
