"""The Maps view of the World."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from panthan.campaign import maps, places, routes, travelling
from panthan.model.map_view import MapView
from panthan.model.portrait import SUFFIXES
from panthan.rules.travel import Spot
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.maps.canvas import PARTY, STEP
from panthan.ui.pages.world.maps.commands import Commands
from panthan.ui.pages.world.maps.dialogs import ask_for_scale
from panthan.ui.pages.world.maps.forms.bar import Ui_Bar
from panthan.ui.pages.world.maps.forms.maps import Ui_Maps
from panthan.ui.pages.world.maps.tools import Brush, Ruler, Tool
from panthan.ui.pages.world.view import View

#: By its words, a brush's radius in ems.
_BRUSHES = {"Fine": 1, "Medium": 2.6, "Broad": 6}
_MOST_CRUMBS = 2


class MapsView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui, top, self.bar = Ui_Maps(), Ui_Bar(), QWidget()
        self.ui, self.top = ui, top
        ui.setupUi(self)
        top.setupUi(self.bar)
        canvas = self.canvas = ui.canvas
        commands = self._commands = Commands(workspace, canvas, self._use, self._turn_to)
        self._map_id = self._sought = ""
        #: By map: what was in view and what was selected, when it was left.
        self._left: dict[str, tuple[QRectF, str]] = {}
        self._crumbs: list[tuple[str, str]] | None = None
        self._brush = Brush(self._stroke)
        workspace.reserve(ui.picture, ui.world, ui.invitation)
        canvas.editable = not ui.picture.isHidden()
        ui.panel.bind(workspace, commands, self._select, self._open)
        ui.picture.clicked.connect(lambda: commands.choose_picture())
        ui.world.clicked.connect(commands.add_barsoom)
        self._wire_bar()
        self._wire_canvas()
        self._use(None)

    def _wire_bar(self) -> None:
        top, commands = self.top, self._commands
        top.buttons.fill((top.pin, top.measure, top.reveal, top.paper, top.exhibit))
        self.workspace.reserve(top.pin, top.reveal, top.exhibit)
        top.crumbs.setMinimumWidth(theme.em(10))
        top.pin.clicked.connect(lambda on: self._use(commands.pinning() if on else None, top.pin))
        top.measure.clicked.connect(lambda on: self._use(Ruler(self._measured) if on else None, top.measure))
        top.reveal.clicked.connect(lambda on: self._use(self._brush if on else None, top.reveal))
        top.paper.clicked.connect(lambda: self.workspace.go(routes.printing(self._map_id)))
        top.exhibit.clicked.connect(commands.show_players)
        top.maps.setMenu(QMenu(self))
        top.maps.menu().aboutToShow.connect(self._fill_maps)

    def _wire_canvas(self) -> None:
        ui, canvas, attempt = self.ui, self.canvas, self.workspace.attempt
        canvas.chosen.connect(self._select)
        canvas.opened.connect(self._open)
        canvas.removed.connect(self._commands.remove_pin)
        canvas.dropped.connect(self._commands.put)
        canvas.menu_wanted.connect(self._offer_menu)
        canvas.escaped.connect(lambda: self._use(None) if canvas.tool else self._select(""))
        canvas.moved.connect(self._lead_players)
        canvas.tool_used.connect(self._show_strip)
        ui.nearer.clicked.connect(lambda: canvas.zoom(STEP))
        ui.farther.clicked.connect(lambda: canvas.zoom(1 / STEP))
        ui.whole.clicked.connect(canvas.show_whole)
        ui.strip_parts.fill((ui.hint, ui.stroke, ui.brush, ui.cover_all, ui.reveal_all, ui.rescale, ui.done))
        for chips, choices, chosen in (
            (ui.stroke, {False: "Reveal", True: "Cover"}, False),
            (ui.brush, {name: name for name in _BRUSHES}, "Medium"),
        ):
            chips.offer(choices)
            chips.choose(chosen)
            chips.picked.connect(self._show_strip)
        ui.cover_all.clicked.connect(lambda: attempt(maps.cover_all, self._map_id))
        ui.reveal_all.clicked.connect(lambda: attempt(maps.cover_all, self._map_id, covering=False))
        ui.rescale.clicked.connect(self._rescale)
        ui.done.clicked.connect(lambda: self._use(None))

    def enter(self, subject: str) -> None:
        """A map, or something that is to be found on one. With neither, the map in hand stays."""
        super().enter(subject)
        if found := places.locate(self.reader, subject, self._map_id):
            self._map_id, self._sought = found

    def refresh(self) -> None:
        ui, canvas, was = self.ui, self.canvas, self.canvas.view
        view = self.reader.map_view(self._map_id) or self.reader.map_view(places.partys_map(self.reader))
        self._map_id, sought, self._sought = view.entry.id if view else "", self._sought, ""
        turned = self._map_id != (was.entry.id if was else "")
        if turned and was:
            self._left[was.entry.id] = canvas.frame, canvas.selected
        if turned:
            canvas.selected = self._left[self._map_id][1] if self._map_id in self._left else ""
        # Before the map moves, since players do not follow it to what they cannot see.
        canvas.selected = sought or canvas.selected
        left = self._left.get(self._map_id)
        ui.empty.setVisible(view is None)
        for part in (ui.filled, self.top.crumbs, self.top.buttons):
            part.setVisible(view is not None)
        canvas.show_map(view)
        if turned:
            self._use(None, focusing=False)
        if turned and left:
            canvas.show_frame(left[0])
        if view:
            self._show_crumbs(view)
            self._show_strip()
            self._select(canvas.selected, seeking=bool(sought))

    def take_focus(self) -> None:
        (self.canvas if self.canvas.view else self.ui.picture).setFocus()

    def take_files(self, paths: Sequence[Path]) -> bool:
        pictures = [path for path in paths if path.suffix.lower() in SUFFIXES and self.canvas.editable]
        for path in pictures:
            self._commands.add_picture(path)
        return bool(pictures)

    def _select(self, key: str, *, seeking: bool = True) -> None:
        if view := self.canvas.view:
            pin = view.pin_of(key)
            self.canvas.selected = key if pin else ""
            if pin and seeking:
                self.canvas.bring_into_view(pin.spot)
            self.canvas.update()
            with self.reader.snapshot():
                self.ui.panel.show_pin(view, pin)

    def _open(self, key: str) -> None:
        own, summary = places.map_of(self.reader, key), self.reader.summary(key)
        if own and own.id != self._map_id:
            self._turn_to(own.id)
        elif summary:
            self.workspace.go(routes.of(summary))

    def _turn_to(self, map_id: str) -> None:
        if self._map_id and not self.subject and self.isVisible():
            # So that Back has a map to return to.
            self.workspace.go(routes.world_map(self._map_id))
        self.workspace.go(routes.world_map(map_id))

    def _lead_players(self) -> None:
        """Closing in on a pin that they cannot see would tell them where it is."""
        view = self.canvas.view
        pin = view.pin_of(self.canvas.selected) if view else None
        if view and not (pin and (pin.hidden or pin.covered)):
            self.workspace.looking.emit(view.entry.id, self.canvas.frame)

    def _show_crumbs(self, view: MapView) -> None:
        top = self.top
        crumbs = [(one.id, one.title) for one in places.maps_above(self.reader, view.entry.id)[:_MOST_CRUMBS]][::-1]
        top.maps.setText(plain.on_button(view.entry.title, 26))
        top.maps.setToolTip(plain.tip(f"{view.entry.title}. Click for the other maps."))
        if crumbs != self._crumbs:
            self._crumbs, links = crumbs, [plain.button(f"{title[:20]} ›", "crumb") for _, title in crumbs]
            for link, (key, _) in zip(links, crumbs, strict=True):
                link.clicked.connect(lambda _checked=False, key=key: self._turn_to(key))
            top.crumbs.fill((*links, top.maps))

    def _fill_maps(self) -> None:
        menu = self.top.maps.menu()
        menu.clear()
        for one in filter(None, map(self.reader.summary, self.reader.listed(["map"]))):
            action = menu.addAction(
                plain.on_button(one.title) + " · secret" * one.secret, partial(self._turn_to, one.id)
            )
            action.setCheckable(True)
            action.setChecked(one.id == self._map_id)
        if self.canvas.editable:
            menu.addSeparator()
            self._commands.fill_for_map(menu)

    def _offer_menu(self, key: str, spot: Spot, at: QPoint) -> None:
        view = self.canvas.view
        if not (view and self.canvas.editable):
            return
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        if key == PARTY:
            self._commands.fill_for_marker(menu)
        elif pin := view.pin_of(key):
            self._select(key, seeking=False)
            self._commands.fill_for_pin(menu, pin)
        else:
            self._commands.fill_for_spot(menu, spot)
        menu.popup(at)

    def _use(self, tool: Tool | None, button: QPushButton | None = None, *, focusing: bool = True) -> None:
        for one in (self.top.pin, self.top.measure, self.top.reveal):
            one.setChecked(tool is not None and one is button)
        if tool is self._brush and self.canvas.view:
            # There is nothing to reveal on a map that has no cover.
            self.ui.stroke.choose(not self.canvas.view.cover)
        if focusing:
            self.canvas.setFocus()
        self.canvas.use(tool)
        self._show_strip()

    def _show_strip(self) -> None:
        ui, tool = self.ui, self.canvas.tool
        ui.strip.setVisible(tool is not None)
        ui.hint.setText(tool.hint if tool else "")
        ui.hint.setVisible(tool is not self._brush)
        for part in (ui.stroke, ui.brush, ui.cover_all, ui.reveal_all):
            part.setVisible(tool is self._brush)
        self.workspace.reserve(ui.rescale, when=isinstance(tool, Ruler) and bool(tool.reading))
        self.canvas.setAccessibleName(f"The map. {tool.reading}" if isinstance(tool, Ruler) else "The map")
        self._brush.covering, self._brush.radius = ui.stroke.value, theme.em(_BRUSHES[ui.brush.value])

    def _stroke(self, path: Sequence[Spot], radius: float) -> None:
        self.workspace.attempt(maps.brush, self._map_id, path, radius, covering=self._brush.covering)

    def _measured(self, start: Spot, end: Spot) -> str:
        if not (scale := self.canvas.view and self.canvas.view.details.scale):
            return "The map has no scale yet."
        return travelling.way_words(self.reader.rules(), scale, start, end).replace(": ", "\n")

    def _rescale(self) -> None:
        if isinstance(self.canvas.tool, Ruler) and self.canvas.view:
            ask_for_scale(self.workspace, self.canvas.view, self.canvas.tool.ends if self.canvas.tool.reading else None)
