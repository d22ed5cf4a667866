"""An entry of the Journal, of any kind."""

import re
from collections.abc import Iterable
from typing import Any, Self

from pydantic import Field, SerializeAsAny, model_validator

from panthan.model.kind import Details
from panthan.model.kinds import kind_of
from panthan.rules.ledger import Id
from panthan.rules.values import Key, Name, Text, Value
from panthan.rules.words import caseless

MOST_TAGS = 50


class Entry(Value):
    id: Id
    kind: Key
    title: Name
    #: Markdown, like the GM's notes.
    body: Text = ""
    gm_notes: Text = ""
    #: The GM's own, like the notes.
    tags: tuple[Name, ...] = Field(default=(), max_length=MOST_TAGS)
    #: Of the type that its kind declares.
    details: SerializeAsAny[Details] = Field(default_factory=Details)
    secret: bool = False
    binned: bool = False
    #: The marks of what has come in from a vault, by which an edit there is told from an edit here.
    imported: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _details_of_its_kind(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return fields | {"details": kind_of(str(fields.get("kind"))).details.made_from(fields.get("details", {}))}

    @property
    def called(self) -> str:
        return self.title

    @property
    def text_fields(self) -> dict[str, str]:
        """What is written in it, by field."""
        return {"body": self.body, "gm_notes": self.gm_notes, **self.details.text_fields}

    @property
    def headings(self) -> dict[str, str]:
        """The short texts that name it."""
        return {"title": self.title}

    def text(self, field: str) -> str:
        """A field of its own or of its details."""
        value = getattr(self if field in Entry.model_fields else self.details, field)
        return "" if value is None else str(value)

    def with_text(self, field: str, text: str) -> Self:
        if field in Entry.model_fields:
            return self.but(**{field: text})
        return self.but(details=self.details.but(**{field: text}))


def read_tags(typed: str | Iterable[str]) -> list[str]:
    """Typed, they stand between commas. Of two that differ only in case, the first stays."""
    tags: dict[str, str] = {}
    parts = re.split("[,;，、]", typed) if isinstance(typed, str) else typed
    for tag in filter(None, (part.strip().lstrip("#") for part in parts)):
        tags.setdefault(caseless(tag), tag)
    return list(tags.values())
