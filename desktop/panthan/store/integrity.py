"""Checking a campaign file from end to end, and rebuilding what is derived."""

from sqlalchemy import func, select, text, union

from panthan.errors import Unreadable, damaged
from panthan.model.portrait import picture_id
from panthan.progress import Progress, unwatched
from panthan.store import connecting, index, play, tables
from panthan.store.campaign_file import Campaign


def verify(campaign: Campaign, progress: Progress = unwatched) -> bool:
    """Raises Unreadable for damage. False if only what is derived is wrong, which `rebuild` mends."""
    database, true = campaign.database, True
    with database.snapshot():
        connecting.check_pages(database.driver, campaign.path, thoroughly=True)
        campaign.cache.clear()
        keys = database.column(
            union(*(select(one.c.id) for one in (tables.characters, tables.entries, tables.summaries)))
        )
        for done, key in enumerate(keys):
            progress(done, len(keys))
            true &= index.is_true(campaign, key)
        for session_id in (None, *(session.id for session in campaign.sessions())):
            play.entries_of(campaign, session_id)
        campaign.catalogue.relations()
        for key in database.column(select(tables.pictures.c.id)):
            if picture_id(campaign.picture(key) or b"") != key:
                raise damaged(campaign.path, "one of its pictures is not as it was stored")
        indexed = database.value(select(func.count()).select_from(tables.texts))
        return true and indexed == len(keys) and _search_works(campaign)


def _search_works(campaign: Campaign) -> bool:
    query, texts = text("SELECT 1 FROM grams WHERE grams MATCH :letter AND rowid = :number"), tables.texts.c
    samples = campaign.database.rows(select(texts.number, texts.name).where(texts.name.between("a", "z")).limit(200))
    try:
        return all(campaign.database.value(query, letter=f'"{x["name"][0]}"', number=x["number"]) for x in samples)
    except Unreadable:
        return False


def rebuild(campaign: Campaign, progress: Progress = unwatched) -> None:
    """A damaged file is refused first. The history is untouched."""
    verify(campaign, lambda done, total: progress(done, 4 * total))
    with campaign.writing():
        index.rebuild(campaign, lambda done, total: progress(total + 3 * done, 4 * total))
