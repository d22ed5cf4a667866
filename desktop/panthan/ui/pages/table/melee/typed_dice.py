"""One row in which to type the successes of those who roll their own dice."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from panthan.campaign.melee_context import MeleeContext
from panthan.errors import Refusal
from panthan.rules import dice
from panthan.rules.dice import Roll
from panthan.rules.melee import rounds
from panthan.rules.melee.state import Melee
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.widgets.flow import FlowBox, chain_focus


class _Field(QLineEdit):
    """With no typing of its own to take back, Undo is the campaign's."""

    #: Space was pressed.
    passed = Signal()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            retracing = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            if retracing and event.type() == QEvent.Type.ShortcutOverride and not self.isUndoAvailable():
                return False
            if event.key() == Qt.Key.Key_Space and event.type() == QEvent.Type.KeyPress:
                self.passed.emit()
                return True
        return super().event(event)


class _Entry(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label, self.field = plain.label(""), _Field(maxLength=3, placeholderText="–")
        self.field.setFixedWidth(theme.em(3))
        self.field.setToolTip("Their successes. Left empty, Panthan rolls.")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 4, 0)
        row.setSpacing(4)
        row.addWidget(self.label)
        row.addWidget(self.field)


class TypedDice(FlowBox):
    #: Enter was pressed in a field, after something had been typed.
    entered = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._entries: dict[int, _Entry] = {}
        self._round = 0
        #: The melee that was last rolled, and what had been typed for it. Undo brings that back, to be corrected.
        self._used: tuple[Melee | None, Mapping[int, str]] = None, {}
        self._everyone = chip("Foes too")
        self._everyone.clicked.connect(lambda: self.show_rollers(self._context))

    def show_rollers(self, context: MeleeContext) -> None:
        self._context, everyone = context, self._everyone.isChecked()
        keys = [one.id for one in rounds.who_rolls(context.ahead) if everyone or not one.foe]
        if keys != list(self._entries) or self._everyone.parent() is None:
            self._entries = {key: self._entries.get(key) or self._entry() for key in keys}
            self.fill([*self._entries.values(), self._everyone])
            chain_focus(self, [*(entry.field for entry in self._entries.values()), self._everyone])
        for key, entry in self._entries.items():
            entry.label.setText(f"{context.short_names[key][:16]} {context.pools[key].dice}d")
            entry.field.setAccessibleName(f"Successes for {context.names[key]}")
        if self._round != context.melee.round:
            self._round = context.melee.round
            self._show(self._used[1] if self._used[0] == context.melee else {})

    def _show(self, texts: Mapping[int, str]) -> None:
        for key, entry in self._entries.items():
            entry.field.setText(texts.get(key, ""))

    def _entry(self) -> _Entry:
        entry = _Entry()
        entry.field.returnPressed.connect(lambda: self.entered.emit() if self.texts() else None)
        entry.field.passed.connect(self._go_on)
        return entry

    def _go_on(self) -> None:
        """Never past the last field, where one more Space would roll."""
        fields = [entry.field for entry in self._entries.values()]
        for field, following in pairwise(fields):
            if field.hasFocus():
                following.setFocus(Qt.FocusReason.TabFocusReason)
                return

    def texts(self) -> Mapping[int, str]:
        return {key: text for key, entry in self._entries.items() if (text := entry.field.text().strip())}

    def rolls(self) -> dict[int, Roll]:
        """A Refusal leaves the caret in the field that is wrong."""
        context, rolls = self._context, {}
        for key, text in self.texts().items():
            try:
                if not text.isdecimal():
                    raise Refusal(f"“{text}” is not a number of successes.")
                rolls[key] = dice.from_count(int(text), context.pools[key].dice, context.terms.rules)
            except Refusal as refusal:
                self._entries[key].field.setFocus()
                self._entries[key].field.selectAll()
                raise Refusal(f"{context.names[key]}: {refusal}") from refusal
        return rolls

    def use_up(self, melee: Melee, texts: Mapping[int, str]) -> None:
        self._used, self._round = (melee, texts), melee.round + 1
        self._show({})

    def take_focus(self) -> bool:
        """False if there is no field."""
        first = next(iter(self._entries.values()), None)
        if first:
            first.field.setFocus()
            first.field.selectAll()
        return first is not None
