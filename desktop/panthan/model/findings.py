"""What comparing a file with the campaign has found, and what the user has answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Side = Literal["mine", "theirs"]
#: How much of a text a preview quotes.
SHOWN = 160


@dataclass(frozen=True)
class Question:
    key: str
    about: str
    mine: str
    theirs: str


@dataclass(frozen=True)
class Answers:
    #: Take the Honor, grants and the like that this campaign has not seen.
    consent: bool = False
    #: Or turn them down, so that the next sheet takes them off the other copy too. With neither, they wait.
    decline: bool = False
    #: By a question's key.
    sides: Mapping[str, Side] = field(default_factory=dict)
    #: The answer to any other question.
    prefer: Side | None = None


@dataclass
class Findings:
    """What a preview says of one character or entry."""

    answers: Answers
    changes: list[str] = field(default_factory=list)
    #: What needs consent, whether or not it has been given.
    awards: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def side(self, key: str) -> Side | None:
        return self.answers.sides.get(key, self.answers.prefer)

    def ask(self, key: str, about: str, mine: str, theirs: str) -> Side | None:
        self.questions.append(Question(key, about, mine, theirs))
        return self.side(key)

    def may_take(self, award: str) -> bool:
        self.awards.append(award)
        return self.answers.consent

    def verdict(self, award: str) -> Side | None:
        """Whose value stands, of something that needs consent. None while that is undecided."""
        return "theirs" if self.may_take(award) else "mine" if self.answers.decline else None


def excerpts(old: str, new: str) -> tuple[str, str]:
    """Each from a little before where they first differ."""
    start = next((at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
    start = max(0, (min(len(old), len(new)) if start is None else start) - 40) * (max(len(old), len(new)) > SHOWN)

    def cut(text: str) -> str:
        words = (
            ("…" if start else "")
            + " ".join(text[start : start + SHOWN].split())
            + ("…" if len(text) > start + SHOWN else "")
        )
        return f"“{words}”" if text else "nothing"

    return cut(old), cut(new)
