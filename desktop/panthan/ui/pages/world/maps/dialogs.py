"""Adding a pin, and saying what a map is and how large."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from panthan.campaign import maps
from panthan.model.kinds.map import PINNED_KINDS
from panthan.model.map_view import MapView
from panthan.model.summary import Summary
from panthan.rules.travel import Spot, Unit
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import plainly
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.maps.forms.pin import Ui_Pin
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.fields_dialog import FieldsDialog
from panthan.ui.parts.list_form import Field
from panthan.ui.parts.nesting import place_names

_MOST_OFFERED = 6


class PinDialog(VerbDialog):
    """What is typed is a new place, unless something has that very name. Names that fit it are offered below."""

    def __init__(self, workspace: Workspace, view: MapView, spot: Spot, then: Callable[[str], object]) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Pin()
        ui.setupUi(self)
        self._view, self._spot, self._then = view, spot, then
        self._fitting: dict[str, Summary] = {}
        self.wire("Add a pin", "Add", ui.heading, ui.buttons, ui.refusal)
        ui.name.setMaxLength(LONGEST_NAME)
        ui.name.textEdited.connect(self._offer)
        ui.known.picked.connect(self._take)
        self._offer()
        ui.name.setFocus()

    def _offer(self) -> None:
        ui, typed = self.ui, self.ui.name.text().strip()
        found = self.workspace.reader.by_name(typed, 30, PINNED_KINDS, banded=False)
        found.sort(key=lambda one: (plainly(one.title) != plainly(typed), self._view.pin_of(one.id) is not None))
        self._fitting = {one.id: one for one in found[:_MOST_OFFERED]}
        ui.known.offer({key: one.called[:24] for key, one in self._fitting.items()})
        ui.known.choose(next((key for key, one in self._fitting.items() if plainly(one.title) == plainly(typed)), None))
        self._tell()

    def _take(self) -> None:
        self.ui.name.setText(self._fitting[self.ui.known.value].called)
        self.ui.name.setFocus()
        self._tell()

    def _tell(self) -> None:
        ui = self.ui
        if one := self._fitting.get(ui.known.value):
            ui.outcome.setText(f"{one.about}. Its pin moves here." if self._view.pin_of(one.id) else one.about)
        else:
            ui.outcome.setText("A new place" if ui.name.text().strip() else "Name a new place, or one that you have.")

    def act(self) -> None:
        ui, map_id, hidden = self.ui, self._view.entry.id, self.ui.hidden.isChecked()
        if key := ui.known.value:
            self.workspace.call(maps.pin, map_id, key, self._spot, hidden=hidden)
        else:
            key = self.workspace.call(maps.pin_new_place, map_id, ui.name.text(), self._spot, hidden=hidden).id
        self._then(key)


def ask_for_scale(workspace: Workspace, view: MapView, line: tuple[Spot, Spot] | None = None) -> None:
    """By the length of a `line`, or else by the map's width."""
    details, (start, end) = view.details, line or (Spot(0, 0.5), Spot(1, 0.5))
    share = math.hypot(end.x - start.x, (end.y - start.y) * details.depth)
    length = details.scale.across_at(start) * share if details.scale else 0

    def use(values: Mapping[str, Any]) -> None:
        workspace.call(maps.set_scale, view.entry.id, values["across"] / share, Unit(values["unit"]))

    fields = [
        (Field("across", "The line is" if line else "From left to right", "number"), round(length)),
        (Field("unit", "In", {unit.value: unit.value for unit in Unit}), details.unit.value),
    ]
    about = "This map is a globe, and a scale of your own makes it flat." if details.globe else ""
    about = about or ("" if line else "If you know some other distance, draw it with Measure first.")
    FieldsDialog(workspace, "Set the scale", fields, use, action="Save", about=about).open()


def ask_about_map(workspace: Workspace, view: MapView) -> None:
    def use(values: Mapping[str, Any]) -> None:
        workspace.call(maps.change_map, view.entry.id, values["title"], values["place"], secret=not values["open"])

    fields = [
        (Field("title", "Name"), view.entry.title),
        (
            Field("place", "The map of", {"": "No one place", **place_names(workspace.reader)}),
            view.place.id if view.place else "",
        ),
        (Field("open", "Players know it", "switch"), not view.entry.secret),
    ]
    FieldsDialog(workspace, "Change the map", fields, use, action="Save").open()
