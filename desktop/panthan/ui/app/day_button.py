"""The day in the top bar, from when the campaign counts days."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from panthan.campaign import routes
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts import actions


class DayButton(QPushButton):
    def bind(self, workspace: Workspace) -> None:
        self._reader, menu = workspace.reader, QMenu(self)
        workspace.reserve(
            menu.addAction("Let days pass…", partial(actions.let_days_pass, workspace)),
            menu.addAction("Add an event…", partial(actions.add_event, workspace)),
            menu.addAction("The calendar…", partial(actions.edit_calendar, workspace)),
        )
        menu.addAction("Open the Timeline", partial(workspace.go, routes.TIMELINE))
        self.setMenu(menu)

    def refresh(self) -> None:
        calendar = self._reader.calendar()
        self.setVisible(calendar is not None)
        if calendar:
            self.setText(plain.on_button(calendar.words(calendar.today, short=True), 20))
            self.setToolTip(plain.tip(f"In the world it is {calendar.words(calendar.today)}."))
