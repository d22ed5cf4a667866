"""Bringing an older campaign file up to date, all or nothing. Imported only when one is opened."""

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import delete

from panthan import locations
from panthan.errors import FileTrouble, Unreadable, damaged
from panthan.store import backups, index, tables
from panthan.store.database import Database
from panthan.store.lineage import leave_mark
from panthan.store.records import Records


def _configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", str(locations.MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(database: Database, revision: str) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_configuration()).walk_revisions()}
    path = database.path
    if revision not in known:
        raise Unreadable(path, f"{path.name} is from a newer Panthan. Update the program to open it.")
    if backups.is_backup(path):
        raise FileTrouble(f"{path.name} is a backup from an older Panthan. Restore it, and open what that makes.")
    backups.take(path, "before upgrade")
    migrate(database)


def migrate(database: Database, target: str = "head") -> None:
    # A batch migration rebuilds a table by dropping it, which must not count as deleting its rows.
    # The pragma is ignored inside a transaction.
    database.pragma("foreign_keys=OFF")
    try:
        with database.snapshot(writing=True):
            config = _configuration()
            config.attributes["connection"] = database.connection
            command.upgrade(config, target)
            # The history holds rows in the old shape.
            database.run(delete(tables.steps))
            if database.pragma("foreign_key_check"):
                raise damaged(database.path, "it cannot be upgraded")
            if target == "head":
                index.rebuild(Records(database))
                leave_mark(database)
    finally:
        database.pragma("foreign_keys=ON")
