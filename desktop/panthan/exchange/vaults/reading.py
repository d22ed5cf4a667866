"""Reading a vault's notes: Markdown, plain text and Word documents."""

import base64
import binascii
import posixpath
import re
from functools import partial

from panthan.errors import Refusal
from panthan.exchange import archives
from panthan.exchange.typed_text import Decoder, WrongEncoding
from panthan.exchange.vaults import naming, obsidian, secrecy, word_documents, words
from panthan.exchange.vaults.hiding import parted
from panthan.exchange.vaults.html_markup import without_html
from panthan.exchange.vaults.note import Note, Vault
from panthan.exchange.vaults.pictures import Pictures, TooMuch, file_named
from panthan.exchange.vaults.shelves import LeadsOut, Shelf
from panthan.model import portrait
from panthan.model.identity import id_from
from panthan.model.map_view import drawing_named
from panthan.model.markdown.source import definitions_in, with_addresses_in_place
from panthan.model.summary import CHARACTER_KINDS
from panthan.progress import Progress
from panthan.rules.values import LONGEST_NAME, LONGEST_TEXT, tidy_text
from panthan.rules.words import MEGABYTE, caseless, count, fold, some_of

MOST_NOTES = 20_000
SUFFIXES = (".md", ".markdown", ".txt", ".text", ".docx")
_MOST_TEXT = 50 * MEGABYTE
_MOST_MAPS = 3
_ENCLOSED = re.compile(r"data:image/[\w.+-]{1,20};base64,([A-Za-z0-9+/=]++)")
_LEAFLET = re.compile(r"(?:```|~~~) ?leaflet\b([^`~]{0,5000})")
_UNFILLED = re.compile(r"(?im)^(?:#+ |(?:title|name): *[\"']?)(?:<%|\{\{ ?(?:title|name|value))")


def read_vault(shelf: Shelf, progress: Progress, decoder: Decoder, *, all_notes: bool = False) -> Vault:
    """With `all_notes`, a file is one whatever its name ends in."""
    vault = Vault(naming.without_notion_id(shelf.name) or shelf.name)
    paths = [path for path in shelf.paths if all_notes or path.lower().endswith(SUFFIXES)]
    if not 0 < len(paths) <= MOST_NOTES:
        raise Refusal(
            f"It has {count(len(paths), 'note')} in Markdown, plain text or Word’s format. "
            f"Panthan takes 1 to {MOST_NOTES:,} at a time."
        )
    reader = _Reader(shelf, vault, decoder)
    for done, path in enumerate(paths):
        progress(done, len(paths))
        try:
            vault.notes += reader.notes_in(path)
        except TooMuch:
            raise
        except WrongEncoding as refusal:
            raise WrongEncoding(f"{shelf.name}/{path}: {refusal}") from refusal
        except LeadsOut:
            vault.remarks.append(f"{path} leads out of the folder, and is left out.")
        except Refusal as refusal:
            cause = re.sub(f"^{re.escape(posixpath.basename(path))} ", "It ", str(refusal))
            vault.faults.append(f"{path if all_notes else f'{shelf.name}/{path}'}: {cause}")
    if unused := sorted(set(shelf.paths) - set(paths) - reader.pictures.used.keys()):
        vault.remarks.append(f"Left out, as neither a note nor a picture in one: {some_of(unused)}.")
    return vault


class _Reader:
    def __init__(self, shelf: Shelf, vault: Vault, decoder: Decoder) -> None:
        self._shelf, self._vault, self._decoder, self.pictures = shelf, vault, decoder, Pictures(shelf, vault)
        self._size, self._ids, self._stems = 0, set[str](), set[str]()

    def notes_in(self, path: str) -> list[Note]:
        """The note itself, and the maps that it shows."""
        text = self._text_of(path)
        try:
            given, rest = obsidian.split_front(text)
            unread = None
        except obsidian.Broken as broken:
            given, rest, unread = {}, broken.rest, broken.front.strip()
        note = self._begun(path, given)
        if note.kind == "map" or (not note.kind and "picture" in note.front and "map" in _kinds_of_folders(note)):
            rest = self._take_ground(note, rest)
        if note.ours:
            _fill_own(note, rest)
        else:
            self._fill_foreign(note, rest)
            note.is_template = bool(_UNFILLED.search(text)) or "excalidrawplugin" in note.front
        note.title = " ".join((note.title or note.name).split())[:LONGEST_NAME]
        note.hidden_by = secrecy.why_hidden(note, rest)
        if unread is not None:
            note.notes, note.hidden_by = f"{unread}\n\n{note.notes}".strip(), "its properties cannot be read"
            self._vault.remarks.append(
                f"{path} has front matter that cannot be read. That goes to the GM’s notes, and the note is secret."
            )
        note.body, note.notes = (self.pictures.embedded(x, path, ours=note.ours) for x in (note.body, note.notes))
        if max(len(note.body), len(note.notes)) > LONGEST_TEXT:
            if len(rest) > LONGEST_TEXT:
                raise Refusal(f"It is longer than {LONGEST_TEXT:,} characters. Split it.")
            note.body, note.notes = "", rest
            self._vault.remarks.append(f"{path} would grow too long, so it goes to the GM’s notes as it was typed.")
        self._take_portrait(note)
        return [note] if note.ours or note.is_template else [note, *self._maps_in(note, rest)]

    def _text_of(self, path: str) -> str:
        is_word = path.lower().endswith(".docx")
        content = self._shelf.read(path, word_documents.MOST_MEGABYTES if is_word else 1)
        keep = partial(self.pictures.keep_enclosed, beside=path)
        if content.startswith(archives.START):
            text = word_documents.read_document(content, keep)
        elif is_word:
            raise Refusal("It is an old or a locked Word document. Save it as DOCX, without a password.")
        else:
            text = self._decoder.decode(content, f"{self._shelf.name}/{path}")
        self._size += len(text) if is_word else len(content)
        if self._size > _MOST_TEXT:
            raise TooMuch("Its notes come to more than 50 MB. Import one folder at a time.")
        text = _ENCLOSED.sub(lambda found: keep(_decoded(found[1])), str(tidy_text(text)))
        if len(text.strip()) > 2 * LONGEST_TEXT + 10_000:
            raise Refusal(f"It is longer than {LONGEST_TEXT:,} characters. Split it.")
        return text

    def _begun(self, path: str, given: dict[str, object]) -> Note:
        stem = posixpath.splitext(path)[0]
        stem = path if stem in self._stems else stem
        note = Note(stem, path, id_from(caseless(f"{self._shelf.name}/{stem}")), False, {})
        for name, value in given.items():
            note.front.setdefault(fold(str(name)), (str(name), []))[1].extend(obsidian.texts_of(value))
        if id_from(own := note.said("id").lower()) == own:
            # Other programs give their notes such ids too, but no fingerprint.
            note.id, note.has_id = own, True
            note.ours = "fingerprint" in note.front or "placeholder" in note.front
            del note.front["id"]
        if note.id in self._ids:
            # A note that was duplicated in the vault is another note.
            note.id = id_from(f"{note.id}/{path}")
        self._ids.add(note.id)
        self._stems.add(stem)
        _take_kind(note)
        return note

    def _fill_foreign(self, note: Note, text: str) -> None:
        # As in what was pasted from a web page.
        text = re.sub(r"(?m)^(#{1,6}|[ >]{0,20}[-*>])\xa0", r"\1 ", text)
        if naming.is_from_notion(note):
            text = _without_notions_properties(note, text)
            _take_kind(note)
        note.fields, definitions = {fold(name): value for name, value in secrecy.fields_in(text)}, definitions_in(text)
        public, private = parted(text)
        if (converted := without_html(public)) != public:
            # What was a table or a list in HTML may now show itself to be the GM's.
            public, more = parted(converted)
            private = f"{private}\n\n{more}".strip()
        note.body, note.notes = (
            obsidian.without_block_names(with_addresses_in_place(part, definitions))
            for part in (public, without_html(private))
        )
        for name, values in note.front.values():
            for place, value in enumerate(values):
                if re.search(r"%%|<|\n|\|\||: ", value) and (sides := parted(value))[1]:
                    values[place], note.notes = sides[0], f"{note.notes}\n\n{name}: {sides[1]}".strip()
        naming.settle_title(note, [self._vault.name, *note.path.split("/")][-2])

    def _take_ground(self, note: Note, text: str) -> str:
        """Returns the text without that picture."""
        named, drawn = note.said("picture").strip("![]"), note.said("drawing")
        if drawn.replace("-", "").isalnum() and drawing_named(drawn):
            self.pictures.pass_over(named, note.file)
            note.kind = "map"
        else:
            note.ground = self.pictures.ground(named, note.file) if named else None
            note.kind = "map" if note.ground else "note"
        if note.kind != "map" and not note.ours:
            return text
        note.take("picture")
        return text.replace(f"![[{named}]]", "", 1)

    def _take_portrait(self, note: Note) -> None:
        if note.is_character or (not note.kind and _kinds_of_folders(note) & CHARACTER_KINDS.keys()):
            for name in words.known("properties", "portraits"):
                named = file_named(note.said(name))
                if not note.portrait and named and (name == "portrait" or named.lower().endswith(portrait.SUFFIXES)):
                    note.portrait = self.pictures.find(named, note.file, portrait.LONGEST_SIDE)
                    note.take(*([name] if note.portrait else []))

    def _maps_in(self, note: Note, text: str) -> list[Note]:
        """Of the Leaflet plugin's blocks. Each follows its note, and is secret too if it stood in a hidden part."""
        maps = []
        for number, block in enumerate(list(_LEAFLET.finditer(text))[:_MOST_MAPS], 1):
            image = re.search(r"(?m)^[> \t]*images?:[\s>-]*(.+)", block[1])
            if not (image and (ground := self.pictures.ground(file_named(image[1]), note.file))):
                continue
            title = f"Map of {note.title[: LONGEST_NAME - 10]} {number}".removesuffix(" 1")
            made = Note(f"{note.path}/{title}", note.file, id_from(f"{note.id}/map {number}"), False, {}, title=title)
            made.kind, made.ground, made.part_of = "map", ground, note.path
            # With a sign in the block's place, which is hidden only by what it stands in.
            is_public = "\2" in parted(f"{text[: block.start()]}\2{text[block.end() :].lstrip('`~')}")[0]
            made.hidden_by = note.hidden_by or ("" if is_public else "it stood in a part of its note that is the GM’s")
            maps.append(made)
        return maps


def _kinds_of_folders(note: Note) -> set[str]:
    return set(map(naming.kind_of_folder, note.path.split("/")[:-1]))


def _decoded(encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded)
    except binascii.Error:
        return b""


def _fill_own(note: Note, text: str) -> None:
    """What was public in Panthan stays so, unless the text has been edited since it was written."""
    (public, private), written = obsidian.split_comments(text), "".join(note.take("checksum"))
    if written and written != obsidian.checksum(text):
        public, more = parted(public)
        private = f"{private}\n\n{more}".strip()
    note.body, note.notes = obsidian.unescaped(public), obsidian.unescaped(private)
    note.title = " ".join(note.take("title"))


def _take_kind(note: Note) -> None:
    for name in ("type", "kind"):
        if not note.kind and (kind := naming.kind_called(note.said(name))):
            # A character with a player is one of the party, whatever their type is called.
            note.kind = "player" if fold(note.said(name)) == "character" and note.said("player") else kind
            note.take(name)


def _without_notions_properties(note: Note, text: str) -> str:
    """It writes those of a database's page as lines under the title."""
    if not (found := re.match(r"(# .*\n\n)((?>(?:[^\W\d][\w '’?/-]{0,30}: .*(?:\n|\Z))+))(?=\n|\Z)", text)):
        return text
    for name, _, value in (line.partition(": ") for line in found[2].splitlines()):
        note.front.setdefault(fold(name), (name, []))[1].append(value)
    return found[1] + text[found.end() :]
