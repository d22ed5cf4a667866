"""A PDF that is made again, on the worker, whenever the clicking pauses."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from panthan.errors import Cancelled, Refusal
from panthan.progress import Progress
from panthan.ui.kit.workspace import Workspace

PAUSE = 250
_T = TypeVar("_T")


class LivePdf(QObject, Generic[_T]):
    def __init__(
        self,
        view: QWidget,
        workspace: Workspace,
        prepare: Callable[[], Callable[[Progress], _T]],
        done: Callable[[_T], None],
        refused: Callable[[Refusal], None],
    ) -> None:
        """`prepare` runs on the window's thread, after the pause, and returns the work for the worker."""
        super().__init__(view)
        self._view, self._worker, self._prepare, self._done, self._refused = (
            view,
            workspace.worker,
            prepare,
            done,
            refused,
        )
        self._outdated = Event()
        self._making = False
        #: How much of the work in hand is done.
        self.share = 0.0
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._make)
        # Python runs one thread at a time, so work in hand would slow the action that is about to outdate it.
        workspace.settling.connect(self._give_way)

    def renew(self) -> None:
        self._outdated.set()
        self.share = 0.0
        self._pause.start()

    def _give_way(self) -> None:
        if self._making:
            self.renew()

    def _make(self) -> None:
        self._making = False
        if not self._view.isVisible():
            return
        outdated = self._outdated = Event()

        def checkpoint(done: int, total: int) -> None:
            if outdated.is_set():
                raise Cancelled
            self.share = done / total

        def deliver(to: Callable[..., None], result: object) -> None:
            if not outdated.is_set():
                self._making = False
                to(result)

        try:
            work = self._prepare()
        except Refusal as refusal:
            self._refused(refusal)
            return
        self._making = True
        self._worker.submit(partial(work, checkpoint), partial(deliver, self._done), partial(deliver, self._refused))
