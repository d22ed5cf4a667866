"""A vault and its notes, as they have been read."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from panthan.exchange import cells
from panthan.exchange.vaults import obsidian
from panthan.model import tiles
from panthan.model.entry import MOST_TAGS, read_tags
from panthan.model.summary import CHARACTER_KINDS
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import caseless


@dataclass
class Note:
    #: Inside the vault, with slashes and without its ending.
    path: str
    #: As messages name it.
    file: str
    id: str
    #: Panthan wrote it.
    ours: bool
    #: The properties that have not been used yet, by their folded names: each one's own name, and its values.
    front: dict[str, tuple[str, list[str]]]
    #: Its id is among them, and not made from its path.
    has_id: bool = False
    body: str = ""
    notes: str = ""
    title: str = ""
    #: As its properties say, until it is filed.
    kind: str = ""
    #: Why its author seems to have meant all of it to be hidden.
    hidden_by: str = ""
    is_template: bool = False
    #: Those that stood in its text, as Dataview writes them, by their folded names.
    fields: dict[str, str] = field(default_factory=dict)
    portrait: bytes | None = None
    #: Of a map that is not one of Panthan's drawings.
    ground: tiles.Tiles | None = None
    #: Of a map that stood in another note, the path of that.
    part_of: str = ""

    # These are settled when it is filed.
    #: If it is new.
    secret: bool = False
    #: Its folder or its kind says that it is a session, whatever its name.
    among_sessions: bool = False
    #: Of all that it says, by which it is known to be unchanged.
    mark: str = ""

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    @property
    def is_character(self) -> bool:
        return self.kind in CHARACTER_KINDS

    def values(self, name: str) -> list[str]:
        return self.front.get(name, ("", []))[1]

    def said(self, name: str) -> str:
        return "".join(self.values(name))

    def take(self, *names: str) -> list[str]:
        return [value for name in names for value in self.front.pop(name, ("", []))[1]]

    def take_flag(self, *names: str) -> bool:
        """A property that says more than yes or no stays, and so goes to the GM's notes."""
        plain = [name for name in names if all(map(cells.is_truth, self.values(name)))]
        return any(map(cells.read_truth, self.take(*plain)))

    def take_tags(self) -> list[str]:
        said = [tag for value in self.take("tags", "tag") for tag in re.split(r",|\s+#", value)]
        inline = [] if self.ours else obsidian.tags_in(f"{self.body}\n{self.notes}")
        spelt = {obsidian.as_tag(tag): tag for tag in self.take("tagsastyped")}
        return read_tags(spelt.get(tag, tag)[:LONGEST_NAME] for tag in (*said, *inline))[:MOST_TAGS]

    def withhold(self) -> None:
        """Give all its text to the GM."""
        self.body, self.notes, self.portrait = "", "\n\n".join(filter(None, (self.body, self.notes))), None


@dataclass
class Vault:
    name: str
    notes: list[Note] = field(default_factory=list)
    #: By their addresses.
    pictures: dict[str, bytes] = field(default_factory=dict)
    #: Those that have been made of them so far.
    portraits: dict[str, bytes] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    #: Of the notes that cannot be read.
    faults: list[str] = field(default_factory=list)

    @property
    def is_foreign(self) -> bool:
        return not all(note.ours for note in self.notes)


class Finder:
    """Files as a link may name them: from the vault's top, from the linking note's folder, or by an end of the path."""

    def __init__(self, paths: Sequence[str]) -> None:
        self._whole = {caseless(path): path for path in paths}
        self._ends: dict[str, list[str]] = defaultdict(list)
        for path in sorted(paths, key=lambda path: (path.count("/"), path)):
            parts = caseless(path).split("/")
            for start in range(len(parts)):
                self._ends["/".join(parts[start:])].append(path)

    def near(self, named: str, beside: str) -> str | None:
        return self._whole.get(posixpath.normpath(caseless(posixpath.join(posixpath.dirname(beside), named))))

    def find(self, named: str, beside: str) -> str | None:
        name = caseless(named.replace("\\", "/")).lstrip("/")
        return self._whole.get(name) or self.near(name, beside) or next(iter(self._ends.get(name, ())), None)
