"""The encoding of an import, shown only if a file is not in Unicode."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from panthan.exchange.typed_text import ENCODINGS, Decoder
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.picker import Picker


class EncodingChoice(QWidget):
    #: With the name of an encoding, or with none to have it guessed.
    chosen = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._picker, self._words = Picker(), plain.label("", "quiet", wrap=True)
        self._picker.setAccessibleName("Encoding")
        self._picker.setMinimumWidth(theme.em(19))
        self._picker.activated.connect(lambda: self.chosen.emit(self._picker.value))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(plain.label("Encoding"))
        row.addWidget(self._picker)
        row.addWidget(self._words, 1)
        self.setFocusProxy(self._picker)
        self.hide()

    def show_for(self, decoder: Decoder) -> None:
        used = set(decoder.encodings.values())
        choices = {"": "Guess for each file", **ENCODINGS} if len(decoder.readings) > 1 else ENCODINGS
        self._picker.offer(choices, next(iter(used)) if len(used) == 1 else "")
        self._words.setText(f"If the letters are wrong in {decoder.sample}, choose another.")
        self.setToolTip(plain.tip("\n".join(decoder.remarks[:20])))
        self.setVisible(bool(used))
