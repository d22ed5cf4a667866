"""All that the players' window may know. It is given this, and never the campaign."""

from dataclasses import dataclass

from panthan.campaign import clocks, conflicts, melee_view
from panthan.campaign.conflict_view import Board, board_of
from panthan.campaign.conflicts import Stage
from panthan.campaign.expedition_view import JourneyView, journey_view
from panthan.campaign.melee_context import context_of, stored_melee
from panthan.model.exhibit import Exhibit
from panthan.model.kinds.clock import Clock
from panthan.model.links import flattened
from panthan.model.log import LogEntry
from panthan.model.map_view import MapView
from panthan.model.views import CharacterView, EntryView
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience

MOST_SHOWN = 24
#: More would be too small to read.
LONGEST_PASSAGE = 5000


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
    passage: str = ""
    #: The open ones, each with its name.
    clocks: tuple[tuple[str, Clock], ...] = ()
    #: The melee, for as long as the latest roll is one of its rounds.
    melee: melee_view.MeleeBoard | None = None
    map: MapView | None = None
    journey: JourneyView | None = None

    @property
    def has_exhibit(self) -> bool:
        return bool(self.handout or self.picture or self.passage or self.map)


def players_view(
    campaign: Campaign, exhibit: Exhibit | None = None, conflict: str = "", *, travelling: bool = False
) -> PlayersView:
    """`conflict` is the id of the one that the GM has in hand, should several be under way.

    While they are `travelling`, the expedition is shown.
    """
    reader = campaign.seen_by(Audience.PLAYERS)
    with reader.snapshot():
        running = [key for key, (_, stage) in conflicts.listed(campaign).items() if stage is Stage.UNDER_WAY]
        running = [] if "conflict" in reader.hidden_games else running
        fought = conflicts.find(campaign, conflict if conflict in running else "".join(running[:1]))
        latest, melee = reader.latest_roll(), stored_melee(campaign)
        fighting = latest and latest.kind == "round" and melee.round
        return PlayersView(
            reader.campaign_name,
            tuple(reader.character_views(campaign.party(MOST_SHOWN))),
            latest,
            reader.rules().rolling.succeeds_on,
            reader.entry_view(exhibit.entry) if exhibit else None,
            reader.picture(exhibit.picture) if exhibit else None,
            board_of(reader, fought.fight) if fought else None,
            flattened(reader.veiled(exhibit.passage))[:LONGEST_PASSAGE] if exhibit else "",
            tuple((entry.title, clock) for entry, clock in clocks.running(reader)),
            melee_view.board_of(reader, context_of(campaign, melee)) if fighting else None,
            reader.map_view(exhibit.map) if exhibit else None,
            journey_view(campaign, reader) if travelling else None,
        )
