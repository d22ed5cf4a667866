"""Bringing fighters in: the party in a click, and anybody else by name."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from panthan.campaign import melees, muster_offers
from panthan.errors import Refusal
from panthan.rules.melee.muster import LONGEST_MUSTER
from panthan.rules.melee.state import Melee
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import EditorKeys
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.melee.forms.adding import Ui_Adding


class Adding(QWidget):
    #: The party has joined its foes, or the GM has pressed Esc.
    done = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Adding()
        self.ui.setupUi(self)
        self._offered: list[tuple[str, str]] = []

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.words.setMaxLength(LONGEST_MUSTER)
        ui.party.clicked.connect(self._add_party)
        ui.words.textChanged.connect(self._read)
        ui.words.returnPressed.connect(lambda: self._add(ui.words.text()))
        ui.foes.clicked.connect(lambda: self._add(ui.words.text()))
        ui.allies.clicked.connect(lambda: self._add(ui.words.text(), foe=False))
        EditorKeys(ui.words, {"Esc": self.done.emit})

    def show_melee(self, melee: Melee) -> None:
        self._melee = melee
        self.ui.party.setVisible(bool(melees.party_outside(self._workspace.campaign, melee)))
        self._read()

    def _read(self) -> None:
        """Say what the words come to, and offer names that the last of them may be the start of."""
        ui, campaign, typed = self.ui, self._workspace.campaign, self.ui.words.text()
        offers = muster_offers.offers(campaign, self._melee, typed) if typed.strip() or not self._melee.foes else []
        try:
            self._say(muster_offers.reading(campaign, self._melee, typed) if typed.strip() else "")
        except Refusal as refusal:
            self._say("" if offers else str(refusal))
        if offers != self._offered:
            self._offered, chips = offers, [plain.button(label, "chip") for label, _ in offers]
            for chip, (_, words) in zip(chips, offers, strict=True):
                chip.clicked.connect(lambda _checked=False, words=words: self._add(words))
            ui.offers.fill(chips)
        ui.offers.setVisible(bool(offers))

    def _say(self, words: str, *, refusing: bool = False) -> None:
        self.ui.reading.setText(words)
        self.ui.reading.setVisible(bool(words))
        theme.mark(self.ui.reading, "tone", "bad" if refusing else "")
        theme.mark(self.ui.reading, "role", "banner" if refusing else "quiet")

    def _add_party(self) -> None:
        self.ui.words.setFocus()
        if self._workspace.attempt(melees.add_party, self._melee) and self._melee.has_both_sides:
            self.done.emit()

    def _add(self, words: str, *, foe: bool = True) -> None:
        self.ui.words.setFocus()
        try:
            self._workspace.call(melees.add_named, self._melee, words, foe=foe)
        except Refusal as refusal:
            if type(refusal) is Refusal:
                self._say(str(refusal), refusing=True)
            else:
                self._workspace.refuse(refusal)
        else:
            self.ui.words.setText("")
            self._workspace.shifted.emit()
