"""The window: which campaign is open in it, and what arrives from outside."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QElapsedTimer, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QInputDialog, QMainWindow, QPushButton

from panthan import files, locations
from panthan.campaign.heading import rename_campaign
from panthan.errors import Refusal
from panthan.store.campaign_file import Campaign
from panthan.store.opening import create_campaign, open_campaign, open_my_characters
from panthan.ui import actions, choosing, settings, theme
from panthan.ui.keyboard import watch_keyboard_focus
from panthan.ui.menus import Menus
from panthan.ui.shell import Shell, scrolling
from panthan.ui.widgets.toast import Toast
from panthan.ui.workspace import Message, Workspace

if TYPE_CHECKING:
    from panthan.ui.table.players_window import PlayersWindow

#: Room for the title bar and borders, whose size is not known before the window shows.
_FRAME = QSize(8, 36)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        remembered = settings.load()
        theme.apply(remembered.theme)
        self.workspace: Workspace | None = None
        self.shell: Shell | None = None
        self.players: PlayersWindow | None = None
        self.toast = Toast(self)
        self.menus = Menus(self)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(remembered.geometry.encode())):
            self.resize(QSize(1366, 768).boundedTo(self.screen().availableSize() - _FRAME))
        QApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)
        watch_keyboard_focus()
        self._since_shift = QElapsedTimer()
        self._since_shift.start()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click is not meant for whatever the first half put under the pointer."""
        doubled = event.type() == QEvent.Type.MouseButtonDblClick
        return doubled and not self._since_shift.hasExpired(QApplication.doubleClickInterval())

    def resume(self, path: Path | None) -> None:
        last = settings.load().recent[:1]
        if path:
            self.open_paths([path])
        elif last:
            self.switch(lambda: open_campaign(Path(last[0])))
        if self.centralWidget() is None:
            self.show_welcome()

    def show_welcome(self, trouble: str = "") -> None:
        from panthan.ui.welcome import Welcome

        self._let_go()
        self.setWindowTitle("Panthan")
        self.setCentralWidget(scrolling(Welcome(self, trouble)))
        self.menus.refresh()

    def switch(self, opener: Callable[[], Campaign]) -> Workspace | None:
        """Open another campaign in this window. If that fails, the one in hand stays."""
        campaign = None
        try:
            campaign = opener()
            # Damage in what the first page reads must give a sentence, not a program that cannot start.
            campaign.heading(), campaign.party(), campaign.sessions()
        except Refusal as refusal:
            if campaign:
                campaign.close()
            if self.workspace:
                self.workspace.refuse(refusal)
            else:
                self.show_welcome(str(refusal))
            return None
        self._let_go()
        workspace = self.workspace = Workspace(campaign, self)
        workspace.changed.connect(self._changed)
        workspace.shifted.connect(lambda: self._since_shift.start())
        workspace.players_wanted.connect(self.show_players)
        workspace.leaving.connect(lambda: None if workspace.unsaved else self.toast.hide())
        workspace.said.connect(self.toast.tell)
        self.shell = Shell(workspace)
        self.setCentralWidget(self.shell)
        self._changed()
        settings.remember_campaign(campaign.path)
        return workspace

    def _changed(self) -> None:
        assert self.workspace
        # Its Undo would by now take back something else.
        self.toast.hide()
        self.setWindowTitle(f"{self.workspace.campaign.heading().name.replace('[*]', '[*][*]')} – Panthan")
        self.menus.refresh()
        if self.players and self.players.isVisible():
            self._tell_players()

    def _tell_players(self) -> None:
        from panthan.campaign.players_view import players_view

        assert self.workspace and self.players
        self.players.show_view(players_view(self.workspace.campaign))

    def show_players(self) -> None:
        from panthan.ui.table.players_window import PlayersWindow

        self.players = self.players or PlayersWindow()
        self._tell_players()
        self.players.appear(self.screen())

    def _let_go(self) -> None:
        if self.workspace and self.shell:
            self.workspace.settling.emit()
            self.workspace.leaving.emit()
            self.shell.hide()
            self.workspace.close()
            self.workspace.deleteLater()
        if self.players:
            self.players.close()
            self.players.deleteLater()
        self.workspace = self.shell = self.players = None
        self.toast.hide()

    def new_campaign(self) -> None:
        title = "Name the campaign, and choose where to keep it"
        if path := choosing.to_save(self, title, "New campaign", ".panthan", choosing.CAMPAIGNS, replaces=False):
            self.switch(lambda: create_campaign(path))

    def open_my_characters(self) -> Workspace | None:
        if self.workspace and self.workspace.campaign.path == locations.my_characters_path().absolute():
            return self.workspace
        return self.switch(open_my_characters)

    def new_character(self) -> None:
        if workspace := self.workspace or self.open_my_characters():
            actions.new_character(workspace)

    def choose_and_open(self) -> None:
        self.open_paths(choosing.to_open(self, "Open", choosing.OURS))

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Open a campaign, or bring characters or rules into the one in hand, or else into "My characters"."""
        try:
            campaigns = [path for path in paths if files.is_campaign(path)]
        except Refusal:
            # Reading it as a character file will say what is wrong with it.
            campaigns = []
        if campaigns:
            self.switch(lambda: open_campaign(campaigns[0]))
        elif paths and (workspace := self.workspace or self.open_my_characters()):
            if paths[0].suffix.lower() == ".toml":
                from panthan.ui.rules.page import import_rules

                import_rules(workspace, paths[0])
            else:
                actions.import_files(workspace, paths)

    def save_copy(self) -> None:
        assert self.workspace
        name = f"{self.workspace.campaign.heading().name} copy"
        path = choosing.to_save(self, "Save a copy", name, ".panthan", choosing.CAMPAIGNS)
        if path and self.workspace.attempt(Campaign.save_copy, path):
            self.toast.tell(Message(f"Saved a copy as {path.name}. You are still working in the original."))

    def rename(self) -> None:
        assert self.workspace
        old = self.workspace.campaign.heading().name
        name, accepted = QInputDialog.getText(self, "Rename the campaign", "Name", text=old)
        if accepted:
            self.workspace.attempt(rename_campaign, name)

    def apply_theme(self) -> None:
        theme.apply(settings.load().theme)
        if self.shell:
            self.shell.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Outside dialogs, Qt's buttons answer only to Space.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            button := self.focusWidget(), QPushButton
        ):
            button.click()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if choosing.local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        paths = choosing.local_files(event.mimeData())
        if not (self.shell and self.shell.page.take_files(paths)):
            self.open_paths(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.workspace and not self.workspace.settle_for_closing():
            event.ignore()
            return
        settings.remember(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self._let_go()
