"""Bringing an older campaign file up to date, all or nothing. Imported only when one is opened."""

import datetime

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import delete

from panthan import files, locations
from panthan.errors import FileTrouble
from panthan.store import index, tables
from panthan.store.database import Database
from panthan.store.records import Records


def _configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", str(locations.MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(database: Database, revision: str) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_configuration()).walk_revisions()}
    if revision not in known:
        raise FileTrouble(f"{database.path.name} is from a newer Panthan. Update the program to open it.")
    folder = locations.user_folder() / "Backups"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise files.trouble("written", folder, error) from error
    stamp = datetime.datetime.now().strftime("%Y-%m-%d %H%M%S")
    database.copy_to(folder / files.file_name(database.path.stem, f" {stamp} before upgrade.panthan"))
    migrate(database)


def migrate(database: Database, target: str = "head") -> None:
    # A batch migration rebuilds a table by dropping it, which must not count as deleting its rows.
    # The pragma is ignored inside a transaction.
    database.pragma("foreign_keys=OFF")
    try:
        with database.transaction(writing=True) as sql:
            config = _configuration()
            config.attributes["connection"] = sql
            command.upgrade(config, target)
            # The history holds rows in the old shape.
            sql.execute(delete(tables.steps))
            if database.pragma("foreign_key_check"):
                raise FileTrouble(f"{database.path.name} is damaged and cannot be upgraded. It has been left as it is.")
            if target == "head":
                index.rebuild(Records(database))
    finally:
        database.pragma("foreign_keys=ON")
