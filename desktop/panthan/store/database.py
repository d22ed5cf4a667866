"""The connection to a campaign file, its transactions, and its errors as sentences.

Importing SQLAlchemy takes longer than showing a window. So what the first page needs is read with plain SQL, through
`rows`, and SQLAlchemy is loaded for the first write or the first of any other query.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from panthan.errors import FileTrouble
from panthan.files import replacing

if TYPE_CHECKING:
    from sqlalchemy import Connection

#: Seconds to wait for another writer.
PATIENCE = 10

_DAMAGED = "{name} is damaged, and has been left as it is."
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "{name} is busy: another program is writing to it. Nothing was changed. Try again.",
    sqlite3.SQLITE_READONLY: "{name} cannot be changed: it is read-only or was moved. Save a copy to work on.",
    sqlite3.SQLITE_FULL: "The disk that holds {name} is full. Nothing was changed. Make room, or save a copy.",
    sqlite3.SQLITE_IOERR: "The disk that holds {name} did not answer. Nothing was changed. Is it still plugged in?",
    sqlite3.SQLITE_CANTOPEN: "{name} could not be opened for writing. Is its folder gone, or read-only?",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class _Driver(sqlite3.Connection):
    """Transactions begin and end in Database alone, whatever SQLAlchemy or Alembic would like."""

    def commit(self) -> None:
        pass

    def rollback(self) -> None:
        pass


def _connect(path: Path) -> sqlite3.Connection:
    # mode=rw never creates a file. The path is quoted because a "?" in it would end the URI.
    location = quote(path.absolute().as_posix(), safe="/:", errors="surrogateescape")
    uri = f"file:///{location.removeprefix('/')}?mode=rw"
    # Left to itself the driver commits before DDL, which a rollback then cannot take back.
    driver = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=PATIENCE, factory=_Driver)
    # The default rollback journal stays: people copy and sync these files, and a copy of a WAL database can lack rows.
    for pragma in ("foreign_keys=ON", "synchronous=FULL", "trusted_schema=OFF"):
        driver.execute(f"PRAGMA {pragma}")
    return driver


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = False
        with self._explaining():
            self._driver = _connect(path)

    @cached_property
    def _connection(self) -> "Connection":
        from sqlalchemy import create_engine
        from sqlalchemy.pool import StaticPool

        compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        return create_engine(
            "sqlite://", creator=lambda: self._driver, poolclass=StaticPool, json_serializer=compact
        ).connect()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # SQLAlchemy wraps the driver's error, as `orig`.
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            if code not in _TROUBLES:
                raise
            raise FileTrouble(_TROUBLES[code].format(name=self.path.name)) from error

    @contextmanager
    def snapshot(self, *, writing: bool = False) -> Iterator[None]:
        """Begin a transaction, or join the one in hand. A writer takes the lock first, so what it reads stays true."""
        if self._driver.in_transaction:
            assert self._writing or not writing, "A write inside a read would be announced before it is on disk."
            yield
            return
        self._writing = writing
        with self._explaining():
            self._driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self._driver.execute("COMMIT")
            finally:
                # Also when it is the commit that fails, which leaves the transaction open.
                if self._driver.in_transaction:
                    self._driver.execute("ROLLBACK")

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator["Connection"]:
        """The same, for SQLAlchemy's statements."""
        connection = self._connection
        with self.snapshot(writing=writing):
            yield connection

    def rows(self, query: str, *parameters: object) -> list[dict[str, Any]]:
        with self._explaining():
            cursor = self._driver.execute(query, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def run(self, statement: str, *parameters: object) -> None:
        """For what is derived. All else is written through a Change, so that it can be undone."""
        assert self._writing and self._driver.in_transaction
        self._driver.execute(statement, parameters)

    def value(self, query: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        return next((value for row in self.rows(query, *parameters) for value in row.values()), None)

    def pragma(self, statement: str) -> list[tuple[object, ...]]:
        with self._explaining():
            return self._driver.execute(f"PRAGMA {statement}").fetchall()

    def copy_to(self, path: Path) -> None:
        with replacing(path) as scratch, self._explaining(), closing(_connect(scratch)) as copy:
            self._driver.backup(copy)

    def close(self) -> None:
        if "_connection" in vars(self):
            self._connection.close()
        self._driver.close()
