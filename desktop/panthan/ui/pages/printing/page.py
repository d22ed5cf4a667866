"""The Print page: whom, in which layout and how, beside the real PDF."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from panthan.campaign.places import partys_map
from panthan.errors import Refusal
from panthan.model.kinds import KINDS
from panthan.model.optional_games import GAMES
from panthan.model.print_stamp import needs_reprinting
from panthan.model.summary import Summary
from panthan.model.views import CharacterView
from panthan.print_jobs import job_for
from panthan.progress import Progress
from panthan.sheets.job import LAYOUTS, Job, Layout, Options, Printed
from panthan.store.reader import Audience
from panthan.store.stamps import last_printed
from panthan.ui.kit import plain, settings, theme
from panthan.ui.kit.live_pdf import LivePdf
from panthan.ui.kit.page import Page
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.printing.forms.print import Ui_Print
from panthan.ui.pages.printing.roll_call import RollCall
from panthan.ui.parts.printing import jobs, saving

_BOXES = ("back", "history", "duplex", "changed_only", "pencil_too", "one_each")
#: For each layout that prints an entry: what its field is called, and the kinds that it takes.
_PICKED = {"handout": ("Entry", [*KINDS]), "map": ("Map", ["map"]), "tonight": ("Another adventure", ["adventure"])}


class PrintPage(Page):
    """Its subject may be "pack" or "changed", which set it up for the whole party, "chronicle", or an id."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Print()
        ui.setupUi(self)
        self._campaign_id = self.campaign.info().id
        self._choices = settings.load().printing
        #: Departures from "the party, and nobody else", by id.
        self._ticks: dict[str, bool] = {}
        self._party: set[str] = set()
        #: By their first member, the bands that are one row: those ticked all or not at all.
        self._bands: dict[str, tuple[str, ...]] = {}
        self._chosen: list[str] = []
        self._unchanged: set[str] = set()
        self._why_not: str | None = None
        #: Whether the GM's copy was asked for. A layout that is the GM's by nature ticks its box without this.
        self._gms_copy = False
        self.roll = RollCall(self)
        ui.characters.setModel(self.roll)
        ui.characters.setMinimumHeight(theme.em(7.7))
        ui.characters.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        ui.characters.clicked.connect(self.roll.toggle)
        space = QShortcut(Qt.Key.Key_Space, ui.characters, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self.roll.toggle(ui.characters.currentIndex()))
        self.roll.toggled.connect(self._tick_row)
        ui.the_party.clicked.connect(lambda: self._tick({}))
        ui.everyone.clicked.connect(lambda: self._tick(dict.fromkeys(self.roll.keys, True)))
        ui.nobody.clicked.connect(lambda: self._tick(dict.fromkeys(self._party, False)))
        ui.layouts.offer({name: one for name, one in LAYOUTS.items() if not (one.of_journal and workspace.personal)})
        gms = [chip for name, chip in ui.layouts.chips.items() if LAYOUTS[name].gm_only]
        workspace.reserve(*gms, when=not workspace.personal)
        ui.entry.bind(workspace, KINDS)
        ui.entry.picked.connect(self._choose_entry)
        #: By layout, the entry that it prints.
        self._entries = dict.fromkeys(_PICKED, "")
        ui.prop.offer({"": "Plain", "letter": "As a letter", "proclamation": "As a proclamation"})
        ui.prop.choose("")
        ui.prop.picked.connect(self.refresh)
        ui.paper.offer({"a4": "A4", "letter": "Letter"})
        ui.ink.offer({False: "Colour", True: "Ink-saving black"})
        for name, group in (("paper", ui.paper), ("black", ui.ink)):
            group.picked.connect(lambda name=name, group=group: self._choose(**{name: group.value}))
        ui.layouts.picked.connect(self._choose_layout)
        for name in _BOXES:
            getattr(ui, name).clicked.connect(lambda ticked, name=name: self._choose(**{name: ticked}))
        ui.copies.setValue(self._choices.copies)
        ui.copies.valueChanged.connect(lambda copies: self._choose(copies=copies))
        ui.booklet.clicked.connect(self._fold)
        ui.gm.clicked.connect(self._choose_copy)
        workspace.reserve(ui.gm, when=not workspace.personal)
        ui.save.clicked.connect(lambda: workspace.attempt(lambda _: self._save()))
        ui.send.clicked.connect(lambda: workspace.attempt(lambda _: self._print()))
        workspace.printed.connect(self.refresh)
        ui.viewer.ui.gms_copy.clicked.connect(ui.gm.click)
        self._live = LivePdf(self, workspace, self._work, ui.viewer.show_pdf, self._show_refusal)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        remembered = settings.load()
        self._choices, self._ticks = remembered.printing, dict(remembered.ticks.get(self._campaign_id, {}))
        # Never remembered: a slip would hand the GM's notes to a player.
        self._gms_copy = False
        self.ui.booklet.setChecked(False)
        self.ui.prop.choose("")
        self._entries["tonight"] = ""
        self.ui.viewer.show_words("Making the preview…")
        self.ui.viewer.rewind()
        sheets = self._choices.layout if LAYOUTS[self._choices.layout].one_each else "full"
        if subject in ("pack", "changed"):
            preset: dict[str, object] = (
                {"layout": "pack", "changed_only": False}
                if subject == "pack"
                else {"layout": sheets, "changed_only": True}
            )
            self._choices, self._ticks = self._choices.but(**preset), {}
        elif subject in LAYOUTS:
            self._choices = self._choices.but(layout=subject if self._is_offered(subject) else "full")
        elif entry := self.campaign.find_entry(subject):
            self._choices = self._choices.but(layout="map" if entry.kind == "map" else "handout")
            self._entries[self._choices.layout] = subject
        elif not (self._is_offered(self._choices.layout) or subject):
            self._choices = self._choices.but(layout="full")
        elif subject:
            self._choices = self._choices.but(layout=sheets, changed_only=False)
            self._ticks = {key: key == subject for key in (*self.campaign.names("player"), subject)}

    def _is_offered(self, layout: str) -> bool:
        chip = self.ui.layouts.chips.get(layout)
        if layout in GAMES:
            return layout not in self.reader.hidden_games
        return chip is not None and (bool(self.reader.listed(["map"])) if layout == "map" else not chip.isHidden())

    def take_focus(self) -> None:
        (self.ui.send if self.ui.send.isEnabled() else self.ui.layouts.chips[self._choices.layout]).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._live.renew()

    def _choose(self, **changes: Any) -> None:
        self._choices = self._choices.but(**changes)
        # The page must not open on the GM's secrets by itself, with players looking on.
        shown = "full" if LAYOUTS[self._choices.layout].gm_only else self._choices.layout
        settings.remember(printing=self._choices.but(layout=shown))
        self.refresh()

    def _choose_layout(self) -> None:
        self.ui.booklet.setChecked(False)
        self._gms_copy = False
        self._choose(layout=self.ui.layouts.value)
        self.ui.viewer.rewind()

    def _fold(self) -> None:
        self.refresh()
        self.ui.viewer.rewind()

    def _choose_copy(self, for_gm: bool) -> None:
        self._gms_copy = for_gm
        self.refresh()

    def _choose_entry(self, summary: Summary) -> None:
        self._entries[self._choices.layout] = summary.id
        self.refresh()

    def _tick(self, ticks: dict[str, bool]) -> None:
        self._ticks = {key: ticked for key, ticked in ticks.items() if ticked != (key in self._party)}
        settings.remember(ticks={**settings.load().ticks, self._campaign_id: self._ticks})
        self.refresh()

    def refresh(self) -> None:
        hidden = self.reader.hidden_games
        if self._choices.layout in hidden:
            self._choices = self._choices.but(layout="full")
        ui, choices = self.ui, self._choices
        layout = LAYOUTS[choices.layout]
        for game in GAMES:
            ui.layouts.chips[game].setVisible(game not in hidden)
        ui.layouts.choose(choices.layout)
        if chip := ui.layouts.chips.get("map"):
            chip.setVisible(choices.layout == "map" or self._is_offered("map"))
        ui.about.setText(layout.about)
        ui.paper.choose(jobs.usual_options().paper)
        ui.ink.choose(choices.black)
        for name in _BOXES:
            getattr(ui, name).setChecked(getattr(choices, name))
        ui.who_card.setVisible(layout.takes_characters)
        self._show_options(layout)
        self._show_characters()
        self._show_entry()
        for button in (ui.save, ui.send):
            plain.allow(button, self._why_not)
        ui.choices_scroll.setMinimumSize(ui.choices.minimumSizeHint().width() + theme.em(1), theme.em(20))
        ui.viewer.match_theme()
        ui.viewer.await_update(lambda: self._live.share)
        self._live.renew()

    def _show_options(self, layout: Layout) -> None:
        ui = self.ui
        ui.gm.setChecked(layout.gm_only or (self._gms_copy and layout.has_secrets))
        no_choice = "This is always the GM’s copy." if layout.gm_only else None
        no_secrets = None if layout.has_secrets else "This layout holds nothing secret."
        plain.allow(ui.gm, no_choice or no_secrets, "Adds the GM’s notes and all that is secret, and says so.")
        sheets_only = None if layout.has_sheets else "This is for layouts with a sheet for each character."
        plain.allow(ui.history, sheets_only, "Each character’s ledger, after their sheet.")
        no_paper = "This layout is for a screen." if layout.on_screen else None
        plain.allow(ui.back, sheets_only or no_paper, "The Special Effects, an Honor log, a mount or flier, and notes.")
        gms = "The GM’s copy has everyone who is ticked." if ui.gm.isChecked() else None
        plain.allow(ui.changed_only, sheets_only or gms, "Saving a sheet as PDF counts as printing it.")
        ui.pencil_too.setVisible(self._choices.changed_only and ui.changed_only.isEnabled())
        plain.allow(ui.one_each, None if layout.one_each else "This layout is one file.", "Saves a PDF for each.")
        plain.allow(ui.booklet, no_paper, "Two pages to a side. Print on both sides, turning on the short edge.")
        folded = "A booklet is always on both sides." if ui.booklet.isChecked() else None
        plain.allow(ui.duplex, no_paper or folded, "Adds blank pages, so that no two players share a leaf.")

    def _show_entry(self) -> None:
        ui, layout = self.ui, self._choices.layout
        of_map = layout == "map"
        if of_map and not self.reader.summary(self._entries["map"]):
            self._entries["map"] = partys_map(self.reader)
        summary = self.reader.summary(self._entries.get(layout, ""))
        ui.entry_card.setVisible(layout in self._entries)
        ui.prop.setVisible(layout == "handout")
        caption, ui.entry.suggestions.kinds = _PICKED.get(layout, _PICKED["handout"])
        ui.entry_caption.setText(caption)
        if not ui.entry.hasFocus():
            ui.entry.choose(summary)
        if layout in ("handout", "map") and summary is None:
            self._why_not = (
                "There is no map yet. Add one in the World." if of_map else "Choose an entry of the Journal."
            )

    def _tick_row(self, key: str, ticked: bool) -> None:
        self._tick(self._ticks | dict.fromkeys(self._bands.get(key, (key,)), ticked))

    def _label(self, key: str) -> str:
        who = self.reader.summary(key)
        who = who and who._replace(members=self._bands.get(key, ()))
        facts = (who.called, "NPC" if who.kind == "npc" else who.state) if who else ()
        return " · ".join(filter(None, (*facts, "unchanged, left out" if key in self._unchanged else "")))

    def _show_characters(self) -> None:
        choices, layout = self._choices, LAYOUTS[self._choices.layout]
        listed = partial(self.reader.listed, order="age")
        keys, self._party = [*listed(["player"]), *listed(["npc"])], set(self.campaign.names("player", ready=True))
        ticked = {key for key in (*self._party, *self._ticks) if self._ticks.get(key, True)}
        self._chosen = list(filter(ticked.__contains__, keys))
        self._unchanged = set()
        if choices.changed_only and self.ui.changed_only.isEnabled():
            stamps = last_printed(self.campaign).get(self._options().edition, {})
            for key in self._chosen:
                character = self.campaign.seen_by(Audience.PLAYERS).character(key) or self.campaign.character(key)
                character_view = CharacterView(character, self.campaign.rules(character))
                if not needs_reprinting(character_view, stamps.get(key), pencil_too=choices.pencil_too):
                    self._unchanged.add(key)
        bands = (band for key, band in self.reader.bands().items() if key == band[0])
        self._bands = {band[0]: band for band in bands if ticked.isdisjoint(band) or ticked.issuperset(band)}
        folded = {key for band in self._bands.values() for key in band[1:]}
        self.roll.show_rows([key for key in keys if key not in folded], self._label, ticked)
        self._why_not = None
        if layout.of_characters and not self._chosen:
            self._why_not = "Tick at least one character." if keys else "There is no character to print yet."
        elif layout.one_each and self._unchanged.issuperset(self._chosen):
            self._why_not = (
                "No sheet has changed since it was last printed, unless in Honor alone, which has a box of its own."
            )

    def _options(self) -> Options:
        ui, layout = self.ui, self._choices.layout
        boxes = {name: getattr(ui, name) for name in ("back", "history", "duplex", "booklet")}
        ticked = {name: box.isChecked() and box.isEnabled() for name, box in boxes.items()}
        prop = ui.prop.value if layout == "handout" else ""
        return jobs.usual_options().but(layout=layout, gm=ui.gm.isChecked(), prop=prop, **ticked)

    def job(self) -> Job:
        if self._why_not:
            raise Refusal(self._why_not)
        if entry := self._entries.get(self._choices.layout):
            return job_for(self.campaign, self._options(), entry_ids=[entry])
        chosen = self._chosen if LAYOUTS[self._choices.layout].takes_characters else []
        job = job_for(self.campaign, self._options(), [self.campaign.character(key) for key in chosen])
        return replace(job, unchanged=frozenset(self._unchanged))

    def _work(self) -> Callable[[Progress], Printed]:
        return partial(_render, self.job())

    def _show_refusal(self, refusal: Refusal) -> None:
        withheld = self.ui.gm.isVisible() and not self._why_not and self.job().withheld
        self.ui.viewer.show_words(str(refusal), offering_gms_copy=withheld)

    def _save(self) -> None:
        separately = self._choices.one_each and self.ui.one_each.isEnabled()
        (saving.save_one_each if separately else saving.save_pdf)(self.workspace, self.job())

    def _print(self) -> None:
        from panthan.ui.pages.printing.printer import print_job

        print_job(self.workspace, self.job(), self._choices.copies)


def _render(job: Job, progress: Progress) -> Printed:
    from panthan.sheets.printing import render

    return render(job, progress)
