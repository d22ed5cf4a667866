"""Adding combatants: the party in a click, and anyone else by typing."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign import conflict_mustering, muster_offers, sessions
from panthan.errors import Refusal
from panthan.model.bands import stem_of
from panthan.rules.conflict import words
from panthan.rules.conflict.state import FOES, PARTY, Fight, Layer
from panthan.rules.melee.state import Melee
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.conflict.forms.joining import Ui_Joining

_MOST_LISTED, _MOST_BY_A_MAP = 30, 4


class Joining(QWidget):
    #: Characters' ids, or the words that were typed; and their side.
    added = Signal(object, str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Joining()
        self.ui.setupUi(self)
        self._offered: list[tuple[str, str]] = []

    def bind(self, workspace: Workspace) -> None:
        ui, self._campaign, self._reader = self.ui, workspace.campaign, workspace.reader
        ui.typed.textChanged.connect(self._read)
        ui.typed.returnPressed.connect(lambda: self._add(ui.typed.text()))
        ui.add.clicked.connect(lambda: self._add(ui.typed.text()))
        self._cast = QMenu(self)
        self._cast.aboutToShow.connect(self._list_cast)
        ui.cast.setMenu(self._cast)
        ui.party.clicked.connect(self._add_party)

    def show_fight(self, fight: Fight) -> None:
        self._fight, sides = fight, {side: side for side in (FOES, *fight.sides, PARTY)}
        fresh = next(name for number in range(3, 200) if (name := f"Side {number}") not in sides)
        self.ui.side.offer(
            sides | {fresh: "A new side"}, self.ui.side.value if self.ui.side.value in (*sides, fresh) else FOES
        )
        left = {who.id for who in sessions.here(self._campaign)} - {one.character for one in fight.combatants}
        plain.allow(self.ui.party, None if left else "Nobody of the party is left to add.")
        self._read()

    def _read(self) -> None:
        """Say what the words come to, and offer names that the last of them may be the start of."""
        ui, typed, mapped = self.ui, self.ui.typed.text(), self._fight.layer >= Layer.MOVEMENT
        offers = muster_offers.offers(self._campaign, Melee(), typed) if typed.strip() or not mapped else []
        offers = offers[:_MOST_BY_A_MAP] if mapped else offers
        try:
            reading = self._reading(typed) if typed.strip() else "Or click a name:" if offers else ""
        except Refusal as refusal:
            reading = str(refusal)
        ui.reading.setText(reading)
        ui.reading.setVisible(bool(reading))
        if offers != self._offered:
            self._offered, chips = offers, [plain.button(label, "chip") for label, _ in offers]
            for chip, (_, finished) in zip(chips, offers, strict=True):
                chip.clicked.connect(partial(self._add, finished))
            ui.offers.fill(chips)
        ui.offers.setVisible(bool(offers))

    def _reading(self, typed: str) -> str:
        those = conflict_mustering.mustered(self._campaign, self._fight, typed, FOES)
        alike = Counter(f"{words.stem(one.name)[:40]}: {words.numbers(one)}" for one in those)
        return " · ".join(f"{number} × {who}" if number > 1 else who for who, number in alike.most_common(4))

    def _list_cast(self) -> None:
        self._cast.clear()
        for one in (one for one in self._reader.by_name("", _MOST_LISTED, ("npc",)) if not one.state):
            typed = stem_of(one.title) if one.members else self._campaign.catalogue.link_to(one).typed
            self._cast.addAction(plain.on_button(one.called), partial(self._add, typed))
        if self._cast.isEmpty():
            self._cast.addAction("Nobody is in the Cast yet").setEnabled(False)

    def _add_party(self) -> None:
        self.ui.typed.setFocus()
        self.added.emit([who.id for who in sessions.here(self._campaign)], PARTY)

    def _add(self, typed: str, *_checked: bool) -> None:
        self.ui.typed.setFocus()
        if typed.strip():
            self.added.emit(typed.strip(), self.ui.side.value)
