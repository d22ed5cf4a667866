"""Creating and opening campaign files. One that is not ours is never written to."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert, select, text

from panthan import files, locations, scratch_files
from panthan.errors import damaged
from panthan.model.identity import new_id
from panthan.model.standard_rules import standard_rules
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import LONGEST_NAME, tidy_text
from panthan.store import tables, version
from panthan.store.campaign_file import Campaign
from panthan.store.change import keep_rules
from panthan.store.connecting import check_is_ours
from panthan.store.database import Database
from panthan.store.lineage import leave_mark


def create_campaign(
    path: Path,
    name: str = "",
    *,
    rules: Ruleset | None = None,
    personal: bool = False,
    fill: Callable[[Campaign], None] | None = None,
) -> Campaign:
    """Never overwrites. The file appears only once it is whole, with whatever `fill` puts in it."""
    with files.replacing(path, new=True) as scratch, closing(Database(scratch)) as database:
        _lay_out(database, str(tidy_text(name or path.stem))[:LONGEST_NAME], rules or standard_rules(), personal)
        if fill:
            fill(Campaign(database))
    return open_campaign(path)


def _lay_out(database: Database, name: str, rules: Ruleset, personal: bool) -> None:
    # Straight from the tables, since importing Alembic costs a fifth of a second. A test holds the two ways equal.
    with database.snapshot(writing=True):
        database.pragma(f"application_id={version.APPLICATION_ID}")
        tables.metadata.create_all(database.connection, checkfirst=False)
        tables.versions.create(database.connection)
        database.run(text(tables.GRAMS))
        database.run(insert(tables.versions), version_num=version.REVISION)
        database.run(
            insert(tables.campaign), id=new_id(), name=name, personal=personal, rules=keep_rules(database, rules)
        )
        leave_mark(database)


def open_campaign(path: Path) -> Campaign:
    check_is_ours(path)
    scratch_files.clear_abandoned(path.parent)
    database = Database(path.absolute())
    try:
        revision = _revision(database)
        if revision != version.REVISION:
            from panthan.store import migrations

            migrations.upgrade(database, revision)
        campaign = Campaign(database)
        campaign.info()
        return campaign
    except BaseException:
        database.close()
        raise


def open_my_characters() -> Campaign:
    path = locations.my_characters_path()
    if os.path.lexists(path):
        return open_campaign(path)
    files.made_folder(path.parent)
    return create_campaign(path, personal=True)


def _revision(database: Database) -> str:
    revision = database.pragma(f"table_info({tables.versions.name})") and database.value(select(tables.versions))
    if not revision:
        raise damaged(database.path, "it does not say which version it is")
    return str(revision)
