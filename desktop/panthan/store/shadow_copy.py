"""A private copy of the open campaign, so that this version outlives its file being overwritten or unplugged.

It is a nameless temporary database, which the system removes however the program ends. The copy's own last mark says
which version it holds. A write is run on it again only if it holds the version that the write began from; in every
other case the file is copied afresh. The old copy stays until the new one is sound and has our work in it.
"""

import sqlite3
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from panthan.errors import Refusal
from panthan.store import connecting, lineage
from panthan.store.database import Statement

_THREAD = ThreadPoolExecutor(1, "panthan-shadow-copy")


class ShadowCopy:
    def __init__(self) -> None:
        self._driver: sqlite3.Connection | None = None
        self._copying: Future[None] | None = None

    @property
    def driver(self) -> sqlite3.Connection | None:
        """Waits for a copy in the making. None if there has been no room for one, or the file is damaged."""
        self.wait()
        return self._driver

    def wait(self) -> None:
        if self._copying:
            self._copying.result()

    def copy(self, path: Path, mark: str) -> None:
        """On a thread. A file without `mark` is another version, and is not taken."""
        self._copying = _THREAD.submit(self._copy, path, mark)

    def _copy(self, path: Path, mark: str) -> None:
        spare: sqlite3.Connection | None
        fresh = spare = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        try:
            with closing(connecting.connect(path)) as source:
                connecting.copy(source, fresh)
            connecting.check_pages(fresh, path)
            if mark in lineage.marks(fresh):
                self._driver, spare = fresh, self._driver
        except (sqlite3.Error, Refusal):
            pass
        if spare:
            spare.close()

    def follow(self, began_from: str, statements: Iterable[Statement]) -> bool:
        """False if it cannot. It is then as it was."""
        if not (driver := self.driver):
            return False
        try:
            if lineage.last_mark(driver) != began_from:
                return False
            for statement in (("BEGIN", ()), *statements, ("COMMIT", ())):
                driver.execute(*statement)
        except sqlite3.Error:
            if driver.in_transaction:
                driver.execute("ROLLBACK")
            return False
        return True

    def close(self) -> None:
        if driver := self.driver:
            driver.close()
        self._driver = None
