"""The backups, what is in each, and restoring one to a new file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from panthan import files, locations
from panthan.errors import Refusal
from panthan.rules.words import day_words, megabytes
from panthan.store import backup_folders, backups, thinning
from panthan.store.opening import open_campaign
from panthan.ui.app.forms.restore import Ui_Restore
from panthan.ui.app.rescue import Switch
from panthan.ui.kit import choosing, plain, theme
from panthan.ui.parts.dialog import ActingDialog


class RestoreDialog(ActingDialog):
    def __init__(
        self, window: QWidget, of: Path | None, in_hand: Path | None, switch: Switch, *, secrets: bool
    ) -> None:
        """`of` is the campaign `in_hand`, or the one that could not be."""
        super().__init__(window)
        ui = self.ui = Ui_Restore()
        ui.setupUi(self)
        self._of, self._switch, self._secrets = of, switch, secrets
        self.wire("Backups", "Restore to a new file…", ui.heading, ui.buttons, ui.refusal)
        ui.buttons.button(QDialogButtonBox.StandardButton.Cancel).setText("Close")
        self._found: dict[str, backups.Backup] = {}
        ui.scope.offer(({True: of.stem} if of else {}) | {False: "All campaigns"})
        ui.scope.choose(bool(of and backups.listed(of)))
        ui.scope.picked.connect(self._list)
        ui.backups.placeholder = "None yet. One is made whenever a changed campaign closes."
        ui.backups.chosen.connect(self._describe)
        ui.backups.activated.connect(self.accept)
        ui.now.setVisible(in_hand is not None and in_hand == of)
        ui.now.clicked.connect(lambda: self._do(self._back_up))
        ui.choose_second.clicked.connect(lambda: self._do(self._choose_second))
        ui.drop_second.clicked.connect(lambda: self._do(lambda: backup_folders.choose_second(None)))
        ui.budget.setRange(backup_folders.LEAST_MEGABYTES, backup_folders.MOST_MEGABYTES)
        ui.budget.setValue(backup_folders.budget())
        ui.budget.valueChanged.connect(lambda size: self.try_to(lambda: backup_folders.choose_budget(size)))
        self._list()
        ui.backups.setFocus()
        self.resize(QSize(theme.em(62), theme.em(44)).boundedTo(window.size()))

    def _do(self, action: Callable[[], None]) -> None:
        self.try_to(action)
        self._list()

    def _list(self) -> None:
        ui, second = self.ui, backup_folders.second()
        self._found = {str(one.path): one for one in backups.listed(self._of if ui.scope.value else None)}

        def words(key: str) -> tuple[str, str]:
            one = self._found[key]
            where = "" if one.path.parent.parent == backup_folders.first() else " · second folder"
            return (
                f"{day_words(one.made)}, {one.made:%H:%M}",
                f"{one.of} · {one.occasion} · {megabytes(one.size)}{where}",
            )

        ui.backups.show_rows(list(self._found), words, next(iter(self._found), None))
        ui.first.setText(f"Kept in {backup_folders.first()}")
        ui.second.setText(f"and in {second}" if second else "A second folder on another drive outlives this one.")
        ui.drop_second.setVisible(second is not None)
        ui.room.setText(
            f"Backups take {megabytes(backups.room_taken())}. Past the budget, the next backup removes the oldest, but "
            f"never a campaign’s latest {thinning.ALWAYS_KEPT}, nor those made by hand or before an upgrade."
        )
        self._describe()

    def _describe(self) -> None:
        key, why_not, lines = self.ui.backups.key, None, ""
        try:
            lines = backups.contents(Path(key), secrets=self._secrets) if key else ""
        except Refusal as refusal:
            why_not = str(refusal)
        name, _, rest = lines.partition("\n")
        self.ui.name.setText(name)
        self.ui.contents.setText(why_not or rest.replace("\n", "\n\n"))
        plain.allow(self.ok, why_not if key else "There is no backup to restore.")

    def _back_up(self) -> None:
        assert self._of
        if warning := backups.take(self._of, "by hand").warning:
            raise Refusal(warning)

    def _choose_second(self) -> None:
        if folder := choosing.to_folder(self, "Choose a second folder for backups"):
            backup_folders.choose_second(folder)

    def accept(self) -> None:
        if self.ui.budget.hasFocus():
            # Enter there only ends the typing.
            return
        if self.ok.isEnabled() and (key := self.ui.backups.key):
            self.try_to(lambda: self._restore(self._found[key]))

    def _restore(self, backup: backups.Backup) -> None:
        mine = locations.my_characters_path()
        if self._of == mine and backup in backups.listed(mine) and not self.ui.now.isVisible():
            # A player is never asked for a file name, and "My characters" must work again afterwards.
            path: Path | None = files.restored_in_place(mine, lambda new: backups.copy_verified(backup.path, new))
        else:
            name = f"{backup.of} as of {backup.made:%Y-%m-%d}"
            if path := choosing.to_save(self, "Restore as", name, ".panthan", choosing.CAMPAIGNS, replaces=False):
                backups.copy_verified(backup.path, path)
        if restored := path:
            self.done(self.DialogCode.Accepted)
            if workspace := self._switch(lambda: open_campaign(restored)):
                workspace.say(f"Restored as {restored.name}. You are working in it now.")
