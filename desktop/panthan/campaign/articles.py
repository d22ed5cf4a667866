"""Gathering entries for reading: one for a page or a handout, all of them for the chronicle."""

from panthan.model.dossier import Article, articles_for_players
from panthan.model.entry import KINDS
from panthan.model.portrait import ADDRESS
from panthan.store import play
from panthan.store.campaign_file import Campaign


def article(campaign: Campaign, entry_id: str, *, pictures: bool = True) -> Article:
    """Whole, with its secrets."""
    with campaign.database.snapshot():
        entry, catalogue = campaign.entry(entry_id), campaign.catalogue
        session = campaign.find_session(entry_id) if entry.kind == "session" else None
        addresses = ADDRESS.finditer(f"{entry.body}\n{entry.gm_notes}" if pictures else "")
        return Article(
            entry,
            catalogue.veils([entry.body]),
            catalogue.bonds(entry_id),
            {found[0]: picture for found in addresses if (picture := campaign.picture(found[1]))},
            session,
            tuple(play.deeds_of(campaign, entry_id)) if session else (),
        )


def article_for(campaign: Campaign, entry_id: str, *, gm: bool, pictures: bool = True) -> Article | None:
    """As the GM or a player may read it. None if it is gone, or not for them."""
    thing = campaign.catalogue.thing(entry_id)
    if thing is None or thing.binned or thing.is_character:
        return None
    whole = article(campaign, entry_id, pictures=pictures)
    return whole if gm else next(iter(articles_for_players([whole])), None)


def all_articles(campaign: Campaign, *, pictures: bool = True) -> tuple[Article, ...]:
    """Kind by kind: sessions by number, and the others by title."""
    with campaign.database.snapshot():
        return tuple(
            article(campaign, key, pictures=pictures)
            for kind in KINDS
            for key in campaign.catalogue.listed([kind], gm=True)
        )
