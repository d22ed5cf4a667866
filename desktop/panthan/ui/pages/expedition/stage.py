"""The moment in hand: the dice, what is happening, and the choices."""

from functools import partial
from html import escape
from string import ascii_uppercase

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from panthan.rules.expedition import state, words
from panthan.rules.expedition.state import Game, Journey, Move
from panthan.rules.words import percent
from panthan.ui.kit import theme
from panthan.ui.kit.keyboard import leave_letters_to_shortcuts
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.option import Option
from panthan.ui.pages.expedition.forms.stage import Ui_Stage
from panthan.ui.pages.expedition.views import Die

_MOST_DICE, _MOST_OPTIONS = 12, 18


class Stage(QFrame):
    moved = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        ui = self.ui = Ui_Stage()
        ui.setupUi(self)
        self._shown: tuple[Journey, Game] | None = None
        self.moves: list[Move] = []
        self._moment: object = None
        self.dice = [Die() for _ in range(_MOST_DICE)]
        self.options = [Option(ui.option_box) for _ in range(_MOST_OPTIONS)]
        for place, die in enumerate(self.dice):
            ui.dice.addWidget(die)
            die.toggled.connect(self._offer)
            if place < 10:
                QShortcut(str(place), self, partial(self._number, place))
        for place, option in enumerate(self.options):
            option.clicked.connect(partial(self._choose, place))
            QShortcut(ascii_uppercase[place], self, option.click, autoRepeat=False)
        chain_focus(ui.dice_box, self.dice)
        chain_focus(ui.option_box, self.options)
        for box in (ui.luck, ui.willpower):
            box.valueChanged.connect(self._offer)
        leave_letters_to_shortcuts((ui.luck, ui.willpower))

    def _choose(self, place: int) -> None:
        if place < len(self.moves):
            self.moved.emit(self.moves[place])

    def take_focus(self) -> None:
        next((one for one in self.options[: len(self.moves)] if one.isEnabled()), self).setFocus()

    def show_journey(self, journey: Journey, game: Game, *, teaching: bool, lately: str) -> None:
        ui, fresh, self._shown = self.ui, not self._shown or self._shown[0] != journey, (journey, game)
        self._moment = self._moment if journey.phase in ("encounter", "event") else None
        title, text = words.prompt(journey, game)
        lesson = words.lesson(journey, game.rules) * teaching
        ui.heading.setText(title)
        for label, said in ((ui.story, text), (ui.lesson, lesson), (ui.lately, lately)):
            label.setText(said)
            label.setVisible(bool(said))
        ui.dice_box.setVisible(journey.phase in ("dawn", "dice", "heat"))
        for place, die in enumerate(self.dice):
            with QSignalBlocker(die):
                die.setChecked(die.isChecked() and not fresh)
            die.setVisible(place < game.rules.dice)
            die.show_face(
                place + 1, journey.dice[place] if place < len(journey.dice) else 0, live=journey.phase == "dice"
            )
        ui.stakes.setVisible(journey.phase == "combat" or (journey.phase == "fate" and journey.has["luck"] > 0))
        for box, stock in ((ui.luck, "luck"), (ui.willpower, "willpower")):
            with QSignalBlocker(box):
                box.setMaximum(journey.has[stock])
                box.setValue(box.value() * (not fresh))
        for widget in (ui.willpower, ui.willpower_label):
            widget.setVisible(journey.phase == "combat")
        self._offer()

    def _steadied(self, journey: Journey, moves: list[Move]) -> list[Move]:
        """While gifts are given or goods bought, every choice keeps its place and its letter."""
        moment = journey.day, journey.phase, journey.event, journey.paragraph
        kept = self.moves if moment == self._moment and journey.phase in ("encounter", "event") else []
        self._moment = moment
        return list(dict.fromkeys((*kept, *moves)))[:_MOST_OPTIONS]

    def _number(self, number: int) -> None:
        if self.ui.luck.isVisible():
            self.ui.luck.setValue(number)
        else:
            self.dice[(number - 1) % 10].click()

    def _offer(self) -> None:
        assert self._shown
        ui, (journey, game) = self.ui, self._shown
        chosen = tuple(place for place, die in enumerate(self.dice) if die.isChecked())
        self.moves = {
            "dice": [Move("reroll", dice=chosen), Move("keep")],
            "combat": [Move("fight", ui.luck.value(), willpower=ui.willpower.value())],
            "fate": [Move("fate", ui.luck.value())],
        }.get(journey.phase) or self._steadied(journey, state.options(journey, game))
        for place, option in enumerate(self.options):
            ui.options.addWidget(option, *divmod(place, 1 + (len(self.moves) > 3 and self.width() > theme.em(44))))
            option.setVisible(place < len(self.moves))
        for letter, option, move in zip(ascii_uppercase, self.options, self.moves, strict=False):
            (name, about), reason = words.describe(journey, move, game), state.why_not(journey, move, game)
            option.show_words(
                letter, "Roll some dice again" if reason and move.kind == "reroll" else name, reason or about
            )
            option.setEnabled(not reason)
        markup = Markup()
        rows = words.table(journey, ui.luck.value() + 1, game) if journey.phase == "fate" else []
        # The markup is our own, with every word of the event escaped.
        head = [markup.quiet(title) for title in ("Face", "What happens", "That a die shows it")]
        ui.fate.setText(
            markup.table([head, *([f"<b>{faces}</b>", escape(text), percent(chance)] for faces, text, chance in rows)])
        )
        ui.fate.setVisible(bool(rows))
