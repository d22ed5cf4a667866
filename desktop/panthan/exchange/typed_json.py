"""JSON as people save it: in any usual encoding, and with a sentence for each usual slip."""

import codecs
import json
import re
from typing import Any

from panthan.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(content: bytes) -> str:
    marked = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    # Short texts are beyond guessing. What is not Unicode has nearly always come from Notepad on a Western machine.
    for encoding in (marked,) if marked else (json.detect_encoding(content), "cp1252"):
        try:
            return content.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
        except UnicodeDecodeError:
            continue
    raise Refusal("It is not a text file.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen: set[str] = set()
    for key, _ in pairs:
        if key in seen:
            raise Refusal(f"“{key[:100]}” is given twice. Keep one.")
        seen.add(key)
    return dict(pairs)


def parse(content: bytes) -> Any:
    text = decode(content).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise Refusal("The file is empty.")
    # Pasted from a chat, it comes in a code fence. The lines stay, so that their numbers are right.
    text = re.sub(r"\A(\s*)```\w*|```(?=\s*\Z)", r"\1", text)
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
    if (before == "," and here in "}]") or "trailing comma" in error.msg:
        return "there is a comma after the last item; remove it"
    if here in "/#":
        return "JSON has no comments; remove this one"
    if here.isspace():
        return "this is a special kind of space; type an ordinary one"
    return f"this is not valid JSON ({error.msg[0].lower()}{error.msg[1:].removesuffix(' at')})"
