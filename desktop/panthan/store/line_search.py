"""Finding lines of logs and ledgers by their words as they are told today, with new names and veils.

No index could hold those, since one renaming changes thousands of lines. So the lines are read into memory, the newest
first. Those that have the same names behind them are told together, as one text.
"""

import datetime
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple, Protocol

from sqlalchemy import ColumnElement, Select, Table, bindparam, func, literal_column, or_, select

from panthan.model.links import flattened
from panthan.model.log import LogEntry
from panthan.model.summary import Summary
from panthan.rules.ledger import Kind, Line, describe
from panthan.rules.words import plainly
from panthan.store.database import Row
from panthan.store.records import Records
from panthan.store.statements import KEY, unindexed
from panthan.store.tables import ledger, log, summaries

#: How many rows are read at a time.
_BATCH = 500
#: No stored text has the second of these, and no link runs past the first.
_BETWEEN = "\n\x1e"


class Teller(Protocol):
    """A reader, as far as this needs one."""

    def summary(self, record_id: str) -> Summary | None: ...

    def told(self, entries: Iterable[LogEntry]) -> Iterator[LogEntry]: ...

    def told_line(self, line: Line) -> Line: ...


class FoundLine(NamedTuple):
    line: LogEntry | Line
    headline: str
    detail: str
    #: The character whose ledger it is in, or the session whose log, if there is one.
    home: Summary | None


#: A row's number, and its words after `plainly`.
_Told = tuple[int, str]


class _Batch(NamedTuple):
    """Lines as one text. An object for each would make the next write wait while they were all freed."""

    numbers: Sequence[int]
    words: str


def _number(table: Table) -> ColumnElement[int]:
    return literal_column(f"{table.name}.rowid")


def _blocks_of(table: Table, words: ColumnElement[str], *alike: str) -> Select[Any]:
    columns = [table.c[name] for name in alike]
    together = (func.group_concat(words, _BETWEEN).label("words"), func.group_concat(_number(table)).label("numbers"))
    query = select(*columns, *together).where(_number(table).between(bindparam("first"), bindparam("last")))
    return query.group_by(*columns)


_LOG = _blocks_of(log, log.c.headline + "\n" + log.c.detail, "secret", "about", "names")
_DESCRIBED = ("kind", "amount", "rating", "mark", "effect", "dice")
_LEDGER = (
    _blocks_of(ledger, summaries.c.title + "\n" + ledger.c.reason, *_DESCRIBED, "names")
    .select_from(ledger.join(summaries, summaries.c.id == unindexed(ledger.c.character)))
    .where(~ledger.c.removed, ~unindexed(summaries.c.binned))
    # An NPC's other lines only say how they were made.
    .where(or_(ledger.c.reason != "", unindexed(summaries.c.kind) == "player"))
)
_LAST = {table: select(func.max(_number(table))).select_from(table) for table in (log, ledger)}
_ENTRY = select(*(log.c[name] for name in LogEntry.model_fields)).where(_number(log) == KEY)
_LINE = select(ledger).where(_number(ledger) == KEY)
#: What a block has no one value for.
_ANY: Row = {"id": "", "session_id": None, "date": datetime.date.min}


def _apart(numbers: str, words: str, shared: str = "") -> list[_Told]:
    """The lines of a block. `shared` is said of each."""
    lines = zip(numbers.split(","), plainly(words).split(_BETWEEN), strict=False)
    return [(int(number), shared + line) for number, line in lines]


def _having(words: list[str], batches: Iterable[_Batch]) -> Iterator[int]:
    """The numbers of the lines that have every word."""
    for batch in batches:
        if all(word in batch.words for word in words):
            lines = list(zip(batch.numbers, batch.words.split(_BETWEEN), strict=False))
            for word in words:
                lines = [line for line in lines if word in line[1]]
            yield from (number for number, _ in lines)


class LineSearch:
    """It holds for as long as nothing is written."""

    def __init__(self, records: Records, reader: Teller) -> None:
        self._records, self._reader = records, reader
        self._batches: dict[Table, list[_Batch]] = {log: [], ledger: []}
        #: The last row that has not been read yet.
        self._unread: dict[Table, int] = {table: records.database.value(last) or 0 for table, last in _LAST.items()}

    def read_more(self) -> bool:
        """A few milliseconds of it. False when there was none left to do."""
        database, tables = self._records.database, [table for table, last in self._unread.items() if last > 0]
        for table in tables:
            query, tell = (_LOG, self._log_block) if table is log else (_LEDGER, self._ledger_block)
            with database.snapshot(), database.decoding():
                blocks = database.rows(query, first=self._unread[table] - _BATCH + 1, last=self._unread[table])
                lines = sorted(chain.from_iterable(map(tell, blocks)), reverse=True)
            numbers = array("q", [number for number, _ in lines])
            self._batches[table].append(_Batch(numbers, _BETWEEN.join([words for _, words in lines])))
            self._unread[table] -= _BATCH
        return bool(tables)

    def _log_block(self, row: Row) -> list[_Told]:
        numbers, words = row.pop("numbers"), row.pop("words")
        told = next(self._reader.told([LogEntry.model_construct(**_ANY, **row, kind="roll", headline=words)]), None)
        return _apart(numbers, told.headline) if told else []

    def _ledger_block(self, row: Row) -> list[_Told]:
        numbers, words = row.pop("numbers"), row.pop("words")
        row["kind"] = Kind(row["kind"])
        line = Line.model_construct(**_ANY, **row, reason=words)
        described = plainly(describe(line, self._records.rules()))
        return _apart(numbers, flattened(self._reader.told_line(line).reason), f"{described}\n")

    def find(self, words: list[str], most: int | None = None) -> list[FoundLine]:
        """Among those read so far, the newest that have every word: `most` from logs, and as many from ledgers."""
        found: list[FoundLine] = []
        with self._records.database.snapshot():
            for table, read in ((log, self._entry), (ledger, self._line)):
                numbers = _having(sorted(words, key=len, reverse=True), self._batches[table])
                found += islice(filter(None, map(read, numbers)), most)
        return found

    def _entry(self, number: int) -> FoundLine | None:
        for entry in self._reader.told(self._records.read(LogEntry, _ENTRY, key=number)):
            session = self._reader.summary(entry.session_id) if entry.session_id else None
            # The log of a secret session is as secret as the rest of it.
            if session or not entry.session_id:
                return FoundLine(entry, entry.headline, entry.detail, session)
        return None

    def _line(self, number: int) -> FoundLine | None:
        row = self._records.database.row(_LINE, key=number)
        if not row or not (owner := self._reader.summary(row.pop("character"))):
            return None
        with self._records.database.decoding():
            line = self._reader.told_line(Line.model_validate(row))
        headline = f"{owner.called}: {describe(line, self._records.rules())}"
        return FoundLine(line, headline, flattened(line.reason), owner)
