"""Ending a melee: wounds, deaths and the improvement rolls that are still owed."""

from collections.abc import Iterator

from panthan.campaign import melees
from panthan.campaign.melee_context import MeleeContext
from panthan.rules import reminders
from panthan.rules.dice import dice_words, throw
from panthan.rules.melee import words
from panthan.rules.melee.state import Out
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import count, listed
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.melee.forms.ending import Ui_Ending
from panthan.ui.parts.casualties import Casualties
from panthan.ui.parts.character.fate_dialog import offers_after
from panthan.ui.parts.dialog import VerbDialog


def owed(context: MeleeContext) -> list[int]:
    return [key for key in context.melee.by_id if context.improvable(key)]


class EndDialog(VerbDialog):
    def __init__(self, workspace: Workspace, context: MeleeContext) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Ending()
        ui.setupUi(self)
        self.wire("End the fight", "End it", ui.heading, ui.buttons, ui.refusal)
        self._context = context
        told = words.account(context.ahead, context.names)
        ui.account.setText(told[0].upper() + told[1:])
        ui.about.setText(
            f"Lost dice come back, unless you keep some as wounds. {reminders.wounds(context.terms.rules)}"
        )
        self._casualties = Casualties(ui.rows, self._follow)
        for one in melees.casualties(context):
            name, fate = context.names[one.id], f" and {words.FATES[one.out][0]}" if one.out else ""
            happened = f"lost {dice_words(one.lost)}{fate}" if one.lost else fate.removeprefix(" and ")
            self._casualties.add(one.id, name, happened, most=one.lost, dead=one.out is Out.KILLED)
        ui.story.setMaxLength(LONGEST_SENTENCE)
        ui.area.setMinimumHeight(min(ui.inside.sizeHint().height() + theme.em(), theme.em(18)))
        chain_focus(ui.area, self._casualties.controls)
        self._follow()
        self.ok.setFocus()

    def _follow(self) -> None:
        dead = self._casualties.dead
        self.ui.story.setVisible(bool(dead))
        trying = [self._context.names[key] for key in owed(self._context) if key not in dead]
        self.ui.improving.setText(plain.on_button(f"Roll to improve for {listed(trying)}"))
        self.ui.improving.setVisible(bool(trying))
        self.ok.setText(f"End it, with {count(len(dead), 'death')}" if dead else "End it")

    def act(self) -> None:
        workspace, context, dead = self.workspace, self._context, self._casualties.dead
        dice = (
            (lambda _key, pool: throw(pool, context.terms.rules, workspace.dice))
            if self.ui.improving.isChecked()
            else None
        )
        workspace.call(melees.end, context.melee, self._casualties.wounds, dead, self.ui.story.text(), dice)
        gone = list(filter(None, map(context.character, dead)))
        workspace.say_done(
            " ".join(("The fight is over, and in the log.", *self._gains())), *offers_after(workspace, gone, dead=True)
        )

    def _gains(self) -> Iterator[str]:
        context = self._context
        for key in owed(context):
            who, was, skill = context.character(key), context.standing(key), context.improvable(key)
            assert who and was and skill
            now = self.campaign.character(who.id).standing(was.rules).rating(skill)
            if now > was.rating(skill):
                yield f"{who.called} improves {was.rules.rating_names[skill]} to {now}."
