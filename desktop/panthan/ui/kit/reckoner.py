"""Odds that take too long for a click. They are worked out a few milliseconds at a time, between events.

A thread would not do: Python would make the window wait its turn, many times in each click.
"""

import time
from collections.abc import Callable, Generator, Hashable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

_T = TypeVar("_T")
_SLICE = 0.003
#: In milliseconds: long enough for the click that asked to be painted.
_PAUSE = 20
_MOST_KNOWN, _MOST_BEGUN = 500, 20


class Reckoner(QObject):
    #: Something has been worked out. Whoever still waits must ask again, and what nobody asks for is left.
    known = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[Hashable, Any] = {}
        self._begun: dict[Hashable, Generator[None, None, Any]] = {}
        self._wanted: list[Hashable] = []
        self._outdated = self._working = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        # The pause begins when the click has been handled, however long that takes.
        self._pause = QTimer(self, singleShot=True, interval=0)
        self._pause.timeout.connect(lambda: self._timer.start(_PAUSE))

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def get(self, work: Callable[..., Generator[None, None, _T]], *arguments: Hashable) -> _T | None:
        """What the generator returns, or None until that is `known`."""
        key = (work, *arguments)
        if key not in self._known and key not in self._wanted:
            self._wanted = [key] if self._outdated else [*self._wanted, key]
            self._outdated = False
            if not (self._timer.isActive() or self._working):
                self._pause.start()
        return self._known.get(key)

    def give_way(self) -> None:
        """The campaign has changed, so what is asked for next replaces what was asked for before."""
        self._outdated = True
        if self._wanted:
            self._timer.stop()
            self._pause.start()

    def stop(self) -> None:
        self._wanted = []
        self._pause.stop()
        self._timer.stop()

    def _work(self) -> None:
        until, finished = time.perf_counter() + _SLICE, False
        while self._wanted and time.perf_counter() < until:
            key: Any = self._wanted[0]
            if key not in self._begun:
                _keep(self._begun, key, key[0](*key[1:]), _MOST_BEGUN)
            try:
                next(self._begun[key])
            except StopIteration as end:
                _keep(self._known, key, end.value, _MOST_KNOWN)
                del self._begun[key], self._wanted[0]
                finished = True
        if finished:
            self._wanted, self._working = [], True
            self.known.emit()
            self._working = False
        if self._wanted:
            self._timer.start(0)


def _keep(held: dict[Hashable, Any], key: Hashable, value: object, most: int) -> None:
    """The oldest makes room."""
    if len(held) >= most:
        del held[next(iter(held))]
    held[key] = value
