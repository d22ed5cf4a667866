"""An event: something that happened on a day, or is to."""

from panthan.model.kind import Details, Kind
from panthan.model.kinds.calendar import Day


class Dated(Details):
    """Of an event or a session. Only the calendar can put its day into words."""

    SHOWN = ("day",)

    day: Day | None = None

    @property
    def facts(self) -> list[str]:
        return []


def day_of(details: Details) -> int | None:
    return details.day if isinstance(details, Dated) else None


KIND = Kind(
    key="event",
    noun="event",
    plural="events",
    rank=18,
    icon="event",
    hint="What happened, or is to happen, as the players know it. [[Link]] the people and places that it concerns.",
    details=Dated,
    also_called=("deadline",),
    stands_alone=False,
)
