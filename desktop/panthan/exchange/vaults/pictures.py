"""The pictures that a vault's notes show."""

import re
from collections import defaultdict

from panthan.errors import Refusal
from panthan.exchange.vaults.note import Finder, Note, Vault
from panthan.exchange.vaults.shelves import Shelf
from panthan.model import portrait, tiles
from panthan.model.markdown.source import Reference, with_references_rewritten
from panthan.rules.words import MEGABYTE

_MOST_MEGABYTES = 300
_KEPT = re.compile(rf"!\[[^\[\]\n]{{0,400}}\]\((?P<address>{portrait.ADDRESS.pattern})\)")


class TooMuch(Refusal):
    """No one note is at fault, so leaving one out is no way out."""


def file_named(value: str) -> str:
    """By a property, as "[[a.png|200]]", "![](a.png)" or "a.png"."""
    found = re.search(r"\[\[([^\[\]|#]+)|\]\(<?([^()<>]+)", value[:1000])
    return (found[1] or found[2].replace("%20", " ") if found else value).strip(" \"'")


class Pictures:
    def __init__(self, shelf: Shelf, vault: Vault) -> None:
        self._shelf, self._vault, self._finder, self._size = shelf, vault, Finder(shelf.paths), 0
        self.used: dict[str, dict[int, bytes]] = defaultdict(dict)
        self._unread: set[str] = set()

    def _path(self, named: str, beside: str) -> str:
        return ("/" not in named and self._finder.near(named, beside)) or self._finder.find(named, beside) or named

    def pass_over(self, named: str, beside: str) -> None:
        self.used.setdefault(self._path(named, beside), {})

    def ground(self, named: str, beside: str) -> tiles.Tiles | None:
        self.pass_over(named, beside)
        try:
            ground = tiles.cut(self._shelf.read(self._path(named, beside), portrait.MOST_MEGABYTES))
        except Refusal as refusal:
            self._vault.remarks.append(
                f"{beside}: Without its picture {named[:100]}, the map is only a note. {refusal}"
            )
            return None
        self._count(sum(map(len, ground.jpegs.values())))
        return ground

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > _MOST_MEGABYTES * MEGABYTE:
            raise TooMuch(f"Its pictures come to more than {_MOST_MEGABYTES} MB. Import one folder at a time.")

    def find(self, named: str, beside: str, longest: int) -> bytes | None:
        size, path = 0, self._path(named, beside)
        if path in self._unread:
            return None
        try:
            if longest not in self.used[path]:
                content = self._shelf.read(path, portrait.MOST_MEGABYTES)
                self.used[path][longest] = portrait.make_portrait(content, longest)
                size = len(self.used[path][longest])
        except Refusal as refusal:
            self._unread.add(path)
            self._vault.remarks.append(f"{beside}: The picture {named[:100]} is left out. {refusal}")
            return None
        self._count(size)
        return self.used[path][longest]

    def _keep(self, picture: bytes) -> str:
        self._vault.pictures[address := portrait.address_of(picture)] = picture
        return address

    def keep_enclosed(self, content: bytes, beside: str) -> str:
        """One that is inside a note or a document. Returns its address, or nothing."""
        try:
            picture = portrait.make_portrait(content, portrait.LONGEST_ILLUSTRATION)
        except Refusal as refusal:
            if (remark := f"{beside}: A picture in it is left out. {refusal}") not in self._vault.remarks[-5:]:
                self._vault.remarks.append(remark)
            return ""
        self._count(len(picture))
        return self._keep(picture)

    def embedded(self, text: str, beside: str, *, ours: bool) -> str:
        def take(reference: Reference) -> str | None:
            named = reference.address
            if reference.embedded and named in self._vault.pictures:
                return f"![{reference.label}]({named})"
            if not reference.embedded or "://" in named or not named.lower().endswith(portrait.SUFFIXES):
                return None
            # A number after the caption, or in its place, is the width at which Obsidian shows it.
            caption = re.sub(r"(^|\\?\|)\d+(x\d+)?$", "", reference.label)
            if not (picture := self.find(named, beside, portrait.LONGEST_ILLUSTRATION)):
                return f"![{caption}](<{named}>)"
            return f"![{reference.label if ours else caption}]({self._keep(picture)})"

        return with_references_rewritten(text, take)


def take_portrait(note: Note, vault: Vault) -> None:
    """The first picture that players could see, unless a property has named one."""
    if note.portrait or not (found := _KEPT.search(note.body)) or found["address"] not in vault.pictures:
        return
    address = found["address"]
    if address not in vault.portraits:
        vault.portraits[address] = portrait.make_portrait(vault.pictures[address])
    note.portrait = vault.portraits[address]
    note.body = (note.body[: found.start()] + note.body[found.end() :].removeprefix("\n\n")).strip()


def pictures_in(vault: Vault, *texts: str) -> list[bytes]:
    addresses = {found[0] for text in texts for found in portrait.ADDRESS.finditer(text)}
    return [vault.pictures[address] for address in sorted(addresses & vault.pictures.keys())]
