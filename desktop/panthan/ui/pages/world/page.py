"""The World page: maps, time, and who knows whom."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from PySide6.QtGui import QResizeEvent

from panthan.campaign import routes
from panthan.ui.kit import theme
from panthan.ui.kit.page import Page
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.forms.world import Ui_World
from panthan.ui.pages.world.view import View

#: By its name in a route, each view's title. Its folder and its class are named for the title.
_VIEWS = {"map": "Maps", "timeline": "Timeline", "ties": "Ties"}


class WorldPage(Page):
    home = routes.WORLD
    view: View

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_World()
        ui.setupUi(self)
        self._views: dict[str, View] = {}
        ui.chips.offer(_VIEWS)
        ui.chips.keep_on_one_line()
        ui.chips.picked.connect(lambda: workspace.go(f"{routes.WORLD}/{ui.chips.value}"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow page keeps its tools on one line."""
        self.ui.title.setVisible(self.width() >= theme.em(76))

    def enter(self, subject: str) -> None:
        super().enter(subject)
        name, _, rest = subject.partition("/")
        name = name if name in _VIEWS else self.ui.chips.value or "map"
        self.view = self._views.get(name) or self._make(name)
        self.ui.chips.choose(name)
        for view in sorted(self._views.values(), key=lambda view: view is self.view):
            view.setVisible(view is self.view)
            if view.bar:
                view.bar.setVisible(view is self.view)
        self.view.enter(rest)

    def _make(self, name: str) -> View:
        title = _VIEWS[name]
        module = import_module(f"panthan.ui.pages.world.{title.lower()}.view")
        view: View = getattr(module, f"{title}View")(self.workspace)
        self._views[name] = view
        if view.bar:
            self.ui.bars.addWidget(view.bar)
        self.ui.views.addWidget(view)
        return view

    def refresh(self) -> None:
        self.view.refresh()

    def take_focus(self) -> None:
        self.view.take_focus()

    def take_files(self, paths: Sequence[Path]) -> bool:
        return self.view.take_files(paths)
