"""The row of buttons that improvises, and the menu of tables."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from panthan.model.random_tables import SOURCES, TAG
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace

KEY = "F2"


def offer_tables(menu: QMenu, in_hand: Callable[[], Workspace | None]) -> None:
    """Ours are always in it, so that a search of the menus finds them. The GM's own are read whenever it opens."""

    def roll(source: str) -> None:
        if workspace := in_hand():
            workspace.improvising.emit(source)

    def add_own() -> None:
        drop_own()
        tables = workspace.reader.tables() if (workspace := in_hand()) else []
        for table in tables:
            menu.addAction(plain.on_button(table.called), partial(roll, table.id))
        if not tables:
            menu.addAction(f"For your own, write a list in the Journal or tag an entry “{TAG}”").setEnabled(False)

    def drop_own() -> None:
        for action in menu.actions()[len(SOURCES) + 1 :]:
            menu.removeAction(action)
            action.deleteLater()

    for source, title in SOURCES.items():
        menu.addAction(title, partial(roll, source))
    menu.addSeparator()
    menu.aboutToShow.connect(add_own)
    # Queued, since the menu hides before it acts. No title may linger there when secrets are hidden.
    menu.aboutToHide.connect(lambda: QTimer.singleShot(0, menu, drop_own))


class ImproviseButtons(QWidget):
    def bind(self, workspace: Workspace) -> None:
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        someone, rumour, tables = plain.button("+ Someone"), plain.button("Rumour"), plain.button("Tables", "menu")
        self.rumour = rumour
        someone.setToolTip(f"Improvise someone ({KEY})")
        someone.clicked.connect(lambda: workspace.improvising.emit("someone"))
        rumour.clicked.connect(lambda: workspace.improvising.emit("rumour"))
        menu = QMenu(self)
        offer_tables(menu, lambda: workspace)
        tables.setMenu(menu)
        for button in (someone, rumour, tables):
            row.addWidget(button)
        chain_focus(self, (someone, rumour, tables))
        workspace.reserve(self, when=not workspace.personal)
