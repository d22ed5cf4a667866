"""The one thread for slow work, such as PDFs and pictures. It is handed only frozen values, never the database."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QDialog, QProgressDialog, QWidget

from panthan.errors import Cancelled, Refusal
from panthan.progress import Progress
from panthan.ui.kit import plain
from panthan.ui.kit.keyboard import wait_to_be_read

_T = TypeVar("_T")

# One for the whole process, however many windows: ReportLab's fonts must not be used by two threads at once.
_THREAD = ThreadPoolExecutor(1, "panthan-worker")


def _progress_dialog(window: QWidget, doing: str) -> QProgressDialog:
    dialog = QProgressDialog(window, minimumDuration=500, autoReset=False, autoClose=False, maximum=0)
    dialog.setWindowTitle("Panthan")
    dialog.setLabel(plain.label(doing))
    dialog.setValue(0)
    wait_to_be_read(dialog)
    return dialog


@contextmanager
def in_the_foreground(window: QWidget, doing: str) -> Iterator[Progress]:
    """Progress for work on the database, which stays on the window's thread. The window paints, and takes no clicks."""
    dialog, due = _progress_dialog(window, doing), time.monotonic() + 0.5
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)

    def progress(finished: int, total: int) -> None:
        nonlocal due
        if time.monotonic() > due:
            dialog.show()
            dialog.setMaximum(total)
            # A modal dialog handles the waiting events here.
            dialog.setValue(finished)
            due = time.monotonic() + 0.05
            if dialog.wasCanceled():
                raise Refusal("Cancelled. Nothing was changed.")

    try:
        yield progress
    finally:
        dialog.reset()
        dialog.hide()
        dialog.deleteLater()


class Worker(QObject):
    _arrived = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._window = parent
        self._pending: set[Future[Any]] = set()
        self._stops: set[Event] = set()
        # A lambda connected here would run on the worker's thread. A queued slot runs on ours.
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def submit(
        self, work: Callable[[], _T], done: Callable[[_T], object], refused: Callable[[Refusal], object]
    ) -> None:
        """Run `work` on the thread, then `done` or `refused` on the window's."""

        def settle() -> None:
            if future in self._pending:
                self._pending.remove(future)
                try:
                    result = future.result()
                except Cancelled:
                    pass
                except Refusal as refusal:
                    refused(refusal)
                else:
                    done(result)

        future = _THREAD.submit(work)
        self._pending.add(future)
        future.add_done_callback(lambda _: self._arrived.emit(settle))

    def with_progress(
        self,
        doing: str,
        work: Callable[[Progress], _T],
        done: Callable[[_T], object],
        refused: Callable[[Refusal], object],
        *,
        over: QDialog | None = None,
    ) -> None:
        """The same, with a dialog that appears after half a second and can stop the work. So does closing `over`."""
        stop = Event()
        dialog = _progress_dialog(self._window, doing)
        dialog.canceled.connect(lambda: stop.set())
        if over:
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            over.finished.connect(lambda: stop.set())
        self._stops.add(stop)

        def show(finished: int, total: int) -> None:
            if stop in self._stops and not stop.is_set():
                dialog.setMaximum(total)
                dialog.setValue(finished)

        @lru_cache(maxsize=1)
        def report(finished: int, total: int) -> None:
            """In hundredths, so that the window is not flooded."""
            self._arrived.emit(lambda: show(finished, total))

        def progress(finished: int, total: int) -> None:
            if stop.is_set():
                raise Cancelled
            report(100 * finished // max(1, total), 100)

        def close() -> None:
            self._stops.discard(stop)
            dialog.reset()
            dialog.hide()
            dialog.deleteLater()

        def guarded() -> _T:
            try:
                return work(progress)
            except Cancelled as cancelled:
                raise Refusal("Cancelled. Nothing was saved.") from cancelled
            finally:
                self._arrived.emit(close)

        self.submit(guarded, done, refused)

    @Slot(object)
    def _deliver(self, action: Callable[[], None]) -> None:
        action()

    def wait(self) -> None:
        """Until all the work so far is done. Its results arrive afterwards, as usual."""
        _THREAD.submit(lambda: None).result()

    def stop(self) -> None:
        """Drop every result that is still to come, and wait until the thread no longer needs this object."""
        for stop in self._stops:
            stop.set()
        pending, self._pending = self._pending, set()
        for future in pending:
            future.cancel()
        self.wait()
