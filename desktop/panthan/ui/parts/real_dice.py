"""Typing in dice that were rolled on the table."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLineEdit

from panthan.errors import Refusal
from panthan.rules import dice, throwing
from panthan.rules.dice import Roll
from panthan.rules.roll_words import successes
from panthan.rules.ruleset import Ruleset
from panthan.rules.throwing import Dice, Needed
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.real_dice import Ui_RealDice

Verb = Callable[[Campaign, Dice], object]


class _Entry:
    """One throw's row, checked as it is typed."""

    def __init__(self, grid: QGridLayout, *others: QLineEdit) -> None:
        """Any `others` are ways of saying the same, so typing in one field empties the rest."""
        self.title, self.verdict = plain.label("", "strong", wrap=True), plain.label("", "quiet", wrap=True)
        self.faces = QLineEdit(placeholderText="Faces, such as 6 5 2", maxLength=400)
        self.fields, row = (self.faces, *others), grid.rowCount()
        grid.addWidget(self.title, row, 0, 1, len(self.fields))
        for column, field in enumerate(self.fields):
            grid.addWidget(field, row + 1, column)
            for other in (other for other in self.fields if other is not field):
                field.textEdited.connect(other.clear)
            field.textEdited.connect(lambda _text: self._check())
        grid.addWidget(self.verdict, row + 2, 0, 1, len(self.fields))

    def _comes_to(self) -> str | None:
        """None if nothing is typed."""
        raise NotImplementedError

    def _check(self) -> None:
        try:
            self.verdict.setText(self._comes_to() or "Left empty, Panthan rolls these.")
        except Refusal as refusal:
            self.verdict.setText(str(refusal))


class DiceEntry(_Entry):
    """A pool of six-sided dice, by its faces or its count."""

    def __init__(self, name: str, pool: int, rules: Ruleset, grid: QGridLayout) -> None:
        self.name, self._rules = name, rules
        self.count = QLineEdit(placeholderText="or successes", maxLength=3)
        super().__init__(grid, self.count)
        self.faces.setAccessibleName(f"Faces for {name}")
        self.count.setAccessibleName(f"Successes for {name}")
        self.count.setMaximumWidth(theme.em(8))
        self.ask_for(pool)

    def ask_for(self, pool: int) -> None:
        self.pool = pool
        self.title.setText(f"{self.name} · {dice.dice_words(pool)}")
        self._check()

    def roll(self) -> Roll | None:
        """None if nothing is typed."""
        if counted := self.count.text().strip():
            if not counted.isdecimal():
                raise Refusal(f"“{counted}” is not a number of successes.")
            return dice.from_count(int(counted), self.pool, self._rules)
        faces = self.faces.text().strip()
        return dice.from_faces(dice.read_faces(faces), self.pool, self._rules) if faces else None

    def _comes_to(self) -> str | None:
        roll = self.roll()
        return successes(roll.successes) + (": a complete success" if roll.complete else "") if roll else None


class _ThrowEntry(_Entry):
    """Dice of any kind, by their faces."""

    def ask_for(self, needed: Needed) -> None:
        self.needed = needed
        self.title.setText(f"{needed.why}: roll {needed.number}d{needed.sides}")
        self.faces.setAccessibleName("Faces")
        self.faces.clear()
        self.faces.setFocus()
        self._check()

    def throw(self) -> list[int] | None:
        typed = self.faces.text().strip()
        return throwing.read_throw(typed, self.needed) if typed else None

    def _comes_to(self) -> str | None:
        return "Read as " + ", ".join(map(str, faces)) if (faces := self.throw()) else None


class _EntriesDialog(VerbDialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.ui = Ui_RealDice()
        self.ui.setupUi(self)

    def _lay_out(self, entries: Sequence[_Entry]) -> None:
        ui = self.ui
        self.wire("Enter real dice", "Use these dice", ui.heading, ui.buttons, ui.refusal)
        chain_focus(ui.pools_box, [field for entry in entries for field in entry.fields])
        entries[0].faces.setFocus()
        self.resize(QSize(theme.em(36), theme.em(11 + 6.3 * len(entries))).boundedTo(self.workspace.window.size()))


class RealDiceDialog(_EntriesDialog):
    """For the Table, where every pool is known beforehand."""

    def __init__(
        self,
        workspace: Workspace,
        pools: Mapping[int, tuple[str, int]],
        use: Callable[[Callable[[int, int], Roll]], object],
        rules: Ruleset | None = None,
    ) -> None:
        """`pools` has each side's name and dice, by its place. `use` is handed the dice, and calls the verb."""
        super().__init__(workspace)
        self._use, self._rules = use, rules or self.campaign.rules()
        self._entries = {place: DiceEntry(*pool, self._rules, self.ui.pools) for place, pool in pools.items()}
        self._lay_out(list(self._entries.values()))

    def act(self) -> None:
        typed: dict[int, Roll | None] = {}
        for place, entry in self._entries.items():
            try:
                typed[place] = entry.roll()
            except Refusal as refusal:
                entry.faces.setFocus()
                raise Refusal(f"{entry.name}: {refusal}") from refusal
        self._use(lambda place, pool: typed.get(place) or dice.throw(pool, self._rules, self.workspace.dice))


class _ThrowsDialog(_EntriesDialog):
    """For a move that may need several throws, each asked for as it comes."""

    def __init__(self, workspace: Workspace, verb: Verb, needed: Needed) -> None:
        super().__init__(workspace)
        self._verb, self._entry = verb, _ThrowEntry(self.ui.pools)
        self._throws: list[list[int]] = []
        self._lay_out([self._entry])
        self._entry.ask_for(needed)

    def act(self) -> None:
        needed = self._entry.needed
        faces = self._entry.throw() or throwing.thrown(self.workspace.dice)(needed.number, needed.sides, "")
        try:
            self.workspace.call(self._verb, throwing.given([*self._throws, faces]))
        except Needed:
            self._throws.append(faces)
            raise

    def try_to_act(self) -> bool:
        try:
            return super().try_to_act()
        except Needed as more:
            self._entry.ask_for(more)
            return False


def with_real_dice(workspace: Workspace, verb: Verb) -> None:
    try:
        workspace.attempt(verb, throwing.given(()))
    except Needed as needed:
        _ThrowsDialog(workspace, verb, needed).open()
