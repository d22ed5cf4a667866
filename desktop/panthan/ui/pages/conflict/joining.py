"""Adding combatants: the party in a click, and anyone else by typing."""

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QWidget

from panthan.campaign import sessions
from panthan.campaign.conflicts import FOES, PARTY
from panthan.rules.conflict.setup import read_number
from panthan.rules.conflict.state import Fight
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.conflict.forms.joining import Ui_Joining


class Joining(QWidget):
    #: Characters' ids, or the words that were typed; and their side.
    added = Signal(object, str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Joining()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._campaign, self._names = self.ui, workspace.campaign, QStringListModel(self)
        self._reader = workspace.reader
        #: The members of each band that has been suggested, by what it was called.
        self._bands: dict[str, tuple[str, ...]] = {}
        completer = QCompleter(self._names, self, completionMode=QCompleter.CompletionMode.UnfilteredPopupCompletion)
        if popup := completer.popup():
            popup.setProperty("role", "popup")
        ui.typed.setCompleter(completer)
        ui.typed.textEdited.connect(self._suggest)
        # Queued, so that a name that Enter has just picked is in the box by then.
        ui.typed.returnPressed.connect(self._add_typed, Qt.ConnectionType.QueuedConnection)
        ui.add.clicked.connect(self._add_typed)
        ui.cast.clicked.connect(self._browse)
        ui.party.clicked.connect(lambda: self.added.emit([who.id for who in sessions.here(self._campaign)], PARTY))

    def show_sides(self, fight: Fight) -> None:
        sides = {side: side for side in (FOES, *fight.sides, PARTY)}
        fresh = next(name for number in range(3, 200) if (name := f"Side {number}") not in sides)
        self.ui.side.offer(
            sides | {fresh: "A new side"}, self.ui.side.value if self.ui.side.value in (*sides, fresh) else FOES
        )
        left = {who.id for who in sessions.here(self._campaign)} - {one.character for one in fight.combatants}
        plain.allow(self.ui.party, None if left else "Nobody of the party is left to add.")

    def _suggest(self, typed: str) -> None:
        name = read_number(typed)[1]
        found = self._reader.by_name(name, 40, ("npc", "player"))
        number = typed.strip().removesuffix(name)
        self._bands |= {summary.called: summary.members for summary in found if summary.members}
        self._names.setStringList([number + summary.title if number else summary.called for summary in found])

    def _browse(self) -> None:
        self.ui.typed.setFocus()
        self._suggest(self.ui.typed.text())
        if completer := self.ui.typed.completer():
            completer.complete()

    def _add_typed(self) -> None:
        if typed := self.ui.typed.text().strip():
            self.added.emit(list(self._bands.get(typed, ())) or typed, self.ui.side.value)
