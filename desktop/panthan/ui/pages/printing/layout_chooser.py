"""A choice of one layout, grouped by whom they are for."""

from collections.abc import Mapping
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from panthan.sheets.job import Layout
from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.labels import Caption


class LayoutChooser(QWidget):
    #: By the user. `value` says which.
    picked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chips: dict[str, QPushButton] = {}
        self.value = ""
        self._groups: list[ChipGroup] = []
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(4)

    def offer(self, layouts: Mapping[str, Layout]) -> None:
        for reader, names in groupby(layouts, lambda name: layouts[name].reader):
            caption, group = Caption(self), ChipGroup(self)
            caption.setText(f"For {reader[0].lower()}{reader[1:]}")
            group.setAccessibleName(caption.text())
            group.offer({name: layouts[name].title for name in names})
            group.picked.connect(lambda group=group: self._pick(group.value))
            self._rows.addSpacing(3 if self._groups else 0)
            self._rows.addWidget(caption)
            self._rows.addWidget(group)
            self._groups.append(group)
            self.chips |= group.chips
        chain_focus(self, self.chips.values())

    def choose(self, name: str) -> None:
        self.value = name
        for group in self._groups:
            group.choose(name)

    def _pick(self, name: str) -> None:
        self.choose(name)
        self.picked.emit()
