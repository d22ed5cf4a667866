"""The odds of the whole fight, which arrive a moment after each change."""

from PySide6.QtWidgets import QWidget

from panthan.campaign import prepared_fights
from panthan.campaign.melee_context import MeleeContext
from panthan.rules.melee import words
from panthan.rules.melee.estimate import estimate, evening_out
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.reckoner import Reckoner
from panthan.ui.pages.table.melee.forms.outlook import Ui_Outlook
from panthan.ui.parts.melee_drawing import FOES_INK, PARTY_INK

_ROOMY = 0.4


class Outlook(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Outlook()
        self.ui.setupUi(self)
        #: Only the bar, with the sentences as its tooltip.
        self.brief = False

    def show_outlook(self, context: MeleeContext, reckoner: Reckoner) -> None:
        """Until the new odds are known the old ones stay, so that nothing jumps."""
        ui, ahead, why_not = self.ui, context.ahead, context.why_no_round()
        ui.verdict.setText(words.verdict(ahead) if ahead.is_over else "")
        ui.verdict.setVisible(ahead.is_over)
        for widget in (ui.caption, ui.method):
            widget.setVisible(not (why_not or self.brief))
        ui.bar.setVisible(not why_not)
        ui.words.setVisible(bool(why_not) or not self.brief)
        if why_not:
            ui.bar.show_parts([])
            ui.words.setText(why_not if ahead.fighters else "")
            return
        found = reckoner.get(estimate, context.lineup)
        ui.method.setText("An estimate" if found else "Playing it out…")
        if not found:
            ui.words.setText(ui.words.text() if ui.bar.parts else " ")
            return
        how = f"From {count(found.fights, 'fight')}, played by these rules with the default pairing and no banking."
        ui.method.setToolTip(plain.tip(how))
        ours, theirs = theme.cast_colour(PARTY_INK), theme.cast_colour(FOES_INK)
        ui.bar.show_parts([("The party wins", found.win, ours), ("The foes win", 1 - found.win, theirs)], words.about)
        # A short part of the bar has no room to say whose it is.
        chance = f"The party wins {words.about(found.win)}." if found.win < _ROOMY else ""
        sentences = (chance, words.outlook(found, ahead, context.short_names), self._hint(context, reckoner))
        ui.words.setText(" ".join(filter(None, sentences)))
        if self.brief:
            ui.bar.setToolTip(plain.tip(ui.words.text()))

    def _hint(self, context: MeleeContext, reckoner: Reckoner) -> str:
        if context.melee.round:
            return ""
        crowd = prepared_fights.crowd_of(context)
        even = reckoner.get(evening_out, crowd.others, crowd.dice, context.terms.numbers)
        return words.evening(even, crowd.number, crowd.plural) if even else ""
