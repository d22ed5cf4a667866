"""The connection to a campaign file, and its transactions.

All SQL is SQLAlchemy Core, in statements that are built once, since building one takes longer than running it. Only
pragmas and full-text search are text.
"""

import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from pydantic_core import to_json
from sqlalchemy import CursorResult, Executable, create_engine, event
from sqlalchemy.pool import NullPool

from panthan.errors import damaged
from panthan.store.connecting import connect, explaining

Row = dict[str, Any]
Statement = tuple[str, Any]


def as_json(value: object) -> str:
    """Several times as quick as Python's own, which tells in a game's state."""
    return to_json(value).decode()


# One engine serves every file, since it is the engine that keeps statements once they are compiled.
_OPENING = ContextVar[sqlite3.Connection]("the driver of the file that is being opened")
_ENGINE = create_engine("sqlite://", creator=lambda: _OPENING.get(), poolclass=NullPool, json_serializer=as_json)


@event.listens_for(_ENGINE, "do_execute")
def _note(_cursor: object, statement: str, parameters: object, context: Any) -> None:
    database = context.root_connection.info.get("database")
    if database and database.written is not None and not statement.startswith("SELECT"):
        database.written.append((statement, parameters))


@event.listens_for(_ENGINE, "do_executemany")
def _note_each(_cursor: object, statement: str, rows: Sequence[object], context: Any) -> None:
    database = context.root_connection.info.get("database")
    if database and database.written is not None:
        database.written += ((statement, parameters) for parameters in rows)


class Database:
    def __init__(self, path: Path) -> None:
        self._writing = False
        self._openings = 0
        #: Known for as long as a transaction lasts, since nobody else can write meanwhile.
        self._version: tuple[int, object] | None = None
        #: While this is a list, every statement that writes is added to it.
        self.written: list[Statement] | None = None
        self.open(path)

    def open(self, path: Path) -> None:
        """Also to go on in another file, or in whatever is at the same path now."""
        with explaining(path):
            driver = connect(path)
        if self._openings:
            self.close()
        self.path, self.driver = path, driver
        self._openings += 1
        handed = _OPENING.set(driver)
        try:
            self.connection = _ENGINE.connect()
        finally:
            _OPENING.reset(handed)
        self.connection.info["database"] = weakref.proxy(self)

    @property
    def version(self) -> tuple[int, object]:
        """It changes when what was read may have been outdated by anyone but this connection."""
        version = self._version or (self._openings, self.pragma("data_version"))
        self._version = version if self.driver.in_transaction else None
        return version

    @contextmanager
    def snapshot(self, *, writing: bool = False) -> Iterator[None]:
        """Begin a transaction, or join the one in hand. A writer takes the lock first, so what it reads stays true."""
        if self.driver.in_transaction:
            assert self._writing or not writing, "A write inside a read would be announced before it is on disk."
            yield
            return
        self._writing = writing
        with explaining(self.path):
            self.driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self.driver.execute("COMMIT")
            finally:
                self._version = None
                # Also when it is the commit that fails, which leaves the transaction open.
                if self.driver.in_transaction:
                    self.driver.execute("ROLLBACK")

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """SQLite's checks do not look inside a row."""
        try:
            yield
        except (ValueError, TypeError, RecursionError) as error:
            raise damaged(self.path, "one of its records cannot be read") from error

    def rows(self, query: Executable, /, **values: object) -> list[Row]:
        try:
            result = self.connection.execute(query, values)
            names = tuple(result.keys())
            return [dict(zip(names, row, strict=True)) for row in result.all()]
        except Exception:
            # Entered only now, since they cost as much as a small query does.
            with explaining(self.path), self.decoding():
                raise

    def row(self, query: Executable, /, **values: object) -> Row | None:
        return next(iter(self.rows(query, **values)), None)

    def column(self, query: Executable, /, **values: object) -> list[Any]:
        with explaining(self.path), self.decoding():
            return list(self.connection.execute(query, values).scalars().all())

    def value(self, query: Executable, /, **values: object) -> Any:
        """The first column of the first row, or None."""
        with explaining(self.path), self.decoding():
            return self.connection.execute(query, values).scalar()

    def run(self, statement: Executable, /, **values: object) -> CursorResult[Any]:
        """What users can see is written through a Change, so that it can be undone."""
        assert self._writing and self.driver.in_transaction
        return self.connection.execute(statement, values)

    def run_for_each(self, statement: Executable, rows: Sequence[Row]) -> None:
        assert self._writing and self.driver.in_transaction
        if rows:
            self.connection.execute(statement, rows)

    def pragma(self, statement: str) -> list[tuple[Any, ...]]:
        try:
            return self.driver.execute(f"PRAGMA {statement}").fetchall()
        except Exception:
            with explaining(self.path):
                raise

    def close(self) -> None:
        self.connection.close()
        self.driver.close()
