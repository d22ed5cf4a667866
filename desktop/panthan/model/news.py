"""What a campaign tells a player along with their sheet. All of it is what players may read, without links."""

import datetime
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from panthan.model.links import flattened
from panthan.rules.values import LONGEST_NAME, Name, Sentence, SessionNumber, Value, tidy_text

MOST_RECAPS, MOST_TIES = 40, 40
#: In characters: of one recap, and of all together. It is the oldest that are left out.
LONGEST_RECAP, LONGEST_STORY = 8_000, 60_000


def cut_short(text: str, most: int = LONGEST_NAME) -> str:
    text = str(tidy_text(flattened(text))).strip()
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


class _Told(Value):
    # A later release may tell more.
    model_config = ConfigDict(extra="ignore")


class Recap(_Told):
    session: SessionNumber
    title: Name = ""
    date: datetime.date | None
    text: Annotated[str, Field(max_length=LONGEST_RECAP, description="Markdown."), BeforeValidator(tidy_text)]

    @property
    def called(self) -> str:
        return ": ".join(filter(None, (f"Session {self.session}", self.title)))


class OpenTie(_Told):
    """Read as a sentence: the character, the label, the other. If it is `inward`, the other comes first."""

    label: Name
    other: Name
    inward: bool = False

    def told(self, name: str) -> str:
        """For the page of the character of this name: "Daughter of Hadran", or "Ulana trusts Sera"."""
        words = (self.other, self.label, name) if self.inward else (self.label[:1].upper() + self.label[1:], self.other)
        return " ".join(filter(None, words))


class Deed(_Told):
    session: SessionNumber
    text: Sentence


class News(_Told):
    """From the GM's campaign, for My characters. No campaign takes it in."""

    campaign: Name = ""
    recaps: tuple[Recap, ...] = Field(default=(), max_length=MOST_RECAPS, description="The latest first.")
    ties: tuple[OpenTie, ...] = Field(default=(), max_length=MOST_TIES)
    deed: Deed | None = Field(default=None, description="The last that the character had a part in.")
    issued: Name = Field(default="", description="In My characters, the stamp of the sheet that brought it.")

    @property
    def unstamped(self) -> "News":
        return self.model_copy(update={"issued": ""})
