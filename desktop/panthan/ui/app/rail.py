"""The rail of pages, which folds to its icons."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QPushButton

from panthan.campaign import routes
from panthan.ui.app.forms.shell import Ui_Shell
from panthan.ui.app.pages import RAIL
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace


class Rail:
    def __init__(self, ui: Ui_Shell, workspace: Workspace) -> None:
        self._ui, self._shut = ui, workspace.shut
        #: By route.
        self.buttons: dict[str, QPushButton] = {}
        self._drawn_for: tuple[str, bool] | None = None
        for stop in RAIL:
            if not (stop.needs_gm and workspace.personal):
                column = ui.rail_foot if stop.at_foot else ui.rail_pages
                if stop.under_a_line:
                    column.addWidget(line := QFrame())
                    line.setProperty("role", "rail_line")
                button = self.buttons[stop.route] = plain.button("", "page")
                button.setAccessibleName(
                    "Characters" if workspace.personal and stop.route == routes.PARTY else stop.title
                )
                button.setCheckable(True)
                button.setIconSize(QSize(theme.em(1.4), theme.em(1.4)))
                # With large text the rail closes up, sooner than make the window taller than a small screen.
                button.setMinimumHeight(theme.em(1.9))
                button.clicked.connect(partial(self._go, workspace, stop.route))
                column.addWidget(button)
        chain_focus(ui.rail, self.buttons.values())

    def _go(self, workspace: Workspace, route: str, *_checked: bool) -> None:
        workspace.go(route)

    @property
    def folded(self) -> bool:
        return bool(self._drawn_for and self._drawn_for[1])

    def show_place(self, showing: str, *, folded: bool) -> None:
        for route, button in self.buttons.items():
            button.setChecked(route == showing)
        if self._drawn_for == (theme.current(), folded):
            return
        for route, button in self.buttons.items():
            title = button.accessibleName()
            if not self._drawn_for or self._drawn_for[0] != theme.current():
                button.setIcon(theme.icon(route, "rail_text", "on_accent"))
            button.setText("" if folded else f"  {title}")
            shut = f"{title} is shut while secrets are hidden." if route in self._shut else None
            plain.allow(button, shut, title if folded else "")
        self._drawn_for = theme.current(), folded
        self._ui.logo.setText("P" if folded else "Panthan")
