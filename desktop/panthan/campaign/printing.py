"""Finding what to print."""

from panthan.model.character import Character
from panthan.model.identity import identify
from panthan.model.kinds import KINDS
from panthan.model.links import Link
from panthan.model.print_stamp import needs_reprinting
from panthan.model.views import CharacterView
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience
from panthan.store.stamps import last_printed


def find_entry(campaign: Campaign, typed: str) -> str:
    """The id of the entry with this title or id. A session also answers to "Session 5"."""
    catalogue = campaign.catalogue
    summaries = [summary for key in catalogue.listed(KINDS, secrets=True) if (summary := catalogue.summary(key))]
    linked = catalogue.resolve(Link(typed))
    if linked in summaries and linked and linked.kind == "session":
        return linked.id
    return identify({summary.id: summary.title for summary in summaries}, typed, "entry")


def find_map(campaign: Campaign, typed: str) -> str:
    """The id of the map with this title or id, even if a place has that title too."""
    maps = map(campaign.entry, campaign.catalogue.listed(["map"], secrets=True))
    return identify({one.id: one.title for one in maps}, typed, "map")


def changed_sheets(campaign: Campaign) -> list[Character]:
    """Those of the party whose sheet, in whatever edition, has changed by more than a pencil can keep up with."""
    rules, editions = campaign.rules(), last_printed(campaign).values()
    return [
        who
        for who in campaign.seen_by(Audience.PLAYERS).party()
        if all(needs_reprinting(CharacterView(who, rules), stamps.get(who.id)) for stamps in editions)
    ]
