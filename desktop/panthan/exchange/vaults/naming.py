"""What the names of a vault's files and folders tell: a title, a kind, a session's number, a template."""

import re
from functools import cache
from typing import NamedTuple

from panthan.exchange.vaults import words
from panthan.exchange.vaults.dates import date_in
from panthan.exchange.vaults.note import Note
from panthan.model.kinds import KINDS
from panthan.model.links import flattened
from panthan.rules.words import caseless, fold

_NOTION_ID = re.compile(r"[ _-][0-9a-f]{32}$")
_SLUG = re.compile(r"[^\sA-Z]+|\S*_\S*")
_FIRST_LINE = re.compile(
    r"(?P<picture>(?>(?:!\[.*+\n++)?))(?:(?P<signs>#{1,6}) ++)?(?P<words>.++)(?P<underline>\n={3,}+(?=\n|\Z))?\n*+"
)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER = rf"(?P<number>\d{{1,5}}|(?:{'|'.join(_NUMBERS)})\b)(?!\w|[./]\d)"
_SESSION = re.compile(
    rf"(?i)\b(?:session|sess|episode|ep|sitzung|s[ée]ance|sesi[óo]n|sess[ãa]o)\W{{0,3}}(?:no\W+)?{_NUMBER}"
)


def without_notion_id(name: str) -> str:
    return _NOTION_ID.sub("", name)


def is_from_notion(note: Note) -> bool:
    return bool(_NOTION_ID.search(note.name))


@cache
def _kinds_by_word(declared: tuple[str, ...]) -> dict[str, str]:
    names = {key: [key, KINDS[key].noun, KINDS[key].plural, *KINDS[key].also_called] for key in declared}
    for kind in ("npc", "player", "session"):
        names[kind] = [*names.get(kind, ()), *words.known("names", kind)]
    return {fold(word) + ending: kind for kind, usual in names.items() for word in usual for ending in ("", "s")}


def kind_called(name: str) -> str:
    """By the whole of a name such as "01 Places". Empty if it is no kind's."""
    return _kinds_by_word(tuple(KINDS)).get(fold(words.words_in(without_notion_id(name))), "")


def kind_of_folder(name: str) -> str:
    """Also by its last word, as of "Minor NPCs", or by the first of two things, as of "NPCs and monsters"."""
    parts = (
        words.words_in(without_notion_id(name).replace("&", " and ").replace("PCs", "pcs")).split(" and ")[0].split()
    )
    return (
        kind_called(name)
        or kind_called(" ".join(parts[-2:]))
        or (kind_called(parts[-1]) if parts and parts[-1].endswith("s") else "")
    )


def names_templates(name: str) -> bool:
    return not set(words.words_in(name).split()).isdisjoint(words.known("names", "template"))


def stands_for_its_folder(path: str) -> bool:
    *folders, name = map(fold, path.split("/"))
    return name in words.known("names", "index") or [name] == folders[-1:]


def settle_title(note: Note, folder: str) -> None:
    """Of a note that Panthan did not write. A first line that only repeats it goes."""
    name, first = without_notion_id(note.name), _FIRST_LINE.match(note.body)
    line = flattened(re.sub(r"[*`]|^_+|_+$| #+$", "", first["words"][:400])).strip() if first else ""
    is_heading = bool(first and (first["signs"] == "#" or first["underline"]))
    is_index = fold(name) in words.known("names", "index")
    if is_index or is_from_notion(note) or _SLUG.fullmatch(name):
        # The first of several such headings is more likely a section's.
        is_alone = is_from_notion(note) or not re.search(r"(?m)^# ", note.body[first.end() if first else 0 :])
        is_title = (is_heading and is_alone) or (first and first["signs"] and fold(name) in fold(line))
        note.title = flattened(note.said("title")).strip() or (line if is_title else "")
    elif is_heading and (session := session_name(name, among_sessions=False)).number is not None:
        # "Session 3.md" that begins "# Session 3: The ford".
        agrees = not session.title and session_name(line, among_sessions=False).number == session.number
        note.title = line if agrees else ""
    # With a capital, an index is a list of contents.
    if not note.title and is_index and name != "Index":
        folder = without_notion_id(folder)
        note.title = f"About {folder}" if kind_of_folder(folder) else _from_slug(folder)
    note.title = note.title or _from_slug(name)
    if fold(note.said("title")) == fold(note.title):
        note.take("title")
    stands_out = first and (first["signs"] or first["underline"] or first[0].endswith("\n\n"))
    if first and stands_out and caseless(line) == caseless(note.title):
        note.body = (first["picture"] + note.body[first.end() :]).strip()


def _from_slug(name: str) -> str:
    if not _SLUG.fullmatch(name) or date_in(name) or len(parts := re.findall(r"[^-_]+", name)) < 2:
        return name
    return " ".join(part[0].upper() + part[1:] for part in parts)


class SessionName(NamedTuple):
    number: int | None
    #: Without its number and its date.
    title: str


def session_name(name: str, *, among_sessions: bool) -> SessionName:
    """Among sessions, "S3" and "03" are enough, and the number may stand anywhere."""
    written = date_in(name)
    name = (name.replace(written.typed, " ", 1) if written else name).replace("_", " ")
    name = _trimmed(re.sub(r"\( *\)|\[ *\]", "", name))
    if among_sessions:
        found = _SESSION.search(name) or re.match(rf"(?i)(?:s ?|#)?(?=\d){_NUMBER}", name)
    else:
        name = re.sub(r"^\W+", "", name)
        found = _SESSION.match(name) or re.match(rf"S(?=\d\d){_NUMBER}", name)
    if not found:
        return SessionName(None, "" if kind_called(name) == "session" else name)
    number = found["number"].lower()
    return SessionName(int(number) if number.isdecimal() else _NUMBERS.index(number), _trimmed(name[found.end() :]))


def _trimmed(name: str) -> str:
    return name.strip(" -–—:.,|·")
