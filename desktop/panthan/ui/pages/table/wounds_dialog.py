"""Ending a contest in which characters lost dice: how many stay lost."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSpinBox

from panthan.campaign.roll_context import RollContext
from panthan.rules import reminders
from panthan.rules.dice import dice_words
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.wounds import Ui_Wounds
from panthan.ui.parts.dialog import VerbDialog


def hurt(context: RollContext) -> list[int]:
    return [place for place, side in enumerate(context.ahead.sides) if side.lost and context.character(place)]


class WoundsDialog(VerbDialog):
    def __init__(self, workspace: Workspace, context: RollContext, end: Callable[[Sequence[int]], object]) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Wounds()
        ui.setupUi(self)
        self.wire("End the contest", "End it", ui.heading, ui.buttons, ui.refusal)
        ui.about.setText(f"Lost dice come back, unless you keep some as wounds. {reminders.wounds(context.rules)}")
        self._end, self._sides = end, len(context.state.sides)
        self._kept: dict[int, QSpinBox] = {}
        for row, place in enumerate(hurt(context)):
            lost = context.ahead.sides[place].lost
            box = self._kept[place] = QSpinBox(maximum=lost, prefix="Wounds: ")
            box.setAccessibleName(f"Wounds for {context.names[place]}")
            ui.sides.addWidget(plain.label(f"{context.names[place]} lost {dice_words(lost)}", wrap=True), row, 0)
            ui.sides.addWidget(box, row, 1)
        chain_focus(ui.about, self._kept.values())
        next(iter(self._kept.values())).selectAll()

    def act(self) -> None:
        self._end([self._kept[place].value() if place in self._kept else 0 for place in range(self._sides)])
