"""What was typed into a form's PDF, whichever viewer saved it."""

import hashlib
import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from panthan.errors import Refusal
from panthan.model import form_names as names
from panthan.rules.values import tidy_text

_MOST_FIELDS, _MOST_SAVES, _LONGEST_PAGE = 5000, 100, 2**20
_OFF = ("", "Off")
_AGAIN = "Ask the player to type in the boxes, and to save the file rather than print or export it."


@dataclass(frozen=True)
class Filled:
    #: By field, without those left empty.
    answers: dict[str, str]
    #: A mark for the file, last. Before it is one for each earlier state that a viewer has only added to.
    saves: tuple[str, ...]
    remarks: tuple[str, ...] = ()


def read_filled(content: bytes) -> Filled | None:
    """None for a PDF that is no form of ours, or cannot be opened: the reader of sheets says what is wrong with it."""
    from pypdf import PdfReader

    # pypdf logs each flaw that it works around.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(io.BytesIO(content))
        if (reader.is_encrypted and not reader.decrypt("")) or _is_sheet(reader):
            return None
        marks = [mark.get_object() for page in reader.pages for mark in _entry(page, "/Annots", ())]
        widgets = [mark for mark in marks if _entry(mark, "/Subtype") == "/Widget"]
        # Some viewers keep the answers only on the page, and some only in the list of fields.
        fields = _fields([*widgets, *_entry(_entry(reader.root_object, "/AcroForm"), "/Fields", ())])
        ours = "name" in fields and any(name.startswith(names.ATTRIBUTE) for name in fields)
        if not (ours or _has_imprint(reader)):
            return None
        given = {name: _answers(parts) for name, parts in fields.items()}
    except Exception:
        # A broken PDF makes pypdf raise nearly anything.
        return None
    if not ours or not (widgets or any(given.values())):
        raise Refusal(f"This form was flattened, as “Print to PDF” does, so its answers cannot be read. {_AGAIN}")
    if not any(given.values()):
        if any(_entry(mark, "/Subtype") in ("/FreeText", "/Ink", "/Stamp") for mark in marks):
            raise Refusal(f"This form’s boxes are empty. What is written over the page cannot be read. {_AGAIN}")
        raise Refusal("This form is empty: nothing was filled in, or it was sent before it was saved.")
    remarks = [] if widgets else ["The form was flattened, but its answers could still be read."]
    remarks += [
        f"Several are marked where one is wanted, so none is taken: {', '.join(found[:12])}."
        for found in given.values()
        if len(found) > 1
    ]
    return Filled({name: found[0] for name, found in given.items() if len(found) == 1}, _saves(content), tuple(remarks))


def _entry(holder: Any, key: str, otherwise: Any = None) -> Any:
    from pypdf.generic import is_null_or_none

    return holder[key] if isinstance(holder, dict) and key in holder and not is_null_or_none(holder[key]) else otherwise


def _is_sheet(reader: Any) -> bool:
    root = reader.root_object
    return "/AcroForm" not in root and _entry(_entry(root, "/Names"), "/EmbeddedFiles") is not None


def _has_imprint(reader: Any) -> bool:
    if reader.metadata and reader.metadata.keywords == "Panthan, form":
        return True
    page = reader.pages[0]
    drawn = page.get_contents()
    text = page.extract_text() if drawn is not None and len(drawn.get_data()) < _LONGEST_PAGE else ""
    return "".join(names.IMPRINT.split()) in "".join(text.split())


def _upwards(part: Any) -> Iterator[Any]:
    # Counted, since a field can be its own parent.
    for _ in range(8):
        yield part
        if (part := _entry(part, "/Parent")) is None:
            return


def _fields(waiting: list[Any]) -> dict[str, list[Any]]:
    """By name, each field's widgets and then the field itself."""
    fields, seen = defaultdict[str, list[Any]](list), set[int]()
    for reference in waiting:
        part = reference.get_object()
        if id(part) not in seen and len(seen) < _MOST_FIELDS:
            seen.add(id(part))
            waiting += _entry(part, "/Kids", ())
            name = next(filter(None, (_entry(one, "/T") for one in _upwards(part))), "")
            fields[_text(name)].append(part)
    return fields


def _answers(parts: list[Any]) -> list[str]:
    """None, one, or for round buttons that a viewer failed to keep apart, several."""
    lineage = [one for part in parts for one in _upwards(part)]
    values = [text for one in lineage if (text := _text(_entry(one, "/V", "")))]
    if not any(_entry(one, "/FT") == "/Btn" for one in lineage):
        return values[:1]
    # The button that shows as chosen is what the player saw.
    shown, stored = (
        list(dict.fromkeys(state.removeprefix("/") for state in states if state.removeprefix("/") not in _OFF))
        for states in ([_text(_entry(part, "/AS", "")) for part in parts], values)
    )
    agreed = [state for state in stored if state in shown]
    return agreed or shown or stored


def _text(value: Any) -> str:
    from pypdf.generic import StreamObject, create_string_object

    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    # PDF 2.0 allows UTF-8, after a mark.
    if (raw := getattr(value, "original_bytes", b"")).startswith(b"\xef\xbb\xbf") or isinstance(value, bytes):
        value = raw.decode("utf-8-sig", "replace")
    return str(tidy_text(str(value))).strip()


def _saves(content: bytes) -> tuple[str, ...]:
    digest, done, marks = hashlib.sha256(), 0, []
    for end in [found.end() for found in re.finditer(b"%%EOF", content)][-_MOST_SAVES:] or [len(content)]:
        digest.update(content[done:end])
        marks.append(f"#{digest.hexdigest()[:16]}")
        done = end
    return tuple(marks)
