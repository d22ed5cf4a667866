"""Giving back the room that nothing needs any more."""

from dataclasses import dataclass

from sqlalchemy import Table, Text, cast, delete, func, select

from panthan.rules.words import MEGABYTE
from panthan.store import hashes, index, tables
from panthan.store.campaign_file import Campaign
from panthan.store.connecting import explaining
from panthan.store.statements import by_id

_BY_HASH = (tables.pictures.c.content, tables.rulesets.c.document)


@dataclass(frozen=True)
class Compacted:
    """The file's size, in bytes."""

    before: int
    after: int


def _unreachable(campaign: Campaign) -> list[tuple[Table, str, int]]:
    """The table, id and size of each picture and ruleset that neither the campaign nor its history refers to."""
    database = campaign.database
    reached = {kept for listed in database.column(select(tables.steps.c.hashes)) for kept in listed}
    for table in tables.RECORDED:
        for row in database.connection.execute(select(*(cast(column, Text) for column in table.c))):
            reached |= hashes.hashes_in(" ".join(filter(None, row)))
    return [
        (column.table, row["id"], row["size"])
        for column in _BY_HASH
        for row in database.rows(select(column.table.c.id, func.length(column).label("size")))
        if row["id"][: hashes.LENGTH] not in reached
    ]


def _size(campaign: Campaign, pages: str = "page_count") -> int:
    return int(campaign.database.pragma(pages)[0][0] * campaign.database.pragma("page_size")[0][0])


def is_worth_compacting(campaign: Campaign) -> bool:
    with campaign.database.snapshot():
        spare = _size(campaign, "freelist_count") + sum(size for _, _, size in _unreachable(campaign))
        return spare > max(2 * MEGABYTE, _size(campaign) // 5)


def compact(campaign: Campaign) -> Compacted:
    """Two transactions, so a kill at any point leaves the campaign whole. The history stays."""
    database, before = campaign.database, _size(campaign)
    with campaign.writing():
        for table, key, _ in _unreachable(campaign):
            database.run(by_id(delete, table), key=key)
        database.run(index.COMMAND_GRAMS, command="optimize")
    with explaining(campaign.path):
        database.driver.execute("VACUUM")
    return Compacted(before, _size(campaign))
