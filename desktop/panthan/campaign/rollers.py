"""Short lists of who might roll, by their ids. None of them reads the whole cast."""

from panthan.campaign import log, sessions
from panthan.model.summary import CHARACTER_KINDS
from panthan.store import play
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience, Reader

MOST_FOES = 6
MOST_FOUND = 10
_LINES_BACK = 40


def here(campaign: Campaign) -> list[str]:
    return [character.id for character in sessions.here(campaign)]


def recent_foes(campaign: Campaign) -> list[str]:
    """The NPCs in the latest lines of the log, and then the newest."""
    session = log.open_session(campaign)
    lines = play.entries_of(campaign, session.id if session else None, _LINES_BACK)
    logged = [key for line in lines for key in (*line.about, *line.names.values())]
    newest = campaign.seen_by(Audience.GM).by_name("", MOST_FOES, ["npc"])
    found = dict.fromkeys([*filter(None, map(campaign.catalogue.summary, logged)), *newest])
    return [one.id for one in found if one.kind == "npc" and not one.state and not one.binned][:MOST_FOES]


def named(reader: Reader, typed: str) -> list[str]:
    """Without the dead, the retired and the unfinished."""
    found = reader.by_name(typed, 3 * MOST_FOUND, CHARACTER_KINDS)
    return [one.id for one in found if not one.state][:MOST_FOUND]
