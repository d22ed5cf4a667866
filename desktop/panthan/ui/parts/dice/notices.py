"""What the dice have left to decide: an improvement roll that is due, and successes in the bank."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QVBoxLayout, QWidget

from panthan.campaign import log, rolling
from panthan.campaign.roll_context import RollContext
from panthan.rules import roll_state, roll_words
from panthan.rules.dice import dice_words, throw
from panthan.rules.party import short_names
from panthan.rules.standing import Standing
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dice.forms.notice import Ui_Notice
from panthan.ui.parts.real_dice import RealDiceDialog


class Pending(NamedTuple):
    place: int
    words: str
    #: The dice of an improvement roll, or 0 for a bank.
    dice: int = 0


def improvement(place: int, name: str, skill: str, standing: Standing) -> Pending:
    words = f"A complete success: {name} may try to improve {standing.rules.rating_names[skill]}."
    return Pending(place, words, standing.rating(skill))


def notices_of(context: RollContext) -> Iterator[Pending]:
    for place, (side, name) in enumerate(zip(context.ahead.sides, short_names(context.names), strict=True)):
        if (key := context.improvable(place)) and (who := context.character(place)):
            yield improvement(place, name, key, context.standings[who.id])
        if side.banked and not (side.beaten or roll_state.is_over(context.ahead)):
            yield Pending(place, f"{name} has {roll_words.successes(side.banked)} in the bank, for the next roll.")


class Notices(QWidget):
    lapsed = Signal(int)
    #: The side, and whether the dice are real ones.
    improving = Signal(int, bool)
    #: An improvement roll has become due.
    offered = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 2, 0, 0)
        self._banners: dict[Pending, QFrame] = {}
        #: For a narrow place: the buttons go under the words.
        self.stacked = False

    def show_notices(self, notices: list[Pending]) -> None:
        if notices == list(self._banners):
            return
        fresh = any(notice.dice and notice not in self._banners for notice in notices)
        self._banners = {notice: self._banners.get(notice) or self._banner(notice) for notice in notices}
        empty(self._column, sparing=self._banners.values())
        for banner in self._banners.values():
            self._column.addWidget(banner)
            banner.show()
        chain_focus(self, [button for banner in self._banners.values() for button in banner.findChildren(QPushButton)])
        if fresh:
            self.offered.emit()

    def _banner(self, notice: Pending) -> QFrame:
        banner, ui = QFrame(self), Ui_Notice()
        ui.setupUi(banner)
        if self.stacked:
            ui.row.setDirection(QBoxLayout.Direction.TopToBottom)
            ui.row.setSpacing(4)
        ui.words.setText(notice.words)
        ui.by_hand.setVisible(bool(notice.dice))
        if notice.dice:
            ui.act.setText(f"Roll {dice_words(notice.dice)}")
            ui.act.setAccessibleName("Roll to improve")
            ui.act.clicked.connect(lambda: self.improving.emit(notice.place, False))
            ui.by_hand.clicked.connect(lambda: self.improving.emit(notice.place, True))
        else:
            ui.act.setText("Let them lapse")
            ui.act.clicked.connect(lambda: self.lapsed.emit(notice.place))
        return banner


def improve(
    workspace: Workspace, place: int, name: str, pool: int, verb: Callable[[rolling.Dice], object], *, real: bool
) -> None:
    """Make an improvement roll, and say how it went. `verb` is handed the dice."""

    def use(thrown: rolling.Dice) -> None:
        verb(thrown)
        session = log.open_session(workspace.campaign)
        (entry,) = workspace.reader.log(session.id if session else None, 1)
        workspace.say(f"{entry.headline}. {entry.detail}.")

    if real:
        RealDiceDialog(workspace, {place: (name, pool)}, use).open()
    else:
        workspace.attempt(lambda campaign: use(lambda _place, dice: throw(dice, campaign.rules(), workspace.dice)))
    workspace.shifted.emit()
