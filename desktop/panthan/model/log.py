"""An entry in the session log."""

import datetime
from typing import Literal

from panthan.rules.dice import Roll
from panthan.rules.ledger import Id
from panthan.rules.values import Sentence, Text, Value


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
    kind: Literal["roll", "contest", "improvement", "point", "effect", "wound", "note", "deed", "conflict"]
    headline: Text
    detail: Text = ""
    #: Worth remembering when Honor is awarded.
    highlight: bool = False
    #: For the GM alone: a secret roll, one that names a secret character, or a note.
    secret: bool = False
    throws: tuple[Throw, ...] = ()
