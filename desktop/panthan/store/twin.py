"""A private copy of the open campaign, so that this version outlives its file being overwritten or unplugged.

It is a nameless temporary database, which the system removes however the program ends. It is copied once, on a thread,
and then kept level by running each write on it again.
"""

import sqlite3
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from panthan.errors import Refusal
from panthan.store import connecting
from panthan.store.database import Database, Statement

_THREAD = ThreadPoolExecutor(1, "panthan-twin")


def _copy_of(path: Path) -> sqlite3.Connection | None:
    twin = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    try:
        twin.execute("PRAGMA journal_mode=OFF")
        with closing(connecting.connect(path)) as source:
            connecting.copy(source, twin)
        connecting.check_pages(twin, path)
    except (sqlite3.Error, Refusal):
        twin.close()
        return None
    return twin


class Twin:
    def __init__(self, database: Database) -> None:
        #: The twin is level for as long as the database has this version.
        self.version = database.version
        self._copy = _THREAD.submit(_copy_of, database.path)
        self._spoilt = False

    @property
    def driver(self) -> sqlite3.Connection | None:
        """Waits for the copy. None if there was no room for it, or the file is damaged."""
        return None if self._spoilt else self._copy.result()

    def follow(self, statements: Iterable[Statement]) -> None:
        if driver := self.driver:
            try:
                for statement in (("BEGIN", ()), *statements, ("COMMIT", ())):
                    driver.execute(*statement)
            except sqlite3.Error:
                self._spoilt = True

    def close(self) -> None:
        if driver := self._copy.result():
            driver.close()
