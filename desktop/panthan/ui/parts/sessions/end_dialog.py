"""Ending a session: who was there, their Honor and the recap, as one step."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout

from panthan.campaign import awards, log, recaps, routes
from panthan.campaign.printing import changed_sheets
from panthan.model.character import Character
from panthan.model.kinds.scene import Stage
from panthan.model.session import Session, State
from panthan.model.summary import Summary
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count, listed
from panthan.ui.kit import plain, settings, theme
from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.number_box import NumberBox
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.log_words import as_entries
from panthan.ui.parts.printing.saving import save_for_sending
from panthan.ui.parts.sessions.fields import entered_session, show_session
from panthan.ui.parts.sessions.forms.end_session import Ui_EndSession


class Attendee:
    """One character's row."""

    def __init__(self, character: Character, there: bool, session: Session, rules: Ruleset, grid: QGridLayout) -> None:
        self._standing = awards.without_notes_for(character, session).standing(rules)
        self._noted = sum(line.amount for line in awards.noted_for(character, session))
        self.already = awards.awarded_in(character, session)
        self.present = QCheckBox(plain.on_button(character.called, 24))
        self.present.setChecked(there)
        self.chips = ChipGroup()
        self.chips.offer({award.at: f"{award.at:,}" for award in rules.awards})
        self.chips.keep_on_one_line()
        for amount, button in self.chips.chips.items():
            button.setAccessibleName(f"{amount} Honor for {character.called}")
        # Far past any award: a lower limit would swallow the last digit of "1000" without a word.
        self.amount = NumberBox(99_999, step=50)
        self.amount.setAccessibleName(f"Honor for {character.called}")
        self.outcome = plain.label("", wrap=True)
        self.outcome.setMinimumWidth(theme.em(14))
        row = grid.rowCount()
        for column, widget in enumerate((self.present, self.chips, self.amount, self.outcome)):
            grid.addWidget(widget, row, column, Qt.AlignmentFlag.AlignVCenter)
        self.chips.picked.connect(lambda: self.amount.setValue(self.chips.value))
        self.amount.valueChanged.connect(lambda: self._foretell())
        self.present.toggled.connect(lambda: self._foretell())
        self.amount.setValue(0 if self.already else self._noted or rules.usual_award)
        self._foretell()

    def _foretell(self) -> None:
        there, amount = self.present.isChecked(), self.amount.value()
        self.chips.choose(amount if there else None)
        for widget in (self.chips, self.amount):
            plain.allow(widget, None if there else "They were not there.")
        gains = self._standing.gains(amount) if there else []
        honor = self._standing.honor
        words = f"{honor:,} → {honor + (amount or self._noted):,}" if there else "Not there"
        words += f" ({self.already:,} given already)" if self.already else ""
        words += f" (in place of the {self._noted:,} that they noted)" if self._noted and there and amount else ""
        self.outcome.setText(words + (f": {listed(gains)}" if gains else ""))
        theme.mark(self.outcome, "role", "strong" if gains else "quiet")


class EndSessionDialog(VerbDialog):
    def __init__(self, workspace: Workspace, session: Session) -> None:
        super().__init__(workspace)
        self._session, rules = session, self.campaign.rules()
        ui = self.ui = Ui_EndSession()
        ui.setupUi(self)
        late = session.state is State.FINISHED
        title, action = ("Award more Honor", "Award") if late else ("End the session", "Award and end")
        self.wire(title, action, ui.heading, ui.buttons, ui.refusal)
        show_session(ui, session)
        ui.reason.setMaxLength(LONGEST_SENTENCE)
        self.attendees = {
            character.id: Attendee(character, there, session, rules, ui.party)
            for character, there in awards.attendance(self.campaign, session)
        }
        ui.party.setColumnStretch(3, 1)
        ui.party.setHorizontalSpacing(12)
        rows = self.attendees.values()
        chain_focus(ui.party_box, [w for row in rows for w in (row.present, *row.chips.chips.values(), row.amount)])
        ui.everyone.offer({award.at: f"{award.at:,} · {award.name}" for award in rules.awards})
        ui.everyone.picked.connect(self._give_everyone)
        for row in rows:
            row.amount.valueChanged.connect(self._show_everyone)
        self._show_everyone()
        highlights = [entry for entry in reversed(log.entries_for(self.campaign, session)) if entry.highlight]
        ui.highlights.show_entries(as_entries(workspace.reader.told(highlights), ribbons=False))
        # On a small screen, those who get Honor come first.
        room = workspace.window.size() - QSize(20, 40)
        beside = bool(highlights) and room.width() >= theme.em(80)
        ui.highlights_card.setVisible(beside)
        ui.heading.setVisible(room.height() >= theme.em(44))
        self._offer_recap(late=late)
        self._offer_last_scene()
        ui.reason.setFocus()
        ui.left.setStretch(0, 2 * min(7, 1 + len(rows)))
        ui.left.setStretch(1, 3 if ui.heading.isHidden() else 7)
        wanted = QSize(theme.em(88 if beside else 68), theme.em((26 if late else 39) + 2.9 * len(rows)))
        self.resize(wanted.boundedTo(room))

    def _offer_recap(self, *, late: bool) -> None:
        """One that is written already is shown as it is, and the draft is a click away."""
        ui, self._written = self.ui, recaps.written_recap(self.campaign, self._session)
        self._draft = "" if late else recaps.draft_recap(self.campaign, self._session)
        ui.recap.bind(self.workspace, markdown=True)
        unsent = self.workspace.unsent_recaps.pop((self._session.number, self._written), "")
        ui.recap.setPlainText(unsent or self._written or self._draft)
        ui.recap.setMinimumHeight(theme.em(4))
        ui.recap_card.setVisible(not late)
        ui.add_draft.setVisible(bool((self._written or unsent) and self._draft not in ui.recap.toPlainText()))
        ui.add_draft.clicked.connect(self._add_draft)

    def _offer_last_scene(self) -> None:
        """The scene that the Table was left at. It may have been only reached, so the GM has to say."""
        session_id, _, scene_id = settings.load().table_place
        is_this = session_id == self._session.id and self._session.state is State.OPEN
        scene = self.workspace.reader.summary(scene_id) if is_this else None
        self._last_scene = scene if scene and scene.kind == "scene" and scene.state == Stage.WAITING else None
        self.ui.last_scene.setVisible(self._last_scene is not None)
        self.ui.last_scene.setText(f"We finished “{plain.on_button(scene.called, 32)}”" if scene else "")
        self.ui.last_scene.toggled.connect(self._redraft)

    @property
    def _finished_scene(self) -> Summary | None:
        return self._last_scene if self.ui.last_scene.isChecked() else None

    def _redraft(self) -> None:
        """Only the sentence that lists the scenes changes, and only if it still stands as it was drafted."""
        ui, scene, recap = self.ui, self._finished_scene, self.ui.recap.toPlainText()
        old = recaps.played_line(self.campaign, self._session, None if scene else self._last_scene)
        untouched, self._draft = recap == self._draft, recaps.draft_recap(self.campaign, self._session, scene)
        if untouched:
            ui.recap.setPlainText(self._draft)
        elif old and old in recap:
            ui.recap.setPlainText(recap.replace(old, recaps.played_line(self.campaign, self._session, scene), 1))

    def _add_draft(self) -> None:
        self.ui.recap.appendPlainText(f"\n{self._draft}")
        self.ui.recap.setFocus()
        self.ui.add_draft.hide()

    def _give_everyone(self) -> None:
        amount = self.ui.everyone.value
        for row in self.attendees.values():
            row.amount.setValue(max(0, amount - row.already))

    def _show_everyone(self) -> None:
        totals = {row.amount.value() + row.already for row in self.attendees.values()}
        self.ui.everyone.choose(totals.pop() if len(totals) == 1 else None)
        self.ui.refusal.hide()

    def reject(self) -> None:
        """An Esc too many must not cost what was typed."""
        if (typed := self.ui.recap.toPlainText()) not in (self._written, self._draft):
            self.workspace.unsent_recaps[self._session.number, self._written] = typed
        super().reject()

    def act(self) -> None:
        session = entered_session(self.ui, self._session)
        amounts = {key: row.amount.value() for key, row in self.attendees.items() if row.present.isChecked()}
        absent = self.attendees.keys() - amounts.keys()
        reason, recap = self.ui.reason.text(), self.ui.recap.toPlainText()
        scene = self._finished_scene
        told = {"recap": recap, "recap_seen": self._written, "last_scene": scene.id if scene else ""}
        awarded = self.workspace.call(awards.end_session, session, amounts, reason, absent=absent, **told)
        playing = [award.character for award in awarded if award.character.in_party]
        risen = [who.name for who in playing if who.standing(self.campaign.rules()).waiting]
        news = f" {listed(risen[:6])} can advance." if risen else ""
        changed = len(changed_sheets(self.campaign))
        reprint = (f"Print {count(changed, 'changed sheet')}", partial(self.workspace.go, routes.printing("changed")))
        send = ("Save sheets to send…", partial(save_for_sending, self.workspace))
        offers = [offer for offer, wanted in ((send, self.campaign.party(1)), (reprint, changed)) if wanted]
        self.workspace.say_done(f"Session {session.number} is finished.{news}", *offers)
