"""Choosing who rolls: from those who are here and the recent foes, or from everyone by typing a name."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget, QWidgetAction

from panthan.campaign import rollers
from panthan.campaign.roll_context import context_of
from panthan.rules.roll_state import RollState
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import percent
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace

#: Given a character's id, or None for plain dice: the roll with them in it, and their place.
Plan = Callable[[str | None], tuple[RollState, int]]


class WhoMenu(QMenu):
    """It is filled as it opens, so that a roll never pays for it."""

    #: With the roll as it would be.
    picked = Signal(RollState)

    def __init__(self, workspace: Workspace, plan: Plan, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._plan = workspace, plan
        #: Gives the roll with the whole party in it, where that can be chosen.
        self.party: Callable[[], RollState] | None = None
        self._choices: list[QAction] = []
        self.field = QLineEdit(placeholderText="Type any name", maxLength=LONGEST_NAME)
        self.field.setAccessibleName("Name of who rolls")
        self.field.setMinimumWidth(theme.em(20))
        self.field.textEdited.connect(self._fill)
        holder = QWidgetAction(self)
        holder.setDefaultWidget(self.field)
        self.addAction(holder)
        self.aboutToShow.connect(self._open)

    def _open(self) -> None:
        self.field.clear()
        self._fill("")
        self.setActiveAction(self.actions()[0])
        self.field.setFocus()

    def _fill(self, typed: str) -> None:
        for action in self._choices:
            self.removeAction(action)
            action.deleteLater()
        campaign = self._workspace.campaign
        with campaign.database.snapshot():
            if typed.strip():
                self._offer(rollers.named(self._workspace.reader, typed))
                if len(self.actions()) > 1:
                    self.setActiveAction(self.actions()[1])
                else:
                    self.addAction("Nobody of that name can roll").setEnabled(False)
            else:
                here = rollers.here(campaign)
                if (party := self.party) and len(here) > 1:
                    self.addAction("The whole party", lambda: self.picked.emit(party()))
                self._offer(here)
                self.addSeparator()
                self._offer(rollers.recent_foes(campaign))
                self.addAction("Plain dice", partial(self._pick, None))
        self._choices = self.actions()[1:]

    def _offer(self, people: Sequence[str]) -> None:
        for key in people:
            state, place = self._plan(key)
            context = context_of(self._workspace.campaign, state)
            who, chance = context.character(place), context.chances[place]
            # The same NPC may stand for several guards.
            if who and (who.npc or [side.roller.character for side in state.sides].count(key) == 1):
                name = plain.on_button(who.called, 40) + (" (secret)" if who.secret else "")
                odds = "" if chance is None else f" · {percent(chance)}"
                self.addAction(f"{name}\t{context.pools[place].dice}d{odds}", partial(self._pick, key))

    def _pick(self, key: str | None) -> None:
        self.picked.emit(self._plan(key)[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace or (event.text() and event.text().isprintable()):
            self.field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class WhoBox(QComboBox):
    """Shows one name, and drops a menu down in place of a list."""

    menu: WhoMenu

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, minimumContentsLength=5)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItem("")

    def showPopup(self) -> None:
        self.menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down or event.text().isalpha():
            self.showPopup()
            self.menu.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
