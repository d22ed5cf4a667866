"""All that the players' window may know. It is given this, and never the campaign."""

from dataclasses import dataclass

from panthan.model.dossier import Dossier, for_players
from panthan.model.log import LogEntry
from panthan.store import play
from panthan.store.campaign_file import Campaign


@dataclass(frozen=True)
class PlayersView:
    campaign: str
    party: tuple[Dossier, ...]
    latest: LogEntry | None
    succeeds_on: int


def players_view(campaign: Campaign) -> PlayersView:
    with campaign.database.snapshot():
        heading, party = campaign.heading(), for_players(map(campaign.dossier, campaign.party()))
        return PlayersView(
            heading.name, tuple(party), play.latest_open_roll(campaign), heading.rules.rolling.succeeds_on
        )
