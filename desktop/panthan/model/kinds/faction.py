"""A faction."""

from panthan.model.kind import Kind

KIND = Kind(
    key="faction",
    noun="faction",
    plural="factions",
    rank=30,
    icon="faction",
    hint="Who they are, as far as the players know.",
    also_called=("organization", "organisation", "group"),
    takes_ties=True,
)
