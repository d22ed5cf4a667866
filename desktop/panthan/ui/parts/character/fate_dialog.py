"""Recording a death or a retirement, and beginning the successor."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDate

from panthan.campaign import fates, routes
from panthan.model.character import Character, Status
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.character.forms.fate import Ui_Fate
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.items.money_dialogs import ask_to_share_out, has_things

#: The title, the button, what the story is of, and what is said afterwards.
_WORDS = {
    Status.DEAD: ("The death of {}", "Record the death", "How did they die?", "{} is dead"),
    Status.RETIRED: ("{} retires", "Retire them", "Where do they go, and why?", "{} has retired"),
}


def begin_successor(workspace: Workspace, character_id: str) -> None:
    workspace.attempt(lambda campaign: workspace.go(routes.builder(fates.begin_successor(campaign, character_id).id)))


def offers_after(
    workspace: Workspace, gone: Sequence[Character], *, dead: bool
) -> list[tuple[str, Callable[[], object]]]:
    """For a toast. The pages of those whom it has no room for offer the same."""
    offers: list[tuple[str, Callable[[], object]]] = []
    if who := next((who for who in gone if dead and has_things(who)), None):
        whose = "their" if len(gone) == 1 else f"{who.called[:20]}’s"
        offers.append((f"Share out {whose} things…", partial(ask_to_share_out, workspace, who.id)))
    if who := next((who for who in gone if not who.npc), None):
        words = "Begin a successor" if len(gone) == 1 else f"A successor to {who.called[:20]}"
        offers.append((words, partial(begin_successor, workspace, who.id)))
    return offers


class FateDialog(VerbDialog):
    def __init__(self, workspace: Workspace, character: Character, status: Status) -> None:
        super().__init__(workspace)
        self._character, self._status = character, status
        ui = self.ui = Ui_Fate()
        ui.setupUi(self)
        title, action, question, self._done = _WORDS[status]
        self.wire(title.format(character.called[:40]), action, ui.heading, ui.buttons, ui.refusal)
        ui.about.setText("They leave every game and stay in the record. The log and the chronicle tell the story.")
        ui.day.setDisplayFormat(plain.DATE_FORMAT)
        ui.day.setDate(QDate.currentDate())
        ui.story.bind(workspace)
        ui.story.setPlaceholderText(question if character.secret else f"{question} Players can read this.")
        ui.story.setFocus()
        self.resize(theme.em(44), theme.em(25))

    def act(self) -> None:
        workspace, who, day = self.workspace, self._character, self.ui.day.date()
        date = datetime.date(day.year(), day.month(), day.day())
        workspace.call(fates.record_fate, who.id, self._status, self.ui.story.toPlainText(), date)
        offers = offers_after(workspace, [who], dead=self._status is Status.DEAD)
        workspace.say_done(f"{self._done.format(who.called)}, and stays in the record.", *offers)
