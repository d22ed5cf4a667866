"""Making sure, before each write, that the file is sound and is still the one that was opened.

A file that has changed but still holds our last mark (see lineage.py) has been written by another Panthan, and has all
of our work. One without it is another version, put there by a sync service.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from panthan.errors import Refusal, Replaced, Unreadable, Unwritable
from panthan.store import backups, connecting, lineage
from panthan.store.database import Database, Statement
from panthan.store.shadow_copy import ShadowCopy

_COPIED_AT_ONCE = 8 * 2**20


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


class FileGuard:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._shadow: ShadowCopy | None = None
        #: The version of the database when the shadow copy was last told to copy it.
        self._copied: object = None
        self._take_over()

    def _take_over(self) -> None:
        self._sight = _look_at(self._database.path)
        with connecting.explaining(self._database.path):
            self._mark = lineage.last_mark(self._database.driver)
        self._sound = False

    def keep_shadow_copy(self) -> None:
        """For a campaign that stays open for hours. A large one is copied at the next check, after the first page."""
        self._shadow = self._shadow or ShadowCopy()
        if self._sight and self._sight.state[0] < _COPIED_AT_ONCE:
            self._renew_shadow()

    def _renew_shadow(self) -> None:
        if self._shadow and self._copied != self._database.version:
            self._copied = self._database.version
            self._shadow.copy(self._database.path, self._mark)

    def check(self) -> None:
        path = self._database.path
        if (sight := _look_at(path)) is None:
            raise Unwritable(f"{path.name} is no longer in {path.parent}. Was it moved, or its drive unplugged?")
        if sight != self._sight:
            marks, moved = self._marks_on_disk(), self._sight is None or sight.identity != self._sight.identity
            if not marks or self._mark not in (marks[:1] if moved else marks):
                raise self._replaced()
            if moved:
                # The same version in a new file: a drive that is back, or a sync service's echo.
                self._database.open(path)
            self._sight, self._mark = sight, marks[0]
        self._renew_shadow()

    def _replaced(self) -> Replaced:
        return Replaced(f"{self._database.path.name} was replaced or damaged while it was open. Nothing was changed.")

    def _marks_on_disk(self) -> list[str]:
        """The latest first. Read afresh, since our own connection may hold pages of the old file."""
        path = self._database.path
        try:
            connecting.check_is_ours(path)
            with connecting.explaining(path), closing(connecting.connect(path)) as driver:
                marks = lineage.marks(driver)
                if marks[:1] == [self._mark]:
                    # Whatever touched it was no Panthan.
                    connecting.check_pages(driver, path)
                return marks
        except Unreadable:
            return []

    @contextmanager
    def writing(self) -> Iterator[None]:
        database, shadow = self._database, self._shadow
        if backups.is_backup(database.path):
            raise Unwritable(f"{database.path.name} is a backup, and stays as it is. Save a copy to work on.")
        self.check()
        # Making the shadow copy has checked every page already.
        if not ((shadow and shadow.driver) or self._sound):
            connecting.check_pages(database.driver, database.path)
        self._sound = True
        statements = database.written = list[Statement]()
        try:
            with database.snapshot(writing=True):
                # Only now, with the lock held, can nobody write in between.
                began_from, changes = lineage.last_mark(database.driver), database.driver.total_changes
                if began_from != self._mark and self._mark not in lineage.marks(database.driver):
                    raise self._replaced()
                yield
                if database.driver.total_changes == changes:
                    return
                mark = lineage.leave_mark(database)
        finally:
            database.written = None
        self._sight, self._mark = _look_at(database.path), mark
        if shadow and not shadow.follow(began_from, statements):
            shadow.copy(database.path, mark)
            shadow.wait()

    def copy_ours(self, path: Path, *, new: bool = False) -> None:
        """The version that was last seen here, whatever has become of its file."""
        driver = self._database.driver
        try:
            self.check()
        except Refusal as refusal:
            sight = _look_at(self._database.path)
            if self._shadow and self._shadow.driver:
                driver = self._shadow.driver
            elif isinstance(refusal, Replaced) and sight and self._sight and sight.identity == self._sight.identity:
                raise Unreadable(self._database.path, *refusal.sentences, "Yours is only in its backups.") from refusal
        connecting.copy_to(driver, path, new=new)

    def move_to(self, path: Path) -> None:
        self._database.open(path.absolute())
        self._take_over()
        self._renew_shadow()

    def close(self) -> None:
        if self._shadow:
            self._shadow.close()
        self._shadow = None
