"""The Expedition's events as shipped, and reading a GM's own."""

import tomllib
from functools import cache
from typing import Any

from panthan.errors import Refusal
from panthan.locations import RESOURCES
from panthan.rules.expedition.events import Book


def book_of(document: dict[str, Any]) -> Book:
    if document.pop("version", 1) != 1:
        raise Refusal("It is from a newer Panthan. Update the program to open it.")
    if not document.get("event"):
        raise Refusal("There is no [[event]] in it.")
    book = Book.checked(**document)
    if faults := [fault for event in book.event for fault in event.faults()]:
        raise Refusal(*faults[:30])
    return book


def _shipped(name: str) -> Book:
    return book_of(tomllib.loads((RESOURCES / "rules" / name).read_text(encoding="utf-8")))


@cache
def standard_events() -> Book:
    return _shipped("events.toml")


@cache
def first_release_events() -> Book:
    """With the numbers that they had in 1.0.0."""
    return standard_events().joined(_shipped("events-1.0.0.toml"))
