"""A journey: by what means, and then all that comes of letting its days pass."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox

from panthan.campaign import routes, travelling
from panthan.model.map_view import MapView, PinView
from panthan.model.summary import Moment
from panthan.rules.travel import Means, Spot
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.days.passing_dialog import PassingDialog


def crossing_to(workspace: Workspace, view: MapView, pin: PinView | None) -> str:
    """The route that plays the party's way to a pin as an Expedition. It is empty if that cannot be done."""
    if not (pin and view.party) or pin.target.kind != "place" or routes.EXPEDITION in workspace.shut:
        return ""
    start = view.pin_at(view.party)
    return routes.expedition(start.target.id if start else "", pin.target.id, view.entry.id)


class TravelDialog(PassingDialog):
    def __init__(self, workspace: Workspace, view: MapView, goal: Spot) -> None:
        assert view.party
        self._map_id, self._goal = view.entry.id, goal
        scale, pin = view.details.scale, view.pin_at(goal)
        self._days = travelling.days_by_means(workspace.reader.rules(), scale, view.party, goal) if scale else {}
        about = (
            scale.words(scale.distance(view.party, goal))
            if scale
            else "The map has no scale, so say how long it takes."
        )
        title = f"Travel to {pin.target.called[:40]}" if pin else "Travel"
        super().__init__(workspace, title=title, about=about, verb=self._travel)
        ui, self.means, self.revealing = self.ui, ChipGroup(), QCheckBox("Reveal the way on the map")
        times = {means: f": {travelling.days_words(number)}" for means, number in self._days.items()}
        self.means.offer({means: means.words.capitalize() + times.get(means, "") for means in Means})
        self.means.choose(Means.THOAT)
        self.means.picked.connect(self._count_days)
        ui.usual.hide()
        ui.how_long.addStretch(1)
        ui.column.insertWidget(ui.column.indexOf(ui.about) + 1, self.means)
        ui.how_long.addWidget(self.revealing)
        self.revealing.setChecked(True)
        self.revealing.setVisible(bool(view.cover))
        self.showing = QCheckBox("Its pin is hidden. Show it to the players")
        ui.column.insertWidget(ui.column.indexOf(self.means) + 1, self.showing)
        self.showing.setVisible(bool(pin and pin.hidden))
        chain_focus(ui.number, (*self.means.chips.values(), self.showing, self.revealing))
        if crossing := crossing_to(workspace, view, pin):
            play = ui.buttons.addButton("Play it as an Expedition", QDialogButtonBox.ButtonRole.ResetRole)
            play.setAutoDefault(False)
            play.clicked.connect(self.reject)
            play.clicked.connect(lambda: workspace.go(crossing))
        ui.number.setMinimum(0)
        ui.number.setPrefix("Days: ")
        self._count_days()
        self.resize(self.width(), min(self.height() + theme.em(3), workspace.window.height() - 40))

    def _count_days(self) -> None:
        self.ui.number.setValue(self._days.get(self.means.value, self.ui.number.value()))
        self.ui.number.setFocus()
        self.ui.number.selectAll()

    def _foresee(self) -> None:
        super()._foresee()
        self.ok.setText("Travel")
        if not self.ui.number.value():
            self.ui.span.setText("They arrive the same day")

    def _travel(self, campaign: Campaign, number: int, **passing: Any) -> list[Moment]:
        passing |= {"revealing": self.revealing.isChecked(), "showing_pin": self.showing.isChecked()}
        return travelling.travel(campaign, self._map_id, self._goal, self.means.value, number, **passing)
