"""Many journeys at once: how they end, when they arrive, and how each choice pays."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox
from shiboken6 import isValid

from panthan.campaign import expeditions
from panthan.rules.expedition.simulation import Tally, simulate
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.grid import Cell, Column
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.expedition.forms.simulator import Ui_Simulator
from panthan.ui.parts.dialog import VerbDialog


class SimulatorDialog(VerbDialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Simulator()
        ui.setupUi(self)
        self.wire("The simulator", "Play", ui.heading, ui.buttons, ui.refusal)
        ui.buttons.button(QDialogButtonBox.StandardButton.Cancel).setText("Close")
        self.resize(QSize(theme.em(72), theme.em(50)).boundedTo(workspace.window.size() - QSize(40, 40)))

    def accept(self) -> None:
        work = partial(
            simulate, expeditions.game_of(self.campaign), self.ui.games.value(), self.workspace.dice.randrange(10**6)
        )

        def show(tallies: Mapping[str, Tally]) -> None:
            # It may have been closed in the meantime.
            if isValid(self):
                self._show(tallies)

        self.workspace.worker.with_progress("Crossing the desert…", work, show, self.workspace.refuse, over=self)

    def _show(self, tallies: Mapping[str, Tally]) -> None:
        self.ui.chart.show_tallies(tallies)
        keys = sorted({key for tally in tallies.values() for key in tally.offered})
        columns = [
            Column("Where"),
            Column("Choice", stretches=True),
            *(Column(name.capitalize(), centred=True) for name in tallies),
        ]
        rows = [
            [*(Cell(text, text) for text in key), *(Cell(tally.pay_of(key)) for tally in tallies.values())]
            for key in keys
        ]
        self.ui.choices.show_cells(columns, rows)
