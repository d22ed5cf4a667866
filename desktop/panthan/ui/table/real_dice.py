"""Typing in dice that were rolled on the table."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLineEdit

from panthan.errors import Refusal
from panthan.rules import dice
from panthan.rules.bout_words import successes
from panthan.rules.dice import Roll
from panthan.rules.ruleset import Ruleset
from panthan.ui import plain, theme
from panthan.ui.dialog import VerbDialog
from panthan.ui.forms.real_dice import Ui_RealDice
from panthan.ui.widgets.flow import chain_focus
from panthan.ui.workspace import Workspace


class DiceEntry:
    """One pool's row: its faces or its count, checked as they are typed."""

    def __init__(self, name: str, pool: int, rules: Ruleset, grid: QGridLayout) -> None:
        self.name, self._rules = name, rules
        self.title, self.verdict = plain.label("", "strong", wrap=True), plain.label("", "quiet", wrap=True)
        self.faces = QLineEdit(placeholderText="Faces, such as 6 5 2", maxLength=400)
        self.count = QLineEdit(placeholderText="or successes", maxLength=3)
        self.faces.setAccessibleName(f"Faces for {name}")
        self.count.setAccessibleName(f"Successes for {name}")
        self.count.setMaximumWidth(theme.em(8))
        row = grid.rowCount()
        grid.addWidget(self.title, row, 0, 1, 2)
        grid.addWidget(self.faces, row + 1, 0)
        grid.addWidget(self.count, row + 1, 1)
        grid.addWidget(self.verdict, row + 2, 0, 1, 2)
        for edited, other in ((self.faces, self.count), (self.count, self.faces)):
            edited.textEdited.connect(other.clear)
            edited.textEdited.connect(lambda _text: self._check())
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

    def _check(self) -> None:
        try:
            roll = self.roll()
        except Refusal as refusal:
            self.verdict.setText(str(refusal))
            return
        complete = ": a complete success" if roll and roll.complete else ""
        self.verdict.setText(successes(roll.successes) + complete if roll else "Left empty, Panthan rolls these.")


class RealDiceDialog(VerbDialog):
    def __init__(
        self,
        workspace: Workspace,
        pools: Mapping[int, tuple[str, int]],
        use: Callable[[Callable[[int, int], Roll]], object],
    ) -> None:
        """`pools` has each side's name and dice, by its place. `use` is handed the dice, and calls the verb."""
        super().__init__(workspace)
        ui = self.ui = Ui_RealDice()
        ui.setupUi(self)
        self.wire("Enter real dice", "Use these dice", ui.heading, ui.buttons, ui.refusal)
        self._use, self._rules = use, self.campaign.rules()
        self._entries = {place: DiceEntry(name, pool, self._rules, ui.pools) for place, (name, pool) in pools.items()}
        fields = [field for entry in self._entries.values() for field in (entry.faces, entry.count)]
        chain_focus(ui.pools_box, fields)
        fields[0].setFocus()
        self.resize(QSize(theme.em(36), theme.em(11 + 6.3 * len(pools))).boundedTo(workspace.window.size()))

    def act(self) -> None:
        typed: dict[int, Roll | None] = {}
        for place, entry in self._entries.items():
            try:
                typed[place] = entry.roll()
            except Refusal as refusal:
                entry.faces.setFocus()
                raise Refusal(f"{entry.name}: {refusal}") from refusal
        if not any(typed.values()):
            raise Refusal("Type the faces, or the number of successes.")
        self._use(lambda place, pool: typed.get(place) or dice.throw(pool, self._rules, self.workspace.dice))
