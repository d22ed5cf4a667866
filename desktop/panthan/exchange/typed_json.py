"""JSON as people type it, with a sentence for each usual slip."""

import json
import re
from typing import Any

from panthan.errors import Refusal
from panthan.exchange.typed_text import unfenced

#: A few megabytes of brackets would otherwise become gigabytes of lists.
MOST_VALUES = 3_000_000


def check_size(*contents: bytes) -> None:
    if sum(content.count(sign) for content in contents for sign in (b",", b"[", b"{")) > MOST_VALUES:
        raise Refusal(f"It holds more than {MOST_VALUES:,} values, the most that Panthan reads at once.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen: set[str] = set()
    for key, _ in pairs:
        if key in seen:
            raise Refusal(f"“{key[:100]}” is given twice. Keep one.")
        seen.add(key)
    return dict(pairs)


def parse(text: str) -> Any:
    text = unfenced(text)
    if not text.strip():
        raise Refusal("The file is empty.")
    if not text.lstrip().startswith(("{", "[", "/", "#")):
        raise Refusal("It is not a character file: one of those is JSON, and starts with { or [.")
    try:
        # Not strict, so that a description may run over several lines.
        return json.loads(text.strip("\xa0"), object_pairs_hook=_without_repeats, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno}, column {error.colno}: {_slip(text, error)}.") from error
    except (RecursionError, ValueError) as error:
        raise Refusal("It is nested far too deeply, or holds an absurdly long number.") from error


def _slip(text: str, error: json.JSONDecodeError) -> str:
    here, before = text[error.pos : error.pos + 1], text[: error.pos].rstrip()[-1:]
    if not here:
        return "the file stops short, before a closing bracket"
    if here in "“”„‘’'":
        return f'{here} must be a straight double quote, "'
    if (before == "," and here in "}]") or re.match(r",\s*[}\]]", text[error.pos :]):
        return "there is a comma after the last item; remove it"
    if here in "/#":
        return "JSON has no comments; remove this one"
    if here.isspace():
        return "this is a special kind of space; type an ordinary one"
    return f"this is not valid JSON ({error.msg[0].lower()}{error.msg[1:].removesuffix(' at')})"
