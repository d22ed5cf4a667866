"""Where an entry is in the world: its pin, its own map, and the places around and inside it."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from panthan.campaign import places, routes
from panthan.model.summary import Summary
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.nesting import ask_what_it_lies_in

_MOST_INSIDE = 8


class PlaceBar(FlowBox):
    _shown: object = None

    def show_summary(self, workspace: Workspace, summary: Summary) -> None:
        """A campaign without maps never sees it."""
        reader, key, ways = workspace.reader, summary.id, dict[str, str]()
        found, own = places.locate(reader, key), places.map_of(reader, key)
        if found and not (own and own.id == found[0]):
            ways[routes.world_map(key)] = "Show on the map" if found[1] else "Open the map"
        if own:
            ways[routes.of(own)] = "Open its map"
        ways |= {routes.of(one): f"In {one.called}" for one in places.around(reader, key)[:1]}
        ways |= {routes.of(one): f"Inside: {one.called}" for one in places.inside(reader, key)[:_MOST_INSIDE]}
        nesting = summary.kind == "place" and bool(ways or reader.listed(["map"]))
        if self._shown != (shown := (summary, ways, nesting)):
            self._shown = shown
            buttons = [_chip(words, partial(workspace.go, route)) for route, words in ways.items()]
            nest = _chip("Put it inside a place…", partial(ask_what_it_lies_in, workspace, summary))
            self.fill((*buttons, nest))
            workspace.reserve(nest, when=nesting)
        self.setVisible(bool(ways or nesting))


def _chip(words: str, act: partial[None]) -> QPushButton:
    button = plain.button(words[:40], "chip")
    button.clicked.connect(lambda: act())
    return button
