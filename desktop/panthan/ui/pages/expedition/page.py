"""The Expedition page: setting out, and then the journey."""

from collections.abc import Mapping
from functools import partial
from html import escape
from typing import Any

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMenu

from panthan import files, locations
from panthan.campaign import expeditions, routes
from panthan.campaign.expeditions import Expedition
from panthan.model.standard_rules import expedition_rules
from panthan.rules.expedition import reminders
from panthan.rules.expedition.play import HEADING
from panthan.rules.expedition.state import Journey, Move
from panthan.rules.throwing import Dice
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import choosing, plain, theme
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.expedition.forms.expedition import Ui_Expedition
from panthan.ui.parts.exchange.rules_import import import_events
from panthan.ui.parts.fields_dialog import FieldsDialog, edit_numbers
from panthan.ui.parts.list_form import Field
from panthan.ui.parts.real_dice import with_real_dice

_EVENT_FILES = "Event files (*.toml)"
_UNNAMED = ("A nameless panthan", "The wreck", "Safety")


class ExpeditionPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Expedition()
        ui.setupUi(self)
        self.expedition: Expedition | None = None
        self._before: Journey | None = None
        self._fresh_from = 0
        ui.seed.setValue(workspace.dice.randrange(10**6))
        ui.set_out.clicked.connect(lambda: workspace.attempt(self._set_out))
        ui.numbers.clicked.connect(self._edit_numbers)
        ui.simulate.clicked.connect(self._simulate)
        ui.stage.moved.connect(self._travel)
        ui.file.clicked.connect(lambda: workspace.attempt(self._file))
        ui.award.clicked.connect(self._award)
        ui.put_away.clicked.connect(self._put_away)
        for reader in (ui.diary, ui.summary):
            reader.setFont(theme.font())
        ui.diary.placeholder = "The diary grows as you go."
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
        if subject:
            for picker, key in zip((self.ui.start, self.ui.goal), subject.partition("/")[::2], strict=True):
                picker.offer({key: ""}, key)

    def take_focus(self) -> None:
        if self.expedition and not self.expedition.journey.end:
            self.ui.stage.take_focus()
        else:
            (self.ui.file if self.expedition else self.ui.set_out).setFocus()

    def refresh(self) -> None:
        ui, was, now = self.ui, self.expedition, expeditions.current(self.campaign)
        if now and (not was or was.journey != now.journey):
            onward = was and was.journey.moves + 1 == now.journey.moves
            self._before, self._fresh_from = (was.journey, was.told) if was and onward else (None, now.told)
        self.expedition = now
        ui.outset.setVisible(now is None)
        for widget in (ui.under_way, ui.real_dice, ui.put_away):
            widget.setVisible(now is not None)
        self._show_journey(now) if now else self._show_outset()

    def _show_outset(self) -> None:
        ui, campaign, markup = self.ui, self.campaign, Markup()
        spots = {
            key: summary.title for key in self.reader.listed(["place"]) if (summary := campaign.catalogue.summary(key))
        }
        bands = self.reader.bands()
        people = {key: name for key, name in campaign.ready_names().items() if key not in bands or bands[key][0] == key}
        for picker, unnamed, named in zip((ui.hero, ui.start, ui.goal), _UNNAMED, (people, spots, spots), strict=True):
            picker.offer({"": unnamed, **named}, picker.value if picker.value in named else "")
        rules = expedition_rules(campaign.rules())
        terms = (
            f"<b>{term}.</b> {escape(meaning)}"
            for term, meaning in (*reminders.turn(rules), *reminders.dangers(rules)[:-1])
        )
        ui.summary.show_html(markup.lines(terms, 7), markup)

    def _show_journey(self, now: Expedition) -> None:
        ui, journey, markup, summary = self.ui, now.journey, Markup(), self.campaign.catalogue.summary
        names = [
            found.called if (found := summary(key)) else unnamed
            for key, unnamed in zip((now.hero, now.start, now.goal), _UNNAMED, strict=True)
        ]
        ui.route.show_journey(journey, now.rules, names)
        ui.stores.show_stores(journey, self._before, now.rules)
        lines, game = expeditions.diary(self.campaign, now, 60), expeditions.game_of(self.campaign, now)
        paragraph = game.paragraph(journey)
        # What has just happened, short of what the stage itself tells.
        lately = [line for line in lines[len(lines) - (now.told - self._fresh_from) :] if not line.startswith(HEADING)]
        lately = lately[: -1 if journey.end or journey.phase == "encounter" or (paragraph and paragraph.text) else None]
        ui.stage.show_journey(journey, game, teaching=journey.phase not in now.learnt, lately=" ".join(lately[-4:]))
        html = (
            markup.caption(line.removeprefix(HEADING)) if line.startswith(HEADING) else markup.lines([escape(line)], 5)
            for line in lines
        )
        ui.diary.show_html("".join(html), markup)
        # When it is first shown, Qt scrolls to the cursor.
        ui.diary.moveCursor(QTextCursor.MoveOperation.End)
        ui.diary.rewind(10**6)
        ui.diary_caption.setText(f"The diary · seed {now.seed}")
        ui.ending.setVisible(bool(journey.end))
        ui.file.setText("Open the diary in the Journal" if self._filed(now) else "File the diary in the Journal")
        ui.award.setVisible(journey.won)
        plain.allow(ui.award, "Honor has been awarded for this crossing." if now.awarded else None)
        ui.put_away.setText("New journey" if journey.end else "Give up")

    def _filed(self, now: Expedition) -> bool:
        return bool((summary := self.campaign.catalogue.summary(now.filed)) and not summary.binned)

    def _set_out(self, campaign: Campaign) -> None:
        ui = self.ui
        expeditions.set_out(campaign, ui.seed.value(), hero=ui.hero.value, start=ui.start.value, goal=ui.goal.value)
        self.workspace.shifted.emit()
        self.take_focus()

    def _travel(self, move: Move) -> None:
        seen = self._seen

        def verb(campaign: Campaign, dice: Dice | None) -> None:
            if expeditions.travel(campaign, seen, move, dice).journey.phase != seen.journey.phase:
                self.workspace.shifted.emit()
            self.take_focus()

        with_real_dice(self.workspace, verb) if self.ui.real_dice.isChecked() else self.workspace.attempt(verb, None)

    def _file(self, campaign: Campaign) -> None:
        seen = self._seen
        self.workspace.go(routes.entry(seen.filed if self._filed(seen) else expeditions.file_diary(campaign, seen).id))

    def _put_away(self) -> None:
        if self.workspace.attempt(expeditions.put_away, self._seen):
            self.ui.seed.setValue(self.workspace.dice.randrange(10**6))
            self.workspace.say_done("The journey and its diary are put away.")
            self.take_focus()

    def _award(self) -> None:
        rules, hero = self.campaign.rules(), self.campaign.catalogue.summary(self._seen.hero)
        who = {**({hero.id: hero.called} if hero and not hero.binned else {}), "": "The whole party"}
        amounts = {str(step.at): f"{step.at:,}: {step.name}" for step in rules.awards}
        usual = str(rules.usual_award) if str(rules.usual_award) in amounts else next(iter(amounts))
        fields = [
            (Field("who", "To", who), next(iter(who))),
            (Field("amount", "Honor", amounts), usual),
            (Field("reason", "For"), "Crossing the desert"),
        ]

        def use(values: Mapping[str, Any]) -> None:
            ids = [values["who"]] if values["who"] else []
            self.workspace.call(expeditions.reward, self._seen, int(values["amount"]), ids, values["reason"])
            self.workspace.say_done(f"Awarded {int(values['amount']):,} Honor.")

        FieldsDialog(self.workspace, "Honor for the crossing", fields, use, action="Award").open()

    def _edit_numbers(self) -> None:
        caveat = "A journey keeps the numbers that it set out with."
        edit_numbers(self.workspace, "expedition", expedition_rules(self.campaign.rules()), caveat)

    def _simulate(self) -> None:
        from panthan.ui.pages.expedition.simulator import SimulatorDialog

        SimulatorDialog(self.workspace).open()

    def _fill_menu(self) -> None:
        menu, workspace = self._menu, self.workspace
        menu.clear()
        menu.addAction(
            "Add events from a file…",
            self._add_events,
        )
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
