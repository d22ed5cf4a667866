"""A finished character: Honor, advances, and the ledger behind them."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from panthan.campaign import characters, ledger, log, routes
from panthan.campaign.rolling import own_state
from panthan.model.character import Character, Status
from panthan.model.links import flattened
from panthan.model.log import LogEntry
from panthan.model.noted_lines import is_noted
from panthan.rules.advancement import why_no_advance
from panthan.rules.asks import Order
from panthan.rules.ledger import Kind, Line, as_of, describe, stamped
from panthan.rules.standing import Standing
from panthan.rules.words import count, day_words, listed
from panthan.sheets.job import Job
from panthan.store.campaign_file import Notice
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.entry_list import Entry
from panthan.ui.kit.widgets.grid import Lazy
from panthan.ui.kit.widgets.labels import Badge
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.character import more
from panthan.ui.pages.character.forms.character import Ui_CharacterPage
from panthan.ui.pages.character.playing import Playing
from panthan.ui.parts.character.editor import CharacterEditor
from panthan.ui.parts.character.line_dialog import LineDialog
from panthan.ui.parts.character.sending import say_worth_sending
from panthan.ui.parts.log_list import edit_line
from panthan.ui.parts.printing.saving import save_pdf
from panthan.ui.parts.rating_row import Shown

_IN_THE_PAST = "This is a view of the past. Go back to today to change anything."


class CharacterPage(CharacterEditor):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_CharacterPage()
        ui.setupUi(self)
        self.bind(ui)
        #: The past session being looked at, or None for today.
        self._session: int | None = None
        self._badges: list[tuple[str, str]] = []
        self._past: list[int] = []
        #: Their deaths, retirements and returns, which are lines of the log but are listed with the ledger.
        self._fates: list[LogEntry] = []
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        ui.more.setMenu(self._menu)
        theme.mark(ui.more, "role", "menu")
        ui.adjust.clicked.connect(lambda: LineDialog(workspace, self.character, Kind.ADJUSTMENT).open())
        ui.grant.clicked.connect(lambda: LineDialog(workspace, self.character, Kind.GRANT).open())
        workspace.reserve(ui.adjust, ui.grant, when=not workspace.personal)
        for button in (ui.award, ui.wounds, ui.points):
            button.setVisible(workspace.personal)
        self.playing = Playing(workspace, ui, self) if workspace.personal else None
        ui.side.setTabVisible(ui.side.indexOf(ui.ties_tab), not workspace.personal)
        ui.lead.bind(workspace)
        ui.all_ratings.clicked.connect(workspace.refresh)
        ui.side.currentChanged.connect(self._show_ties)
        ui.save_pdf.clicked.connect(self._save_pdf)
        ui.as_of.activated.connect(lambda: self._look_at([None, *self._past][ui.as_of.currentIndex()]))
        ui.notice_action.clicked.connect(self._follow_notice)
        ui.ratings.picked.connect(self._advance)
        ui.ratings.rolled.connect(self._roll)
        ui.ledger.placeholder = "Awards, advances and all else that happens in play will be listed here."
        ui.ledger.selectionModel().selectionChanged.connect(self._show_line_buttons)
        ui.ledger.doubleClicked.connect(ui.correct.click)
        ui.correct.clicked.connect(self._correct)
        ui.remove.clicked.connect(self._remove)
        QShortcut(
            QKeySequence.StandardKey.Delete, ui.ledger, ui.remove.click, context=Qt.ShortcutContext.WidgetShortcut
        )
        workspace.changed.connect(self._back_to_today_on_undo)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self._session = None
        ui, character = self.ui, self.campaign.character(subject)
        usual = ui.ledger_tab if character.live_lines or character.status is not Status.ACTIVE else ui.sheet_tab
        # A character who has only just been built is shown their sheet.
        has_played = self.playing and (character.live_lines or own_state(self.campaign, subject))
        if self.playing and has_played and character.status is Status.ACTIVE:
            usual = self.playing.roll_tab
        ui.side.setCurrentWidget(ui.ties_tab if character.npc and not self.workspace.personal else usual)
        # Of an NPC, a GM wants the words sooner than two dozen ratings.
        if ui.column.indexOf(ui.texts) != (place := 1 if character.npc else 3):
            ui.column.removeWidget(ui.texts)
            ui.column.insertWidget(place, ui.texts, 1)
        ui.texts.put_notes_beside(character.npc)
        ui.all_ratings.setChecked(bool(character.standing(self.campaign.rules(character)).waiting))
        ui.texts.ui.description.setMinimumHeight(theme.em(14) if character.npc else 0)
        if character.npc:
            ui.texts.ui.tabs.setCurrentWidget(ui.texts.ui.description_tab)

    def wants_ratings(self) -> bool:
        return not self.character.npc or self.ui.all_ratings.isChecked()

    def least_side(self) -> int:
        return self.playing.roll_tab.minimumWidth() if self.playing else super().least_side()

    def take_focus(self) -> None:
        self.ui.save_pdf.setFocus()

    def take_order(self, order: Order) -> None:
        if self.playing:
            self.playing.dice.take_order(order)

    def follow(self, notice: Notice) -> None:
        if self.playing and notice.touches("games") and not notice.touches(*self.watches):
            self._show_playing()
            return
        super().follow(notice)
        if self.playing:
            self.playing.show_notes(self.character)

    def as_printed(self) -> Character:
        character = self.character
        return character if self._session is None else character.but(ledger=as_of(character.ledger, self._session))

    def job(self) -> Job:
        return (
            super().job() if self._session is None else replace(super().job(), moment=f"after session {self._session}")
        )

    def refresh(self) -> None:
        super().refresh()
        ui, character = self.ui, self.character
        self._show_sessions()
        standing = character.standing(self.rules, self._session)
        self._show_honor(standing)
        self._show_npc(standing)
        self._show_notice(standing)
        ui.ratings.show_standing(
            standing, self.rules.cap(character.npc), lambda key: self._shown(standing, key), free=False
        )
        self._show_ledger(standing)
        self._show_ties()
        self._show_line_buttons()
        for button in (ui.adjust, ui.grant):
            plain.allow(button, None if self._session is None else _IN_THE_PAST)
        self._show_playing()

    def _show_playing(self) -> None:
        if self.playing:
            why_not = None if self._session is None else _IN_THE_PAST
            self.playing.show_character(self.character, self.character.standing(self.rules), why_not)

    def _show_ledger(self, standing: Standing) -> None:
        self._fates = self.reader.fates(self.character) if self._session is None else []
        lines: list[Line | LogEntry] = [*standing.lines[::-1]]
        for fate in self._fates[::-1]:
            lines.insert(next((at for at, line in enumerate(lines) if line.date <= fate.date), len(lines)), fate)
        self.ui.ledger.show_entries(Lazy(lines, self._entry))

    def _show_npc(self, standing: Standing) -> None:
        ui, npc = self.ui, self.character.npc
        for widget in (ui.to_next, ui.bar):
            widget.setVisible(not npc)
        ui.lead.setVisible(npc)
        ui.all_ratings.setVisible(npc and not ui.texts.enlarged)
        ui.all_ratings.setText(f"{'▾' if ui.all_ratings.isChecked() else '▸'} All ratings")
        if npc:
            ui.lead.show_npc(self.character, standing, "" if self._session is None else _IN_THE_PAST)

    def _show_ties(self) -> None:
        if self.ui.side.currentWidget() is self.ui.ties_tab and (summary := self.reader.summary(self.subject)):
            self.ui.connections.show_summary(self.workspace, summary)

    def _show_sessions(self) -> None:
        """Only those in which something happened to them: after any other they were as after the one before."""
        lines, box = self.character.standing(self.rules).lines, self.ui.as_of
        past = sorted({line.session for line in lines if line.session is not None}, reverse=True)
        if past != self._past or not box.count():
            self._past = past
            box.clear()
            box.addItems(["Today", *(f"After session {number}" for number in past)])
        if self._session not in past:
            self._session = None
        box.setCurrentIndex([None, *past].index(self._session))
        box.setVisible(bool(past))

    def _show_honor(self, standing: Standing) -> None:
        ui, character = self.ui, self.character
        facts = ("NPC" if character.npc else "", character.occupation(self.rules), character.people(self.rules))
        ui.calling.setText(" · ".join(filter(None, facts)))
        ui.honor.setText(f"{standing.honor:,} Honor")
        ui.honor.setToolTip(plain.tip(standing.explain_honor()))
        ui.renown.setText(standing.renown)
        needed, share = standing.progress
        ui.to_next.setText(f"{needed:,} to next advance")
        ui.bar.show_share(share)
        badges = [] if character.status is Status.ACTIVE else [(character.status.value.capitalize(), "bad")]
        if standing.waiting and self._session is None and not standing.problems and character.status is not Status.DEAD:
            badges.append((f"{listed(standing.waiting)} to spend: click a +", ""))
        if standing.storyteller_points or not character.npc:
            badges.append((count(standing.storyteller_points, "Storyteller point"), "plain"))
        badges += [(count(standing.wounds, "wound"), "bad")] if standing.wounds else []
        if badges != self._badges:
            self._badges = badges
            ui.badges.fill(Badge(text=text, tone=tone) for text, tone in badges)

    def _show_notice(self, standing: Standing) -> None:
        words, action = list(standing.problems), ""
        if self._session is not None:
            words, action = [f"Ratings, Honor and ledger as they stood after session {self._session}."], "Back to today"
        elif self.character.draft:
            words.append("Creation is reopened. The old build counts until you finish the new one.")
            action = "Continue"
        self.ui.notice.setVisible(bool(words))
        self.ui.notice_text.setText("\n".join(words))
        self.ui.notice_action.setText(action)
        self.ui.notice_action.setVisible(bool(action))

    def _shown(self, standing: Standing, key: str) -> Shown:
        living = self._session is None and self.character.status is not Status.DEAD
        offer = living and bool(standing.waiting) and why_no_advance(standing, key, npc=self.character.npc) is None
        about = standing.explain(key) + ("\nClick the + to spend an advance." if offer else "")
        has_dice = self.playing is not None or routes.TABLE not in self.workspace.shut
        rolls = living and self.character.status is Status.ACTIVE and has_dice
        return Shown(standing.rating(key), standing.pool(key), "", offer, about, standing.explain_pool(key), rolls)

    def _entry(self, line: Line | LogEntry) -> Entry:
        if isinstance(line, LogEntry):
            session = self.reader.session(line.session_id) if line.session_id else None
            when = filter(None, (f"Session {session.number}" if session else "", day_words(line.date)))
            return Entry(line.id, line.headline, f"{line.story}\n{' · '.join(when)}".strip())
        stamp = stamped(line)
        stamp += f" · noted by {'you' if self.playing else 'the player'}" if is_noted(line) else ""
        return Entry(line.id, describe(line, self.rules), "\n".join(filter(None, (flattened(line.reason), stamp))))

    def _chosen_line(self) -> Line | None:
        chosen = self.ui.ledger.chosen
        return next((line for line in self.character.ledger if line.id == chosen), None) if chosen else None

    def _chosen_fate(self) -> LogEntry | None:
        return next((fate for fate in self._fates if fate.id == self.ui.ledger.chosen), None)

    def _show_line_buttons(self) -> None:
        line, why_not, by_gm = self._chosen_line(), None, not self.ui.grant.isHidden()
        if not (line or self._chosen_fate()):
            why_not = "Select a line first."
        elif not (ledger.may_mend(line, by_gm=by_gm) if line else by_gm):
            why_not = "Only the GM can change this line."
        for button in (self.ui.correct, self.ui.remove):
            plain.allow(button, why_not)

    def _look_at(self, session: int | None) -> None:
        self._session = session
        self.workspace.refresh()

    def _back_to_today_on_undo(self, notice: Notice) -> None:
        if self._session is not None and self.isVisible() and notice.cause in ("undone", "redone"):
            self._look_at(None)

    def _follow_notice(self) -> None:
        if self._session is None:
            more.reopen(self.workspace, self.subject)
        else:
            self._look_at(None)

    def _roll(self, key: str) -> None:
        if self.playing:
            self.playing.dice.take_rating(key)
        else:
            self.workspace.go(routes.check(self.subject, key))

    def _advance(self, key: str, rating: int) -> None:
        name, now = self.rules.rating_names[key], self.ui.ratings.rows[key].shown.rating
        if self._session is not None:
            self.workspace.say(_IN_THE_PAST)
        elif rating <= now:
            self.workspace.say(f"{self.character.standing(self.rules).explain(key)}. The ledger can take a gain back.")
        elif self.workspace.attempt(ledger.spend_advance, self.subject, key, to=now + 1):
            say_worth_sending(self.workspace, self.subject, f"{name} is now {now + 1}.")

    def _correct(self) -> None:
        if line := self._chosen_line():
            LineDialog(self.workspace, self.character, line.kind, line).open()
        elif fate := self._chosen_fate():
            edit_line(self.workspace, fate.id, routes.character(self.subject))

    def _remove(self) -> None:
        if (line := self._chosen_line()) and self.workspace.attempt(ledger.remove_line, self.subject, line):
            self.workspace.say_done(f"Removed “{describe(line, self.rules)}”.")
        elif (fate := self._chosen_fate()) and self.workspace.attempt(
            log.remove_entry, fate.id, routes.character(self.subject)
        ):
            self.workspace.say_done(f"Removed “{fate.headline}”. They are still {self.character.status.value}.")

    def _fill_menu(self) -> None:
        self._menu.clear()
        more.fill_menu(self._menu, self.workspace, self.character, self._delete)

    def _delete(self) -> None:
        called = self.character.called
        if self.workspace.attempt(characters.delete_character, self.subject):
            self.workspace.say_done(f"Deleted {called}.")

    def _save_pdf(self) -> None:
        self.workspace.settling.emit()
        save_pdf(self.workspace, self.job(), dated=self._session is not None)
