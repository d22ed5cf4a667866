"""Reading the log as it is stored, and the games that are in progress."""

import datetime
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Executable, Select, Text, cast, func, literal_column, or_, select

from panthan.model.log import FATES, LogEntry
from panthan.model.optional_games import HIDDEN, Game, HiddenGames
from panthan.rules.values import Value
from panthan.store.records import Records
from panthan.store.statements import KEY, MOST
from panthan.store.tables import games, log

_V = TypeVar("_V", bound=Value)

_STATE = select(cast(games.c.state, Text)).where(games.c.id == KEY)
_ENTRY = select(*(log.c[name] for name in LogEntry.model_fields))
_BY_ID = _ENTRY.where(log.c.id == KEY)
_LATEST_FIRST = _ENTRY.order_by(log.c.position.desc())
_OF_SESSION = _LATEST_FIRST.where(log.c.session_id.is_not_distinct_from(KEY))
_IDS_OF_SESSION = _OF_SESSION.with_only_columns(log.c.id).limit(MOST)
_DEEDS = _ENTRY.where(log.c.session_id == KEY, log.c.highlight).order_by(log.c.position)
_FATES = _LATEST_FIRST.where(or_(*(log.c.kind == kind for kind in FATES)))
_LOOSE = _LATEST_FIRST.where(log.c.session_id.is_(None), log.c.date == KEY)
_NAMING = _ENTRY.where(or_(log.c.names != {}, log.c.about != []))
_OPEN_ROLL = (
    _LATEST_FIRST.with_only_columns(log.c.id)
    .where(~log.c.secret, or_(*(log.c.kind == kind for kind in ("roll", "improvement", "effect", "round", "melee"))))
    .limit(MOST)
)
#: How far back the players' window looks for a roll that they may see.
_MOST_ROLLS = 100


def game(records: Records, name: str, kind: type[_V]) -> _V | None:
    def read() -> _V | None:
        state = records.database.value(_STATE, key=name)
        with records.database.decoding():
            return None if state is None else kind.model_validate_json(state)

    return records.cache.get(f"games/{name}", "", read)


def hidden_games(records: Records) -> tuple[Game, ...]:
    return found.games if (found := game(records, HIDDEN, HiddenGames)) else ()


@cache
def _under(start: str, fields: tuple[str, ...]) -> Select[Any]:
    columns = (func.json_extract(games.c.state, f"$.{name}").label(name) for name in fields)
    query = select(func.substr(games.c.id, len(start) + 1).label("id"), *columns)
    return query.where(games.c.id.between(start, f"{start}~")).order_by(literal_column("rowid"))


def games_under(records: Records, start: str, *fields: str) -> list[dict[str, Any]]:
    """Those whose names begin so, the oldest first: the rest of the name as `id`, and some fields of their states."""
    return records.cache.get("games", (start, fields), lambda: records.database.rows(_under(start, fields)))


def entry(records: Records, entry_id: str | None) -> LogEntry | None:
    return records.cache.get(f"log/{entry_id}", "", lambda: records.read_one(LogEntry, _BY_ID, key=entry_id))


def _each(records: Records, ids: Executable, **values: object) -> Iterator[LogEntry]:
    """One at a time, so that one new roll does not cost the reading of forty."""
    return filter(None, (entry(records, key) for key in records.database.column(ids, **values)))


def entries_of(records: Records, session_id: str | None, most: int | None = None) -> list[LogEntry]:
    """The latest first. None is for those outside any session."""
    if most is None:
        return records.read(LogEntry, _OF_SESSION, key=session_id)
    return list(_each(records, _IDS_OF_SESSION, key=session_id, most=most))


def deeds_of(records: Records, session_id: str) -> list[LogEntry]:
    """A session's highlights, in the order in which they happened."""
    return records.read(LogEntry, _DEEDS, key=session_id)


def fates_of(records: Records, character_id: str) -> list[LogEntry]:
    """Their deaths, retirements and returns, the latest first."""
    every = records.cache.get("log", "fates", lambda: records.read(LogEntry, _FATES))
    return [one for one in every if character_id in one.about]


def loose_entries_of(records: Records, day: datetime.date) -> list[LogEntry]:
    return records.read(LogEntry, _LOOSE, key=day.isoformat())


def entries_with_names(records: Records) -> list[LogEntry]:
    return records.read(LogEntry, _NAMING)


def open_rolls(records: Records) -> Iterator[LogEntry]:
    """Those not made in secret, the latest first."""
    return _each(records, _OPEN_ROLL, most=_MOST_ROLLS)
