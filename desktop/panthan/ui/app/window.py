"""The window: which campaign is open in it, and what arrives from outside."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QElapsedTimer, QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QInputDialog, QMainWindow

from panthan import files, locations
from panthan.campaign import routes
from panthan.campaign.campaign_info import rename_campaign
from panthan.errors import Refusal, Unreadable
from panthan.model.exhibit import Exhibit
from panthan.model.links import Link
from panthan.rules.party import MOST_COMPARED
from panthan.store.campaign_file import Campaign
from panthan.store.opening import create_campaign, open_campaign, open_my_characters
from panthan.store.reader import Audience
from panthan.ui.app import rescue
from panthan.ui.app.backing_up import BackingUp
from panthan.ui.app.shell import Shell
from panthan.ui.kit import choosing, plain, settings, theme
from panthan.ui.kit.keyboard import hide_focus, watch_keyboard_focus
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.widgets.toast import Toast
from panthan.ui.kit.workspace import HeldText, Message, Workspace
from panthan.ui.parts import actions

if TYPE_CHECKING:
    from panthan.ui.app.players_window import PlayersWindow

#: Room for the title bar and borders, whose size is not known before the window shows.
_FRAME = QSize(8, 36)


class Window(QMainWindow):
    #: The campaign has changed, or another is open.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        remembered = settings.load()
        theme.apply(remembered.theme, remembered.text_size)
        self.workspace: Workspace | None = None
        self.shell: Shell | None = None
        self.players: PlayersWindow | None = None
        self._exhibit: Exhibit | None = None
        self.backing_up: BackingUp | None = None
        #: These may name a secret, and so wait while secrets are hidden.
        self._put_by: list[HeldText] = []
        self.toast = Toast(self)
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
        if event.type() == QEvent.Type.MouseButtonPress:
            hide_focus(self)
        doubled = event.type() == QEvent.Type.MouseButtonDblClick
        return doubled and not self._since_shift.hasExpired(QApplication.doubleClickInterval())

    def resume(self, path: Path | None) -> None:
        last = [Path(name) for name in settings.load().recent[:1] if "\0" not in name]
        try:
            if last and not (path and self._campaigns_among([path])):
                # A sheet that is double-clicked is meant for that campaign, unless another file has its character.
                self.switch(lambda: open_campaign(last[0]))
            if path:
                self.open_paths([path], aimed=False)
        except Exception as error:
            # Whatever is in that file, the program must start, or the user could never open another.
            from panthan.error_log import log_bug

            log_bug(error)
            failed = path or last[0]
            self.show_welcome(Unreadable(failed, f"{failed.name} could not be shown, and may be damaged."))
        if self.centralWidget() is None:
            self.show_welcome()

    def close_campaign(self) -> None:
        if not self.workspace or self.workspace.settle_for_closing():
            self.show_welcome()
            self._tell_of_backups()

    def show_welcome(self, trouble: Refusal | None = None) -> None:
        from panthan.ui.app.welcome import Welcome

        self._let_go()
        self.setWindowTitle("Panthan")
        welcome = Welcome(trouble)
        welcome.ui.restore.clicked.connect(lambda: self.show_backups(getattr(trouble, "path", None)))
        welcome.ui.build.clicked.connect(self.new_character)
        welcome.ui.start.clicked.connect(self.new_campaign)
        welcome.ui.sample.clicked.connect(self.try_sample)
        welcome.ui.open.clicked.connect(self.choose_and_open)
        welcome.chosen.connect(lambda path: self.open_paths([path]))
        self.setCentralWidget(scrolling(welcome))
        self.changed.emit()

    def switch(self, opener: Callable[[], Campaign]) -> Workspace | None:
        """Open another campaign in this window. If that fails, the one in hand stays."""
        campaign = None
        if self.workspace and not self.workspace.all_saved and not self.workspace.settle_for_closing():
            return None
        try:
            campaign = opener()
            # Damage in what the first page reads must give a sentence, not a program that cannot start.
            campaign.info(), campaign.party(MOST_COMPARED), campaign.last_session()
        except Refusal as refusal:
            if campaign:
                campaign.close()
            if self.workspace:
                self.workspace.refuse(refusal)
            else:
                self.show_welcome(refusal)
            return None
        self._let_go()
        settings.remember_campaign(campaign.path)
        self.backing_up = BackingUp(campaign, self)
        self.backing_up.troubled.connect(self._tell_of_backups)
        workspace = self._work_on(campaign, routes.PARTY, gm=not settings.load().secrets_hidden)
        self._tell_of_backups()
        return workspace

    def _tell_of_backups(self) -> None:
        offers = (("Backups…", self.show_backups),) if settings.load().backups_troubled else ()
        if trouble := settings.take_untold():
            self.toast.tell(Message(trouble, refusal=True, offers=offers))

    def show_backups(self, of: Path | None = None) -> None:
        from panthan.ui.app.restore_dialog import RestoreDialog

        if self.workspace:
            self.workspace.settling.emit()
        in_hand = self.workspace.campaign.path if self.workspace else None
        RestoreDialog(self, of or in_hand, in_hand, self.switch, secrets=not settings.load().secrets_hidden).open()

    def _keep_both(self) -> None:
        try:
            if self.workspace:
                rescue.keep_both(self.workspace, self.switch)
        except Unreadable as trouble:
            self.show_welcome(trouble)

    def _work_on(self, campaign: Campaign, route: str, *, gm: bool) -> Workspace:
        workspace = self.workspace = Workspace(campaign, self, gm=gm)
        workspace.exhibiting.connect(self._show_exhibit)
        workspace.looking.connect(self._follow_map)
        workspace.changed.connect(self._changed)
        workspace.shifted.connect(lambda: self._since_shift.start())
        workspace.players_wanted.connect(self.show_players)
        workspace.leaving.connect(lambda: None if workspace.unsaved else self.toast.dismiss())
        workspace.disputed.connect(self._show_dispute)
        workspace.said.connect(self.toast.tell)
        workspace.replaced.connect(self._keep_both, Qt.ConnectionType.QueuedConnection)
        workspace.hiding_wanted.connect(self.toggle_secrets, Qt.ConnectionType.QueuedConnection)
        workspace.copy_wanted.connect(lambda: rescue.go_on_elsewhere(workspace))
        workspace.backups_wanted.connect(self.show_backups)
        self.shell = Shell(workspace, route)
        self.shell.ui.hidden.clicked.connect(self.toggle_secrets, Qt.ConnectionType.QueuedConnection)
        self.shell.ui.exhibit.clicked.connect(lambda: self._show_exhibit(None))
        self.shell.ui.hidden.setToolTip(plain.with_native_keys(self.shell.ui.hidden.toolTip()))
        self.shell.ui.search.setPlaceholderText(plain.with_native_keys(self.shell.ui.search.placeholderText()))
        self.setCentralWidget(self.shell)
        self.shell.page.take_focus()
        self._changed()
        return workspace

    def toggle_secrets(self) -> None:
        """Every page is made anew, so that nothing that was on one can linger."""
        if self.workspace:
            self._make_pages_anew(gm=not self.workspace.gm)

    def _make_pages_anew(self, *, gm: bool) -> None:
        workspace, shell = self.workspace, self.shell
        if workspace and shell and workspace.settle_for_closing(disputes_survive=True):
            settings.remember(secrets_hidden=not gm)
            self._put_by += workspace.disputes.values()
            workspace.disputes.clear()
            self._drop_pages()
            workspace = self._work_on(workspace.campaign, "/".join(shell.route.split("/")[:2]), gm=gm)
            while workspace.gm and self._put_by:
                self._put_by.pop(0).offer_in(workspace)

    def try_sample(self) -> None:
        from panthan.campaign.sample import fresh_sample

        if workspace := self.switch(fresh_sample):
            guide = workspace.campaign.catalogue.resolve(Link("Start here"))
            start = ("Start here", lambda: workspace.go(routes.of(guide) if guide else routes.JOURNAL))
            workspace.say("This is your own copy of the sample. Session 10 is ready to run at the Table.", start)

    def _changed(self) -> None:
        assert self.workspace
        # Its Undo would by now take back something else.
        self.toast.dismiss()
        self.setWindowTitle(f"{self.workspace.reader.campaign_name.replace('[*]', '[*][*]')} – Panthan")
        self.changed.emit()
        self._tell_players()

    def _show_dispute(self) -> None:
        assert self.workspace
        self.toast.stand(next((dispute.message for dispute in self.workspace.disputes.values()), None))

    def _tell_players(self, *, appearing: bool = False) -> None:
        assert self.workspace and self.shell
        view = None
        if self.players and (appearing or self.players.isVisible()):
            from panthan.campaign.players_view import players_view

            conflict = self.shell.route.removeprefix(routes.conflict(""))
            travelling = self.shell.route.startswith(routes.EXPEDITION)
            view = players_view(self.workspace.campaign, self._exhibit, conflict, travelling=travelling)
            was = self.players.view
            if was and was.passage and was.latest != view.latest:
                # It has been read by the time that dice are rolled.
                view = replace(view, passage="")
            if was and view.journey and was.journey != view.journey and not appearing:
                view = replace(view, handout=None, picture=None, map=None, passage="")
            if was and view.melee and was.latest != view.latest:
                view = replace(view, handout=None, picture=None, map=None)
            if was and view.board and not appearing and view.board.rolled != (was.board and was.board.rolled):
                view = replace(view, handout=None, picture=None, map=None, passage="")
            self.players.show_view(view)
        if not (view and view.has_exhibit):
            self._exhibit = None
        self.shell.ui.exhibit.setVisible(self._exhibit is not None)

    def _show_exhibit(self, exhibit: Exhibit | None) -> None:
        self._exhibit = exhibit
        (self.show_players if exhibit else self._tell_players)()

    def _follow_map(self, map_id: str, frame: QRectF) -> None:
        """While players are shown a map they see what the GM sees of it, or of any other that they know."""
        if not (self.workspace and self.players and self._exhibit and self._exhibit.map):
            return
        if map_id != self._exhibit.map:
            if not self.workspace.campaign.seen_by(Audience.PLAYERS).summary(map_id):
                return
            self._exhibit = Exhibit(map=map_id)
            self._tell_players()
        self.players.map.show_frame(frame)

    def show_players(self) -> None:
        from panthan.ui.app.players_window import PlayersWindow

        self.players = self.players or PlayersWindow()
        self._tell_players(appearing=True)
        self.players.appear(self.screen())

    def _drop_pages(self) -> None:
        assert self.workspace
        self.workspace.settling.emit()
        self.workspace.leaving.emit()
        for dialog in self.findChildren(QDialog):
            # Not by close(), which a dialog may refuse, and then outlive its workspace.
            dialog.done(QDialog.DialogCode.Rejected)
        if self.shell:
            self.shell.hide()
        self.workspace.close()
        self.toast.stand(None)
        self.workspace.deleteLater()

    def _let_go(self) -> None:
        if self.workspace:
            self._drop_pages()
            if self.backing_up:
                self.backing_up.close()
            self.workspace.campaign.close()
        while self._put_by:
            self._put_by.pop().abandon()
        if self.players:
            self.players.close()
            self.players.deleteLater()
        self.workspace = self.shell = self.players = self._exhibit = self.backing_up = None
        self.toast.stand(None)

    def new_campaign(self) -> None:
        title = "Name the campaign, and choose where to keep it"
        if path := choosing.to_save(self, title, "New campaign", ".panthan", choosing.CAMPAIGNS, replaces=False):
            workspace = self.switch(lambda: create_campaign(path))
            if workspace:
                starter = ("Add it", partial(actions.add_starter, workspace))
                words = "New to the game? The starter adventure teaches it in an evening."
                workspace.say(words, starter, ("Read the guide", self._show_guide))

    def _show_guide(self) -> None:
        from panthan.model.manual import FIRST_PAGE
        from panthan.ui.app.manual import show_manual

        show_manual(self, FIRST_PAGE)

    def open_my_characters(self) -> Workspace | None:
        return self._reach(locations.my_characters_path().absolute())

    def _reach(self, path: Path) -> Workspace | None:
        if self.workspace and self.workspace.campaign.path == path:
            return self.workspace
        mine = path == locations.my_characters_path().absolute()
        return self.switch(open_my_characters if mine else partial(open_campaign, path))

    def new_character(self) -> None:
        if workspace := self.workspace or self.open_my_characters():
            actions.new_character(workspace)

    def choose_and_open(self) -> None:
        self.open_paths(choosing.to_open(self, "Open", choosing.OURS))

    def _campaigns_among(self, paths: Sequence[Path]) -> list[Path]:
        try:
            return [path for path in paths if files.is_campaign(path)]
        except Refusal:
            # Importing it will say what is wrong with it.
            return []

    def open_paths(self, paths: Sequence[Path], *, aimed: bool = True) -> None:
        """Open a campaign, or import anything else into the file that it is for."""
        if campaigns := self._campaigns_among(paths):
            self.switch(lambda: open_campaign(campaigns[0]))
        elif paths:
            from panthan.ui.app.delivery import deliver

            here = self.workspace.campaign.path if self.workspace else None
            if not (aimed and here) or self._reach_to_import(here):
                deliver(self, paths, here, self._reach_to_import, aimed=aimed, discreet=settings.load().secrets_hidden)

    def _reach_to_import(self, path: Path) -> Workspace | None:
        if (workspace := self._reach(path)) and not workspace.gm:
            workspace.refuse(Refusal("Nothing is imported while secrets are hidden."))
            return None
        return workspace

    def save_copy(self) -> None:
        assert self.workspace
        name = f"{self.workspace.campaign.info().name} copy"
        path = choosing.to_save(self, "Save a copy", name, ".panthan", choosing.CAMPAIGNS)
        if path and self.workspace.attempt(Campaign.save_copy, path):
            self.toast.tell(Message(f"Saved a copy as {path.name}. You are still working in the original."))

    def rename(self) -> None:
        assert self.workspace
        old = self.workspace.campaign.info().name
        name, accepted = QInputDialog.getText(self, "Rename the campaign", "Name", text=old)
        if accepted:
            self.workspace.attempt(rename_campaign, name)

    def apply_theme(self) -> None:
        remembered = settings.load()
        theme.apply(remembered.theme, remembered.text_size)
        if self.shell:
            self.shell.refresh()

    def apply_text_size(self) -> None:
        """Pages take their measures from the type as they are made."""
        self.apply_theme()
        if self.workspace:
            self._make_pages_anew(gm=self.workspace.gm)
        else:
            self.show_welcome()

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
