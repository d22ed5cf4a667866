"""Reading the log, and the games that are in progress."""

import datetime
import json
from typing import Any, TypeVar

from panthan.model.log import LogEntry
from panthan.rules.values import Value
from panthan.store.records import Records

_V = TypeVar("_V", bound=Value)


def game(records: Records, name: str, kind: type[_V]) -> _V | None:
    def read() -> _V | None:
        state = records.database.value("SELECT state FROM games WHERE id = ?", name)
        with records.decoding():
            return None if state is None else kind.model_validate_json(state)

    return records.cache.get(f"games/{name}", "", read)


def games_under(records: Records, start: str, *fields: str) -> list[dict[str, Any]]:
    """Those whose names begin so, the oldest first: the rest of the name as `id`, and some fields of their states."""
    columns = "".join(f", json_extract(state, '$.{name}') AS {name}" for name in fields)
    query = f"SELECT substr(id, ?) AS id{columns} FROM games WHERE id BETWEEN ? AND ? ORDER BY rowid"
    return records.cache.get(
        "games", (start, fields), lambda: records.database.rows(query, len(start) + 1, start, f"{start}~")
    )


def entries_of(records: Records, session_id: str | None, most: int = -1) -> list[LogEntry]:
    """The latest first. None is for those outside any session."""
    return _entries(records, "session_id IS ?", session_id, most=most)


def deeds_of(records: Records, session_id: str) -> list[LogEntry]:
    """A session's highlights, in the order in which they happened."""
    return _entries(records, "session_id = ? AND highlight", session_id)[::-1]


def loose_entries_of(records: Records, day: datetime.date) -> list[LogEntry]:
    return _entries(records, "session_id IS NULL AND date = ?", day.isoformat())


def entry(records: Records, entry_id: str | None) -> LogEntry | None:
    return next(iter(_entries(records, "id = ?", entry_id)), None)


def latest_open_roll(records: Records) -> LogEntry | None:
    """The last roll that players may see."""
    return next(iter(_entries(records, "NOT secret AND kind IN ('roll', 'improvement', 'effect')", most=1)), None)


def _entries(records: Records, which: str, *parameters: object, most: int = -1) -> list[LogEntry]:
    def read(row: dict[str, Any]) -> LogEntry:
        return LogEntry.model_validate(row | {"throws": json.loads(row["throws"])})

    query = f"SELECT {', '.join(LogEntry.model_fields)} FROM log WHERE {which} ORDER BY position DESC LIMIT ?"
    # By the whole row, so that it need never be forgotten: one new roll does not cost the reading of forty.
    known: dict[tuple[object, ...], LogEntry] = records.cache.get("log rows", "", dict)
    if len(known) > 1000:
        known.clear()
    with records.decoding():
        rows = records.database.rows(query, *parameters, most)
        return [known.get(key := tuple(row.values())) or known.setdefault(key, read(row)) for row in rows]
