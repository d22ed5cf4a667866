"""The builder: all of creation on one screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from panthan.campaign import building, outfitting
from panthan.model.character import Character
from panthan.model.heroes import heroes_for
from panthan.model.standard_rules import about
from panthan.rules import creation, teaching
from panthan.rules.creation import Build, Fix
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import replay
from panthan.rules.words import listed
from panthan.store.campaign_file import Notice
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.builder import lessons
from panthan.ui.pages.builder.forms.builder import Ui_Builder
from panthan.ui.pages.builder.lessons import Lesson
from panthan.ui.parts.character.editor import CharacterEditor
from panthan.ui.parts.character.sending import say_worth_sending
from panthan.ui.parts.rating_row import Shown

#: What is around the page, with a scroll bar, and around the preview at its side.
_MARGINS, _SIDE_TRIM = 52, 40


class BuilderPage(CharacterEditor):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Builder()
        ui.setupUi(self)
        self._lesson: Callable[[], Lesson] = self._first_lesson
        self._taught_under: Ruleset | None = None
        self._tasks: list[str] = []
        self.bind(ui)
        ui.occupations.pointed.connect(lambda title: self._teach(lambda: lessons.of_occupation(title, self.rules)))
        ui.ratings.pointed.connect(lambda key: self._teach(lambda: lessons.of_rating(key, self._start)))
        for pointed_at in (ui.kit, ui.counters, ui.todo_card):
            pointed_at.installEventFilter(self)
        ui.heroes.clicked.connect(self._offer_heroes)
        ui.occupations.picked.connect(self._choose_occupation)
        ui.kit.clicked.connect(self._choose_kit)
        ui.ratings.picked.connect(self._rate)
        ui.todo.fix_wanted.connect(self._fix)
        ui.to_list.clicked.connect(lambda: ui.scroll.ensureWidgetVisible(ui.todo_card, 0, 0))
        ui.fill.clicked.connect(lambda: self._change(building.fill_at_random))
        ui.name.textEdited.connect(self._name_typed)
        ui.discard.clicked.connect(self._discard)
        ui.finish.clicked.connect(self._finish)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self._lesson = self._first_lesson
        self.ui.scroll.ensureVisible(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The counters and the lesson stay in view, however little room there is."""
        ui = self.ui
        narrow = self.width() < theme.em(78)
        cramped = narrow or self.height() < theme.em(46)
        if narrow != (ui.header.indexOf(ui.counters) < 0):
            (ui.page if narrow else ui.header).insertWidget(1 if narrow else 2, ui.counters)
        if cramped != (ui.side.indexOf(ui.lesson) < 0):
            (ui.page if cramped else ui.side).insertWidget(-1 if cramped else 0, ui.lesson)
        ui.lesson.lie_flat(cramped, brief=self.height() < theme.em(30))
        ui.preview.give_way(not cramped)
        visible = self.width() - _MARGINS
        # In a narrow page every skill in view is worth more than the to-do list beside them.
        ui.ratings.claim(0 if narrow else visible - ui.preview.minimumSizeHint().width() - _SIDE_TRIM, visible)
        ui.side.setDirection(QBoxLayout.Direction.LeftToRight if narrow else QBoxLayout.Direction.TopToBottom)
        ui.side.setStretchFactor(ui.todo_card, 1 if narrow else 0)
        self._show_next_task()

    def take_focus(self) -> None:
        self.ui.name.setFocus()

    def as_printed(self) -> Character:
        legal = not building.still_to_do(self.character, self.rules)
        return self.character.but(build=self.character.draft if legal else None)

    def follow(self, notice: Notice) -> None:
        now = self.reader.character(self.subject)
        was = self.character
        # Another occupation brings another emblem, which a whole refresh draws.
        rerated = now and now.draft and was.draft and now.draft.occupation == was.draft.occupation
        if now and rerated and notice.touches_only("characters") and now == was.model_copy(update={"draft": now.draft}):
            self.character = now
            self._show_draft()
            self.ui.preview.renew()
        else:
            super().follow(notice)

    def refresh(self) -> None:
        super().refresh()
        ui, character = self.ui, self.character
        if self._taught_under != self.rules:
            # What was pointed at may be no part of these.
            self._lesson, self._taught_under = self._first_lesson, self.rules
            self._has_heroes = bool(heroes_for(self.rules))
        ui.heroes.setVisible(self._has_heroes and not (character.npc or character.finished))
        ui.occupations.offer(self.rules)
        self._show_draft()

    def _show_draft(self) -> None:
        ui, character, rules = self.ui, self.character, self.rules
        assert character.draft
        ui.occupations.choose(creation.title_of(character.draft, rules))
        self._show_kit()
        self._show_ratings(character.draft)
        self._show_counters(character.draft)
        self._teach(self._lesson)
        problems = building.still_to_do(character, rules)
        ui.todo.show_problems(problems)
        self._tasks = [problem.task for problem in problems]
        self._show_next_task()
        plain.allow(ui.finish, " ".join(self._tasks))
        ui.discard.setText("Keep the old build" if character.finished else "Delete")
        ui.todo_caption.setText("Creation reopened · still to do" if character.finished else "Still to do")

    def _show_next_task(self) -> None:
        """Beside the counters, when they have a line of their own and the to-do list lies below the ratings."""
        ui = self.ui
        wanted = bool(self._tasks) and ui.header.indexOf(ui.counters) < 0
        ui.next_task.setText(self._tasks[0] if wanted else "")
        ui.next_task.setVisible(wanted and self.width() > theme.em(56))
        ui.to_list.setText(f"{len(self._tasks)} to do")
        ui.to_list.setVisible(wanted)

    def _show_counters(self, draft: Build) -> None:
        ui = self.ui
        ui.counters.setVisible(not self.character.npc)
        badges = (ui.attribute_points, ui.skill_points, ui.skills)
        for badge, counter in zip(badges, creation.counters(draft, self.rules), strict=True):
            over, exact = counter.spent > counter.budget, counter.spent == counter.budget
            sign, tone = ("✓ ", "good") if exact else ("! ", "bad") if over else ("", "")
            badge.show_state(sign + teaching.counter_words(counter), tone)
            badge.setToolTip(plain.tip(f"{counter.label}: {counter.spent} of {counter.budget}"))

    def _teach(self, lesson: Callable[[], Lesson]) -> None:
        """It is asked again after each change, since its numbers may be different."""
        self._lesson = lesson
        self.ui.lesson.teach(lesson())

    def _first_lesson(self) -> Lesson:
        return lessons.first_lesson(self.rules, npc=self.character.npc)

    def _kit_lesson(self) -> Lesson:
        kit = listed(thing.label(self.rules) for thing in outfitting.kit_of(self.character, self.rules))
        detail = "It follows the occupation. Change it under Gear."
        return Lesson("The kit", f"{kit}.", detail=detail) if kit else self._first_lesson()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._teach(self._kit_lesson if watched is self.ui.kit else self._first_lesson)
        return False

    def _offer_heroes(self) -> None:
        from panthan.ui.pages.builder.hero_dialog import HeroDialog

        self.workspace.settling.emit()
        HeroDialog(self.workspace, self.character).open()

    def _show_kit(self) -> None:
        box, kit = self.ui.kit, outfitting.kit_of(self.character, self.rules)
        box.setVisible(bool(kit))
        box.setAccessibleDescription(listed(thing.name for thing in kit))
        box.setToolTip(plain.tip("\n".join(f"{thing.label(self.rules)}. {thing.text}" for thing in kit)))
        box.setChecked(outfitting.has_kit(self.character, self.rules))

    def _choose_kit(self, wanted: bool) -> None:
        if not self.workspace.attempt(outfitting.take_kit if wanted else outfitting.return_kit, self.subject):
            self.workspace.refresh()

    def _show_ratings(self, draft: Build) -> None:
        rules, npc = self.rules, self.character.npc
        start = self._start = replace(replay(draft, (), rules), items=self.character.items)
        groups = {} if npc else {key: group for group in creation.required_skills(draft, rules) for key in group}

        def shown(key: str) -> Shown:
            group, thing = groups.get(key, ()), rules.skill_by_key.get(key) or rules.attribute_by_key[key]
            words = pool = start.explain_pool(key)
            if group:
                words += f"\nThe occupation needs {listed((rules.rating_names[k] for k in group), 'or')}."
            badge = "either" if len(group) > 1 else "required" if group else ""
            return Shown(start.rating(key), start.pool(key), badge, False, words, pool, meaning=about(thing))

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
            say_worth_sending(self.workspace, self.subject, f"{self.character.name} is ready to play.")
