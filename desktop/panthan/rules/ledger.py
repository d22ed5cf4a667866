"""What has happened to a character since creation, a line at a time."""

import datetime
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from panthan.rules.ruleset import Ruleset
from panthan.rules.values import MOST_HONOR, Frozen, FrozenDict, Key, Sentence, SessionNumber, Value
from panthan.rules.words import count, day_words, signed

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")]
#: Marks of a thing's versions, oldest first. A copy whose last mark is in here is only older, not edited.
Revisions = Annotated[tuple[Annotated[str, Field(max_length=32)], ...], Field(max_length=1000)]


class Kind(StrEnum):
    START = "start"
    AWARD = "award"
    ADJUSTMENT = "adjustment"
    ADVANCE = "advance"
    IMPROVEMENT = "improvement"
    GRANT = "grant"
    STORYTELLER = "storyteller"
    WOUND = "wound"


HONOR_KINDS = frozenset({Kind.START, Kind.AWARD, Kind.ADJUSTMENT})
RATING_KINDS = frozenset({Kind.ADVANCE, Kind.IMPROVEMENT, Kind.GRANT})
#: These raise a rating by exactly 1.
SINGLE_STEPS = frozenset({Kind.ADVANCE, Kind.IMPROVEMENT})


class Line(Value):
    id: Id
    revisions: Revisions = ()
    kind: Kind
    #: Honor, points of a rating, Storyteller points or wounds, as the kind has it.
    amount: int = Field(ge=-MOST_HONOR, le=MOST_HONOR)
    rating: Key | None = None
    #: For an advance, the Honor mark that it spends, so that two copies cannot both spend it unnoticed.
    mark: int | None = Field(default=None, ge=1, le=MOST_HONOR)
    #: The Special Effect that a Storyteller point bought.
    effect: Key | None = None
    #: The dice that won an improvement.
    dice: tuple[Annotated[int, Field(ge=1, le=6)], ...] = Field(default=(), max_length=60)
    #: Players can read this.
    reason: Sentence = ""
    #: The id behind each link in the reason. They mean nothing outside the campaign, and are in no character file.
    names: SkipJsonSchema[Frozen[Id]] = Field(default=FrozenDict(), exclude=True)
    #: The session in or after which it happened. The number and date travel with the character.
    session_id: Id | None = None
    session: SessionNumber | None = None
    date: datetime.date
    #: Orders the lines of one session.
    position: int = Field(default=0, ge=0, le=MOST_HONOR)
    #: A removed line stays as a tombstone, so that an older copy of the character cannot bring it back.
    removed: bool = False

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.rating is None) == (self.kind in RATING_KINDS):
            raise ValueError(f"a line of the kind “{self.kind}” {'takes no' if self.rating else 'needs a'} rating")
        if (self.mark is None) == (self.kind is Kind.ADVANCE):
            raise ValueError("an advance, and nothing else, names the mark that it spends")
        if self.kind in SINGLE_STEPS and self.amount != 1:
            raise ValueError(f"an {self.kind} raises a rating by exactly 1")
        return self


def in_order(ledger: Iterable[Line]) -> list[Line]:
    return sorted(ledger, key=lambda line: (-1 if line.session is None else line.session, line.position, line.id))


def as_of(ledger: Iterable[Line], session: int) -> tuple[Line, ...]:
    """The ledger as it stood before anything of a later session happened."""
    return tuple(line for line in ledger if line.session is None or line.session <= session)


def when(line: Line) -> str:
    return "before play" if line.session is None else f"in session {line.session}"


def stamped(line: Line) -> str:
    """An award has its session's date. Any other line has the day on which it was written, and says so."""
    entered = "" if line.kind is Kind.AWARD else "entered "
    return f"{when(line).removeprefix('in ').capitalize()} · {entered}{day_words(line.date)}"


def describe(line: Line, rules: Ruleset) -> str:
    """What the line did, in a few words and without its reason."""
    if line.kind in HONOR_KINDS:
        source = {Kind.START: "to start", Kind.AWARD: "awarded", Kind.ADJUSTMENT: "adjustment"}[line.kind]
        return f"{signed(line.amount)} Honor {source}"
    if line.kind is Kind.WOUND:
        return f"{count(abs(line.amount), 'wound')} {'taken' if line.amount > 0 else 'cleared'}"
    if line.kind is Kind.STORYTELLER:
        if effect := next((effect for effect in rules.effects if effect.key == line.effect), None):
            return f"Special Effect: {effect.name}"
        return f"{count(abs(line.amount), 'Storyteller point')} {'given' if line.amount > 0 else 'taken'}"
    change = f"{rules.rating_names.get(line.rating or '', line.rating)} {signed(line.amount)}"
    if line.kind is Kind.ADVANCE:
        return f"{change}, advance at {line.mark:,}"
    if line.kind is Kind.IMPROVEMENT:
        return f"{change}, improvement roll {' '.join(map(str, line.dice))}".strip()
    return f"{change}, granted"
