"""Reading a folder of Markdown notes. Nothing outside it is opened, whatever its links or its notes say."""

import datetime
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.exchange import obsidian
from panthan.exchange.typed_text import Decoder
from panthan.model import portrait, tiles
from panthan.model.identity import id_from
from panthan.model.kinds import KINDS
from panthan.model.kinds.calendar import CALENDAR
from panthan.model.map_view import drawing_named
from panthan.model.markdown.source import Reference, with_references_rewritten
from panthan.progress import Progress
from panthan.rules.values import LONGEST_NAME, LONGEST_TEXT, tidy_text
from panthan.rules.words import caseless, count, fold, listed

MOST_NOTES, MOST_FILES, DEEPEST = 20_000, 100_000, 30
_MOST_TEXT, _MOST_PICTURES = 50 * 2**20, 300 * 2**20
#: The usual words for characters, in a property or as a folder's name. Each kind of entry declares its own.
_PEOPLE = {"npc": "npc cast people person creature monster bestiary", "player": "player pc playercharacter"}


def _kinds_by_word() -> dict[str, str]:
    words = {kind.key: (kind.key, kind.noun, kind.plural, *kind.also_called) for kind in KINDS.values()}
    words |= {kind: tuple(usual.split()) for kind, usual in _PEOPLE.items()}
    return {fold(word) + ending: kind for kind, usual in words.items() for word in usual for ending in ("", "s")}


@dataclass
class Note:
    #: Inside the vault, with slashes and without its ending.
    path: str
    id: str
    #: It has an id of its own, as those that Panthan wrote do.
    ours: bool
    kind: str
    title: str
    #: The properties that have not been used yet, by their folded names: each one's own name, and its values.
    front: dict[str, tuple[str, list[str]]]
    body: str
    notes: str
    portrait: bytes | None = None
    #: Of a map that is not one of Panthan's drawings.
    ground: tiles.Tiles | None = None

    def take(self, *names: str) -> list[str]:
        return [value for name in names for value in self.front.pop(name, ("", []))[1]]

    def take_date(self) -> datetime.date | None:
        with suppress(ValueError, KeyError, IndexError):
            date = datetime.date.fromisoformat(self.front["date"][1][0][:10])
            del self.front["date"]
            return date
        return None


class Finder:
    """Files as a link may name them: from the linking note's folder, or by any end of the path."""

    def __init__(self, paths: Sequence[str]) -> None:
        self._whole = {caseless(path): path for path in paths}
        self._ends: dict[str, list[str]] = defaultdict(list)
        for path in sorted(paths, key=lambda path: (path.count("/"), path)):
            parts = caseless(path).split("/")
            for start in range(len(parts)):
                self._ends["/".join(parts[start:])].append(path)

    def find(self, named: str, beside: str) -> str | None:
        name = caseless(named.replace("\\", "/"))
        near = posixpath.normpath(posixpath.join(caseless(posixpath.dirname(beside)), name))
        return self._whole.get(near) or next(iter(self._ends.get(name.lstrip("/"), ())), None)


@dataclass
class Vault:
    name: str
    notes: list[Note] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def _walk(folder: Path) -> list[str]:
    found: list[str] = []

    def fail(error: OSError) -> None:
        raise files.trouble("read", Path(error.filename or folder), error)

    for seen, (place, folders, names) in enumerate(os.walk(folder, onerror=fail)):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__MACOSX")
        inner = Path(place).relative_to(folder)
        found += [(inner / name).as_posix() for name in sorted(names) if not name.startswith(".")]
        if len(inner.parts) > DEEPEST or len(found) + seen > MOST_FILES:
            raise Refusal(
                f"It has more than {MOST_FILES:,} files and folders, or is more than {DEEPEST} deep. Is it a vault?"
            )
    return found


def read_vault(folder: Path, only: Sequence[Path] | None, progress: Progress, decoder: Decoder) -> Vault:
    """All of the folder, or `only` some notes that lie in it."""
    vault = Vault(folder.resolve().name)
    everything = [path.name for path in only] if only else _walk(folder)
    paths = [path for path in everything if only or path.lower().endswith((".md", ".markdown"))]
    if not 0 < len(paths) <= MOST_NOTES:
        raise Refusal(f"It has {count(len(paths), 'Markdown note')}. Panthan takes 1 to {MOST_NOTES:,} at a time.")
    pictures, read, ids = _Pictures(folder, everything, vault), 0, set()
    for done, path in enumerate(paths):
        progress(done, len(paths))
        try:
            file = only[done] if only else files.inside(folder, path)
        except Refusal:
            vault.remarks.append(f"{path} leads out of the folder, and is left out.")
            continue
        try:
            content = files.read_whole(file, 1)
            if (read := read + len(content)) > _MOST_TEXT:
                raise Refusal("With it the notes come to more than 50 MB. Import one folder at a time.")
            note = _note(vault, path, str(tidy_text(decoder.decode(content, f"{vault.name}/{path}"))), pictures)
        except Refusal as refusal:
            raise Refusal(f"{vault.name}/{path}: {refusal}") from refusal
        if note.id in ids:
            # A note that was duplicated in the vault is another note.
            note.id = id_from(f"{note.id}/{path}")
        ids.add(note.id)
        vault.notes.append(note)
    if unused := sorted(set(everything) - set(paths) - pictures.used.keys()):
        named = [*unused[:5], "more"] if len(unused) > 5 else unused
        vault.remarks.append(f"Left out, as neither a note nor a picture in one: {listed(named)}.")
    return vault


def _note(vault: Vault, path: str, text: str, pictures: "_Pictures") -> Note:
    stem = posixpath.splitext(path)[0]
    try:
        given, rest = obsidian.split_front(text)
    except obsidian.Broken:
        given, rest = (
            {"secret": "true"} if re.search(r"(?im)^(secret|hidden|private|gm\w*) *:(?! *(false|no)\b)", text) else {},
            text,
        )
        vault.remarks.append(f"{path} has front matter that cannot be read. It comes in as text.")
    front: dict[str, tuple[str, list[str]]] = {}
    for name, value in given.items():
        front.setdefault(fold(str(name)), (str(name), []))[1].extend(obsidian.texts_of(value))
    own = "".join(front.get("id", ("", []))[1]).lower()
    ours = id_from(own) == own
    if ours:
        del front["id"]
    kinds = _kinds_by_word()
    said = next((name for name in ("type", "kind") if fold("".join(front.get(name, ("", []))[1])) in kinds), None)
    folders = (kinds.get(fold(name).lstrip("0123456789")) for name in reversed(stem.split("/")[:-1]))
    # A folder of the players' characters has their stories, not their ratings.
    kind = (
        kinds[fold("".join(front[said][1]))] if said else next(filter(None, folders), "note").replace("player", "note")
    )
    ground = None
    if kind == "map":
        named = "".join(front.get("picture", ("", []))[1]).strip("![]")
        drawn = "".join(front.get("drawing", ("", []))[1])
        if drawn.replace("-", "").isalnum() and drawing_named(drawn):
            pictures.pass_over(named, path)
        elif not (named and (ground := pictures.ground(named, path))):
            kind = "note"
        if kind == "map" or ours:
            front.pop("picture", None)
            rest = rest.replace(f"![[{named}]]", "", 1)
    if said:
        del front[said]
    parts = (part if ours else obsidian.as_plain_markdown(part) for part in obsidian.split_comments(rest, ours=ours))
    body, notes = (pictures.embedded(part, path, ours=ours) for part in parts)
    if max(len(body), len(notes)) > LONGEST_TEXT:
        raise Refusal(f"It is longer than {LONGEST_TEXT:,} characters. Split it.")
    note = Note(stem, own if ours else id_from(caseless(f"{vault.name}/{stem}")), ours, kind, "", front, body, notes)
    note.ground = ground
    # A campaign has one calendar. What others keep under that name are notes.
    note.kind = "note" if note.kind == "calendar" and note.id != CALENDAR else note.kind
    note.title = " ".join((" ".join(note.take("title") if ours else ()) or posixpath.basename(stem)).split())[
        :LONGEST_NAME
    ]
    if note.kind in ("player", "npc") and "portrait" in front:
        note.portrait = pictures.find("".join(front["portrait"][1]).strip("![]"), path, portrait.LONGEST_SIDE)
        if note.portrait:
            del front["portrait"]
    return note


class _Pictures:
    def __init__(self, folder: Path, everything: Sequence[str], vault: Vault) -> None:
        self._folder, self._vault, self._finder, self._size = folder, vault, Finder(everything), 0
        self.used: dict[str, dict[int, bytes]] = defaultdict(dict)
        self._unread: set[str] = set()

    def pass_over(self, named: str, beside: str) -> None:
        self.used.setdefault(self._finder.find(named, beside) or named, {})

    def ground(self, named: str, beside: str) -> tiles.Tiles | None:
        self.pass_over(named, beside)
        try:
            file = files.inside(self._folder, self._finder.find(named, beside) or named)
            ground = tiles.cut(files.read_whole(file, portrait.MOST_MEGABYTES))
        except Refusal as refusal:
            self._vault.remarks.append(
                f"{beside}: Without its picture {named[:100]}, the map is only a note. {refusal}"
            )
            return None
        self._count(sum(map(len, ground.jpegs.values())))
        return ground

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > _MOST_PICTURES:
            raise Refusal("With it the pictures come to more than 300 MB. Import one folder at a time.")

    def find(self, named: str, beside: str, longest: int) -> bytes | None:
        size, path = 0, self._finder.find(named, beside) or named
        if path in self._unread:
            return None
        try:
            if longest not in self.used[path]:
                content = files.read_whole(files.inside(self._folder, path), portrait.MOST_MEGABYTES)
                self.used[path][longest] = portrait.make_portrait(content, longest)
                size = len(self.used[path][longest])
        except Refusal as refusal:
            self._unread.add(path)
            self._vault.remarks.append(f"{beside}: The picture {named[:100]} is left out. {refusal}")
            return None
        self._count(size)
        return self.used[path][longest]

    def embedded(self, text: str, beside: str, *, ours: bool) -> str:
        def take(reference: Reference) -> str | None:
            named = reference.address
            if not reference.embedded or "://" in named or not named.lower().endswith(portrait.SUFFIXES):
                return None
            # A number after the caption, or in its place, is the width at which Obsidian shows it.
            caption = re.sub(r"(^|\\?\|)\d+(x\d+)?$", "", reference.label)
            if not (picture := self.find(named, beside, portrait.LONGEST_ILLUSTRATION)):
                return f"![{caption}](<{named}>)"
            self._vault.pictures[portrait.picture_id(picture)] = picture
            return f"![{reference.label if ours else caption}]({portrait.address_of(picture)})"

        return with_references_rewritten(text, take)
