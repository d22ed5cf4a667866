"""A session's entry, which has the session's id. Its text is the recap, and its GM's notes the preparation."""

from panthan.model.kind import Kind, Placed
from panthan.model.kinds.event import Dated

#: From a session to each scene that it played.
PLAYED = "played"

KIND = Kind(
    key="session",
    noun="session",
    plural="sessions",
    rank=10,
    icon="session",
    hint="What happened, as the players know it.",
    details=Dated,
    roles={PLAYED: Placed},
    listed_by=("name", True),
    stands_alone=False,
)
