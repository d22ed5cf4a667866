"""Every write leaves a random mark, by which one version of a campaign is told from another."""

import os
import sqlite3

from panthan.store.database import Database

_KEPT_MARKS = 1000


def marks(driver: sqlite3.Connection, most: int = -1) -> list[str]:
    """The latest first."""
    return [mark for (mark,) in driver.execute("SELECT mark FROM lineage ORDER BY number DESC LIMIT ?", (most,))]


def last_mark(driver: sqlite3.Connection) -> str:
    return "".join(marks(driver, 1))


def leave_mark(database: Database) -> str:
    mark = os.urandom(8).hex()
    database.run("INSERT INTO lineage (mark) VALUES (?)", mark)
    database.run("DELETE FROM lineage WHERE number <= (SELECT max(number) FROM lineage) - ?", _KEPT_MARKS)
    return mark
