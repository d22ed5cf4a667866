"""Giving back the room that nothing needs any more."""

from dataclasses import dataclass

from panthan.rules.words import MEGABYTE
from panthan.store import hashes, tables
from panthan.store.campaign_file import Campaign
from panthan.store.connecting import explaining

_BY_HASH = {"pictures": "content", "rulesets": "document"}


@dataclass(frozen=True)
class Compacted:
    """The file's size, in bytes."""

    before: int
    after: int


def _unreachable(campaign: Campaign) -> list[tuple[str, str, int]]:
    """The table, id and size of each picture and ruleset that neither the campaign nor its history refers to."""
    database, reached = campaign.database, set[str]()
    for table in tables.RECORDED:
        for row in database.driver.execute(f"SELECT * FROM {table.name}"):
            reached |= hashes.hashes_in(" ".join(map(str, row)))
    for (kept,) in database.driver.execute("SELECT value FROM steps, json_each(steps.hashes)"):
        reached.add(kept)
    return [
        (table, key, size)
        for table, column in _BY_HASH.items()
        for key, size in database.driver.execute(f"SELECT id, length({column}) FROM {table}")
        if key[: hashes.LENGTH] not in reached
    ]


def _size(campaign: Campaign, pages: str = "page_count") -> int:
    return int(campaign.database.value(f"PRAGMA {pages}") * campaign.database.value("PRAGMA page_size"))


def is_worth_compacting(campaign: Campaign) -> bool:
    with campaign.database.snapshot():
        spare = _size(campaign, "freelist_count") + sum(size for _, _, size in _unreachable(campaign))
        return spare > max(2 * MEGABYTE, _size(campaign) // 5)


def compact(campaign: Campaign) -> Compacted:
    """Two transactions, so a kill at any point leaves the campaign whole. The history stays."""
    database, before = campaign.database, _size(campaign)
    with campaign.writing():
        for table, key, _ in _unreachable(campaign):
            database.run(f"DELETE FROM {table} WHERE id = ?", key)
        database.run("INSERT INTO grams (grams) VALUES ('optimize')")
    with explaining(campaign.path):
        database.driver.execute("VACUUM")
    return Compacted(before, _size(campaign))
