"""A look into a campaign file that is not open, of this release or any other. It is not migrated."""

import json
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from panthan.store import tables
from panthan.store.connecting import check_is_ours
from panthan.store.database import Database
from panthan.store.statements import KEY
from panthan.store.tables import characters

_PERSONAL = select(tables.campaign.c.personal)
_NAMES = (
    select(characters.c.name)
    .where(characters.c.id.in_(select(func.json_each(KEY).table_valued("value").c.value)), ~characters.c.binned)
    .order_by(characters.c.position)
)


def glance_at(path: Path, character_ids: Collection[str]) -> tuple[bool, tuple[str, ...]]:
    """Whether it is My characters, and the names of those of the characters whom it holds."""
    check_is_ours(path)
    with closing(Database(path)) as database:
        return bool(database.value(_PERSONAL)), tuple(database.column(_NAMES, key=json.dumps(list(character_ids))))
