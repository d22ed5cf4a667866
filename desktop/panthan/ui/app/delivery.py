"""Taking a sheet that was dropped or opened to the file that holds its character."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from panthan import locations
from panthan.exchange.holders import Holder, address_on, holders_among
from panthan.model.links import flattened
from panthan.rules.words import listed
from panthan.ui.kit import plain, settings, theme
from panthan.ui.kit.keyboard import wait_to_be_read
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts import actions

#: Gives the workspace of a file, which it opens in the window if need be. None if nothing can go into it.
Reach = Callable[[Path], Workspace | None]


def deliver(
    window: QWidget, paths: Sequence[Path], here: Path | None, reach: Reach, *, aimed: bool, discreet: bool
) -> None:
    """`here` is the file in hand. It is `aimed` at if the user had it before them, and not merely open last time.

    While secrets are hidden it is `discreet`, and names nobody in a campaign.
    """
    mine = locations.my_characters_path().absolute()
    recent, usual = (Path(name) for name in settings.load().recent if "\0" not in name), here or mine
    # One file may have been opened under two names.
    known = {os.path.realpath(path): path for path in (*recent, mine, usual) if os.path.lexists(path)}.values()
    address = address_on(paths if set(known) - {usual} else ())
    holders = holders_among(known, address)
    if discreet:
        holders = [one if one.personal else replace(one, names=("This character",)) for one in holders]

    def take_to(path: Path, why: str = "", other: Path | None = None) -> None:
        if workspace := reach(path):
            instead = [(f"Import into {other.stem} instead", partial(take_to, other))] if other else []
            actions.import_files(workspace, paths, why=why, instead=instead)

    def go_to(holder: Holder) -> None:
        if holder.path == here:
            take_to(holder.path)
        else:
            held_here = any(one.path == here for one in holders)
            take_to(holder.path, f"{_is_in(holder)}, so that has been opened.", None if held_here else here)

    if not holders or (aimed and any(holder.path == here for holder in holders)):
        take_to(usual)
    elif len(holders) > 1:
        # At start-up the window is not on the screen yet.
        QTimer.singleShot(0, window, lambda: _WhichFile(window, holders, go_to).open())
    elif aimed and here and holders[0].personal and not address.issued:
        # A GM has built somebody in My characters, and is bringing them to the table.
        take_to(here, f"{_is_in(holders[0])} too.", holders[0].path)
    else:
        go_to(holders[0])


def _who(holder: Holder) -> str:
    names = [flattened(name) or "Unnamed character" for name in holder.names]
    some = names if len(names) <= 4 else [*names[:3], f"{len(names) - 3:,} more"]
    return f"{listed(some)} {'is' if len(names) == 1 else 'are'}"


def _is_in(holder: Holder) -> str:
    return f"{_who(holder)} in {holder.path.stem if holder.personal else holder.path.name}"


class _WhichFile(QDialog):
    def __init__(self, window: QWidget, holders: Sequence[Holder], go_to: Callable[[Holder], None]) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Import")
        self.setMinimumWidth(theme.em(32))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setSpacing(10)
        layout.addWidget(plain.label("Which file is it for?", "heading"))
        who = _who(min(holders, key=lambda holder: len(holder.names)))
        layout.addWidget(plain.label(f"{who} in more than one.", wrap=True))
        stems = [holder.path.stem for holder in holders]
        for holder in holders:
            path = holder.path
            button = plain.button(path.stem if stems.count(path.stem) == 1 else f"{path.stem}, in {path.parent.name}")
            button.setToolTip(plain.tip(str(path)))
            button.clicked.connect(self.accept)
            button.clicked.connect(lambda _checked=False, holder=holder: go_to(holder))
            layout.addWidget(button)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout.addWidget(buttons)
        wait_to_be_read(self)
