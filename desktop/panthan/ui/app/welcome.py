"""What a newcomer sees first."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from panthan.errors import Refusal, Unreadable
from panthan.ui.app.forms.welcome import Ui_Welcome
from panthan.ui.kit import plain, settings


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
