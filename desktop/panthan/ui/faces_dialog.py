"""Real dice for a move that may need several throws, each asked for as it comes."""

from collections.abc import Callable

from panthan.rules import throwing
from panthan.rules.throwing import Dice, Needed
from panthan.store.campaign_file import Campaign
from panthan.ui import theme
from panthan.ui.dialog import VerbDialog
from panthan.ui.forms.faces import Ui_Faces
from panthan.ui.workspace import Workspace

Verb = Callable[[Campaign, Dice], object]


def with_real_dice(workspace: Workspace, verb: Verb) -> None:
    try:
        workspace.attempt(verb, throwing.given(()))
    except Needed as needed:
        FacesDialog(workspace, verb, needed).open()


class FacesDialog(VerbDialog):
    def __init__(self, workspace: Workspace, verb: Verb, needed: Needed) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Faces()
        ui.setupUi(self)
        self.wire("Enter real dice", "Use these dice", ui.heading, ui.buttons, ui.refusal)
        self._verb = verb
        self._throws: list[list[int]] = []
        self._ask(needed)
        self.resize(theme.em(34), 0)

    def _ask(self, needed: Needed) -> None:
        self._needed: Needed | None = needed
        self.ui.wanted.setText(f"{needed.why}: roll {needed.number}d{needed.sides}")
        self.ui.faces.clear()
        self.ui.faces.setFocus()

    def act(self) -> None:
        needed, typed = self._needed, self.ui.faces.text().strip()
        assert needed
        own = throwing.thrown(self.workspace.dice)
        throws = [*self._throws, throwing.read_throw(typed, needed) if typed else own(needed.number, needed.sides, "")]
        try:
            self.workspace.call(self._verb, throwing.given(throws))
        except Needed as more:
            self._throws = throws
            self._ask(more)
        else:
            self._needed = None

    def try_to_act(self) -> bool:
        return super().try_to_act() and self._needed is None
