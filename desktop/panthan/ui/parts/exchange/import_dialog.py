"""The preview of an import: what will be added or changed, how it was understood, and what must be decided."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox, QPushButton

from panthan.campaign.revealing import Foresight
from panthan.errors import Refusal
from panthan.exchange.importing import companions_in, plan_import
from panthan.exchange.plan import Choices, Plan, carry_out, route_of, what_of
from panthan.exchange.sources import Sources, read_sources
from panthan.model.findings import Side
from panthan.model.portrait import picture_id
from panthan.rules.words import count, day_words
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.chips import ChipGroup, chip
from panthan.ui.kit.widgets.flow import empty
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.exchange import item_words
from panthan.ui.parts.exchange.forms.importing import Ui_Importing
from panthan.ui.parts.foreseen import markup_for
from panthan.ui.parts.make_known import MakeKnownDialog

_MOST_OFFERED, _MOST_REMARKS = 200, 1000
#: Their places.
_COLUMNS, _FOLDERS, _REMARKS = 1, 2, 3


class ImportDialog(VerbDialog):
    def __init__(self, workspace: Workspace, sources: Sources, *, npc: bool = False) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Importing()
        ui.setupUi(self)
        self.wire("Import", "Import", ui.heading, ui.buttons, ui.refusal)
        ui.heading.setText(f"Import into {workspace.reader.campaign_name}")
        ui.heading.setWordWrap(True)
        companions = companions_in(self.campaign, sources)
        foreign = any(vault.is_foreign for vault in sources.vaults)
        # What cannot be read is always planned as left out. It is Import that waits for the GM's word.
        self._choices = Choices(npc=npc, left_out=frozenset(companions), secret=foreign, skip_bad=True)
        self._sources, self._foresight = sources, Foresight(self.campaign)
        self.plan, self._read_as_npcs = Plan(self._choices), npc
        ui.npc.setVisible(bool(sources.rosters) and not workspace.personal)
        ui.npc.setChecked(npc)
        ui.npc.clicked.connect(lambda on: self._choose(npc=on))
        ui.consent.clicked.connect(lambda on: self._choose(consent=on, decline=False))
        ui.decline.clicked.connect(lambda on: self._choose(consent=False, decline=on))
        ui.build_only.clicked.connect(self._set_build_only)
        ui.apart.clicked.connect(self._set_apart)
        if sources.forms:
            ui.apart.setText("This is another character")
        ui.items.chosen.connect(self._show_item)
        ui.items.placeholder = "Nothing can be imported until what is said below is mended."
        self._offer(companions)
        ui.encoding.chosen.connect(self._set_encoding)
        ui.encoding.show_for(sources.decoder)
        ui.columns.changed.connect(self._choose)
        ui.columns.show_rosters(sources.rosters, self.campaign.rules())
        ui.skip_bad.clicked.connect(self._allow_import)
        self._wire_vaults(foreign)
        ui.tabs.setTabVisible(_COLUMNS, bool(sources.rosters))
        self._choose()
        ui.tabs.setCurrentIndex(int(not self.plan.items and bool(sources.rosters)))
        (self.ok if self.plan.items or not companions else ui.companions.findChildren(QPushButton)[0]).setFocus()
        size = QSize(theme.em(80), theme.em(58)) if sources.vaults else QSize(theme.em(70), theme.em(46))
        self.resize(size.boundedTo(workspace.window.size() - QSize(40, 40)))

    def _wire_vaults(self, foreign: bool) -> None:
        ui = self.ui
        ui.secrecy.setVisible(bool(self._sources.vaults))
        ui.secret.setChecked(foreign)
        ui.secret.clicked.connect(lambda on: self._choose(secret=on, secret_by_key={}))
        ui.known.clicked.connect(lambda on: self._set_secret(self.plan.items[ui.items.key or ""].note, not on))
        ui.folders.secrecy_chosen.connect(self._set_secret)
        ui.folders.kind_chosen.connect(lambda key, kind: self._choose(kinds={**self._choices.kinds, key: kind}))
        ui.dates.picked.connect(lambda: self._choose(day_first={"day": True, "month": False}.get(ui.dates.value)))
        ui.views.offer({"gm": "As you see it", "players": "As players see it"})
        ui.views.choose("gm")
        ui.views.picked.connect(self._show_item)
        ui.details.pictures = self._picture

    def _set_secret(self, key: str, secret: bool) -> None:
        """A folder's choice takes the place of those made inside it."""
        inside = key if key.endswith("/") else "\0"
        others = {other: was for other, was in self._choices.secret_by_key.items() if not other.startswith(inside)}
        self._choose(secret_by_key=others | {key: secret})

    def _picture(self, start: str) -> bytes | None:
        for vault in self._sources.vaults:
            if picture := vault.pictures.get(f"picture/{start}"):
                return picture
        coming = (picture for picture in dict.fromkeys(self.plan.pictures) if picture_id(picture).startswith(start))
        return self.campaign.picture(start) or next(coming, None)

    def explain(self, why: str, instead: Sequence[tuple[str, Callable[[], object]]]) -> None:
        self.ui.why.setText(why)
        self.ui.why.setVisible(bool(why))
        for words, act in instead:
            button = plain.button(words)
            self.ui.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
            button.clicked.connect(self.close)
            button.clicked.connect(lambda _checked=False, act=act: act())

    def _offer(self, companions: dict[str, str]) -> None:
        ui, chips = self.ui, {key: chip(name) for key, name in list(companions.items())[:_MOST_OFFERED]}
        ui.whose.setVisible(bool(chips))
        ui.companion_area.setVisible(bool(chips))
        ui.companion_area.setMaximumHeight(theme.em(2.6 if len(chips) <= 5 else 5.2))
        if any(view.character.id not in companions for view in self._sources.copies):
            ui.whose.setText("These are in it too. They are added only if you choose them.")
        elif chips:
            ui.items.placeholder = "Choose your character above."
        for key, button in chips.items():
            button.clicked.connect(
                lambda _checked=False, key=key: self._choose(left_out=self._choices.left_out ^ {key})
            )
        ui.companions.fill(chips.values())

    def _set_encoding(self, encoding: str) -> None:
        if self.try_to(lambda: self._read_again(encoding)):
            self.ui.columns.show_rosters(self._sources.rosters, self.campaign.rules())
            self._choose()
        self.ui.encoding.show_for(self._sources.decoder)

    def _read_again(self, encoding: str) -> None:
        old, rules = self._sources, self.campaign.rules()
        with self.workspace.patiently("Reading…") as progress:
            self._sources = read_sources(old.paths, rules, npc=self._read_as_npcs, encoding=encoding, progress=progress)

    def _answer(self, key: str, side: Side) -> None:
        self._choose(sides={**self._choices.sides, key: side})

    def _set_apart(self, apart: bool) -> None:
        key = self.plan.items[self.ui.items.key or ""].namesake
        self._choose(apart=self._choices.apart | {key} if apart else self._choices.apart - {key})

    def _set_build_only(self, alone: bool) -> None:
        key, chosen = self.ui.items.key or "", self._choices.build_only
        self._choose(build_only=chosen | {key} if alone else chosen - {key})

    def _choose(self, **changes: object) -> None:
        ui, self._choices = self.ui, replace(self._choices, **changes)  # type: ignore[arg-type]
        place, was, self.plan = ui.items.currentIndex().row(), ui.items.key, Plan(self._choices)
        self.try_to(self._make_plan)
        plan, items = self.plan, self.plan.items
        self._foresight = Foresight(self.campaign, (item.record for item in items.values()))
        awards = sum(len(item.found.awards) for item in items.values())
        keys = sorted(
            items,
            key=lambda key: (
                not (items[key].found.questions or items[key].found.awards or items[key].veteran),
                not items[key].namesake and items[key].fate == "skipped",
            ),
        )
        nearest = keys[min(max(place, 0), len(keys) - 1)] if keys else None
        selected = was if was in items and items[was].note else nearest
        ui.items.show_rows(keys, lambda key: item_words.row_of(items[key], self._choices), selected)
        waiting = len(plan.withheld)
        undecided = f"{count(waiting, 'change')} to take or turn down" if waiting else ""
        ui.summary.setText(" · ".join(filter(None, (plan.summary if plan.changes or not waiting else "", undecided))))
        those = "the change that needs" if awards == 1 else f"the {awards:,} changes that need"
        ui.consent.setText(f"Take {those} your consent")
        ui.consent.setVisible(awards > 0)
        ui.consent.setChecked(self._choices.consent)
        ui.decline.setText(
            f"Turn {'it' if awards == 1 else 'them'} down, so that your next sheet corrects the player’s copy"
        )
        ui.decline.setVisible(awards > 0 and bool(self._sources.copies))
        ui.decline.setChecked(self._choices.decline)
        self._show_vaults()
        self._show_remarks()
        self._allow_import()
        self._show_item()

    def _show_vaults(self) -> None:
        ui, plan = self.ui, self.plan
        ui.exposure.setText(plan.exposure or "Nothing new comes for players to read.")
        opened = not all(self._choices.secret_by_key.values())
        ui.secret.setText("Keep the rest secret for now" if opened else "Keep everything secret for now")
        if plan.folders:
            ui.folders.show_folders(plan.folders)
        ui.tabs.setTabVisible(_FOLDERS, bool(plan.folders) or ui.tabs.currentIndex() == _FOLDERS)
        ui.dating.setVisible(bool(plan.doubtful_dates))
        if plan.doubtful_dates:
            (_, (typed, (one, other))), *more = plan.doubtful_dates
            likewise = f" The answer holds for {count(len(more), 'more such date')}." if more else ""
            ui.which_date.setText(f"Which day is “{typed}”?{likewise}")
            ui.dates.offer({"day": day_words(one), "month": day_words(other), "none": "No date"})

    def _show_remarks(self) -> None:
        ui, remarks, bad, markup = self.ui, self.plan.remarks, self.plan.left_out, Markup()
        first = remarks[: 1 if bad else 2 if self._sources.vaults else 3]
        more = len(bad[1:]) + len(remarks) - len(first)
        others = f" {count(len(bad) - 1, 'more is', 'more are')} among the remarks." if bad[1:] else ""
        ui.first_bad.setText(f"{bad[0][:260]}{others}" if bad else "")
        ui.remarks.setText("\n".join(words if len(words) < 260 else f"{words[:260]}…" for words in first))
        ui.remarks.setVisible(bool(first))
        parts = {"Cannot be read": bad, "Remarks": remarks}
        html = "".join(
            markup.caption(title) + markup.lines(map(escape, lines[:_MOST_REMARKS]), 8)
            for title, lines in parts.items()
            if lines
        )
        ui.all_remarks.show_html(html, markup)
        ui.tabs.setTabText(_REMARKS, f"All {len(bad) + len(remarks):,} remarks")
        ui.skip_bad.setText("Leave them out" if bad[1:] else "Leave it out")
        ui.tabs.setTabVisible(_REMARKS, more > 0)
        ui.bad.setVisible(bool(bad))
        ui.tabs.tabBar().setVisible(sum(map(ui.tabs.isTabVisible, range(ui.tabs.count()))) > 1)

    def _allow_import(self) -> None:
        plan, questions = self.plan, list(self.plan.open_questions())
        if questions:
            why_not = f"Answer the {count(len(questions), 'question')} first."
        elif plan.left_out and not self.ui.skip_bad.isChecked():
            why_not = "Some of it cannot be read. Mend that, or tick the box to leave it out."
        elif plan.doubtful_dates and self.ui.dates.value is None:
            why_not = "Say which day the date is first."
        elif plan.changes or plan.ties:
            why_not = ""
        elif self._choices.left_out and not plan.items:
            why_not = "Choose your character first."
        else:
            why_not = "All that is new needs your consent." if plan.withheld else "There is nothing new to import."
        plain.allow(self.ok, why_not)

    def _make_plan(self) -> None:
        with self.workspace.patiently("Comparing…") as progress:
            self.plan = plan_import(self.campaign, self._sources, self._choices, progress)

    def refuse(self, refusal: Refusal) -> None:
        more = len(refusal.sentences) - 4
        super().refuse(Refusal(*refusal.sentences[:4], f"There are {more} more like these.") if more > 1 else refusal)

    def _show_item(self) -> None:
        ui, item, markup = self.ui, self.plan.items.get(self.ui.items.key or ""), markup_for(self._foresight)
        empty(ui.questions)
        ui.name.setText(item.name if item else "")
        ui.apart.setVisible(bool(item and item.namesake))
        ui.apart.setChecked(bool(item and item.namesake in self._choices.apart))
        ui.build_only.setVisible(bool(item and item.veteran))
        ui.build_only.setChecked(ui.items.key in self._choices.build_only)
        ui.viewing.setVisible(bool(item and item.note))
        ui.known.setVisible(bool(item and item.note and item.was is None))
        html = ""
        if item:
            ui.known.setChecked(item.is_readable and not item.withheld)
            if item.note and ui.views.value == "players":
                html = item_words.for_players(markup, item, self._foresight)
            else:
                html = item_words.for_the_gm(markup, item, self.campaign, self._choices)
        ui.details.placeholder = (
            "You have this already, or a newer version." if item and not item.found.questions else ""
        )
        ui.details.show_html(html, markup)
        for question in item.found.questions if item else ():
            sides = ChipGroup()
            sides.offer({"mine": "Keep mine", "theirs": "Take theirs"})
            sides.choose(self._choices.sides.get(question.key))
            sides.picked.connect(lambda key=question.key, sides=sides: self._answer(key, sides.value))
            words = f"{question.about}: both copies changed this.\nMine: {question.mine}\nTheirs: {question.theirs}"
            ui.questions.addWidget(plain.label(words, "banner", wrap=True))
            ui.questions.addWidget(sides)

    def reject(self) -> None:
        if not (self.plan.changes or self.plan.ties):
            # There was nothing to import, but which sheet is the latest is worth remembering.
            with suppress(Refusal):
                carry_out(self.campaign, self.plan)
        super().reject()

    def act(self) -> None:
        with self.workspace.patiently("Importing…") as progress:
            self.workspace.call(carry_out, self.plan, progress)
        self.workspace.go(route_of(self.plan))
        secrets = any(item.note and item.record.secret and not item.hidden_by for item in self.plan.changes)
        workspace = self.workspace
        offers = [("Make some known…", lambda: MakeKnownDialog(workspace).open())] if secrets else []
        self.workspace.say_done(f"Imported {what_of(self.plan)}.", *offers)
