"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign import routes
from panthan.model.kinds import standing_alone
from panthan.model.manual import FIRST_PAGE
from panthan.model.optional_games import GAMES, Game
from panthan.ui.app import rescue
from panthan.ui.app.pages import PAGES, RAIL
from panthan.ui.app.shell import Shell
from panthan.ui.app.window import Window
from panthan.ui.kit import plain, settings
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts import actions
from panthan.ui.parts.improvise import buttons

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        window.changed.connect(self.refresh)
        self._window = window
        self._enabled_for: object = ()
        self._need_campaign: list[QAction] = []
        #: These are not offered in "My characters".
        self._need_gm: list[QAction] = []
        #: These are disabled while secrets are hidden.
        self._need_secrets: list[QAction] = []
        #: By route, the items of the View menu.
        self._pages: dict[str, QAction] = {}
        self._games: dict[Game, QAction] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        edit = bar.addMenu("&Edit")
        self.undo = self._in_campaign(edit, "&Undo", Workspace.undo, Key.Undo)
        self.redo = self._in_campaign(edit, "&Redo", Workspace.redo)
        self.redo.setShortcuts(list(dict.fromkeys([QKeySequence("Ctrl+Shift+Z"), *QKeySequence.keyBindings(Key.Redo)])))
        bin_too = self._in_campaign(edit, "&History and the bin", partial(Workspace.go, route=routes.HISTORY))
        self._need_secrets.append(bin_too)
        edit.addSeparator()
        search = self._in_campaign(edit, "&Search", self._on_shell(Shell.search))
        search.setShortcuts([QKeySequence("Ctrl+K"), QKeySequence(Key.Find)])
        self._fill_campaign(bar.addMenu("&Campaign"))
        self._fill_view(bar.addMenu("&View"))
        helping = bar.addMenu("&Help")
        self._add(helping, "The &manual", self._help, "F1")
        self._add(helping, "Your &first evening", lambda: self._help(FIRST_PAGE))
        self._add(helping, "&About Panthan", partial(self._help, "about")).setMenuRole(QAction.MenuRole.AboutRole)

    def _help(self, page: str = "") -> None:
        from panthan.ui.app.manual import show_manual

        shell = self._window.shell
        usual = PAGES[shell.route.partition("/")[0]].manual if shell else FIRST_PAGE
        if shell and shell.workspace.personal and usual == "campaigns":
            usual = "playing"
        show_manual(self._window, page or usual)

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&New campaign…", window.new_campaign, "Ctrl+Shift+N")
        self._add(menu, "&Open…", window.choose_and_open, Key.Open)
        self._recent = menu.addMenu("Open &recent")
        menu.aboutToShow.connect(self._fill_recent)
        self._add(menu, "&My characters", window.open_my_characters)
        self._add(menu, "Try the &sample campaign", window.try_sample)
        menu.addSeparator()
        notes = self._in_campaign(menu, "Import a &folder of notes…", actions.import_folder)
        self._need_gm.append(notes)
        self._need_secrets += [
            self._in_campaign(menu, "&Import…", actions.choose_and_import, "Ctrl+Shift+I"),
            self._in_campaign(menu, "Paste cells from a spreadshee&t…", actions.import_pasted, "Ctrl+Shift+V"),
            notes,
        ]
        menu.addAction(notes)
        self._in_campaign(menu, "&Export…", actions.export)
        self._in_campaign(menu, "&Print or save as PDF…", partial(Workspace.go, route=routes.PRINT), Key.Print)
        menu.addSeparator()
        self._need_secrets.append(
            self._in_campaign(menu, "Save a &copy…", lambda _: window.save_copy(), "Ctrl+Shift+S")
        )
        self._backups = self._add(menu, "&Backups and restoring…", window.show_backups)
        self._in_campaign(menu, "C&heck and rebuild", rescue.check_and_rebuild)
        menu.addSeparator()
        self._in_campaign(menu, "C&lose", lambda _: window.close_campaign(), Key.Close)
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        # People press it out of habit, and deserve an answer.
        self._in_campaign(window, "Save", lambda space: space.say("Everything is saved as you go."), Key.Save)

    def _fill_campaign(self, menu: QMenu) -> None:
        self._add(menu, "&New character", self._window.new_character, Key.New)
        gms = [
            self._in_campaign(menu, "New N&PC", partial(actions.new_character, npc=True)),
            self._in_campaign(menu, "New &adventure", actions.new_adventure),
            *(
                self._in_campaign(menu, f"New {kind.noun}", partial(actions.new_entry, kind=kind.key))
                for kind in standing_alone()
            ),
            menu.addSeparator(),
            self._in_campaign(menu, "&Improvise someone", lambda space: space.improvising.emit(""), buttons.KEY),
            self._add_tables(menu),
            self._in_campaign(menu, "&Give an item…", actions.give_item),
            menu.addSeparator(),
            self._in_campaign(menu, "P&lan a session…", actions.plan_session),
            self._in_campaign(menu, "&Start session", actions.start_session),
            self._in_campaign(menu, "&End session…", actions.end_session, "Ctrl+Shift+E"),
            self._in_campaign(menu, "Save sheets to send…", actions.save_for_sending),
            menu.addSeparator(),
            self._in_campaign(menu, "Let &days pass…", actions.let_days_pass, "Ctrl+Shift+D"),
            self._in_campaign(menu, "Add an e&vent or a deadline…", actions.add_event),
            self._in_campaign(menu, "Set the day and the calendar…", actions.edit_calendar),
            menu.addSeparator(),
            self._add_games(menu),
            self._in_campaign(menu, "&Rename the campaign…", lambda _: self._window.rename()),
        ]
        self._need_secrets += gms
        chronicle = partial(Workspace.go, route=routes.printing("chronicle"))
        self._need_gm += [*gms, self._in_campaign(menu, "Print the &chronicle…", chronicle)]

    def _add_tables(self, menu: QMenu) -> QAction:
        tables = menu.addMenu("Roll on a &table")
        buttons.offer_tables(tables, lambda: self._window.workspace)
        return tables.menuAction()

    def _add_games(self, menu: QMenu) -> QAction:
        games = menu.addMenu("&Optional games")
        for game in GAMES:
            toggle = partial(actions.toggle_game, game=game)
            self._games[game] = self._in_campaign(games, f"The &{game.capitalize()}", toggle)
            self._games[game].setCheckable(True)
        # A refused change must not leave a tick that says otherwise.
        games.aboutToShow.connect(lambda: self._show_games(self._window.workspace))
        return games.menuAction()

    def _show_games(self, workspace: Workspace | None) -> None:
        for game, action in self._games.items():
            action.setChecked(workspace is not None and game not in workspace.reader.hidden_games)

    def _fill_view(self, menu: QMenu) -> None:
        for number, stop in enumerate(RAIL, 1):
            keys = f"Ctrl+{number}" if number < 10 else ""
            action = self._in_campaign(menu, stop.title, partial(Workspace.go, route=stop.route), keys)
            self._pages[stop.route] = action
            if stop.needs_gm:
                self._need_gm.append(action)
            if stop.secret:
                self._need_secrets.append(action)
        self._need_gm.append(self._in_campaign(menu, "&Next session", partial(Workspace.go, route=routes.NEXT_SESSION)))
        self._need_gm.append(self._in_campaign(menu, "Ti&meline", partial(Workspace.go, route=routes.TIMELINE)))
        menu.addSeparator()
        window = self._window
        self._in_campaign(menu, "&Back", self._on_shell(Shell.go_back), Key.Back)
        self._in_campaign(menu, "&Forward", self._on_shell(Shell.go_forward), Key.Forward)
        menu.addSeparator()
        self._hide = self._in_campaign(menu, "&Hide secrets", lambda _: window.toggle_secrets(), "Ctrl+Shift+H")
        self._hide.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._need_gm += [
            self._hide,
            self._in_campaign(menu, "&Players’ window", lambda _: window.show_players(), "Ctrl+Shift+P"),
        ]
        themes = {"system": "Follow the &system", "light": "&Light", "dark": "&Dark"}
        self._choices(menu.addMenu("&Theme"), "theme", themes, settings.load().theme, self._window.apply_theme)
        sizes = {"usual": "&Usual", "large": "&Large", "larger": "La&rger", "largest": "Large&st"}
        self._choices(menu.addMenu("Text si&ze"), "text_size", sizes, settings.load().text_size, window.apply_text_size)

    def _fill_recent(self) -> None:
        self._recent.clear()
        for path in map(Path, settings.load().recent):
            self._add(self._recent, plain.on_button(path.stem), partial(self._window.open_paths, [path]))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _add(self, menu: QWidget, text: str, act: Callable[[], object], keys: Key | str = "") -> QAction:
        # macOS would otherwise guess from the words, and move "Undo the note about" to its own About.
        action = QAction(text, menu, shortcut=QKeySequence(keys), menuRole=QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        return action

    def _in_campaign(
        self, menu: QWidget, text: str, act: Callable[[Workspace], object], keys: Key | str = ""
    ) -> QAction:
        action = self._add(menu, text, lambda: (workspace := self._window.workspace) and act(workspace), keys)
        self._need_campaign.append(action)
        return action

    def _on_shell(self, act: Callable[[Shell], None]) -> Callable[[Workspace], None]:
        return lambda _: act(self._window.shell) if self._window.shell else None

    def _choices(self, menu: QMenu, setting: str, choices: dict[str, str], now: str, then: Callable[[], None]) -> None:
        def choose(value: str) -> None:
            settings.remember(**{setting: value})
            then()

        group = QActionGroup(menu)
        for value, text in choices.items():
            action = group.addAction(self._add(menu, text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == now)

    def refresh(self) -> None:
        workspace = self._window.workspace
        if self._enabled_for != (
            now := workspace and (workspace.personal, workspace.gm, workspace.reader.hidden_games)
        ):
            self._enabled_for = now
            self._enable(workspace)
        steps = workspace.steps() if workspace else (None, None)
        for action, word, step in zip((self.undo, self.redo), ("&Undo", "&Redo"), steps, strict=True):
            action.setText(f"{word} {plain.on_button(step.label)}" if step else word)
            action.setEnabled(step is not None)

    def _enable(self, workspace: Workspace | None) -> None:
        for action in self._need_campaign:
            action.setEnabled(workspace is not None)
        for action in self._need_gm:
            action.setVisible(not (workspace and workspace.personal))
        for game in workspace.reader.hidden_games if workspace else ():
            self._pages[game].setVisible(False)
        for action in self._need_secrets:
            action.setEnabled(workspace is not None and workspace.gm)
        self._backups.setEnabled(workspace is None or workspace.gm)
        self._hide.setText("S&how secrets" if workspace and not workspace.gm else "&Hide secrets")
