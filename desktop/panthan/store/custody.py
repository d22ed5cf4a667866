"""Making sure, before each write, that the file is sound and is still the one that was opened.

Every write leaves a random mark in the table `lineage`. A file that has changed but still holds our last mark has been
written by another Panthan, and has all of our work. One without it is another version, put there by a sync service.
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from panthan.errors import Refusal, Replaced, Unreadable, Unwritable
from panthan.store import backups, connecting
from panthan.store.database import Database
from panthan.store.twin import Twin

if TYPE_CHECKING:
    from sqlalchemy import Connection

_KEPT_MARKS = 1000
_COPIED_AT_ONCE = 8 * 2**20
_LAST_MARK = "SELECT mark FROM lineage ORDER BY number DESC LIMIT 1"


class _Sight(NamedTuple):
    identity: tuple[int, int]
    #: SQLite's own counter is not enough: two copies that were each changed once have the same.
    state: tuple[int, int, int]


def _look_at(path: Path) -> _Sight | None:
    try:
        seen = path.stat()
    except OSError:
        return None
    return _Sight((seen.st_dev, seen.st_ino), (seen.st_size, seen.st_mtime_ns, seen.st_ctime_ns))


class Custody:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._twin: Twin | None = None
        self._wants_twin = False
        self._take_over()

    def _take_over(self) -> None:
        self._sight = _look_at(self._database.path)
        self._mark = self._database.value(_LAST_MARK)
        self._sound = False

    def want_twin(self) -> None:
        """For a campaign that stays open for hours. A large one is copied later, so as not to slow the first page."""
        self._wants_twin = True
        if self._sight and self._sight.state[0] < _COPIED_AT_ONCE:
            self.keep_twin()

    def keep_twin(self) -> None:
        if self._twin is None or self._twin.version != self._database.version:
            self.close()
            self._twin = Twin(self._database)

    def check(self) -> None:
        path = self._database.path
        if (sight := _look_at(path)) is None:
            raise Unwritable(f"{path.name} is no longer in {path.parent}. Was it moved, or its drive unplugged?")
        if sight == self._sight:
            if self._wants_twin and not self._twin:
                self.keep_twin()
            return
        marks, moved = self._marks_on_disk(), self._sight is None or sight.identity != self._sight.identity
        if not marks or self._mark not in (marks[:1] if moved else marks):
            raise Replaced(f"{path.name} was replaced or damaged while it was open. Nothing was changed.")
        if moved:
            # The same version in a new file: a drive that is back, or a sync service's echo.
            self._database.reopen(path)
        self._sight, self._mark = sight, marks[0]
        if self._twin:
            self.keep_twin()

    def _marks_on_disk(self) -> list[str]:
        """The latest first. Read afresh, since our own connection may hold pages of the old file."""
        path = self._database.path
        try:
            connecting.check_header(path)
            with connecting.explaining(path), closing(connecting.connect(path)) as driver:
                marks = [mark for (mark,) in driver.execute("SELECT mark FROM lineage ORDER BY number DESC")]
                if marks[:1] == [self._mark]:
                    # Whatever touched it was no Panthan.
                    connecting.check_pages(driver, path)
                return marks
        except Unreadable:
            return []

    @contextmanager
    def writing(self) -> Iterator["Connection"]:
        database = self._database
        if backups.is_backup(database.path):
            raise Unwritable(f"{database.path.name} is a backup, and stays as it is. Save a copy to work on.")
        self.check()
        if not (self._sound or (self._twin and self._twin.driver)):
            connecting.check_pages(database.driver, database.path)
        self._sound, mark = True, None
        try:
            with database.transaction(writing=True) as sql:
                level = self._twin if self._twin and self._twin.version == database.version else None
                database.written, before = [] if level else None, database.driver.total_changes
                yield sql
                if database.driver.total_changes != before:
                    mark = leave_mark(database)
            if mark:
                self._sight, self._mark = _look_at(database.path), mark
                if level:
                    level.follow(database.written or ())
        finally:
            database.written = None

    def copy_ours(self, path: Path, *, new: bool = False) -> None:
        """The version that was last seen here, whatever has become of its file."""
        driver = self._database.driver
        try:
            self.check()
        except Refusal as refusal:
            sight = _look_at(self._database.path)
            if self._twin and self._twin.driver:
                driver = self._twin.driver
            elif isinstance(refusal, Replaced) and sight and self._sight and sight.identity == self._sight.identity:
                raise Unreadable(self._database.path, *refusal.sentences, "Yours is only in its backups.") from refusal
        connecting.copy_to(driver, path, new=new)

    def move_to(self, path: Path) -> None:
        self._database.reopen(path.absolute())
        self._take_over()
        if self._twin:
            self.keep_twin()

    def close(self) -> None:
        if self._twin:
            self._twin.close()
        self._twin = None


def leave_mark(database: Database) -> str:
    mark = os.urandom(8).hex()
    database.run("INSERT INTO lineage (mark) VALUES (?)", mark)
    database.run("DELETE FROM lineage WHERE number <= (SELECT max(number) FROM lineage) - ?", _KEPT_MARKS)
    return mark
