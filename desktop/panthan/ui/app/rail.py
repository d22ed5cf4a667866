"""The rail of pages, which folds to its icons."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QPushButton

from panthan.campaign import routes
from panthan.model.optional_games import GAMES
from panthan.ui.app.forms.shell import Ui_Shell
from panthan.ui.app.pages import RAIL
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace


class Rail:
    def __init__(self, ui: Ui_Shell, workspace: Workspace, shut: Collection[str]) -> None:
        self._ui, self._shut = ui, shut
        self._line = QFrame(ui.rail)
        self._line.setProperty("role", "rail_line")
        self._left_out: Collection[str] | None = None
        #: By route.
        self.buttons: dict[str, QPushButton] = {}
        self._drawn_for: tuple[str, bool] | None = None
        for stop in RAIL:
            if not (stop.needs_gm and workspace.personal):
                column = ui.rail_foot if stop.at_foot else ui.rail_pages
                if stop.route == GAMES[0]:
                    column.addWidget(self._line)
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

    def leave_out(self, hidden: Collection[str]) -> None:
        """The line above the optional games goes with the last of them."""
        if hidden != self._left_out:
            self._left_out, games = hidden, [game for game in GAMES if game in self.buttons]
            for game in games:
                self.buttons[game].setVisible(game not in hidden)
            self._line.setVisible(any(game not in hidden for game in games))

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
