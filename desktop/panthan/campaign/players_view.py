"""All that the players' window may know. It is given this, and never the campaign."""

from dataclasses import dataclass

from panthan.campaign import conflicts
from panthan.campaign.conflict_view import Board, board_of
from panthan.campaign.entry_views import entry_view_for
from panthan.model.log import LogEntry
from panthan.model.views import CharacterView, EntryView, for_players
from panthan.store import play
from panthan.store.campaign_file import Campaign

MOST_SHOWN = 24


@dataclass(frozen=True)
class Exhibit:
    """What the GM has chosen to show: an entry by its id, or a picture by its hash."""

    entry: str = ""
    picture: str = ""


@dataclass(frozen=True)
class PlayersView:
    campaign: str
    party: tuple[CharacterView, ...]
    latest: LogEntry | None
    succeeds_on: int
    handout: EntryView | None = None
    picture: bytes | None = None
    #: The conflict that is under way.
    board: Board | None = None


def players_view(campaign: Campaign, exhibit: Exhibit | None = None, conflict: str = "") -> PlayersView:
    """`conflict` is the id of the one that the GM has in hand, should several be under way."""
    with campaign.database.snapshot():
        running = [key for key, (_, state) in conflicts.listed(campaign).items() if state == "under way"]
        fought = conflicts.find(campaign, conflict if conflict in running else "".join(running[:1]))
        info, party = campaign.info(), for_players(map(campaign.character_view, campaign.party(MOST_SHOWN)))
        return PlayersView(
            info.name,
            tuple(party),
            play.latest_open_roll(campaign),
            info.rules.rolling.succeeds_on,
            entry_view_for(campaign, exhibit.entry, gm=False) if exhibit else None,
            campaign.picture(exhibit.picture) if exhibit and exhibit.picture else None,
            board_of(campaign, fought.fight, gm=False) if fought else None,
        )
