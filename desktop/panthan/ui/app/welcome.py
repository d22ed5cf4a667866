"""What a newcomer sees first."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from panthan.errors import Refusal, Unreadable
from panthan.ui.app.forms.welcome import Ui_Welcome
from panthan.ui.kit import plain, settings

if TYPE_CHECKING:
    from panthan.ui.app.window import Window


class Welcome(QWidget):
    def __init__(self, window: "Window", trouble: Refusal | None) -> None:
        super().__init__()
        ui = self.ui = Ui_Welcome()
        ui.setupUi(self)
        ui.trouble.setText(str(trouble or ""))
        ui.restore.setVisible(isinstance(trouble, Unreadable))
        ui.restore.clicked.connect(lambda: window.show_backups(getattr(trouble, "path", None)))
        ui.trouble.setVisible(bool(trouble))
        ui.build.clicked.connect(window.new_character)
        ui.start.clicked.connect(window.new_campaign)
        ui.sample.clicked.connect(window.try_sample)
        ui.open.clicked.connect(window.choose_and_open)
        recent = []
        for path in map(Path, settings.load().recent):
            recent.append(plain.button(path.stem))
            recent[-1].setToolTip(plain.tip(str(path)))
            recent[-1].clicked.connect(lambda _checked=False, path=path: window.open_paths([path]))
        ui.recent.fill(recent)
        ui.recent_caption.setVisible(bool(recent))
