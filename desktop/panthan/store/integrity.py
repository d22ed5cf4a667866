"""Checking a campaign file from end to end, and rebuilding what is derived."""

import json

from panthan.errors import Unreadable, damaged
from panthan.model.portrait import picture_id
from panthan.progress import Progress, unwatched
from panthan.store import connecting, index, play
from panthan.store.campaign_file import Campaign


def verify(campaign: Campaign, progress: Progress = unwatched) -> bool:
    """Raises Unreadable for damage. False if only what is derived is wrong, which `rebuild` mends."""
    database, true = campaign.database, True
    with database.snapshot():
        connecting.check_pages(database.driver, campaign.path, thoroughly=True)
        campaign.cache.clear()
        rows = database.rows("SELECT id FROM characters UNION SELECT id FROM entries UNION SELECT id FROM things")
        for done, row in enumerate(rows):
            progress(done, len(rows))
            true &= index.is_true(campaign, row["id"])
        for session_id in (None, *(session.id for session in campaign.sessions())):
            play.entries_of(campaign, session_id)
        with campaign.decoding():
            campaign.catalogue.ties()
            for (document,) in database.driver.execute("SELECT edits FROM steps UNION ALL SELECT state FROM games"):
                json.loads(document)
            for key, content in database.driver.execute("SELECT id, content FROM pictures"):
                if picture_id(content) != key:
                    raise damaged(campaign.path, "one of its pictures is not as it was stored")
        return true and database.value("SELECT count(*) FROM texts") == len(rows) and _search_works(campaign)


def _search_works(campaign: Campaign) -> bool:
    query = "SELECT 1 FROM grams WHERE grams MATCH ? AND rowid = ?"
    samples = campaign.database.rows("SELECT number, name FROM texts WHERE name GLOB '[a-z]*' LIMIT 200")
    try:
        return all(campaign.database.value(query, f'"{row["name"][0]}"', row["number"]) for row in samples)
    except Unreadable:
        return False


def rebuild(campaign: Campaign, progress: Progress = unwatched) -> None:
    """A damaged file is refused first. The history is untouched."""
    verify(campaign, lambda done, total: progress(done, 4 * total))
    with campaign.writing():
        index.rebuild(campaign, lambda done, total: progress(total + 3 * done, 4 * total))
