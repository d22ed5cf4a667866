"""An entry in the session log."""

import datetime
import re
from typing import Literal, get_args

from panthan.model.character import Status
from panthan.rules.dice import Roll
from panthan.rules.ledger import Id
from panthan.rules.values import Frozen, FrozenDict, Sentence, Text, Value
from panthan.rules.words import listed

#: The kinds of line that say how somebody left play, or came back to it.
Fate = Literal["death", "retirement", "return"]
FATES: tuple[Fate, ...] = get_args(Fate)
FATE_OF: dict[Status, Fate] = {Status.DEAD: "death", Status.RETIRED: "retirement", Status.ACTIVE: "return"}


#: A melee has a "round" for each thing that happens in it, and a "melee" to end it.
Fighting = Literal["contest", "conflict", "round", "melee"]
Happening = Literal["roll", "improvement", "point", "effect", "wound", "note", "deed", "scene", "clock", "item", "day"]


class Throw(Value):
    """One side's dice, as the players' window shows them."""

    name: Sentence
    colour: int | None
    roll: Roll
    result: Sentence


class LogEntry(Value):
    id: Id
    #: None outside any session.
    session_id: Id | None
    date: datetime.date
    kind: Happening | Fighting | Fate
    headline: Text
    detail: Text = ""
    #: Marked for the chronicle, and worth remembering when Honor is awarded.
    highlight: bool = False
    #: For the GM alone, by their choice: a secret roll, or a note.
    secret: bool = False
    throws: tuple[Throw, ...] = ()
    #: The characters whose doing it is. It is kept from players for as long as one of them is secret.
    about: tuple[Id, ...] = ()
    #: The id behind each name in its texts. See naming.py.
    names: Frozen[Id] = FrozenDict()

    @property
    def tally(self) -> str:
        """The last line of a Special Effect's detail, which counts the points left."""
        return self.detail.rpartition("\n")[2] if self.kind == "effect" else ""

    @property
    def story(self) -> str:
        """Its detail, where that is what somebody typed and not an account of dice."""
        typed = self.kind in ("point", "effect", "wound", "note", "deed", *FATES)
        return self.detail.removesuffix(self.tally).strip() if typed else ""

    @property
    def rolled(self) -> str:
        """What a roll was of, such as "Arms against Normal": its first line, without the number needed."""
        return re.sub(r", \d+ \w+$", "", self.detail.partition("\n")[0]) if self.kind == "roll" else ""

    @property
    def telling(self) -> str:
        """As the chronicle and a recap tell it, in one paragraph."""
        if self.rolled:
            # The headline of several sides does not say whose roll was the great one.
            great = [throw.name for throw in self.throws if throw.roll.complete and len(self.throws) > 1]
            feat = f"; a complete success for {listed(great)}" if great else ""
            return " ".join(f"{self.headline} ({self.rolled}{feat})".split())
        stop = "." if self.story and self.headline[-1:] not in ".!?…:" else ""
        return " ".join(f"{self.headline}{stop} {self.story}".split())
