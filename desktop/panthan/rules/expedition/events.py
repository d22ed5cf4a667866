"""Events: numbered paragraphs with choices, Fate Rolls, trades, fights and jumps. They are read, never run."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from panthan.rules.expedition.settings import D8, Stock
from panthan.rules.values import Key, Name, Sentence, Value

#: "spirit" is Morale, or Willpower for a hero who is alone. "days" are days lost.
Summary = Stock | Literal["spirit", "haads", "days"]
#: "-half" loses half of what there is, rounded up.
Amount = Annotated[int, Field(ge=-99, le=99)] | Literal["d8", "-d8", "-half"]
Effects = dict[Summary, Amount]
Counts = dict[Stock, Annotated[int, Field(ge=1, le=99)]]
Goods = Literal["food", "jezails", "followers", "info", "luck"]
#: "normal" is the usual price of a jezail.
Prices = dict[Goods, Annotated[int, Field(ge=1, le=99)] | Literal["normal", "normal+1"]]
#: A paragraph's number. Leaving a jump out ends the event.
Number = Annotated[int, Field(ge=1, le=9999)]
#: The drawings in resources/art/scenes.
Art = Literal[
    "apes", "arrival", "beast", "bones", "camp", "canal", "caravan", "gorge", "grove", "heat", "horde", "machine",
    "march", "outlaws", "ruins", "settlement", "storm", "stranger", "thoats", "wreck",
]  # fmt: skip
#: The key of the settlement that is fled to when the deck has no other.
SETTLEMENT = "settlement"


class Choice(Value):
    text: Name = Field(min_length=1)
    needs: Counts = Field(default_factory=dict)
    cost: Counts = Field(default_factory=dict)
    effects: Effects = Field(default_factory=dict)
    goto: Number | None = None


class Outcome(Value):
    """A row of a Fate Roll's table. The first that fits is taken."""

    faces: Annotated[str, Field(max_length=9)] | int = "1-8"
    at_most: Stock | Literal["party"] | None = None
    text: Sentence = Field(min_length=1)
    effects: Effects = Field(default_factory=dict)
    goto: Number | None = None

    @cached_property
    def span(self) -> range:
        found = re.fullmatch(r"([1-8])(?: ?[-–] ?([1-8]))?", str(self.faces).strip())
        return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


class Foe(Value):
    name: Name = Field(min_length=1)
    dice: int = Field(ge=1, le=12)
    #: They can be fled, skirted or hidden from, as Green Martians can, but never passed in peace.
    avoidable: bool = False
    won: Number | None = None
    #: For a defeat, a tie or an escape.
    otherwise: Number | None = None


class Paragraph(Value):
    number: Number
    text: Sentence = ""
    effects: Effects = Field(default_factory=dict)
    #: What they sell and buy, for as long as this paragraph's choices are open.
    sells: Prices = Field(default_factory=dict)
    buys: Prices = Field(default_factory=dict)
    choices: tuple[Choice, ...] = Field(default=(), max_length=8)
    fate: tuple[Outcome, ...] = Field(default=(), max_length=16)
    #: Once the Fate Roll is seen, 1 Luck rolls it again.
    reroll: bool = False
    #: Each Food left beforehand adds 1 to the Fate Roll, but a 1 stays a 1.
    bait: bool = False
    #: A hero who is trained in it has one more die for the Fate Roll or the fight.
    skill: Key | None = None
    #: In place of the event's.
    art: Art | None = None
    fight: Foe | None = None
    goto: Number | None = None
    end: bool = False

    def jumps(self, *, sure: bool = False) -> list[int | None]:
        """With `sure`, only those that do not depend on what the party has. None is the end."""
        jumps = [one.goto for one in self.choices if not (sure and (one.needs or one.cost))]
        plain = [row for row in self.fate if not row.at_most]
        reached = [next((row for row in plain if face in row.span), None) for face in range(1, D8 + 1)]
        jumps += [row.goto for row in self.fate if not sure or row in reached]
        return jumps + (
            [self.fight.won, self.fight.otherwise] if self.fight else ([self.goto] if self.goto or self.end else [])
        )

    def faults(self) -> Iterator[str]:
        if sum(map(bool, (self.choices, self.fate, self.fight, self.goto, self.end))) > 1:
            yield "has more than one of choices, fate, fight, goto and end"
        if (self.sells or self.buys) and not self.choices:
            yield "has a trade, and so needs choices by which to leave it"
        if self.skill and not (self.fate or self.fight):
            yield "names a skill, but has no Fate Roll or fight for it to help in"
        if self.bait and not self.fate:
            yield "has bait, but no Fate Roll for it to add to"
        yield from (
            f"has the faces “{row.faces}”, which are not like “3” or “1-4”" for row in self.fate if not row.span
        )
        plain = [row for row in self.fate if not row.at_most]
        if self.fate and (
            gaps := [str(face) for face in range(1, D8 + 1) if not any(face in row.span for row in plain)]
        ):
            yield f"has a gap in its table: nothing is sure to happen on {', '.join(gaps)}"
        times = Counter(
            face for row in plain if "faces" in row.model_fields_set and row.faces != "1-8" for face in row.span
        )
        if twice := [str(face) for face in times if times[face] > 1]:
            yield f"has two rows for {', '.join(twice)}"
        effects = [self.effects, *(one.effects for one in self.choices), *(row.effects for row in self.fate)]
        if any(isinstance(days := one.get("days", 0), str) or days < 0 for one in effects):
            yield "can only lose a whole number of days"


class Event(Value):
    key: Key
    title: Name = Field(min_length=1)
    #: How many times it is in the deck. With 0 it is never drawn.
    weight: int = Field(default=1, ge=0, le=20)
    once: bool = False
    #: It is left out if the campaign's switch for the Anderson Gang is off.
    optional: bool = False
    #: It can be fled to.
    settlement: bool = False
    art: Art | None = None
    needs: Counts = Field(default_factory=dict)
    #: It begins at the first.
    paragraph: tuple[Paragraph, ...] = Field(min_length=1, max_length=200)

    @property
    def is_settlement(self) -> bool:
        return self.settlement or self.key == SETTLEMENT

    @cached_property
    def by_number(self) -> dict[int, Paragraph]:
        return {one.number: one for one in self.paragraph}

    def faults(self) -> Iterator[str]:
        """Each names its place."""
        leaving: set[int | None] = {None}
        while more := {one.number for one in self.paragraph if leaving.intersection(one.jumps(sure=True))} - leaving:
            leaving |= more
        for one in self.paragraph:
            found = [
                f"jumps to {to}, and there is no such paragraph"
                for to in one.jumps()
                if to and to not in self.by_number
            ]
            found += [*one.faults(), *(["has the number of another"] if self.by_number[one.number] is not one else [])]
            if (
                not found
                and one.number not in leaving
                and all(to in self.by_number for x in self.paragraph for to in x.jumps() if to)
            ):
                found = ["has no way out that is always open. Give it “end = true”, or a choice that costs nothing"]
            yield from (f"“{self.title}”, paragraph {one.number}, {words}." for words in found)


class Book(Value):
    event: tuple[Event, ...] = Field(default=(), max_length=200)

    @model_validator(mode="after")
    def _has_no_key_twice(self) -> Self:
        if twice := [key for key, times in Counter(one.key for one in self.event).items() if times > 1]:
            raise ValueError(f"two events have the key “{twice[0]}”")
        return self

    @cached_property
    def by_key(self) -> dict[str, Event]:
        return {one.key: one for one in self.event}

    def joined(self, other: "Book") -> "Book":
        """Of two with one key, the other's counts."""
        return Book.checked(event=tuple((self.by_key | other.by_key).values()))
