"""Reading the log, and the games that are in progress."""

import datetime
from typing import TypeVar

from sqlalchemy import ColumnElement, select

from panthan.model.log import LogEntry
from panthan.rules.values import Value
from panthan.store.records import Records
from panthan.store.tables import log

_V = TypeVar("_V", bound=Value)


def game(records: Records, name: str, kind: type[_V]) -> _V | None:
    def read() -> _V | None:
        state = records.database.value("SELECT state FROM games WHERE id = ?", name)
        with records.decoding():
            return None if state is None else kind.model_validate_json(state)

    return records.memory.recall(f"games/{name}", "", read)


def entries_of(records: Records, session_id: str | None, most: int | None = None) -> list[LogEntry]:
    """The latest first. None is for those outside any session."""
    return _entries(records, log.c.session_id == session_id, most)


def deeds_of(records: Records, session_id: str) -> list[LogEntry]:
    """A session's highlights, in the order in which they happened."""
    return _entries(records, (log.c.session_id == session_id) & log.c.highlight)[::-1]


def loose_entries_of(records: Records, day: datetime.date) -> list[LogEntry]:
    return _entries(records, log.c.session_id.is_(None) & (log.c.date == day.isoformat()))


def entry(records: Records, entry_id: str | None) -> LogEntry | None:
    return next(iter(_entries(records, log.c.id == entry_id)), None)


def latest_open_roll(records: Records) -> LogEntry | None:
    """The last roll that players may see."""
    return next(iter(_entries(records, ~log.c.secret & log.c.kind.in_(("roll", "improvement", "effect")), 1)), None)


def _entries(records: Records, which: ColumnElement[bool], most: int | None = None) -> list[LogEntry]:
    columns = [column for column in log.c if column.name != "position"]
    with records.database.transaction() as sql, records.decoding():
        rows = sql.execute(select(*columns).where(which).order_by(log.c.position.desc()).limit(most)).mappings()
        return [LogEntry.model_validate(dict(row)) for row in rows]
