"""The builder: all of creation on one screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from panthan.campaign import building, outfitting
from panthan.model.character import Character
from panthan.rules import creation
from panthan.rules.creation import Build, Fix
from panthan.rules.standing import replay
from panthan.rules.words import listed
from panthan.store.campaign_file import Notice
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.builder.forms.builder import Ui_Builder
from panthan.ui.parts.character.editor import CharacterEditor
from panthan.ui.parts.rating_row import Shown


class BuilderPage(CharacterEditor):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Builder()
        ui.setupUi(self)
        self.bind(ui)
        ui.occupations.picked.connect(self._choose_occupation)
        ui.kit.clicked.connect(self._choose_kit)
        ui.ratings.picked.connect(self._rate)
        ui.todo.fix_wanted.connect(self._fix)
        ui.fill.clicked.connect(lambda: self._change(building.fill_at_random))
        ui.name.textEdited.connect(self._name_typed)
        ui.discard.clicked.connect(self._discard)
        ui.finish.clicked.connect(self._finish)

    def take_focus(self) -> None:
        self.ui.name.setFocus()

    def as_printed(self) -> Character:
        legal = not building.still_to_do(self.character, self.rules)
        return self.character.but(build=self.character.draft if legal else None)

    def follow(self, notice: Notice) -> None:
        now = self.reader.character(self.subject)
        if now and notice.touches_only("characters") and now == self.character.model_copy(update={"draft": now.draft}):
            self.character = now
            self._show_draft()
            self.ui.preview.renew()
        else:
            super().follow(notice)

    def refresh(self) -> None:
        super().refresh()
        self._offer_occupations()
        self._show_draft()

    def _show_draft(self) -> None:
        ui, character, rules = self.ui, self.character, self.rules
        assert character.draft
        self._show_occupation(character.draft)
        self._show_kit()
        self._show_ratings(character.draft)
        badges = (ui.attribute_points, ui.skill_points, ui.skills)
        for badge, counter in zip(badges, creation.counters(character.draft, rules), strict=True):
            over, exact = counter.spent > counter.budget, counter.spent == counter.budget
            sign, tone = ("✓ ", "good") if exact else ("! ", "bad") if over else ("", "")
            badge.show_state(f"{sign}{counter.label} {counter.spent} of {counter.budget}", tone)
            badge.setVisible(not character.npc)
        problems = building.still_to_do(character, rules)
        ui.todo.show_problems(problems)
        plain.allow(ui.finish, " ".join(problem.task for problem in problems))
        ui.discard.setText("Keep the old build" if character.finished else "Delete")
        ui.todo_caption.setText("Creation reopened · still to do" if character.finished else "Still to do")

    def _offer_occupations(self) -> None:
        rules, chips = self.rules, self.ui.occupations
        offered = {title: job for job in rules.live_occupations for title in job.titles}
        shorts = {title: rules.people_by_key[job.people].short for title, job in offered.items()}
        chips.offer({title: f"{title} · {short}" if short else title for title, short in shorts.items()})
        for title, job in offered.items():
            needs = f"{rules.people_by_key[job.people].name}. Needs {creation.requirement_words(job, rules)}."
            chips.chips[title].setToolTip(plain.tip(needs))

    def _show_occupation(self, draft: Build) -> None:
        chosen, title = creation.occupation_of(draft, self.rules), creation.title_of(draft, self.rules)
        self.ui.occupations.choose(title)
        needs = f" · {title} needs {creation.requirement_words(chosen, self.rules)}" if chosen else ""
        self.ui.occupation_caption.setText(f"Occupation{needs}")

    def _show_kit(self) -> None:
        box, kit = self.ui.kit, outfitting.kit_of(self.character, self.rules)
        box.setVisible(bool(kit))
        box.setText(plain.on_button(f"Take the kit: {', '.join(thing.name.lower() for thing in kit)}", 80))
        box.setToolTip(plain.tip("\n".join(f"{thing.label(self.rules)}. {thing.text}" for thing in kit)))
        box.setChecked(outfitting.has_kit(self.character, self.rules))

    def _choose_kit(self, wanted: bool) -> None:
        if not self.workspace.attempt(outfitting.take_kit if wanted else outfitting.return_kit, self.subject):
            self.workspace.refresh()

    def _show_ratings(self, draft: Build) -> None:
        rules, npc = self.rules, self.character.npc
        start = replace(replay(draft, (), rules), items=self.character.items)
        groups = {} if npc else {key: group for group in creation.required_skills(draft, rules) for key in group}

        def shown(key: str) -> Shown:
            about, group = start.explain(key), groups.get(key, ())
            if group:
                about += f"\nThe occupation needs {listed((rules.rating_names[k] for k in group), 'or')}."
            badge = "either" if len(group) > 1 else "required" if group else ""
            return Shown(start.rating(key), start.pool(key), badge, False, about, start.explain_pool(key))

        badged = {key for job in rules.live_occupations for group in job.requires for key in group}
        self.ui.ratings.show_standing(start, rules.cap(npc), shown, free=True, badged=() if npc else badged)

    def _choose_occupation(self) -> None:
        if not self.workspace.attempt(building.set_occupation, self.subject, self.ui.occupations.value):
            self.workspace.refresh()

    def _rate(self, key: str, rating: int) -> None:
        within = max(self.rules.floor(key), min(rating, self.rules.cap(self.character.npc)))
        self.workspace.attempt(building.set_rating, self.subject, key, within)

    def _fix(self, fix: Fix) -> None:
        if fix.step == "reassign":
            from panthan.ui.parts.character.line_dialog import LineDialog

            line = next(line for line in self.character.ledger if line.id == fix.subject)
            LineDialog(self.workspace, self.character, line.kind, line).open()
        else:
            self._change(partial(building.apply_fix, fix=fix))
            self.workspace.shifted.emit()

    def _change(self, verb: Callable[..., None]) -> None:
        """Let chance have its way, and say so if it had to take back something that was chosen."""
        before, workspace = self.character.draft, self.workspace
        if before and workspace.attempt(verb, self.subject, dice=workspace.dice) and self.character.draft:
            now = self.character.draft.ratings
            lowered = [
                f"{self.rules.rating_names[key]} went from {rating} to {now.get(key, 0)}"
                for key, rating in before.ratings.items()
                if now.get(key, 0) < rating
            ]
            if lowered:
                workspace.say_done(f"To make the build legal, {listed(lowered)}.")

    def _name_typed(self) -> None:
        # The first letter may be all that Finish is waiting for.
        if not self.character.name:
            self.workspace.settling.emit()

    def _discard(self) -> None:
        if not self.character.finished:
            called = self.character.called
            if self.workspace.attempt(building.delete_draft, self.subject):
                self.workspace.say_done(f"Deleted {called}.")
        elif self.workspace.attempt(building.discard_draft, self.subject):
            self.workspace.say_done("The old build stays.")

    def _finish(self) -> None:
        if self.workspace.attempt(building.finish_character, self.subject):
            self.workspace.say_done(f"{self.character.name} is ready to play.")
