"""The connection to a campaign file, and its transactions.

Importing SQLAlchemy takes longer than showing a window. So what the first page needs is read with plain SQL, through
`rows`, and SQLAlchemy is loaded for the first write or the first of any other query.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from panthan.store.connecting import connect, explaining

if TYPE_CHECKING:
    from sqlalchemy import Connection

Statement = tuple[str, Any]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = False
        self._openings = 0
        #: While this is a list, every statement that writes is added to it.
        self.written: list[Statement] | None = None
        with explaining(path):
            self.driver = connect(path)

    def reopen(self, path: Path) -> None:
        """Go on in another file, or in whatever is at the same path now."""
        with explaining(path):
            driver = connect(path)
        self.close()
        self.path, self.driver = path, driver
        self._openings += 1

    @property
    def version(self) -> tuple[int, object]:
        """It changes when what was read may have been outdated by anyone but this connection."""
        return self._openings, self.pragma("data_version")

    @cached_property
    def _connection(self) -> "Connection":
        from sqlalchemy import create_engine, event
        from sqlalchemy.pool import StaticPool

        compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        engine = create_engine("sqlite://", creator=lambda: self.driver, poolclass=StaticPool, json_serializer=compact)
        event.listen(engine, "after_cursor_execute", lambda _c, _cursor, text, values, *_: self._note(text, values))
        return engine.connect()

    def _note(self, statement: str, parameters: object) -> None:
        if self.written is not None and not statement.startswith("SELECT"):
            self.written.append((statement, parameters))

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
                # Also when it is the commit that fails, which leaves the transaction open.
                if self.driver.in_transaction:
                    self.driver.execute("ROLLBACK")

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator["Connection"]:
        """The same, for SQLAlchemy's statements."""
        connection = self._connection
        with self.snapshot(writing=writing):
            yield connection

    def rows(self, query: str, *parameters: object) -> list[dict[str, Any]]:
        with explaining(self.path):
            cursor = self.driver.execute(query, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def run(self, statement: str, *parameters: object) -> None:
        """For what is derived. All else is written through a Change, so that it can be undone."""
        assert self._writing and self.driver.in_transaction
        self.driver.execute(statement, parameters)
        self._note(statement, parameters)

    def value(self, query: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        return next((value for row in self.rows(query, *parameters) for value in row.values()), None)

    def pragma(self, statement: str) -> list[tuple[object, ...]]:
        with explaining(self.path):
            return self.driver.execute(f"PRAGMA {statement}").fetchall()

    def close(self) -> None:
        if connection := vars(self).pop("_connection", None):
            connection.close()
        self.driver.close()
