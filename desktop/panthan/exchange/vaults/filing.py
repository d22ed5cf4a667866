"""Deciding what each note becomes, and whether it is secret: by what it says, its folders and the GM's choices."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from panthan.exchange.plan import LEFT_OUT, Choices, FolderPlan
from panthan.exchange.vaults import naming, secrecy, words
from panthan.exchange.vaults.note import Note, Vault
from panthan.exchange.vaults.session_plans import looks_like_one
from panthan.model.kinds.calendar import CALENDAR
from panthan.model.revisions import typed_mark

#: Its own name, after those of the folders that it lies in. The first is the vault's.
_Folder = tuple[str, ...]


def _key(folder: _Folder) -> str:
    return "/".join(folder) + "/"


def _outwards(folder: _Folder) -> Iterator[_Folder]:
    return (folder[:end] for end in range(len(folder), 0, -1))


class Filing:
    def __init__(self, vault: Vault, choices: Choices) -> None:
        self._vault, self._choices = vault, choices
        self._kind_in, self._secrecy_in = cache(self._kind_of), cache(self._secrecy_of)
        #: The files that are taken for templates.
        self.templates: list[str] = []

    def key_of(self, note: Note) -> str:
        return f"{self._vault.name}/{note.path}"

    def _folder_of(self, note: Note) -> _Folder:
        """A note that stands for a folder such as "Korad" counts as lying beside it."""
        path = note.part_of or note.path
        folder = (self._vault.name, *path.split("/")[:-1])
        is_its_own = len(folder) > 1 and naming.stands_for_its_folder(path)
        plain = is_its_own and not (self._named_kind(folder) or words.heading_hides(folder[-1]))
        return folder[:-1] if plain else folder

    def _named_kind(self, folder: _Folder) -> str:
        if len(folder) == 1:
            return naming.kind_called(folder[0])
        return LEFT_OUT if naming.names_templates(folder[-1]) else naming.kind_of_folder(folder[-1])

    def _kind_of(self, folder: _Folder) -> tuple[str, bool]:
        """With whether the GM chose it. The nearest folder that says anything decides, but all templates are that."""
        found = ""
        for outer in _outwards(folder):
            chosen, named = self._choices.kinds.get(_key(outer)), self._named_kind(outer)
            if chosen and (not found or chosen == LEFT_OUT):
                return chosen, True
            if named == LEFT_OUT and not chosen:
                return named, False
            # Under the party's folder lie their journals and their handouts.
            found = found or ("note" if named == "player" and outer != folder else named)
        return found if found and found not in ("map", "calendar") else "note", False

    def _secrecy_of(self, folder: _Folder) -> tuple[bool, str]:
        """With the reason, if that is a folder's name."""
        is_secret = False
        for outer in _outwards(folder):
            if (chosen := self._choices.secret_by_key.get(_key(outer))) is False:
                return is_secret, ""
            is_secret = is_secret or bool(chosen)
            name = naming.without_notion_id(outer[-1])
            if (words.heading_hides if len(outer) > 1 else words.is_label)(name):
                return True, f"it lies in the folder “{name[:60]}”"
        return is_secret or self._choices.secret, ""

    def notes(self) -> list[Note]:
        """Copies, since planning uses their properties up and is done again at each answer."""
        filed: dict[str, Note] = {}
        for read in self._vault.notes:
            note = replace(read, front=dict(read.front))
            note.take_flag(*secrecy.FLAGS)
            if note.ours:
                note.secret = bool(note.hidden_by) or self._choices.secret
                note.kind, note.among_sessions = note.kind or "note", note.kind == "session"
            elif not self._file(note, filed.get(note.part_of)):
                continue
            if (chosen := self._choices.secret_by_key.get(self.key_of(note))) is not None:
                note.secret = chosen
            # A campaign has one calendar. What others keep under that name are notes.
            note.kind = "note" if note.kind == "calendar" and note.id != CALENDAR else note.kind
            filed[note.path] = note
        return list(filed.values())

    def _file(self, note: Note, whole: Note | None) -> bool:
        """False if it is left out. `whole` is the note that it was part of."""
        folder = self._folder_of(note)
        (kind, is_chosen), (is_secret, why) = self._kind_in(folder), self._secrecy_in(folder)
        is_template = kind == LEFT_OUT or note.is_template or naming.names_templates(note.name)
        if kind == LEFT_OUT or (is_template and not is_chosen) or (note.part_of and not whole):
            self.templates += [] if is_chosen or note.part_of else [note.file]
            return False
        by_its_place = self._secrecy_by_name(folder)
        note.mark = typed_mark((note.title, note.body, note.notes, note.front, note.portrait, by_its_place))
        note.hidden_by = note.hidden_by or why
        note.secret = bool(note.hidden_by) or (whole.secret if whole else is_secret)
        if not note.ground and note.kind != "map":
            note.kind = self._kind_for(note, kind, is_chosen)
        return True

    def _secrecy_by_name(self, folder: _Folder) -> bool:
        return any(words.heading_hides(name) for name in folder[1:])

    def _kind_for(self, note: Note, of_folder: str, is_chosen: bool) -> str:
        folder = self._folder_of(note)
        tells_of_folder = naming.stands_for_its_folder("/".join((self._vault.name, note.path))) and (
            len(folder) == note.path.count("/") + 1
        )
        kind = of_folder if is_chosen else note.kind or of_folder
        note.among_sessions = kind == "session"
        if note.kind and not is_chosen:
            return kind
        if tells_of_folder or (naming.kind_called(note.name) == kind and not is_chosen and kind != "session"):
            return "note"
        if is_chosen:
            return kind
        if looks_like_one(note):
            return "session"
        if note.said("player") and kind in ("npc", "note") and naming.kind_called(note.said("player")) != "npc":
            return "player"
        # A scene is shown only inside its adventure, and nothing says which that is.
        return "note" if kind in ("session", "scene") else kind

    def folders(self) -> list[FolderPlan]:
        """Each before those that lie in it."""
        notes = (note for note in self._vault.notes if not (note.ours or note.part_of))
        held = Counter(outer for note in notes for outer in _outwards(self._folder_of(note)))
        return [
            FolderPlan(
                _key(folder),
                naming.without_notion_id(folder[-1]),
                len(folder) - 1,
                held[folder],
                self._kind_in(folder)[0],
                self._secrecy_in(folder)[0],
            )
            for folder in sorted(held, key=lambda folder: [name.casefold() for name in folder])
        ]
