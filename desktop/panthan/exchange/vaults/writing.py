"""The campaign as a folder of Markdown notes, by Obsidian's conventions."""

import re
from collections.abc import Iterator, Sequence

from panthan import files
from panthan.exchange.columns import meanings
from panthan.exchange.spreadsheets import facts_of
from panthan.exchange.vaults import map_notes, obsidian
from panthan.exchange.vaults.entry_plans import marks_of
from panthan.model.identity import id_from
from panthan.model.kinds import kind_of
from panthan.model.kinds.item import PARTY, Item
from panthan.model.kinds.map import PINS, Map
from panthan.model.links import Link, linkable, rewritten
from panthan.model.map_pictures import picture_of, whole_drawing
from panthan.model.map_view import MapView
from panthan.model.markdown.parser import with_bars_escaped
from panthan.model.markdown.source import Reference, with_references_rewritten
from panthan.model.portrait import ADDRESS, picture_id
from panthan.model.views import CharacterView, EntryView
from panthan.rules.words import caseless
from panthan.store.reader import Reader

_FOLDERS = {"player": "Party", "npc": "Cast"}


class VaultWriter:
    def __init__(
        self, reader: Reader, character_views: Sequence[CharacterView], entry_views: Sequence[EntryView]
    ) -> None:
        """The views are from `reader`."""
        self._reader, self._characters, self._entries = reader, character_views, entry_views
        self._taken: set[str] = set()
        self._titles = {one.character.id: one.character.called for one in character_views}
        self._titles |= {one.entry.id: one.entry.title for one in entry_views}
        #: File names differ across all folders, so that a link needs no path.
        self._names = {key: self._free(title) for key, title in self._titles.items()}
        #: By the key of each link that leads to no note here: a file name, a title, and whether it is a secret's.
        self._missing: dict[str, tuple[str, str, bool]] = {}
        self._pictures: dict[str, bytes] = {}

    def _free(self, title: str) -> str:
        bare = re.sub(r"(?i)\.md$", "_md", linkable(title.replace(": ", " - "))).replace("%%", "%")
        return files.free_name(bare, ".md", self._taken).removesuffix(".md")

    def contents(self) -> Iterator[tuple[str, bytes]]:
        yield from map(self._character, self._characters)
        yield from map(self._entry, self._entries)
        for key, (name, title, secret) in self._missing.items():
            # So that every link leads somewhere. On the way back in they are skipped, or if secret go to the bin.
            front = {"id": id_from(key), "title": title, "placeholder": True, "secret": secret}
            yield f"Unwritten/{name}.md", obsidian.with_front(front, "").encode()
        yield from ((f"Pictures/{name}", content) for name, content in self._pictures.items())

    def _link(self, link: Link) -> str:
        summary = self._reader.resolve(link) or self._reader.binned(link)
        if not (name := self._names.get(summary.id if summary else "")):
            if link.key not in self._missing:
                self._missing[link.key] = self._free(link.name), link.name.strip(), bool(summary and summary.secret)
            name = self._missing[link.key][0]
        if caseless(name) == caseless(link.name):
            return link._replace(mark="").typed
        return link._replace(name=name, mark="", alias=link.shown).typed

    def _text(self, text: str) -> str:
        def embed(reference: Reference) -> str | None:
            if not (reference.embedded and (found := ADDRESS.fullmatch(reference.address))):
                return None
            if not (content := self._reader.picture(found[1])):
                return reference.label
            self._pictures[f"{found[1]}.jpg"] = content
            return f"![{reference.label}](../Pictures/{found[1]}.jpg)"

        return with_references_rewritten(with_bars_escaped(rewritten(text, self._link)), embed)

    def _file(
        self, key: str, kind: str, front: dict[str, object], tags: Sequence[str], body: str, notes: str, top: str = ""
    ) -> tuple[str, bytes]:
        name, title = self._names[key], self._titles[key]
        head = {
            "id": key,
            "type": kind,
            "title": title if title != name else "",
            "aliases": [linkable(title)] if title != name else [],
        }
        tagged = {
            "tags": [obsidian.as_tag(tag) for tag in tags],
            "tags_as_typed": [t for t in tags if obsidian.as_tag(t) != t],
        }
        text = obsidian.with_comment(self._text(body), self._text(notes))
        text = obsidian.with_front(head | tagged | front | {"checksum": obsidian.checksum(text)}, top + text)
        return f"{_FOLDERS.get(kind) or kind_of(kind).chapter}/{name}.md", text.encode()

    def _character(self, character_view: CharacterView) -> tuple[str, bytes]:
        who, rules, titles = character_view.character, character_view.rules, meanings(character_view.rules)
        front: dict[str, object] = {"secret": who.secret}
        for meaning, value in facts_of(character_view, gm=False).items():
            if (
                meaning not in ("name", "kind", "description", "id")
                and meaning.removeprefix("ratings.") not in rules.skill_by_key
            ):
                front[titles.get(meaning, meaning).lower()] = (
                    self._text(value) if meaning in who.text_fields and isinstance(value, str) else value
                )
        front["skills"] = [
            f"{skill.name} {character_view.standing.rating(skill.key)}" for skill in character_view.standing.trained
        ]
        front["purse"] = who.purse or ""
        if character_view.portrait:
            self._pictures[name := f"{picture_id(character_view.portrait)[:16]}.jpg"] = character_view.portrait
            front["portrait"] = f"[[{name}]]"
        own = [bond for bond in character_view.bonds if bond.source.id == who.id and bond.target.id in self._names]
        for name, secret in (("ties", False), ("secret_ties", True)):
            front[name] = [
                f"{self._text(bond.relation.label)} [[{self._names[bond.target.id]}]]"
                for bond in own
                if bond.relation.secret == secret
            ]
        return self._file(who.id, who.kind, front, who.tags, who.description, who.gm_notes)

    def _entry(self, entry_view: EntryView) -> tuple[str, bytes]:
        entry, session = entry_view.entry, entry_view.session
        if map_view := self._reader.map_view(entry.id) if isinstance(entry.details, Map) else None:
            assert isinstance(entry.details, Map)
            entry = entry.but(details=map_notes.as_written(map_view, entry.details))
        front: dict[str, object] = {"secret": entry.secret, **entry.details.model_dump(mode="json")}
        front |= {name: self._text(text) for name, text in entry.details.text_fields.items()}
        if isinstance(entry.details, Item):
            holder, names = entry_view.holder, self._reader.rules().rating_names
            front["skills"] = [names.get(key, key) for key in entry.details.skills]
            front["holder"] = PARTY if holder and holder.id == PARTY else ""
            if holder and holder.id in self._names:
                front["holder"] = f"[[{self._names[holder.id]}]]"
            # The fingerprint is of what is written here.
            entry = entry.with_text("holder", holder.id if holder else "")
        for role, parts in entry_view.parts.items():
            front[role] = [f"[[{self._names[part.id]}]]" for part in parts if part.id in self._names]
        if session:
            front |= {"session": session.number, "date": session.date, "state": session.state.value}
            front["present"] = [f"[[{self._names[key]}]]" for key in session.present if key in self._names]
            for name, secret in (("deeds", False), ("secret_deeds", True)):
                front[name] = [self._text(deed.telling) for deed in entry_view.deeds if deed.secret == secret]
        front["fingerprint"] = " ".join(marks_of(entry))
        shown = ""
        if map_view and isinstance(entry.details, Map):
            pins = (bond.relation for bond in self._reader.bonds(entry.id, PINS))
            front |= map_notes.properties(entry.details, pins, self._names) | {"picture": self._ground(map_view)}
            shown = f"!{front['picture']}\n\n" if front["picture"] else ""
        return self._file(entry.id, entry.kind, front, entry.tags, entry.body, entry.gm_notes, shown)

    def _ground(self, map_view: MapView) -> str:
        """A link to its picture."""
        drawing = whole_drawing(map_view)
        if not (content := drawing.read_bytes() if drawing else picture_of(map_view)):
            return ""
        self._pictures[name := picture_id(content)[:16] + (".svg" if drawing else ".jpg")] = content
        return f"[[{name}]]"
