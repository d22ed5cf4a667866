"""Putting what a finished journey did to its hero on their sheet."""

from panthan.campaign import awards, character_events, expeditions, fates, log, routes, sessions
from panthan.campaign.expeditions import Expedition
from panthan.errors import Refusal
from panthan.model.character import Status
from panthan.model.log import LogEntry
from panthan.model.session import Session, State
from panthan.store import play as stored
from panthan.store.campaign_file import Campaign


def settle(
    campaign: Campaign,
    seen: Expedition,
    *,
    honor: int = 0,
    to_party: bool = False,
    reason: str = "",
    wounds: int = 0,
    dies: bool = False,
) -> None:
    """One step. The Honor goes to the hero, or to the party if that is asked for or there is no hero."""
    with campaign.change() as change:
        expeditions.require(campaign, seen)
        if seen.awarded:
            raise Refusal("The outcome of this journey has been recorded already.")
        if (wounds or dies) and not seen.hero:
            raise Refusal("This journey has no hero to be hurt.")
        to = [seen.hero] if seen.hero and not to_party else []
        awarded_in = awards.award_honor(campaign, honor, to, reason=reason)[0] if honor else None
        if ending := stored.entry(campaign, seen.logged):
            _chronicle(campaign, ending, awarded_in)
        if wounds:
            character_events.change_wounds(campaign, seen.hero, wounds, reason)
        if dies:
            fates.record_fate(campaign, seen.hero, Status.DEAD, "Fell alone, crossing the desert.")
        change.save_game(routes.EXPEDITION, seen.but(awarded=True))
        change.describe("Record the journey’s outcome", routes.EXPEDITION)


def _chronicle(campaign: Campaign, ending: LogEntry, awarded_in: Session | None) -> None:
    """An ending that fell between sessions goes with its Honor. The chronicle tells only what is in a session."""
    held = campaign.find_session(ending.session_id) if ending.session_id else None
    if held and (held.date == ending.date or not awarded_in):
        return
    session = awarded_in or log.open_session(campaign) or campaign.last_session(State.FINISHED)
    session = session or sessions.save_session(campaign, sessions.blank_session(campaign).but(state=State.FINISHED))
    log.save_entry(campaign, ending.but(session_id=session.id))
