"""The moment in hand: what has just happened, the picture, the dice, and the choices."""

from functools import partial
from html import escape
from string import ascii_uppercase

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from panthan.campaign.expedition_view import JourneyView
from panthan.rules.expedition import choices, offers
from panthan.rules.expedition.state import STAKES, Game, Journey, Move
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.option import Option
from panthan.ui.pages.expedition.controls import Die, Stake
from panthan.ui.pages.expedition.forms.stage import Ui_Stage

_MOST_DICE, _MOST_OPTIONS = 12, 18
_LONGEST_ROW = 20
_ASKED = {"food": "Give Food", "shells": "Give Shells", "luck": "Spend Luck", "willpower": "Spend Willpower"}


class Stage(QFrame):
    moved = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        ui = self.ui = Ui_Stage()
        ui.setupUi(self)
        self._shown: tuple[Journey, Game] | None = None
        self.moves: list[Move] = []
        self.dice = [Die() for _ in range(_MOST_DICE)]
        self.stakes = {name: Stake() for name in STAKES}
        self.options = [Option(ui.option_box) for _ in range(_MOST_OPTIONS)]
        for place, die in enumerate(self.dice):
            ui.dice.addWidget(die)
            die.toggled.connect(self._offer)
            if place < 10:
                QShortcut(str(place), self, partial(self._number, place))
        ui.news.setMinimumHeight(theme.em(4.1))
        ui.stakes.fill(self.stakes.values())
        for stake in self.stakes.values():
            stake.valueChanged.connect(self._offer)
        for place, option in enumerate(self.options):
            option.clicked.connect(partial(self._choose, place))
            option.installEventFilter(self)
            QShortcut(ascii_uppercase[place], self, option.click, autoRepeat=False)
        chain_focus(ui.dice_box, self.dice)
        chain_focus(ui.option_box, self.options)

    def _choose(self, place: int) -> None:
        if place < len(self.moves):
            self.moved.emit(self.moves[place])

    def take_focus(self) -> None:
        next((one for one in self.options[: len(self.moves)] if one.isEnabled()), self).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            pointed_at = (move for move, option in zip(self.moves, self.options, strict=False) if option is watched)
            meant = next(pointed_at, Move("keep")).dice if event.type() == QEvent.Type.Enter else ()
            for place, die in enumerate(self.dice):
                die.mark(place in meant)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ui.picture.updateGeometry()
        self._arrange()

    def show_journey(self, journey: Journey, game: Game, view: JourneyView, scored: str) -> None:
        """`scored` is markup, for the end."""
        ui, fresh, self._shown = self.ui, not self._shown or self._shown[0] != journey, (journey, game)
        ui.picture.show_art(view.scene.art, alone=view.alone, large=not journey.moves or bool(journey.end))
        ui.heading.setText(view.scene.title)
        ui.story.setText(view.scene.text)
        ui.story.setVisible(bool(view.scene.text))
        ui.lately.setText(view.lately)
        ui.throws.show_throws(view.thrown)
        # It keeps its room when it is empty, so that the choices stay under the pointer.
        ui.news.setVisible(journey.moves > 0 and bool(view.thrown or not journey.end))
        for place, die in enumerate(self.dice):
            with QSignalBlocker(die):
                die.setChecked(die.isChecked() and not fresh)
            die.setVisible(place < len(view.dice))
            if place < len(view.dice):
                die.show_face(place + 1, view.dice[place], live=journey.phase == "dice")
        # Last, or the first die would for a moment fill the row, and stay lit as if it were under the pointer.
        ui.dice_box.setVisible(bool(view.dice))
        most = offers.stakes_open(journey, game)
        ui.stakes.setVisible(bool(most))
        for name, stake in self.stakes.items():
            question = "Leave Food" if name == "food" and journey.phase != "encounter" else _ASKED[name]
            with QSignalBlocker(stake):
                stake.ask(question, min(_LONGEST_ROW, most.get(name, 0)))
                stake.setValue(0 if fresh else stake.value())
        # The markup is our own, with every word of the event escaped.
        rows = choices.table(journey, game) if journey.phase == "fate" and "diverge" not in journey.purpose else []
        ui.table.setText(Markup().lines((f"<b>{faces}</b> {escape(text)}" for faces, text in rows), 0) or scored)
        ui.table.setVisible(bool(rows or scored))
        self._offer()

    def _number(self, number: int) -> None:
        """It sets the stake that has the focus, or else the Luck, or else it picks a die."""
        stake = next((one for one in self.stakes.values() if one.hasFocus()), self.stakes["luck"])
        die = self.dice[(number - 1) % 10]
        if stake.isVisible():
            stake.setValue(number)
        elif die.isVisible():
            die.click()

    def _offer(self) -> None:
        assert self._shown
        journey, game = self._shown
        picked = tuple(place for place, die in enumerate(self.dice) if die.isChecked())
        stakes = {name: stake.value() for name, stake in self.stakes.items()}
        self.moves = offers.offered(journey, game, picked, stakes)[:_MOST_OPTIONS]
        for letter, option, move in zip(ascii_uppercase, self.options, self.moves, strict=False):
            name, about, is_open, end = choices.button(journey, move, game)
            option.show_words(letter, name, about)
            option.setEnabled(is_open)
            theme.mark(option, "tone", "" if not end.words else "good" if end.good else "bad")
        self._arrange()

    def _arrange(self) -> None:
        across = 1 if len(self.moves) < 4 or self.width() < theme.em(44) else 2
        if len(self.moves) > 6 and self.width() > theme.em(56):
            across = 3
        for place, option in enumerate(self.options):
            self.ui.options.addWidget(option, *divmod(place, across))
            option.setVisible(place < len(self.moves))
