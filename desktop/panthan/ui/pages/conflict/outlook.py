"""The odds and the length of the whole conflict, which arrive a moment after each change."""

from PySide6.QtWidgets import QWidget

from panthan.campaign.conflict_view import colours_of
from panthan.rules.conflict import turns, words
from panthan.rules.conflict.estimate import estimate, lineup_of
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import Fight
from panthan.rules.melee.words import about
from panthan.ui.kit import plain, theme
from panthan.ui.kit.reckoner import Reckoner
from panthan.ui.pages.conflict.forms.conflict_outlook import Ui_ConflictOutlook


class Outlook(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_ConflictOutlook()
        self.ui.setupUi(self)

    def forget(self) -> None:
        self.ui.bar.show_parts([])
        self.ui.words.setText("Playing it out…")

    def show_outlook(self, fight: Fight, rules: ConflictRules, aggressor: int, reckoner: Reckoner) -> None:
        """Until the new odds are known the old ones stay, so that nothing jumps."""
        open_question = not (fight.ending or turns.why_no_beginning(fight))
        self.setVisible(open_question)
        if not open_question:
            self.forget()
        elif fight.blow and self.ui.bar.parts:
            # The estimate knows nothing of a hit that waits for its Impact.
            return
        elif found := reckoner.get(estimate, lineup_of(fight, rules, aggressor)):
            colours = colours_of(fight)
            sides = sorted(found.wins, key=list(colours).index)
            self.ui.bar.show_parts(
                [(f"{side}:", found.wins[side], theme.cast_colour(colours[side])) for side in sides], about
            )
            self.ui.words.setText(words.outlook(found, fight))
            how = (
                f"Each side’s chance to win, from {found.fights:,} fights. All take turns to make their best attack on "
                "the weakest enemy, and nobody moves, heals or reacts."
            )
            self.setToolTip(plain.tip(how))
