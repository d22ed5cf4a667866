"""A game session."""

import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator

from panthan.rules.ledger import Id
from panthan.rules.values import LONGEST_NAME, Name, SessionNumber, Value


class State(StrEnum):
    PLANNED = "planned"
    OPEN = "open"
    FINISHED = "finished"


class Session(Value):
    id: Id
    number: SessionNumber
    #: One from a GM's old notes may have none. That is stored as an empty text.
    date: Annotated[datetime.date | None, BeforeValidator(lambda date: date or None)]
    state: State
    title: Name = ""
    #: The characters who were there.
    present: tuple[Id, ...] = ()

    @property
    def day_of_record(self) -> datetime.date:
        """For a line of the log or of a ledger, which always has a date."""
        return self.date or datetime.date.today()

    @property
    def called(self) -> str:
        return ": ".join(filter(None, (f"Session {self.number}", self.title)))[:LONGEST_NAME].strip()
