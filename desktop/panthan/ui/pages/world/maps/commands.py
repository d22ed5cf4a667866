"""What the GM can do to a map and its pins, and the menus that offer it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from panthan import files
from panthan.campaign import atlas, maps, places, routes
from panthan.model import portrait, tiles
from panthan.model.exhibit import Exhibit
from panthan.model.map_view import MapView, PinView
from panthan.rules.travel import Spot
from panthan.store.campaign_file import Campaign
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.maps.canvas import PARTY, Canvas
from panthan.ui.pages.world.maps.dialogs import PinDialog, ask_about_map, ask_for_scale
from panthan.ui.pages.world.maps.tools import Placing, Tool
from panthan.ui.pages.world.maps.travel_dialog import TravelDialog
from panthan.ui.parts.nesting import ask_what_it_lies_in
from panthan.ui.parts.portrait import choose_picture


class Commands:
    def __init__(
        self, workspace: Workspace, canvas: Canvas, use: Callable[[Tool | None], None], turn_to: Callable[[str], None]
    ) -> None:
        """`use` takes up a tool, and `turn_to` shows a map by its id."""
        self._workspace, self._canvas, self._use, self._turn_to = workspace, canvas, use, turn_to

    @property
    def _view(self) -> MapView:
        assert self._canvas.view
        return self._canvas.view

    def _read(self, path: Path, then: Callable[[Campaign, tiles.Tiles], object]) -> None:
        workspace = self._workspace
        workspace.worker.with_progress(
            "Preparing the map…",
            lambda progress: tiles.cut(files.read_whole(path, portrait.MOST_MEGABYTES), progress),
            lambda cut: workspace.attempt(then, cut),
            workspace.refuse,
        )

    def add_picture(self, path: Path, place_id: str = "") -> None:
        self._read(path, lambda campaign, cut: self._turn_to(maps.from_picture(campaign, path.stem, cut, place_id).id))

    def choose_picture(self, place_id: str = "") -> None:
        for path in choose_picture(self._workspace.window):
            self.add_picture(path, place_id)

    def _replace_picture(self) -> None:
        map_id = self._view.entry.id
        for path in choose_picture(self._workspace.window):
            self._read(path, lambda campaign, cut: maps.replace_picture(campaign, map_id, cut))

    def add_barsoom(self) -> None:
        self._workspace.attempt(lambda campaign: self._turn_to(atlas.add_barsoom(campaign).id))

    def _delete(self) -> None:
        entry = self._view.entry
        if self._workspace.attempt(maps.delete_map, entry.id):
            self._workspace.say_done(f"Deleted {entry.title}. Its places stay in the Journal.")

    def show_players(self) -> None:
        workspace, entry = self._workspace, self._view.entry

        def show() -> None:
            if not entry.secret or workspace.attempt(maps.set_secret, entry.id, False):
                workspace.exhibit(Exhibit(map=entry.id))
                self._canvas.moved.emit()

        if entry.secret:
            workspace.say(f"{entry.title} is a secret map.", ("Make it known, and show it", show))
        else:
            show()

    def _placing(self, hint: str, then: Callable[[Spot], object], *, snaps: bool = False) -> Placing:
        def once(spot: Spot) -> None:
            self._use(None)
            then(spot)

        return Placing(hint, once, snaps=snaps)

    def pinning(self) -> Placing:
        return self._placing("Click where the pin goes.", self._ask_for_pin)

    def _ask_for_pin(self, spot: Spot) -> None:
        PinDialog(self._workspace, self._view, spot, self._canvas.chosen.emit).open()

    def put(self, key: str, spot: Spot) -> None:
        """A pin, or the party's marker. No time passes."""
        if key == PARTY:
            self._workspace.attempt(maps.move_party, self._view.entry.id, spot)
        elif self._workspace.attempt(maps.pin, self._view.entry.id, key, spot):
            self._canvas.chosen.emit(key)

    def place_party(self) -> None:
        self._use(self._placing("Click where the party is.", partial(self.put, PARTY), snaps=True))

    def choose_goal(self) -> None:
        self._use(self._placing("Click where the party goes.", self.travel, snaps=True))

    def travel(self, goal: Spot) -> None:
        dialog = TravelDialog(self._workspace, self._view, goal)
        dialog.accepted.connect(self._workspace.focus_wanted)
        dialog.open()

    def set_scale(self) -> None:
        ask_for_scale(self._workspace, self._view)

    def hide_pin(self, key: str, hidden: bool) -> None:
        self._workspace.attempt(maps.hide_pin, self._view.entry.id, key, hidden)

    def remove_pin(self, key: str) -> None:
        pin = self._view.pin_of(key)
        if pin and self._workspace.attempt(maps.remove_pin, self._view.entry.id, key):
            self._workspace.say_done(f"Removed the pin. {pin.target.called} is still in the campaign.")

    def fill_for_map(self, menu: QMenu) -> None:
        workspace, view = self._workspace, self._view
        menu.addAction("Add a map from a picture…", self.choose_picture)
        menu.addAction("Add Barsoom", self.add_barsoom)
        menu.addSeparator()
        menu.addAction("Change its name, place or secrecy…", partial(ask_about_map, workspace, view))
        menu.addAction("Write about it in the Journal", partial(workspace.go, routes.entry(view.entry.id)))
        menu.addAction("Set its scale…", self.set_scale)
        menu.addAction("Change its picture…", self._replace_picture)
        menu.addAction("Delete this map", self._delete)

    def fill_for_pin(self, menu: QMenu, pin: PinView) -> None:
        key, moving = pin.target.id, f"Click where {pin.target.called[:40]} goes."
        menu.addAction(
            "Show to players" if pin.hidden else "Hide from players", partial(self.hide_pin, key, not pin.hidden)
        )
        menu.addAction("Move the pin", lambda: self._use(self._placing(moving, partial(self.put, key))))
        if pin.target.kind == "place":
            menu.addAction("Put it inside a place…", partial(ask_what_it_lies_in, self._workspace, pin.target))
            if not places.map_of(self._workspace.reader, key):
                menu.addAction("Give it a map of its own…", partial(self.choose_picture, key))
        menu.addAction("Remove the pin", partial(self.remove_pin, key))
        menu.addSeparator()
        self._fill_for_party(menu, pin.spot)

    def fill_for_spot(self, menu: QMenu, spot: Spot) -> None:
        menu.addAction("Add a pin here…", partial(self._ask_for_pin, spot))
        self._fill_for_party(menu, spot)

    def _fill_for_party(self, menu: QMenu, spot: Spot) -> None:
        if self._view.party != spot:
            if self._view.party:
                menu.addAction("Travel here…", partial(self.travel, spot))
            menu.addAction("Put the party here", partial(self.put, PARTY, spot))

    def fill_for_marker(self, menu: QMenu) -> None:
        clear = partial(self._workspace.attempt, maps.clear_trail, self._view.entry.id)
        menu.addAction("Move the party", self.place_party)
        if self._view.legs:
            menu.addAction("Clear the trail", lambda: clear())
        menu.addAction("Take the party off this map", lambda: clear(marker_too=True))
