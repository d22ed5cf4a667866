"""The backups that the window takes unasked, and the compacting that goes with the last."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from panthan.errors import Refusal, Replaced, Unwritable
from panthan.store import backup_folders, backups
from panthan.store.campaign_file import Campaign
from panthan.store.opening import open_campaign
from panthan.ui.kit import settings

EVERY = 30 * 60 * 1000
# Python waits for this thread before it exits, so the last backup is finished after the window has gone.
_THREAD = ThreadPoolExecutor(1, "panthan-backup")


def _compact_if_worthwhile(path: Path) -> None:
    """Only on closing: it holds the file for a while, and an editor may hold a picture that no saved text has."""
    from panthan.store import space

    with suppress(Refusal), open_campaign(path) as campaign:
        if space.is_worth_compacting(campaign):
            space.compact(campaign)


class BackingUp(QObject):
    """It lasts as long as the campaign is open."""

    #: A backup has failed. `settings.take_untold` says why.
    troubled = Signal()

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign = campaign
        #: It runs from the first change that no backup holds.
        self.timer = QTimer(self, singleShot=True, interval=EVERY, timerType=Qt.TimerType.CoarseTimer)
        self.timer.timeout.connect(self._in_play)
        campaign.listeners.append(lambda _notice: None if self.timer.isActive() else self.timer.start())

    def _in_play(self) -> None:
        self._report(self._take("during play"))

    def _report(self, taking: Future[None]) -> None:
        if taking.done():
            taking.result()
            self.troubled.emit()
        else:
            QTimer.singleShot(200, self, lambda: self._report(taking))

    def _take(self, occasion: backups.Occasion) -> Future[None]:
        path, folders = self._campaign.path, (backup_folders.first(), backup_folders.second())

        def take() -> None:
            try:
                trouble = backups.take(path, occasion, folders).warning
            except Refusal as refusal:
                trouble = f"No backup of {path.name} could be made. {refusal}"
            if trouble:
                settings.tell_later(trouble, of_backups=True)

        return _THREAD.submit(take)

    def close(self) -> None:
        """While the campaign is still open."""
        try:
            self._campaign.guard.check()
        except (Replaced, Unwritable) as trouble:
            self._keep_ours(trouble)
        except Refusal:
            pass
        path = self._campaign.path
        if not backups.is_backup(path) and (self.timer.isActive() or backups.is_due(path)):
            _THREAD.submit(_compact_if_worthwhile, path)
            wait([self._take("on closing")], timeout=0.4)
        self.timer.stop()
        self.deleteLater()

    def _keep_ours(self, trouble: Refusal) -> None:
        from panthan.ui.app.rescue import move_aside

        try:
            move_aside(self._campaign)
        except Refusal as refusal:
            settings.tell_later(f"{trouble} {refusal}", of_backups=True)
        else:
            settings.tell_later(f"{trouble} Your version is kept as {self._campaign.path}", of_backups=True)
