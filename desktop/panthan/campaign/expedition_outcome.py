"""Putting what a finished journey did to its hero on their sheet."""

from panthan.campaign import awards, character_events, expeditions, fates, log, routes
from panthan.campaign.expeditions import Expedition
from panthan.errors import Refusal
from panthan.model.character import Status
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
        if honor:
            session, _ = awards.award_honor(
                campaign, honor, [seen.hero] if seen.hero and not to_party else [], reason=reason
            )
            # The chronicle tells only what is in a session.
            if (ending := stored.entry(campaign, seen.logged)) and ending.session_id is None:
                log.save_entry(campaign, ending.but(session_id=session.id))
        if wounds:
            character_events.change_wounds(campaign, seen.hero, wounds, reason)
        if dies:
            fates.record_fate(campaign, seen.hero, Status.DEAD, "Fell alone, crossing the desert.")
        change.save_game(routes.EXPEDITION, seen.but(awarded=True))
        change.describe("Record the journey’s outcome", routes.EXPEDITION)
