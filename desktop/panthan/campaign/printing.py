"""Gathering what a printout needs from a campaign."""

from panthan.model.session import State
from panthan.store.campaign_file import Campaign


def imprint(campaign: Campaign) -> tuple[str, int | None]:
    """The campaign's name and its last finished session, for the foot of a page."""
    heading = campaign.heading()
    played = [session.number for session in campaign.sessions() if session.state is State.FINISHED]
    return "" if heading.personal else heading.name, max(played, default=None)
