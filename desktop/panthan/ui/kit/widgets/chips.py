"""A choice of one, as a row of chips."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import FlowBox


def chip(text: str, *, checked: bool = False) -> QPushButton:
    result = plain.button(text, "chip")
    result.setCheckable(True)
    result.setChecked(checked)
    return result


class ChipGroup(FlowBox):
    #: By the user. `value` says which.
    picked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chips: dict[Any, QPushButton] = {}
        self.value: Any = None

    def offer(self, choices: Mapping[Any, str]) -> None:
        """Chips by their value. Those that are there already are kept, and so is the focus."""
        if list(choices) != list(self.chips):
            self.chips = {value: chip("") for value in choices}
            for value, button in self.chips.items():
                button.clicked.connect(lambda _checked=False, value=value: self._pick(value))
            self.fill(self.chips.values())
        for value, text in choices.items():
            self.chips[value].setText(plain.on_button(text))
        self.choose(self.value)

    def choose(self, value: object) -> None:
        self.value = value
        for own, button in self.chips.items():
            button.setChecked(own == value)

    def _pick(self, value: object) -> None:
        self.choose(value)
        self.picked.emit()
