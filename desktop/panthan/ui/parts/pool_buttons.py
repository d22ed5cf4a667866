"""Somebody's best pools, each a button that rolls it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from panthan.rules.asks import Ask, Order
from panthan.rules.standing import Standing, best_pools
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.workspace import Workspace


class PoolButtons(FlowBox):
    def bind(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._buttons: list[QPushButton] = []
        self._pools: list[tuple[str, int]] = []
        self._who: tuple[str | None, str] = None, ""
        self._against = plain.button("Against the party", "chip")
        self._against.setProperty("opens", True)
        self._menu = QMenu(self)
        self._against.setMenu(self._menu)

    def show_pools(
        self, standing: Standing, skills: int, character_id: str | None, name: str, why_not: str = ""
    ) -> None:
        """Without an id they roll as bare dice, under that name."""
        self._pools, self._who = best_pools(standing, skills), (character_id, name)
        if len(self._pools) != len(self._buttons):
            self._buttons = [plain.button("", "notice") for _ in self._pools]
            for place, button in enumerate(self._buttons):
                button.clicked.connect(lambda _checked=False, place=place: self._roll(*self._pools[place]))
            self.fill([*self._buttons, self._against])
        names = standing.rules.rating_names
        for button, (key, dice) in zip(self._buttons, self._pools, strict=True):
            button.setText(plain.on_button(f"{names[key]} {dice}d", 30))
            plain.allow(button, why_not, f"{standing.explain_pool(key)}\nClick to roll it.")
        self._menu.clear()
        for key, dice in best_pools(standing):
            self._menu.addAction(plain.on_button(f"{names[key]} {dice}d"), partial(self._oppose, key, dice))
        plain.allow(self._against, why_not, "Set up a contest, with them as the opponent.")
        self._workspace.reserve(self._against)

    def _roll(self, key: str, dice: int) -> None:
        who, name = self._who
        ask = Ask("check", key)
        self._workspace.roll(Order(ask, (who,), now=True) if who else Order(ask, now=True, dice=dice, name=name))

    def _oppose(self, key: str, dice: int) -> None:
        who, name = self._who
        ask = Ask("contest", key)
        self._workspace.roll(Order(ask, opponent=who) if who else Order(ask._replace(against=dice), name=name))
