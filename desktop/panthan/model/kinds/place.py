"""A place."""

from panthan.model.kind import Kind

KIND = Kind(
    key="place",
    noun="place",
    plural="places",
    rank=20,
    icon="place",
    hint="What the players know of this place.",
    veil="somewhere",
    also_called=("location", "region", "city", "cities", "settlement"),
    takes_ties=True,
)
