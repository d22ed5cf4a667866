"""A character or an entry, as far as a list or a link needs to know it."""

from typing import NamedTuple

from panthan.model.bands import band_name
from panthan.model.kinds import KINDS, kind_of

CHARACTER_KINDS = {"player": "Player character", "npc": "NPC"}


class Summary(NamedTuple):
    id: str
    kind: str
    title: str
    #: Kept from players. A session that is only planned is, too.
    secret: bool = False
    binned: bool = False
    #: "draft", "retired", "dead", "planned", "open", what an entry's details say, or nothing.
    state: str = ""
    people: str = ""
    occupation: str = ""
    #: Of an NPC.
    honor: int = 0
    tags: tuple[str, ...] = ()
    #: Where this NPC stands for their whole band, the ids of all who are in it.
    members: tuple[str, ...] = ()

    @property
    def is_character(self) -> bool:
        return self.kind in CHARACTER_KINDS

    @property
    def called(self) -> str:
        return band_name(self.title, len(self.members)) if self.members else self.title or "Unnamed"

    @property
    def about(self) -> str:
        kind = "Band" if self.members else CHARACTER_KINDS.get(self.kind) or kind_of(self.kind).noun.capitalize()
        by_choice = self.secret and self.state != "planned"
        return " · ".join(filter(None, (kind, self.occupation, self.state, "secret" if by_choice else "")))


class Moment(NamedTuple):
    """An event or a session, on its day."""

    day: int
    summary: Summary


#: The fields that are columns of the index.
INDEXED = tuple(name for name in Summary._fields if name != "members")


def tied_kinds() -> list[str]:
    """What a character can be tied to."""
    return [*CHARACTER_KINDS, *(kind.key for kind in KINDS.values() if kind.takes_ties)]
