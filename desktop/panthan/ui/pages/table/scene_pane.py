"""The scene in hand, or a session's preparation, beside the dice."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from panthan.campaign import adventures, log, routes, sample, sessions
from panthan.model.entry import Entry
from panthan.model.kinds.adventure import SCENES
from panthan.model.kinds.scene import Stage
from panthan.store.campaign_file import Campaign, Notice
from panthan.ui.kit import plain, settings, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.forms.scene import Ui_Scene
from panthan.ui.parts import actions
from panthan.ui.parts.scene_chips import show_scenes
from panthan.ui.parts.text.scene_markup import SceneMarkup

_MOST_OFFERED = 30
_NEXT_KEYS = "Ctrl+G"
#: Whatever else changes leaves it alone: a roll does not lay the scene out again.
_WATCHED = ("campaign", "entries", "relations", "summaries", "sessions", "characters")


class ScenePane(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Scene()
        self.ui.setupUi(self)
        #: The id of the adventure or session, and of the scene. The adventure's own stands for its opening.
        self._source = self._at = ""
        self._source_title = ""
        self._session = 0
        self._drawn_for: object = None
        self._names: object = None
        self._scenes: tuple[Entry, ...] = ()

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.text.bind(workspace, "gm_notes")
        ui.text.markup, ui.text.edits_on_click = partial(SceneMarkup, workspace), False
        ui.text.put_under(ui.heading)
        ui.improvise.bind(workspace)
        ui.chips.picked.connect(lambda: self.turn_to(ui.chips.value))
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        ui.source.setMenu(self._menu)
        ui.next.clicked.connect(self._go_on)
        QShortcut(
            QKeySequence(_NEXT_KEYS), self, lambda: ui.next.click() if ui.next.isVisible() else None, autoRepeat=False
        )
        ui.skip.clicked.connect(self._skip)
        ui.convert.clicked.connect(lambda: workspace.attempt(self._convert))
        ui.write.clicked.connect(lambda: actions.new_adventure(workspace))
        ui.starter.clicked.connect(lambda: actions.add_starter(workspace))
        ui.bring.clicked.connect(lambda: actions.import_folder(workspace))
        self._place = session_id, source, at = settings.load().table_place
        if (session := log.open_session(workspace.campaign)) and session.id == session_id:
            self._session, self._source, self._at = session.number, source, at

    def take_focus(self) -> None:
        ui = self.ui
        text = ui.text.ui.editor if ui.text.editing else ui.text.ui.reader
        (text if text.isVisible() else ui.source).setFocus(Qt.FocusReason.TabFocusReason)

    def enter(self, entry_id: str) -> None:
        """A scene, an adventure at its next scene, or a session."""
        adventure = adventures.adventure_of(self._workspace.campaign, entry_id)
        self._source, self._at = (adventure.id, entry_id) if adventure else (entry_id, "")
        self._session = sessions.session_in_hand(self._workspace.campaign).number

    def turn_to(self, entry_id: str) -> None:
        self._workspace.settling.emit()
        if entry_id == self._source:
            self._at = entry_id
        else:
            self.enter(entry_id)
        self.refresh()

    def _find_source(self) -> Entry | None:
        campaign, reader = self._workspace.campaign, self._workspace.reader
        session, source = sessions.session_in_hand(campaign).number, reader.entry(self._source)
        runs = source and (source.kind == "adventure" or source.gm_notes or self.ui.text.editing)
        if not runs or session != self._session:
            self._session, self._source, self._at = session, adventures.in_hand(campaign) or "", ""
        return reader.entry(self._source)

    def follow(self, notice: Notice) -> None:
        """Of a clock, a scene shows only the name."""
        reader, changed = self._workspace.reader, (notice.changed or {}).get("entries", ())
        only_clocks = all((one := reader.summary(key)) and one.kind == "clock" for key in changed)
        if notice.touches_only("entries", "summaries") and only_clocks and self._names is reader.names_as_they_are:
            self._drawn_for = self._state()
        self.refresh()

    def refresh(self) -> None:
        if self._drawn_for != self._state():
            self._draw()
            self._drawn_for, self._names = self._state(), self._workspace.reader.names_as_they_are

    def _state(self) -> object:
        return self._workspace.edition(*_WATCHED), self._source, self._at, theme.current()

    def _draw(self) -> None:
        ui, source = self.ui, self._find_source()
        ui.empty.setVisible(source is None)
        ui.text.setVisible(source is not None)
        if source is None:
            ui.starter.setVisible(not sample.has_starter(self._workspace.campaign))
        self._source_title = source.title if source else "Adventures"
        self._scenes = scenes = self._workspace.reader.parts(self._source, SCENES)
        shown = next((one for one in (source, *scenes) if one and one.id == self._at), None)
        if source and not shown:
            shown = adventures.place_to_begin(source, scenes)
        self._at = shown.id if shown else ""
        show_scenes(ui.chips, scenes, opening=source if source and source.gm_notes and scenes else None)
        ui.chips.choose(self._at)
        if shown:
            words = {"scene": shown.title, "session": "Preparation"}.get(shown.kind, "Before you begin")
            ui.title.setText(words)
            theme.mark(ui.title, "tone", "" if theme.federo_spells(words) else "plain")
            ui.text.show_record(shown, "The scene", "What happens here? Name a roll in plain words: Stealth, Normal.")
        self._show_buttons(shown)
        self._remember_place()

    def _remember_place(self) -> None:
        """The pane is made anew after a restart, and after secrets were hidden."""
        session = log.open_session(self._workspace.campaign)
        if session and (place := (session.id, self._source, self._at)) != self._place:
            self._place = place
            settings.remember(table_place=place)

    def _show_buttons(self, shown: Entry | None) -> None:
        ui, stage = self.ui, shown.details.state if shown else ""
        ui.convert.setVisible(shown is not None and shown.kind == "session")
        ui.skip.setVisible(bool(stage))
        ui.skip.setText("Skip" if stage == Stage.WAITING else "Reopen")
        ui.skip.setToolTip(
            "Go on without playing this scene" if stage == Stage.WAITING else f"It was {stage}. Let it wait again."
        )
        later = adventures.next_waiting(self._scenes, self._at)
        ui.next.setVisible(later is not None or stage == Stage.WAITING)
        ui.next.setText("Next scene →" if later else "The end")
        self._fit()
        what = "Record this scene as played, and go on" if stage == Stage.WAITING else "Go on"
        ui.next.setToolTip(plain.with_native_keys(f"{what} ({_NEXT_KEYS})"))

    def _fit(self) -> None:
        ui, narrow = self.ui, self.width() < theme.em(31)
        ui.source.setText(plain.on_button(self._source_title, 12 if narrow else 24))
        # It is among the Tables too.
        ui.improvise.rumour.setVisible(not narrow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _stage(self) -> str:
        return next((scene.details.state for scene in self._scenes if scene.id == self._at), "")

    def _go_on(self) -> None:
        self._leave(Stage.PLAYED)

    def _skip(self) -> None:
        if self._stage() == Stage.WAITING:
            self._leave(Stage.SKIPPED)
        else:
            self._workspace.attempt(adventures.set_stage, self._at, Stage.WAITING)

    def _leave(self, stage: Stage) -> None:
        workspace, later = self._workspace, adventures.next_waiting(self._scenes, self._at)
        if self._stage() == Stage.WAITING and not workspace.attempt(adventures.set_stage, self._at, stage):
            return
        workspace.exhibit(None)
        if later:
            self.turn_to(later.id)
            workspace.shifted.emit()
        else:
            workspace.say("That was the last scene.", ("End session…", partial(actions.end_session, workspace)))
        workspace.focus_wanted.emit()

    def _convert(self, campaign: Campaign) -> None:
        self._run(adventures.from_preparation(campaign, self._source).id)
        self._workspace.say_done("The preparation is an adventure now, which you can find in the Journal too.")

    def _fill_menu(self) -> None:
        menu, workspace, reader = self._menu, self._workspace, self._workspace.reader
        menu.clear()
        session = reader.entry(sessions.session_in_hand(workspace.campaign).id)
        if session and session.gm_notes:
            menu.addAction(plain.on_button(f"The preparation for {session.title}"), partial(self._run, session.id))
        for summary in map(reader.summary, reader.listed(["adventure"], order="age", descending=True)[:_MOST_OFFERED]):
            if summary:
                menu.addAction(plain.on_button(summary.called), partial(self._run, summary.id))
        menu.addSeparator()
        if self._source:
            menu.addAction("Open it in the Journal", partial(workspace.go, routes.entry(self._at)))
        menu.addAction("Write an adventure", partial(actions.new_adventure, workspace))
        menu.addAction("Import an adventure…", partial(actions.import_folder, workspace))

    def _run(self, entry_id: str) -> None:
        self._workspace.go(routes.scene(entry_id))
