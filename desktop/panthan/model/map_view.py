"""A map with all that it takes to show it. A reader makes it, and it holds only what that audience may see."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from panthan import locations
from panthan.model.cover import Cover
from panthan.model.entry import Entry
from panthan.model.kinds.map import Map
from panthan.model.summary import Summary
from panthan.model.tiles import Tiles
from panthan.rules.travel import Spot


class PinView(NamedTuple):
    target: Summary
    spot: Spot
    #: By the GM's choice, or because its target is a secret. Players get neither these nor the covered ones.
    hidden: bool = False
    covered: bool = False


@dataclass(frozen=True)
class MapView:
    entry: Entry
    details: Map
    pins: tuple[PinView, ...] = ()
    cover: Cover = field(default_factory=Cover)
    #: The party's ways from one stop to the next, oldest first.
    legs: tuple[tuple[Spot, Spot], ...] = ()
    party: Spot | None = None
    #: What it is the map of.
    place: Summary | None = None
    #: None for a drawing, and when the pixels were not asked for. The players' have fog for all that is covered.
    tiles: Tiles | None = None
    #: It is the GM's, so the cover only tints what lies under it.
    secrets: bool = False

    @property
    def drawing(self) -> Path | None:
        """Panthan's own SVG, which is whole: whoever draws it for players must leave out what is covered."""
        return drawing_named(self.details.drawing)

    @property
    def withheld(self) -> Cover:
        """What must be left out of the drawing."""
        return Cover() if self.secrets else self.cover

    @property
    def tinted(self) -> Cover:
        """What is shown, but marked as covered."""
        return self.cover if self.secrets else Cover()

    def pin_at(self, spot: Spot) -> PinView | None:
        """A place's, sooner than that of somebody who stands there."""
        there = [pin for pin in self.pins if pin.spot == spot]
        return min(there, key=lambda pin: pin.target.kind != "place", default=None)

    def pin_of(self, target_id: str) -> PinView | None:
        return next((pin for pin in self.pins if pin.target.id == target_id), None)


def drawing_named(name: str) -> Path | None:
    path = locations.RESOURCES / "art" / f"{name}.svg"
    return path if name and path.is_file() else None
