"""The signs that all of a note is the GM's."""

import re
from collections.abc import Iterator

from panthan.exchange.vaults import naming, obsidian, words
from panthan.exchange.vaults.note import Note
from panthan.model.kinds import kind_of
from panthan.rules.words import fold

#: Those that Panthan itself writes and reads.
FLAGS = ("secret", "hidden", "private")
_YES, _NO = ("yes", "y", "true", "on", "x", "1"), ("no", "n", "false", "off", "never", "notyet", "0")
#: Dataview's, which may stand anywhere in the text.
_FIELD = re.compile(r"(?m)(?:^|[\[(])[>*_ -]{0,9}(\w[\w -]{0,30}+)[*_]{0,2}::[*_]{0,2} *([^\n\])]{1,100})")
_MISPLACED = re.compile(r"(?m)^---\n((?:[\w -].*+\n)+?)---$")


def fields_in(text: str) -> list[tuple[str, str]]:
    return _FIELD.findall(text) if "::" in text else []


def why_hidden(note: Note, text: str) -> str:
    """As the end of a sentence, or nothing. `text` is all that stood under its properties."""
    return next(_reasons(note, text), "")


def _reasons(note: Note, text: str) -> Iterator[str]:
    own = {fold(name) for name in kind_of(note.kind).details.model_fields} if note.ours else ()
    said = [(name, values) for key, (name, values) in note.front.items() if key not in own]
    if not note.ours:
        # Also those inside another property, or in front matter that is not at the top.
        lines = [value for _, values in said for value in values] + "".join(_MISPLACED.findall(text[:2000])).split("\n")
        pairs = [*fields_in(text), *(line.split(": ", 1) for line in lines if ": " in line[:40])]
        said += [(name, [value.strip()]) for name, value in pairs]
    for name, values in said:
        if values and _property_hides(fold(name), values):
            yield f"it says “{name[:40]}: {', '.join(values)[:40]}”"
    if note.ours:
        return
    typed = (tag for name in ("tags", "tag") for value in note.values(name) for tag in re.split(r"[,;#]", value))
    for tag in dict.fromkeys([*typed, *obsidian.tags_in(text)]):
        if words.name_hides(tag) or any(map(words.is_label, tag.split()[:50])):
            yield f"it is tagged “{tag.strip()[:40]}”"
    if words.name_hides(naming.without_notion_id(note.name)) or words.name_hides(note.title):
        yield "of its name"


def _property_hides(name: str, values: list[str]) -> bool:
    for answers, names in ((_YES, "secret_if_yes"), (_NO, "secret_if_no")):
        if name in words.known("properties", names):
            return any(fold(value) in answers or words.is_label(value) for value in values)
    if name in words.known("properties", "audiences"):
        return not any(fold(value) in words.known("properties", "everyone") for value in values)
    return name in words.known("properties", "classes") and any(map(words.name_hides, values))
