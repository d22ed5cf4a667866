"""Gathering what a printout needs from a campaign."""

from panthan.campaign.ledger import current_session
from panthan.model.character import Character
from panthan.model.dossier import Dossier
from panthan.model.entry import KINDS
from panthan.model.identity import identify
from panthan.model.links import Link
from panthan.model.print_stamp import needs_reprinting
from panthan.model.session import State
from panthan.store.campaign_file import Campaign
from panthan.store.stamps import last_printed


def imprint(campaign: Campaign) -> tuple[str, str]:
    """The campaign's name and how far it has come, for the foot of a page."""
    heading, session = campaign.heading(), current_session(campaign)
    moment = f"{'during' if session.state is State.OPEN else 'after'} session {session.number}" if session else ""
    return "" if heading.personal else heading.name, moment


def find_entry(campaign: Campaign, typed: str) -> str:
    """The id of the entry with this title or id. A session also answers to "Session 5"."""
    catalogue = campaign.catalogue
    things = [thing for key in catalogue.listed(KINDS, gm=True) if (thing := catalogue.thing(key))]
    linked = catalogue.resolve(Link(typed))
    if linked in things and linked and linked.kind == "session":
        return linked.id
    return identify({thing.id: thing.title for thing in things}, typed, "entry")


def changed_sheets(campaign: Campaign) -> list[Character]:
    """Those of the party whose sheet, in whatever edition, has changed by more than a pencil can keep up with."""
    rules, editions = campaign.rules(), last_printed(campaign).values()
    return [
        who
        for who in campaign.party()
        if all(needs_reprinting(Dossier(who, rules), stamps.get(who.id)) for stamps in editions)
    ]
