"""Reading the log, and the games that are in progress."""

import datetime
from typing import Any, TypeVar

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


def games_under(records: Records, start: str, *fields: str) -> list[dict[str, Any]]:
    """Those whose names begin so, the oldest first: the rest of the name as `id`, and some fields of their states."""
    columns = "".join(f", json_extract(state, '$.{name}') AS {name}" for name in fields)
    query = f"SELECT substr(id, ?) AS id{columns} FROM games WHERE id BETWEEN ? AND ? ORDER BY rowid"
    return records.database.rows(query, len(start) + 1, start, f"{start}~")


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
