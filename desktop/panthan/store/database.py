"""The connection to a campaign file, its transactions, and its errors as sentences."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from panthan.errors import FileTrouble
from panthan.files import replacing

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


def _connect(path: Path) -> sqlite3.Connection:
    # mode=rw never creates a file. The path is quoted because a "?" in it would end the URI.
    location = quote(path.absolute().as_posix(), safe="/:", errors="surrogateescape")
    uri = f"file:///{location.removeprefix('/')}?mode=rw"
    # Left to itself the driver commits before DDL, which a rollback then cannot take back.
    driver = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=PATIENCE)
    # The default rollback journal stays: people copy and sync these files, and a copy of a WAL database can lack rows.
    for pragma in ("foreign_keys=ON", "synchronous=FULL", "trusted_schema=OFF"):
        driver.execute(f"PRAGMA {pragma}")
    return driver


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._explaining():
            self._driver = _connect(path)
            self._engine = create_engine(
                "sqlite://",
                creator=lambda: self._driver,
                poolclass=StaticPool,
                json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
            )
            self._connection = self._engine.connect()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            if code not in _TROUBLES:
                raise
            raise FileTrouble(_TROUBLES[code].format(name=self.path.name)) from error

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """Begin a transaction, or join the one in hand. A writer takes the lock first, so what it reads stays true."""
        if self._connection.in_transaction():
            yield self._connection
            return
        with self._explaining():
            try:
                with self._connection.begin():
                    self._driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                    yield self._connection
            finally:
                # SQLite leaves the transaction open when it is the commit that fails.
                if self._driver.in_transaction:
                    self._driver.rollback()

    def pragma(self, statement: str) -> list[tuple[object, ...]]:
        with self._explaining():
            return self._driver.execute(f"PRAGMA {statement}").fetchall()

    def copy_to(self, path: Path) -> None:
        with replacing(path) as scratch, self._explaining(), closing(_connect(scratch)) as copy:
            self._driver.backup(copy)

    def close(self) -> None:
        self._connection.close()
        self._engine.dispose()
