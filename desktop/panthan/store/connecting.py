"""Connecting to a campaign file, and SQLite's errors as sentences."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from panthan import files, open_databases
from panthan.errors import FileTrouble, Unreadable, Unwritable, damaged
from panthan.store import version

#: Seconds to wait for another writer.
PATIENCE = 10

_GARBLED = ("no such ", "Could not decode", "malformed JSON", "JSON cannot hold")
_UNWRITABLE = {
    sqlite3.SQLITE_READONLY: "{name} cannot be changed: it is read-only. Save a copy to work on.",
    sqlite3.SQLITE_FULL: "The disk that holds {name} is full. Nothing was changed. Make room, or save a copy.",
    sqlite3.SQLITE_IOERR: "The disk that holds {name} failed. Nothing was changed. Is it unplugged, or full?",
    sqlite3.SQLITE_CANTOPEN: "{name} could not be opened for writing. Is its folder gone, or read-only?",
}


class _Driver(sqlite3.Connection):
    """Transactions begin and end in Database alone, whatever SQLAlchemy or Alembic would like."""

    claim: open_databases.Claim

    def commit(self) -> None:
        pass

    def rollback(self) -> None:
        pass

    def close(self) -> None:
        super().close()
        self.claim.release()


def connect(path: Path) -> sqlite3.Connection:
    # mode=rw never creates a file. The path is quoted because a "?" in it would end the URI.
    # A link is followed, so that every name of the file has the same journal.
    real = path.resolve() if path.is_symlink() else path.absolute()
    location = quote(real.as_posix(), safe="/:", errors="surrogateescape")
    uri = f"file:///{location.removeprefix('/')}?mode=rw"
    claim = open_databases.Claim(path)
    # Left to itself the driver commits before DDL, which a rollback then cannot take back.
    driver = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=PATIENCE, factory=_Driver)
    driver.claim = claim
    # The default rollback journal stays: people copy and sync these files, and a copy of a WAL database can lack rows.
    # With anything less than EXTRA, a power cut can bring the journal back, and with it undo the last action.
    try:
        for pragma in ("foreign_keys=ON", "synchronous=EXTRA", "fullfsync=ON", "trusted_schema=OFF"):
            driver.execute(f"PRAGMA {pragma}")
    except BaseException:
        driver.close()
        raise
    return driver


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # SQLAlchemy wraps the driver's error, as `orig`.
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            busy = f"{path.name} is busy: another program is writing to it. Nothing was changed. Try again."
            raise FileTrouble(busy) from error
        if code in _UNWRITABLE:
            raise Unwritable(_UNWRITABLE[code].format(name=path.name)) from error
        garbled = isinstance(cause, sqlite3.Error) and str(cause).startswith(_GARBLED)
        if garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from error
        raise


def check_is_ours(path: Path) -> None:
    """By its first bytes where that is safe, since merely opening another program's database can change it."""
    try:
        with open_databases.lock:
            header = None if open_databases.has(path) else files.read_start(path, 100)
    except FileTrouble as trouble:
        raise Unreadable(path, *trouble.sentences) from trouble
    if header is None:
        ours = _sqlite_calls_it_ours(path)
    else:
        ours = header.startswith(files.SQLITE_HEADER) and int.from_bytes(header[68:72]) == version.APPLICATION_ID
    if ours or (header and _journal_mends(path)):
        return
    if header and not any(header):
        raise damaged(path, "it begins with nothing but zeros")
    cause = "is not" if path.stat().st_size else "is empty, so it is not"
    raise Unreadable(path, f"{path.name} {cause} a Panthan campaign. It has been left as it is.")


def _sqlite_calls_it_ours(path: Path) -> bool:
    with explaining(path), closing(connect(path)) as driver:
        return bool(driver.execute("PRAGMA application_id").fetchone() == (version.APPLICATION_ID,))


def _journal_mends(path: Path) -> bool:
    """A crash can tear the first page. Whether the journal puts that right is tried on a copy of the two."""
    if not os.path.lexists(files.journal_of(path)):
        return False
    try:
        with tempfile.TemporaryDirectory() as folder:
            trial = Path(folder) / "trial"
            with open_databases.lock:
                if open_databases.has(path):
                    return True
                shutil.copyfile(path, trial)
            shutil.copyfile(files.journal_of(path), files.journal_of(trial))
            with explaining(trial), closing(connect(trial)) as driver:
                check_pages(driver, trial)
            return _sqlite_calls_it_ours(trial)
    except (OSError, FileTrouble):
        return False


def check_pages(driver: sqlite3.Connection, path: Path, *, thoroughly: bool = False) -> None:
    with explaining(path):
        if driver.execute(f"PRAGMA {'integrity' if thoroughly else 'quick'}_check(1)").fetchall() != [("ok",)]:
            raise damaged(path)
        # Both checks are content with rows whose parent is gone.
        if thoroughly and (orphan := driver.execute("PRAGMA foreign_key_check").fetchone()):
            raise damaged(path, f"part of its {orphan[0]} refers to something that is missing")
        documents = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.type = 'JSON'"
        for table, column in [("rulesets", "document"), *driver.execute(documents)] if thoroughly else ():
            unreadable = f'SELECT 1 FROM "{table}" WHERE "{column}" NOT NULL AND NOT json_valid("{column}")'
            if not f"{table}{column}".isidentifier() or driver.execute(unreadable).fetchone():
                raise damaged(path, "one of its records cannot be read")


def copy(driver: sqlite3.Connection, into: sqlite3.Connection) -> None:
    def give_up(status: int, _left: int, _total: int) -> None:
        # Python would otherwise wait for a busy file for ever.
        if status == sqlite3.SQLITE_BUSY:
            raise FileTrouble("The campaign is busy: another program is writing to it. Try again.")

    driver.backup(into, progress=give_up)


def copy_to(driver: sqlite3.Connection, path: Path, *, new: bool = False, checked_as: Path | None = None) -> None:
    """With `checked_as`, the copy is packed and verified before it gets its name, and damage is told of that file."""
    with files.replacing(path, new=new) as scratch, explaining(path), closing(connect(scratch)) as duplicate:
        try:
            copy(driver, duplicate)
        except sqlite3.DatabaseError as error:
            if checked_as and error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise damaged(checked_as) from error
            raise
        if checked_as:
            if duplicate.execute("PRAGMA freelist_count").fetchone()[0]:
                # Packing would hide damage, along with whatever it had cut off.
                check_pages(duplicate, checked_as)
                duplicate.execute("VACUUM")
            check_pages(duplicate, checked_as, thoroughly=True)
