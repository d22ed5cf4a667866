"""The Expedition page: setting out, and then the journey."""

from collections.abc import Mapping
from functools import partial
from html import escape
from typing import Any

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMenu

from panthan import files, locations
from panthan.campaign import days, expedition_scores, expeditions, routes
from panthan.campaign.expedition_view import JourneyView, Store, journey_view
from panthan.campaign.expeditions import Expedition
from panthan.model.standard_rules import expedition_rules
from panthan.rules.expedition import ending, scene, words
from panthan.rules.expedition.play import HEADING
from panthan.rules.expedition.state import Game, Move
from panthan.rules.throwing import Dice
from panthan.rules.words import listed
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import choosing, plain, theme
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.expedition.forms.expedition import Ui_Expedition
from panthan.ui.pages.expedition.outcome import ask_for_outcome
from panthan.ui.pages.expedition.scores import reckoning
from panthan.ui.parts.exchange.rules_import import import_events
from panthan.ui.parts.fields_dialog import FieldsDialog, edit_numbers
from panthan.ui.parts.list_form import Field
from panthan.ui.parts.real_dice import with_real_dice

_EVENT_FILES = "Event files (*.toml)"
_MOST_DUE = 3


class ExpeditionPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Expedition()
        ui.setupUi(self)
        self.expedition: Expedition | None = None
        #: As they are now, and as they were before the last move.
        self._stores: tuple[Store, ...] = ()
        self._before: tuple[Store, ...] = ()
        ui.outset.bind(workspace)
        ui.outset.left.connect(self._moved)
        ui.stage.moved.connect(self._travel)
        self._outcome, self._filing = plain.button("Record the outcome…", "primary"), plain.button("")
        ui.ending.fill((self._outcome, self._filing))
        self._outcome.clicked.connect(lambda: ask_for_outcome(workspace, self._seen))
        self._filing.clicked.connect(lambda: workspace.attempt(self._file))
        ui.put_away.clicked.connect(self._put_away)
        ui.diary.setFont(theme.font("lesser"))
        ui.diary.placeholder = "It grows as you go."
        # The page gets its size only after it is first filled, and the newest line must show then too.
        bar = ui.diary.verticalScrollBar()
        bar.rangeChanged.connect(lambda _start, end: bar.setValue(end))
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        ui.more.setMenu(self._menu)

    @property
    def _seen(self) -> Expedition:
        assert self.expedition
        return self.expedition

    def enter(self, subject: str) -> None:
        super().enter(subject)
        if subject.count("/") == 2:
            self.ui.outset.head_for(*subject.split("/"))
            if (trip := expeditions.current(self.campaign)) and trip.goal != subject.split("/")[1]:
                offer = "New journey" if trip.journey.end else "Give it up"
                self.workspace.say("The last journey must be put away before this one.", (offer, self._put_away))

    def take_focus(self) -> None:
        if not self.expedition:
            self.ui.outset.ui.set_out.setFocus()
        elif self.expedition.journey.end:
            # One key too many at the last choice must not press anything.
            self.ui.stage.setFocus()
        else:
            self.ui.stage.take_focus()

    def refresh(self) -> None:
        ui, was, now = self.ui, self.expedition, expeditions.current(self.campaign)
        self.expedition, view = now, journey_view(self.campaign, self.reader)
        ui.outset.setVisible(now is None)
        for widget in (ui.under_way, ui.real_dice, ui.put_away):
            widget.setVisible(now is not None)
        if not (now and view):
            ui.outset.refresh()
            return
        if not was or was.journey != now.journey:
            self._before = self._stores if was and was.journey.moves + 1 == now.journey.moves else ()
            self._stores = view.stores
        self._show_journey(now, view)

    def _show_journey(self, now: Expedition, view: JourneyView) -> None:
        ui, journey, game = self.ui, now.journey, expeditions.game_of(self.campaign, now)
        ui.route.show_way(view.way, view.hero)
        ui.stores.show_stores(view.stores, self._before)
        ui.stage.show_journey(journey, game, view, self._scored(now, game) if journey.end else "")
        ui.lesson.setText("" if journey.phase in now.learnt else scene.lesson(journey, game.rules))
        ui.lesson.setVisible(bool(ui.lesson.text()))
        ui.suspects.show_suspects(view.suspects)
        self._show_diary(now)
        ui.ending.setVisible(bool(journey.end))
        self._filing.setText("Open the diary in the Journal" if self._filed(now) else "File the diary in the Journal")
        self._outcome.setVisible(bool(view.hero or (journey.won and self.campaign.party(1))))
        plain.allow(self._outcome, "It has been recorded." if now.awarded else None, "Honor and wounds, for the sheet")
        ui.put_away.setText("New journey" if journey.end else "Give up")

    def _show_diary(self, now: Expedition) -> None:
        diary, markup = self.ui.diary, Markup()

        def html(line: str) -> str:
            if line.startswith(HEADING):
                return markup.caption(line.removeprefix(HEADING))
            return markup.lines([f"<b>{escape(line)}</b>" if line.startswith(words.CLUE) else escape(line)], 4)

        diary.show_html("".join(map(html, expeditions.diary(self.campaign, now, 60))), markup)
        # When it is first shown, Qt scrolls to the cursor.
        diary.moveCursor(QTextCursor.MoveOperation.End)
        diary.rewind(10**6)

    def _scored(self, now: Expedition, game: Game) -> str:
        return reckoning(ending.score(now.journey, game), expedition_scores.scores(self.campaign).best, self.reader)

    def _filed(self, now: Expedition) -> bool:
        return bool(self.reader.summary(now.filed))

    def _moved(self) -> None:
        self.workspace.shifted.emit()
        self.take_focus()

    def _travel(self, move: Move) -> None:
        seen = self._seen

        def verb(campaign: Campaign, dice: Dice | None) -> None:
            coming = days.falling_due(self.reader, seen.rules.days)
            expeditions.travel(campaign, seen, move, dice)
            self.take_focus() if move.kind in ("buy", "sell") else self._moved()
            if due := [f"“{one.summary.called}”" for one in coming if one.day <= days.today(campaign)]:
                self.workspace.say(f"Meanwhile, {listed(due[:_MOST_DUE])} fell due.")

        with_real_dice(self.workspace, verb) if self.ui.real_dice.isChecked() else self.workspace.attempt(verb, None)

    def _file(self, campaign: Campaign) -> None:
        seen = self._seen
        self.workspace.go(routes.entry(seen.filed if self._filed(seen) else expeditions.file_diary(campaign, seen).id))

    def _put_away(self) -> None:
        if self.expedition and self.workspace.attempt(expeditions.put_away, self.expedition):
            self.workspace.say_done("The journey and its diary are put away.")
            self._moved()

    def _choose_seed(self) -> None:
        outset, now = self.ui.outset, self.expedition
        about = "The same seed, hero and choices make the same journey."
        about += f" This one’s is {now.seed}." if now else ""

        def use(values: Mapping[str, Any]) -> None:
            outset.seed = values["seed"]

        fields = [(Field("seed", "Seed", "number"), now.seed if now else outset.seed or 1)]
        FieldsDialog(self.workspace, "The next journey’s seed", fields, use, action="Use it", about=about).open()

    def _edit_numbers(self) -> None:
        caveat = "A journey keeps the numbers that it set out with."
        edit_numbers(self.workspace, "expedition", expedition_rules(self.campaign.rules()), caveat)

    def _simulate(self) -> None:
        from panthan.ui.pages.expedition.simulator import SimulatorDialog

        SimulatorDialog(self.workspace).open()

    def _fill_menu(self) -> None:
        menu, workspace = self._menu, self.workspace
        menu.clear()
        menu.addAction("Seed…", self._choose_seed)
        menu.addAction("Numbers…", self._edit_numbers)
        menu.addAction("Simulate…", self._simulate)
        menu.addSeparator()
        menu.addAction("Add events from a file…", self._add_events)
        menu.addAction("Save the standard events, as a pattern…", lambda: workspace.attempt(self._save_pattern))
        for event in expeditions.own_events(self.campaign).event:
            menu.addAction(
                plain.on_button(f"Remove “{event.title}”"),
                partial(workspace.attempt, expeditions.remove_event, event.key),
            )
        menu.addSeparator()
        if self.expedition:
            menu.addAction("File the diary so far", partial(workspace.attempt, self._file))
        menu.addAction("Print the rules and a log…", partial(workspace.go, routes.printing("expedition")))

    def _add_events(self) -> None:
        for path in choosing.to_open(self, "Add events", _EVENT_FILES):
            import_events(self.workspace, path)

    def _save_pattern(self, _campaign: Campaign) -> None:
        if path := choosing.to_save(self, "Save the standard events", "Events", ".toml", _EVENT_FILES):
            files.write_whole(path, files.read_whole(locations.RESOURCES / "rules" / "events.toml", 1))
            self.workspace.say(f"Saved {path.name}. Edit it in a text editor, and drop it on this window.")
