"""The rows of a dialog that ends a fight: each casualty's wounds, and whether they die."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QWidget

from panthan.ui.kit import plain


class Casualties:
    def __init__(self, grid: QGridLayout, changed: Callable[[], object]) -> None:
        """`changed` is called when a death is ticked or unticked."""
        self._grid, self._changed = grid, changed
        self._rows: dict[int, tuple[QSpinBox, QCheckBox]] = {}
        grid.setColumnStretch(0, 1)

    def add(self, key: int, name: str, happened: str, *, most: int, wounds: int = 0, dead: bool = False) -> None:
        box, dies = QSpinBox(maximum=most, value=wounds, prefix="Wounds: "), QCheckBox("Dies")
        box.setAccessibleName(f"Wounds for {name}")
        box.setEnabled(most > 0 and not dead)
        dies.setAccessibleName(f"{name} dies")
        dies.setChecked(dead)
        dies.toggled.connect(lambda dead: box.setEnabled(most > 0 and not dead))
        dies.toggled.connect(lambda _dead: self._changed())
        for column, widget in enumerate((plain.label(f"{name} {happened}", wrap=True), box, dies)):
            self._grid.addWidget(widget, len(self._rows), column)
        self._rows[key] = box, dies

    @property
    def controls(self) -> list[QWidget]:
        return [control for row in self._rows.values() for control in row]

    @property
    def wounds(self) -> dict[int, int]:
        return {key: box.value() for key, (box, _) in self._rows.items()}

    @property
    def dead(self) -> list[int]:
        return [key for key, (_, dies) in self._rows.items() if dies.isChecked()]
