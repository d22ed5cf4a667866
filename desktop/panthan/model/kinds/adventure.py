"""An adventure: an ordered list of scenes. Its GM's notes are what comes before the first."""

from panthan.model.kind import Kind, Placed

SCENES = "scenes"

KIND = Kind(
    key="adventure",
    noun="adventure",
    plural="adventures",
    rank=15,
    icon="adventure",
    hint="What the players may know of it.",
    roles={SCENES: Placed},
    owns=SCENES,
    listed_by=("age", True),
    stands_alone=False,
)
