"""An entry in the session log."""

import datetime
from typing import Literal

from panthan.rules.dice import Roll
from panthan.rules.ledger import Id
from panthan.rules.values import Frozen, FrozenDict, Sentence, Text, Value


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
    #: For the GM alone, by their choice: a secret roll, or a note.
    secret: bool = False
    throws: tuple[Throw, ...] = ()
    #: The characters whose doing it is. It is kept from players for as long as one of them is secret.
    about: tuple[Id, ...] = ()
    #: The id behind each name in its texts. See naming.py.
    names: Frozen[Id] = FrozenDict()
