"""The Bank menu: what each amount does to this round, and to the chance of winning."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign.fight_odds import Banking
from panthan.rules.melee.engagement import Duel, chance_in
from panthan.rules.words import percent
from panthan.ui.kit.reckoner import Reckoner


class BankMenu(QMenu):
    def __init__(
        self,
        reckoner: Reckoner,
        bankings: Callable[[], Iterable[Banking]],
        bank: Callable[[int], object],
        parent: QWidget,
    ) -> None:
        super().__init__("Bank", parent)
        self._reckoner, self._bankings, self._bank = reckoner, bankings, bank
        self._shown: list[tuple[QAction, Banking]] = []
        #: What the chance is of.
        self.goal = "wins"
        self.aboutToShow.connect(self._fill)
        reckoner.known.connect(self._follow)

    def _fill(self) -> None:
        self.clear()
        self._shown = [(self.addAction("", partial(self._bank, one.successes)), one) for one in self._bankings()]
        self._shown[0][0].setEnabled(False)
        self._label()

    def _follow(self) -> None:
        if self.isVisible():
            self._label()

    def _label(self) -> None:
        for action, (successes, now, chance) in self._shown:
            odds = "" if chance is None else f"\t{self.goal} {self._odds(chance)}"
            action.setText(f"{f'Bank {successes}' if successes else 'As it is'}: {now}{odds}")

    def _odds(self, chance: float | Duel) -> str:
        if not isinstance(chance, Duel):
            return percent(chance)
        found = self._reckoner.get(chance_in, chance)
        return "…" if found is None else percent(found.share) if found.exact else found.words
