"""Rules and the Expedition's events as TOML files, for a GM to edit or to send on."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import tomli_w

from panthan import files
from panthan.errors import Refusal
from panthan.exchange.typed_text import Decoder, unfenced
from panthan.model.events import book_of
from panthan.rules.expedition.events import Book
from panthan.rules.ruleset import Ruleset

_T = TypeVar("_T")
MOST_MEGABYTES = 2
_HEAD = "# House rules for Panthan. Keys are permanent; to take something out of play, give it `retired = true`.\n\n"


def dump_rules(rules: Ruleset) -> bytes:
    return (_HEAD + tomli_w.dumps(rules.document)).encode()


def read_rules(path: Path, decoder: Decoder | None = None) -> Ruleset:
    return _read(path, _ruleset, decoder or Decoder())


def read_events(path: Path) -> Book:
    return _read(path, book_of, Decoder())


def is_events_file(path: Path) -> bool:
    try:
        return bool(
            re.search(
                rb"(?m)^\W{0,3}\[\[event(\.paragraph)?\]\]\s*\n\s*\w+ *=",
                files.read_start(path, 200_000).replace(b"\0", b""),
            )
        )
    except Refusal:
        return False


def _read(path: Path, make: Callable[[dict[str, Any]], _T], decoder: Decoder) -> _T:
    content = files.read_whole(path, MOST_MEGABYTES)
    try:
        return make(_parse(decoder.decode(content, path.name)))
    except Refusal as refusal:
        raise Refusal(*(f"{path.name}: {sentence}" for sentence in refusal.sentences)) from refusal


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise Refusal("The file is empty.")
    try:
        return tomllib.loads(unfenced(text))
    except tomllib.TOMLDecodeError as error:
        # As in text that was copied from a web page.
        suspect = "a no-break space, or a stray or missing quote" if "\xa0" in text else "a stray or missing quote"
        raise Refusal(f"This is not valid TOML: {error}. Look for {suspect}.") from error
    except (RecursionError, ValueError) as error:
        raise Refusal("It is nested far too deeply, or holds an absurdly long number.") from error


def _ruleset(document: dict[str, Any]) -> Ruleset:
    if isinstance(version := document.get("version"), str):
        raise Refusal("The version is in quotes. Write numbers without them, as in “version = 1”.")
    if not isinstance(version, int):
        raise Refusal("It has no line “version = 1”, so it is not a rules file. Start from one that Panthan exported.")
    if version > 1:
        raise Refusal("It is from a newer Panthan. Update the program to open it.")
    return Ruleset.checked(**document)
