"""The Print page: whom, in which layout and how, beside the real PDF."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut, QShowEvent

from panthan.errors import Refusal
from panthan.model.character import Status
from panthan.model.dossier import Dossier
from panthan.model.print_stamp import needs_reprinting
from panthan.sheets.job import LAYOUTS, Job, Options, Printed
from panthan.store.stamps import last_printed
from panthan.ui import plain, settings, theme
from panthan.ui.forms.print import Ui_Print
from panthan.ui.live_pdf import LivePdf
from panthan.ui.page import Page
from panthan.ui.printing import jobs, saving
from panthan.ui.printing.roll_call import RollCall
from panthan.ui.worker import Progress
from panthan.ui.workspace import Workspace

_BOXES = ("history", "duplex", "changed_only", "pencil_too", "one_each")


class PrintPage(Page):
    """Its subject may be "pack" or "changed", which set it up for the whole party, or one character's id."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Print()
        ui.setupUi(self)
        self._campaign_id = self.campaign.heading().id
        self._choices = settings.load().printing
        #: Departures from "the party, and nobody else", by id.
        self._ticks: dict[str, bool] = {}
        self._party: set[str] = set()
        self._chosen: list[str] = []
        self._unchanged: set[str] = set()
        self._why_not: str | None = None
        self.roll = RollCall(self)
        ui.characters.setModel(self.roll)
        ui.characters.setMinimumHeight(theme.em(7.7))
        ui.characters.clicked.connect(self.roll.toggle)
        space = QShortcut(Qt.Key.Key_Space, ui.characters, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self.roll.toggle(ui.characters.currentIndex()))
        self.roll.toggled.connect(lambda key, ticked: self._tick(self._ticks | {key: ticked}))
        ui.the_party.clicked.connect(lambda: self._tick({}))
        ui.everyone.clicked.connect(lambda: self._tick({key: True for key, _ in self.roll.rows}))
        ui.nobody.clicked.connect(lambda: self._tick(dict.fromkeys(self._party, False)))
        ui.layouts.offer({name: layout.title for name, layout in LAYOUTS.items()})
        ui.paper.offer({"a4": "A4", "letter": "Letter"})
        ui.ink.offer({False: "Colour", True: "Ink-saving black"})
        for name, group in (("layout", ui.layouts), ("paper", ui.paper), ("black", ui.ink)):
            group.picked.connect(lambda name=name, group=group: self._choose(**{name: group.value}))
        ui.layouts.picked.connect(ui.viewer.rewind)
        for name in _BOXES:
            getattr(ui, name).clicked.connect(lambda ticked, name=name: self._choose(**{name: ticked}))
        ui.copies.setValue(self._choices.copies)
        ui.copies.valueChanged.connect(lambda copies: self._choose(copies=copies))
        ui.gm.clicked.connect(self.refresh)
        ui.gm.setVisible(not workspace.personal)
        ui.save.clicked.connect(lambda: workspace.attempt(lambda _: self._save()))
        ui.send.clicked.connect(lambda: workspace.attempt(lambda _: self._print()))
        workspace.printed.connect(self.refresh)
        self._live = LivePdf(
            self, workspace, self._work, ui.viewer.show_pdf, lambda why: ui.viewer.show_words(str(why))
        )

    def enter(self, subject: str) -> None:
        super().enter(subject)
        remembered = settings.load()
        self._choices, self._ticks = remembered.printing, dict(remembered.ticks.get(self._campaign_id, {}))
        # The one choice that is never remembered: a slip would hand the GM's notes to a player.
        self.ui.gm.setChecked(False)
        self.ui.viewer.show_words("Making the preview…")
        self.ui.viewer.rewind()
        sheets = self._choices.layout if LAYOUTS[self._choices.layout].one_each else "full"
        if subject in ("pack", "changed"):
            preset: dict[str, object] = (
                {"layout": "pack"} if subject == "pack" else {"layout": sheets, "changed_only": True}
            )
            self._choices, self._ticks = self._choices.but(**preset), {}
        elif subject:
            self._choices = self._choices.but(layout=sheets, changed_only=False)
            self._ticks = {key: key == subject for key in (*self.campaign.names("player"), subject)}

    def take_focus(self) -> None:
        (self.ui.send if self.ui.send.isEnabled() else self.ui.layouts.chips[self._choices.layout]).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._live.renew()

    def _choose(self, **changes: Any) -> None:
        self._choices = self._choices.but(**changes)
        settings.remember(printing=self._choices)
        self.refresh()

    def _tick(self, ticks: dict[str, bool]) -> None:
        self._ticks = {key: ticked for key, ticked in ticks.items() if ticked != (key in self._party)}
        settings.remember(ticks={**settings.load().ticks, self._campaign_id: self._ticks})
        self.refresh()

    def refresh(self) -> None:
        ui, choices = self.ui, self._choices
        layout = LAYOUTS[choices.layout]
        ui.layouts.choose(choices.layout)
        ui.about.setText(layout.about)
        ui.paper.choose(jobs.usual_options().paper)
        ui.ink.choose(choices.black)
        for name in _BOXES:
            getattr(ui, name).setChecked(getattr(choices, name))
        ui.who_card.setVisible(layout.of_characters)
        sheets_only = None if layout.has_sheets else "This is for layouts with a sheet for each character."
        plain.allow(ui.history, sheets_only)
        gms = "The GM’s copy has everyone who is ticked." if ui.gm.isChecked() else None
        plain.allow(ui.changed_only, sheets_only or gms, "Saving a sheet as PDF counts as printing it.")
        ui.pencil_too.setVisible(choices.changed_only and ui.changed_only.isEnabled())
        plain.allow(ui.one_each, None if layout.one_each else "This layout is one file.")
        plain.allow(ui.gm, None if layout.of_characters else "This layout holds nothing secret.")
        self._show_characters()
        for button in (ui.save, ui.send):
            plain.allow(button, self._why_not)
        ui.viewer.match_theme()
        ui.viewer.await_update(lambda: self._live.share)
        self._live.renew()

    def _show_characters(self) -> None:
        choices, layout = self._choices, LAYOUTS[self._choices.layout]
        players = {character.id: character for character in self.campaign.characters("player")}
        self._party = {key for key, character in players.items() if character.in_party}
        labels = {}
        for key, character in players.items():
            state = "draft" if not character.finished else "" if character.status is Status.ACTIVE else character.status
            labels[key] = " · ".join(filter(None, (character.called, state)))
        labels |= {key: f"{name or 'Unnamed'} · NPC" for key, name in self.campaign.names("npc").items()}
        self._chosen = [key for key in labels if self._ticks.get(key, key in self._party)]
        self._unchanged = set()
        if choices.changed_only and self.ui.changed_only.isEnabled():
            stamps = last_printed(self.campaign).get(self._options().edition, {})
            for key in self._chosen:
                character = players.get(key) or self.campaign.character(key)
                dossier = Dossier(character, self.campaign.rules(character))
                if not needs_reprinting(dossier, stamps.get(key), pencil_too=choices.pencil_too):
                    self._unchanged.add(key)
                    labels[key] += " · unchanged, left out"
        self.roll.show_rows(labels, set(self._chosen))
        self._why_not = None
        if layout.of_characters and not self._chosen:
            self._why_not = "Tick at least one character." if labels else "There is no character to print yet."
        elif layout.one_each and self._unchanged.issuperset(self._chosen):
            self._why_not = "No sheet has changed since it was last printed."

    def _options(self) -> Options:
        choices, gm = self._choices, self.ui.gm.isChecked() and self.ui.gm.isEnabled()
        return jobs.usual_options().but(layout=choices.layout, history=choices.history, duplex=choices.duplex, gm=gm)

    def job(self) -> Job:
        if self._why_not:
            raise Refusal(self._why_not)
        chosen = self._chosen if LAYOUTS[self._choices.layout].of_characters else []
        job = jobs.job_for(self.campaign, [self.campaign.character(key) for key in chosen], self._options())
        return replace(job, unchanged=frozenset(self._unchanged))

    def _work(self) -> Callable[[Progress], Printed]:
        return partial(_render, self.job())

    def _save(self) -> None:
        separately = self._choices.one_each and self.ui.one_each.isEnabled()
        (saving.save_one_each if separately else saving.save_pdf)(self.workspace, self.job())

    def _print(self) -> None:
        from panthan.ui.printing.printer import print_job

        print_job(self.workspace, self.job(), self._choices.copies)


def _render(job: Job, progress: Progress) -> Printed:
    from panthan.sheets.printing import render

    return render(job, progress)
