"""A vault's links name files. Ours name titles, with a mark where a namesake is older."""

import re
from collections.abc import Sequence

from panthan.exchange.planning import Planner
from panthan.exchange.vaults.naming import without_notion_id
from panthan.exchange.vaults.note import Finder, Note
from panthan.model.links import LINK, MARK_LENGTH, Link, key_of, linkable, rewritten
from panthan.model.markdown.parser import with_bars_escaped
from panthan.model.markdown.source import Reference, with_references_rewritten
from panthan.model.portrait import ADDRESS

_OWN_HEADING = re.compile(r"\[\[#(?P<heading>[^\[\]|\n]{1,400}?)(?:\\?\|(?P<alias>[^\[\]\n]{1,400}))?\]\]")
_ENDING = re.compile(r"(?i)\.(?:md|markdown|txt|docx)$")


def will_be_secret(planner: Planner, note: Note) -> bool:
    held = planner.held(note.id)
    return note.kind != "player" and (held.secret or bool(note.hidden_by) if held else note.secret)


class Links:
    def __init__(self, planner: Planner, notes: Sequence[Note], stubs: Sequence[Note]) -> None:
        self._catalogue, self._stubs = planner.campaign.catalogue, {stub.path for stub in stubs}
        self._held = planner.held
        self._notes = {note.path: note for note in (*notes, *stubs)}
        self._finder = Finder(list(self._notes))
        self._secret = {note.path for note in notes if will_be_secret(planner, note)}
        self._titled = {key_of(note.title): note for note in reversed(notes)}
        self._aliases = {key_of(name): note for note in notes for name in note.values("aliases") + note.values("alias")}

    def note_for(self, link: Link, beside: Note) -> Note | None:
        name = _ENDING.sub("", link.name.strip()).rstrip("/")
        for named in (name, f"{name}/index", f"{name}/_index", f"{name}/README"):
            if path := self._finder.find(named, beside.path):
                return self._notes[path]
        return self._aliases.get(link.key) or (None if beside.ours else self._titled.get(link.key))

    def mended(self, text: str, beside: Note) -> str:
        def to_itself(found: re.Match[str]) -> str:
            return Link(linkable(beside.title), "", found["heading"], "", found["alias"] or found["heading"]).typed

        text = with_references_rewritten(_OWN_HEADING.sub(to_itself, text), lambda one: self._as_link(one, beside))
        text = rewritten(text, lambda link: self._mended(link, beside))
        # That the export escaped the bars in a table is no edit.
        held = self._held(beside.id) if "\\|" in text else None
        typed = held.text_fields.values() if held else ()
        return next((own for own in typed if with_bars_escaped(own).strip() == text), text)

    def _as_link(self, reference: Reference, beside: Note) -> str | None:
        """[words](Note) as a [[link]], since only that can be veiled."""
        path, _, heading = reference.address.partition("#")
        name = _ENDING.sub("", path)
        # Outside Obsidian, a file's bare name means the one in the same folder.
        near = self._finder.near(name, beside.path) if name and "/" not in name else None
        link = Link(near or name or beside.path, heading=heading, embedded=reference.embedded)
        known = self.note_for(link, beside) or self._catalogue.resolve(link)
        # One that is not written yet. In our own notes such words were typed here, and stay as they are.
        unwritten = not beside.ours and re.fullmatch(r"(?i)[^:]*\.md|[^:.]*", path) and not ADDRESS.fullmatch(path)
        if reference.is_link or not (reference.address and (known or unwritten) and LINK.fullmatch(link.typed)):
            return None
        if "[" in reference.label:
            # A link's other words can hold no picture.
            return f"{reference.label} {link.typed}"
        return link._replace(alias=reference.label).typed

    def _mended(self, link: Link, beside: Note) -> str | None:
        if (note := self.note_for(link, beside)) is None:
            return link._replace(name=without_notion_id(link.name.rpartition("/")[2]) or link.name).typed
        name, alias = linkable(note.title), link.alias
        if note.path in self._secret and not note.ours:
            # Its file's name and its aliases give a secret away as its title does, so players must not read them.
            known_as = {key_of(note.name), key_of(without_notion_id(note.name)), key_of(link.name)}
            link = link._replace(name=name)
            alias = "" if key_of(alias) in known_as or self._aliases.get(key_of(alias)) is note else alias
        held = self._catalogue.resolve(Link(name))
        first = note.path in self._stubs or note.id == (
            held.id if held and not held.binned else self._titled[key_of(name)].id
        )
        spellings = {key_of(name), *([key_of(name.partition(":")[0])] if note.kind == "session" else [])}
        if alias == name and not beside.ours:
            alias = ""
        elif alias and key_of(alias) in spellings and linkable(alias) == alias and link.key != key_of(name):
            name, alias = alias, ""
        elif link.key in spellings and linkable(link.name) == link.name:
            name = link.name
        elif self._aliases.get(link.key) is note:
            alias = alias or link.name
        return link._replace(name=name, mark="" if first else note.id[:MARK_LENGTH], alias=alias).typed
