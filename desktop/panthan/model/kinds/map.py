"""A map: a picture or one of Panthan's drawings, with pins, a cover, a scale and the party's trail."""

from typing import Annotated

from pydantic import Field

from panthan.model.kind import Details, Kind
from panthan.rules.travel import MOST_ACROSS, Globe, Scale, Share, Spot, Unit

#: From a map to a place, a character or an item. A secret one is a hidden pin.
PINS = "pins"
#: From a map to the place that it is the map of.
SHOWS = "shows"
PINNED_KINDS = ("place", "player", "npc", "item")
MOST_PINS = 2000
LONGEST_TRAIL = 200
_Side = Annotated[int, Field(ge=1, le=100_000)]


class Pin(Details):
    SHOWN = ("x", "y")

    x: Share = 0.5
    y: Share = 0.5
    #: Its place became a secret when the pin went out of the players' sight, and is known again when it comes back.
    keeps_secret: bool = False

    @property
    def spot(self) -> Spot:
        return Spot(self.x, self.y)


class Map(Details):
    # Its pixels and its trail may lie under the cover, so only a reader's `map_view` gives those.
    SHOWN = ("drawing", "width", "height", "across", "unit", "globe", "covered", "has_party")

    #: The hash of its packed tiles.
    picture: str = Field(default="", pattern="^([0-9a-f]{64})?$")
    #: In place of a picture: the name of an SVG in resources/art, without its ending.
    drawing: str = Field(default="", pattern="^[a-z0-9_-]{0,60}$")
    width: _Side = 1
    height: _Side = 1
    #: How far it is from the left edge to the right. With 0, and no globe, it has no scale.
    across: float = Field(default=0.0, ge=0, le=MOST_ACROSS)
    unit: Unit = Unit.HAADS
    globe: Globe | None = None
    #: A `Cover`, as text.
    covered: str = Field(default="", pattern="^[A-Za-z0-9+/=]*$", max_length=100_000)
    #: It ends at the party's marker.
    trail: tuple[Spot, ...] = Field(default=(), max_length=LONGEST_TRAIL)
    #: This is the map that the party last moved on.
    has_party: bool = False

    @property
    def depth(self) -> float:
        return self.height / self.width

    @property
    def scale(self) -> Scale | None:
        unit = Unit.HAADS if self.globe else self.unit
        return Scale(self.across, unit, self.depth, self.globe) if self.across or self.globe else None

    @property
    def facts(self) -> list[str]:
        return []

    @property
    def text_fields(self) -> dict[str, str]:
        return {}


KIND = Kind(
    key="map",
    noun="map",
    plural="maps",
    rank=22,
    icon="world",
    hint="What the players know of this map.",
    details=Map,
    roles={PINS: Pin, SHOWS: Details},
    veil="a map",
    stands_alone=False,
)
