"""The preview of an import: what will be added or changed, how columns were understood, and what must be decided."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox, QPushButton

from panthan.errors import Refusal
from panthan.exchange.columns import meanings
from panthan.exchange.importing import companions_in, plan_import
from panthan.exchange.plan import Choices, Item, Plan, carry_out, route_of, what_of
from panthan.exchange.rosters import Roster
from panthan.exchange.sources import Sources, read_sources
from panthan.model.character import Character
from panthan.model.findings import Side
from panthan.rules.ledger import Kind, describe
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.chips import ChipGroup, chip
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.exchange.forms.importing import Ui_Importing

_FATES = {"added": "New", "updated": "Changed", "skipped": "Unchanged"}
_MOST_OFFERED = 200


class ImportDialog(VerbDialog):
    def __init__(self, workspace: Workspace, sources: Sources, *, npc: bool = False) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Importing()
        ui.setupUi(self)
        self.wire("Import", "Import", ui.heading, ui.buttons, ui.refusal)
        ui.heading.setText(f"Import into {workspace.reader.campaign_name}")
        ui.heading.setWordWrap(True)
        companions = companions_in(self.campaign, sources)
        self._sources, self._choices = sources, Choices(npc=npc, left_out=frozenset(companions))
        self.plan, self._read_as_npcs = Plan(self._choices), npc
        #: The meanings that the user has given to columns, by the roster's title and the column.
        self._meant: dict[tuple[str, int], str] = {}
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
        self._fill_columns()
        self._choose()
        ui.tabs.setTabVisible(1, bool(sources.rosters))
        ui.tabs.setCurrentIndex(int(not self.plan.items and bool(sources.rosters)))
        (self.ok if self.plan.items or not companions else ui.companions.findChildren(QPushButton)[0]).setFocus()
        self.resize(QSize(theme.em(70), theme.em(46)).boundedTo(workspace.window.size() - QSize(40, 40)))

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
            self._fill_columns()
            self._choose()
        self.ui.encoding.show_for(self._sources.decoder)

    def _read_again(self, encoding: str) -> None:
        old, rules = self._sources, self.campaign.rules()
        with self.workspace.patiently("Reading…") as progress:
            self._sources = read_sources(old.paths, rules, npc=self._read_as_npcs, encoding=encoding, progress=progress)
        for roster in self._sources.rosters:
            for column in range(len(roster.meanings)):
                roster.meanings[column] = self._meant.get((roster.title, column), roster.meanings[column])

    def _fill_columns(self) -> None:
        empty(self.ui.columns)
        grid, titles, pickers, row = self.ui.columns, meanings(self.campaign.rules()), [], 0
        grid.setColumnStretch(2, 1)
        for roster in self._sources.rosters:
            grid.addWidget(plain.label(roster.title[:80], "caption"), row, 0, 1, 3)
            row += 1
            for column in filter(roster.values, range(len(roster.meanings))):
                picker, examples = Picker(), ShortLabel()
                picker.offer(titles, roster.meanings[column])
                picker.setMinimumWidth(theme.em(15))
                picker.setAccessibleName(f"Meaning of {roster.heading(column)}")
                picker.activated.connect(partial(self._mean, roster, column, picker))
                examples.setProperty("role", "quiet")
                examples.setText(" · ".join(" ".join(value[:60].split()) for value in roster.values(column)[:4]))
                for place, widget in enumerate((plain.label(roster.heading(column)[:30], "strong"), picker, examples)):
                    grid.addWidget(widget, row, place)
                pickers.append(picker)
                row += 1
        chain_focus(self.ui.column_list, pickers)

    def _mean(self, roster: Roster, column: int, picker: Picker, _index: int) -> None:
        roster.meanings[column] = self._meant[roster.title, column] = picker.value
        self._choose()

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
        place, self.plan = ui.items.currentIndex().row(), Plan(self._choices)
        self.try_to(self._make_plan)
        plan, items = self.plan, self.plan.items
        awards, questions = sum(len(item.found.awards) for item in items.values()), list(plan.open_questions())
        keys = sorted(
            items,
            key=lambda key: (
                not (items[key].found.questions or items[key].found.awards or items[key].veteran),
                not items[key].namesake and items[key].fate == "skipped",
            ),
        )
        ui.items.show_rows(
            keys, lambda key: self._words(items[key]), keys[min(max(place, 0), len(keys) - 1)] if keys else None
        )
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
        more = [f"Hover here for {len(plan.remarks) - 3} more."] if len(plan.remarks) > 3 else []
        ui.remarks.setText("\n".join([*plan.remarks[:3], *more]))
        ui.remarks.setToolTip(plain.tip("\n".join(plan.remarks[:40])))
        ui.remarks.setVisible(bool(plan.remarks))
        if questions:
            why_not = f"Answer the {count(len(questions), 'question')} first."
        elif plan.changes or plan.ties:
            why_not = ""
        elif self._choices.left_out and not items:
            why_not = "Choose your character first."
        else:
            why_not = "All that is new needs your consent." if waiting else "There is nothing new to import."
        plain.allow(self.ok, why_not)
        self._show_item()

    def _make_plan(self) -> None:
        with self.workspace.patiently("Comparing…") as progress:
            self.plan = plan_import(self.campaign, self._sources, self._choices, progress)

    def refuse(self, refusal: Refusal) -> None:
        more = len(refusal.sentences) - 4
        super().refuse(Refusal(*refusal.sentences[:4], f"There are {more} more like these.") if more > 1 else refusal)

    def _words(self, item: Item) -> tuple[str, str]:
        kind = "NPC" if item.record.kind == "npc" else item.record.kind.replace("player", "player character")
        draft = isinstance(item.record, Character) and not item.record.finished
        flags = (
            "needs an answer" if item.unanswered else "",
            "needs consent" if item.found.awards and not (self._choices.consent or self._choices.decline) else "",
            "draft" if draft else "",
            "not a beginner" if item.veteran and item.record.id not in self._choices.build_only else "",
            "see the remark" if item.found.remarks and not (draft or item.veteran or item.found.awards) else "",
        )
        fate = "Changed" if item.fate == "skipped" and item.found.awards else _FATES[item.fate]
        return item.name, " · ".join(filter(None, (f"{fate} {kind}", *flags)))

    def _show_item(self) -> None:
        ui, item, markup = self.ui, self.plan.items.get(self.ui.items.key or ""), Markup()
        empty(ui.questions)
        ui.name.setText(item.name if item else "")
        ui.apart.setVisible(bool(item and item.namesake))
        ui.apart.setChecked(bool(item and item.namesake in self._choices.apart))
        ui.build_only.setVisible(bool(item and item.veteran))
        ui.build_only.setChecked(ui.items.key in self._choices.build_only)
        if self._choices.consent:
            verdict = "Taken with your consent"
        else:
            verdict = "Turned down" if self._choices.decline else "Not taken without your consent, below"
        parts = {}
        if item:
            parts = {
                "Remarks": item.found.remarks,
                "Comes in as": self._outline(item) if item.was is None else [],
                "What changes": item.found.changes,
                verdict: item.found.awards,
            }
        html = "<p style='margin: 0; font-size: 6px'>&nbsp;</p>".join(
            markup.caption(title) + markup.lines(map(escape, lines[:200]), 5) for title, lines in parts.items() if lines
        )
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

    def _outline(self, item: Item) -> list[str]:
        record = item.record
        texts = [
            f"{label}: {text[:300]}{'…' if len(text) > 300 else ''}"
            for label, text in (
                ("Description" if isinstance(record, Character) else "Text", next(iter(record.text_fields.values()))),
                ("GM’s notes", record.gm_notes),
                ("Tags", ", ".join(record.tags)),
            )
            if text
        ]
        if not isinstance(record, Character):
            return ["A secret", *texts] if record.secret else texts or ["An empty entry"]
        rules = self.campaign.rules(record)
        standing = record.standing(rules)
        facts = (
            record.occupation(rules),
            f"{standing.honor:,} Honor",
            record.player and f"played by {record.player}",
            "secret" if record.secret else "",
        )
        ratings = [
            f"{name}\xa0{standing.rating(key)}" for key, name in rules.rating_names.items() if standing.rating(key)
        ]
        gains = [describe(line, rules) for line in standing.lines if line.kind in (Kind.ADVANCE, Kind.GRANT)]
        return list(
            filter(
                None,
                (
                    " · ".join(filter(None, facts)),
                    ", ".join(ratings),
                    "; ".join([*gains, *(f"{x} unspent" for x in standing.waiting)]),
                    *texts,
                ),
            )
        )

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
        self.workspace.say_done(f"Imported {what_of(self.plan)}.")
