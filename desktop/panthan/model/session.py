"""A game session."""

import datetime
from enum import StrEnum

from panthan.rules.ledger import Id
from panthan.rules.values import LONGEST_NAME, Name, SessionNumber, Value


class State(StrEnum):
    PLANNED = "planned"
    OPEN = "open"
    FINISHED = "finished"


class Session(Value):
    id: Id
    number: SessionNumber
    date: datetime.date
    state: State
    title: Name = ""
    #: The characters who were there.
    present: tuple[Id, ...] = ()

    @property
    def called(self) -> str:
        return ": ".join(filter(None, (f"Session {self.number}", self.title)))[:LONGEST_NAME].strip()
