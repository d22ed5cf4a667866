"""Gathering entries for reading: one for a page or a handout, all of them for the chronicle."""

from panthan.model.embeds import Enclosures
from panthan.model.entry import KINDS
from panthan.model.views import EntryView, entries_for_players
from panthan.store import play
from panthan.store.campaign_file import Campaign


def entry_view(campaign: Campaign, entry_id: str, *, pictures: bool = True) -> EntryView:
    """Whole, with its secrets."""
    with campaign.database.snapshot():
        entry, catalogue = campaign.entry(entry_id), campaign.catalogue
        session = campaign.find_session(entry_id) if entry.kind == "session" else None
        return EntryView(
            entry,
            catalogue.veils([entry.body]),
            catalogue.bonds(entry_id),
            campaign.enclosures(entry.body, entry.gm_notes) if pictures else Enclosures(),
            session,
            tuple(play.deeds_of(campaign, entry_id)) if session else (),
        )


def entry_view_for(campaign: Campaign, entry_id: str, *, gm: bool, pictures: bool = True) -> EntryView | None:
    """As the GM or a player may read it. None if it is gone, or not for them."""
    summary = campaign.catalogue.summary(entry_id)
    if summary is None or summary.binned or summary.is_character:
        return None
    whole = entry_view(campaign, entry_id, pictures=pictures)
    return whole if gm else next(iter(entries_for_players([whole])), None)


def all_entry_views(campaign: Campaign, *, pictures: bool = True) -> tuple[EntryView, ...]:
    """Kind by kind: sessions by number, and the others by title."""
    with campaign.database.snapshot():
        return tuple(
            entry_view(campaign, key, pictures=pictures)
            for kind in KINDS
            for key in campaign.catalogue.listed([kind], gm=True)
        )
