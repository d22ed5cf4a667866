"""What a newcomer sees first."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from panthan.errors import Refusal, Unreadable
from panthan.ui.app.forms.welcome import Ui_Welcome
from panthan.ui.kit import plain, settings, theme

#: In ems.
_WIDEST = 78
_MARGIN = 24


class Welcome(QWidget):
    #: With the path of a recent campaign.
    chosen = Signal(object)

    def __init__(self, trouble: Refusal | None) -> None:
        super().__init__()
        ui = self.ui = Ui_Welcome()
        ui.setupUi(self)
        ui.trouble.setText(str(trouble or ""))
        ui.restore.setVisible(isinstance(trouble, Unreadable))
        ui.trouble.setVisible(bool(trouble))
        recent = []
        for path in map(Path, settings.load().recent):
            recent.append(plain.button(path.stem))
            recent[-1].setToolTip(plain.tip(str(path)))
            recent[-1].clicked.connect(lambda _checked=False, path=path: self.chosen.emit(path))
        ui.recent.fill(recent)
        ui.recent_caption.setVisible(bool(recent))
        # The margins and the grid follow the width, and must not hold it.
        self.setMinimumWidth(theme.em(30))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The choices stand four in a row, or else lie two by two."""
        ui, margins = self.ui, self.ui.page.contentsMargins()
        side = max(_MARGIN, (self.width() - theme.em(_WIDEST)) // 2)
        ui.page.setContentsMargins(side, margins.top(), side, margins.bottom())
        choices = (ui.build, ui.start, ui.sample, ui.open)
        needed = sum(choice.standing_width for choice in choices) + 3 * ui.grid.spacing()
        across = 4 if needed <= self.width() - 2 * side else 2
        for place, choice in enumerate(choices):
            choice.set_lying(across == 2)
            ui.grid.removeWidget(choice)
            ui.grid.addWidget(choice, *divmod(place, across))
            ui.grid.setColumnStretch(place, place < across)
