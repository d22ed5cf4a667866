"""Every write leaves a random mark, by which one version of a campaign is told from another."""

import os
import sqlite3
from contextlib import closing

from sqlalchemy import delete, func, select
from sqlalchemy.dialects import sqlite

from panthan.store.database import Database
from panthan.store.statements import into
from panthan.store.tables import lineage

_KEPT_MARKS = 1000
WRITES = select(func.max(lineage.c.number))
_DROP_OLD = delete(lineage).where(lineage.c.number <= WRITES.correlate(None).scalar_subquery() - _KEPT_MARKS)
#: As text, since it is also asked of backups and of the shadow copy, which have only a driver.
_MARKS = str(select(lineage.c.mark).order_by(lineage.c.number.desc()).compile(dialect=sqlite.dialect()))


def marks(driver: sqlite3.Connection) -> list[str]:
    """The latest first."""
    return [mark for (mark,) in driver.execute(_MARKS)]


def last_mark(driver: sqlite3.Connection) -> str:
    with closing(driver.execute(_MARKS)) as latest_first:
        return "".join(latest_first.fetchone() or ())


def leave_mark(database: Database) -> str:
    mark = os.urandom(8).hex()
    database.run(into(lineage), mark=mark)
    database.run(_DROP_OLD)
    return mark
