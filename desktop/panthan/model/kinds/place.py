"""A place."""

from panthan.model.kind import Details, Kind

#: From a place to the one that it lies in.
INSIDE = "inside"

KIND = Kind(
    key="place",
    noun="place",
    plural="places",
    rank=20,
    icon="place",
    hint="What the players know of this place.",
    roles={INSIDE: Details},
    veil="somewhere",
    also_called=("location", "region", "city", "cities", "settlement"),
    takes_ties=True,
)
