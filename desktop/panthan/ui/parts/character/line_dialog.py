"""Adjusting Honor, granting a rating, changing wounds, or correcting any line of the ledger."""

from typing import Any

from panthan.campaign import character_events, ledger
from panthan.model.character import Character
from panthan.model.session import State
from panthan.rules import honor
from panthan.rules.ledger import HONOR_KINDS, RATING_KINDS, SINGLE_STEPS, Kind, Line, describe, when
from panthan.rules.values import LONGEST_SENTENCE, MOST_HONOR
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.character.forms.line_dialog import Ui_LineDialog
from panthan.ui.parts.dialog import VerbDialog

_NEW = {
    Kind.ADJUSTMENT: ("Adjust Honor", "Any amount, up or down, outside a session’s award. Honor stops at 0."),
    Kind.GRANT: ("Grant a rating", "A change outside the rules, up or down. It uses no advance."),
    Kind.WOUND: ("Change wounds", "A positive number gives wounds, and a negative one clears them."),
}


class LineDialog(VerbDialog):
    def __init__(self, workspace: Workspace, character: Character, kind: Kind, line: Line | None = None) -> None:
        super().__init__(workspace)
        self._character, self._kind, self._line = character, kind, line
        rules = self._rules = self.campaign.rules(character)
        ui = self.ui = Ui_LineDialog()
        ui.setupUi(self)
        title, about = ("Correct the ledger", f"{describe(line, rules)}, {when(line)}.") if line else _NEW[kind]
        self.wire(title, title.split()[0], ui.heading, ui.buttons, ui.refusal)
        ui.about.setText(about)
        for key, name in rules.rating_names.items():
            if not (line and kind in SINGLE_STEPS) or honor.track_of(key, rules) == honor.track_of(line.rating, rules):
                ui.rating.addItem(name, key)
        limit, step = (MOST_HONOR, 100) if kind in HONOR_KINDS else (99, 1)
        ui.amount.setRange(-limit, limit)
        ui.amount.setSingleStep(step)
        wounds = character.standing(rules).wounds if kind is Kind.WOUND else 0
        ui.amount.setValue(line.amount if line else -wounds or step)
        ui.reason.setMaxLength(LONGEST_SENTENCE)
        if workspace.personal:
            ui.reason.setPlaceholderText("Your GM can read this")
        self._sessions = [s for s in reversed(self.campaign.sessions()) if s.state is not State.PLANNED]
        if line:
            ui.rating.setCurrentIndex(max(0, ui.rating.findData(line.rating)))
            ui.reason.setText(line.reason)
            ui.amount_label.setText("Honor" if kind in HONOR_KINDS else "Change")
            self._sessions = [session for session in self._sessions if session.id != line.session_id]
            ui.session.addItems([when(line).removeprefix("in ").capitalize()])
            ui.session.addItems([f"Session {session.number}" for session in self._sessions])
        ui.fields.setRowVisible(ui.rating, kind in RATING_KINDS)
        ui.fields.setRowVisible(ui.amount, kind not in SINGLE_STEPS and not (line and line.effect))
        ui.fields.setRowVisible(ui.session, line is not None and bool(self._sessions) and kind is not Kind.START)
        ui.rating.currentIndexChanged.connect(self._foretell)
        ui.amount.valueChanged.connect(self._foretell)
        self._foretell()
        if kind not in RATING_KINDS:
            ui.amount.setFocus()
            ui.amount.selectAll()

    def _entered(self) -> dict[str, Any]:
        rating = self.ui.rating.currentData() if self._kind in RATING_KINDS else None
        return {"rating": rating, "amount": self.ui.amount.value(), "reason": self.ui.reason.text()}

    def _foretell(self) -> None:
        character, rules = self._character, self._rules
        self.ui.refusal.hide()
        template = self._line or ledger.new_line(
            character, ledger.current_session(self.campaign), self._kind, 1, rating=self._entered()["rating"]
        )
        before, after = character.standing(rules), character.with_line(template.but(**self._entered())).standing(rules)
        pairs = [(name, before.rating(key), after.rating(key)) for key, name in rules.rating_names.items()]
        pairs += [("Honor", before.honor, after.honor), ("Wounds", before.wounds, after.wounds)]
        pairs += [("Storyteller points", before.storyteller_points, after.storyteller_points)]
        changes = " · ".join(f"{name} {old:,} → {new:,}" for name, old, new in pairs if old != new)
        self.ui.outcome.setText("\n".join([changes or "No number changes.", *after.problems]))

    def act(self) -> None:
        workspace, who, entered = self.workspace, self._character.id, self._entered()
        if not entered["reason"].strip():
            # Where a refusal for want of one will need the focus.
            self.ui.reason.setFocus()
        if self._line:
            moved = self.ui.session.currentIndex()
            workspace.call(ledger.correct_line, who, self._line, **entered, session=moved and self._sessions[moved - 1])
        elif self._kind is Kind.WOUND:
            workspace.call(character_events.change_wounds, who, entered["amount"], entered["reason"])
        elif self._kind is Kind.GRANT:
            workspace.call(ledger.grant_rating, who, entered["rating"], entered["amount"], entered["reason"])
        else:
            workspace.call(ledger.adjust_honor, who, entered["amount"], entered["reason"])
