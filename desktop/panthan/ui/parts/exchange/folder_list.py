"""The folders of an import's vaults, each with what its notes become and whether players can read them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from panthan.exchange.plan import LEFT_OUT, FolderPlan
from panthan.model.kinds import kind_of, standing_alone
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.parts.exchange.scrolling_grid import ScrollingGrid

#: The outermost are listed. The others follow the folder that they lie in.
_MOST_LISTED = 150
_SECRECY = {True: "Secret", False: "Players can read them"}


class FolderList(ScrollingGrid):
    #: Each with the folder's key.
    kind_chosen = Signal(str, str)
    secrecy_chosen = Signal(str, bool)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.grid.setColumnStretch(0, 1)
        self._rows: dict[str, tuple[Picker, Picker]] = {}

    def show_folders(self, folders: Sequence[FolderPlan]) -> None:
        outermost = {folder.key for folder in sorted(folders, key=lambda folder: folder.depth)[:_MOST_LISTED]}
        listed = [folder for folder in folders if folder.key in outermost]
        if outermost != self._rows.keys():
            self._fill(listed)
        kinds = {"session": "Sessions", "npc": "NPCs", "player": "Player characters"}
        kinds |= {kind.key: kind.chapter for kind in standing_alone()}
        for folder in listed:
            kind, secrecy = self._rows[folder.key]
            own = {} if folder.kind in (*kinds, LEFT_OUT) else {folder.kind: kind_of(folder.kind).chapter}
            kind.offer(kinds | own | {LEFT_OUT: "Leave them out"}, folder.kind)
            secrecy.offer(_SECRECY, folder.secret)
            plain.allow(secrecy, "They are left out." if folder.kind == LEFT_OUT else "")

    def _fill(self, folders: Sequence[FolderPlan]) -> None:
        empty(self.grid)
        self._rows = {}
        hint = "A choice holds for the folders inside too. What a note itself marks as the GM’s stays secret."
        self.grid.addWidget(plain.label(hint, "quiet", wrap=True), 0, 0, 1, 4)
        for row, folder in enumerate(folders, 1):
            name, (kind, secrecy) = ShortLabel(), self._rows.setdefault(folder.key, (Picker(), Picker()))
            name.setProperty("role", "strong")
            name.setText("\u2003\u2002" * min(folder.depth, 8) + folder.name)
            kind.setAccessibleName(f"What {folder.name} becomes")
            secrecy.setAccessibleName(f"Who can read {folder.name}")
            kind.activated.connect(partial(self._choose_kind, folder.key))
            secrecy.activated.connect(partial(self._choose_secrecy, folder.key))
            kind.setMinimumWidth(theme.em(12))
            secrecy.setMinimumWidth(theme.em(14))
            for place, widget in enumerate((name, plain.label(count(folder.notes, "note"), "quiet"), kind, secrecy)):
                self.grid.addWidget(widget, row, place)
        chain_focus(self, [picker for pair in self._rows.values() for picker in pair])

    def _choose_kind(self, key: str, _index: int) -> None:
        self.kind_chosen.emit(key, self._rows[key][0].value)

    def _choose_secrecy(self, key: str, _index: int) -> None:
        self.secrecy_chosen.emit(key, self._rows[key][1].value)
