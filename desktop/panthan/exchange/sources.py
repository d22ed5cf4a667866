"""Reading whatever was dropped. The kind of a file is told from its content. No campaign is needed yet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.exchange import archives, grids, sheet_files, workbooks
from panthan.exchange.character_files import MOST_MEGABYTES, read_characters
from panthan.exchange.form_files import read_filled
from panthan.exchange.forms import Form, form_of
from panthan.exchange.rosters import Roster, find_roster, likeness
from panthan.exchange.rules_files import is_events_file
from panthan.exchange.typed_text import Decoder, unfenced
from panthan.exchange.vaults import shelves, word_documents
from panthan.exchange.vaults.note import Vault
from panthan.exchange.vaults.reading import read_vault
from panthan.model.portrait import refuse_heic
from panthan.model.views import CharacterView
from panthan.progress import Progress, unwatched
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import some_of

_NOTES = (".md", ".markdown")
_PLAIN = (".txt", ".text")
_KINDS = (
    "Panthan imports its own sheets, forms and character files, CSV, TSV and XLSX rosters, and notes in Markdown, "
    "plain text or Word’s DOCX, alone, in a folder or in a zip."
)


class _Outcome(Enum):
    READ = auto()
    NOTE = auto()


class PartlyRead(Refusal):
    """Some of the files cannot be read. The `others` can."""

    def __init__(self, others: list[Path], *sentences: str) -> None:
        super().__init__(*sentences)
        self.others = others


@dataclass
class Sources:
    copies: list[CharacterView] = field(default_factory=list)
    forms: list[Form] = field(default_factory=list)
    rosters: list[Roster] = field(default_factory=list)
    vaults: list[Vault] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    #: What was read, so that it can be read again in another encoding.
    paths: list[Path] = field(default_factory=list)
    decoder: Decoder = field(default_factory=Decoder)


def is_rules_file(path: Path) -> bool:
    try:
        start = files.read_start(path, 200_000).replace(b"\0", b"")
    except Refusal:
        return False
    marks = (rb"(?m)^\W{0,3}version *=", rb"(?m)^\[creation\]|^creation *=")
    return all(re.search(mark, start) for mark in marks) or (path.suffix.lower() == ".toml" and b"=" in start)


def read_sources(
    paths: Iterable[Path], rules: Ruleset, *, npc: bool = False, encoding: str = "", progress: Progress = unwatched
) -> Sources:
    """`encoding` is for the text files that are not in Unicode. Without it, each one's is guessed."""
    sources = Sources(paths=list(dict.fromkeys(paths)), decoder=Decoder(encoding))
    faults, others, loose = [], [], dict[Path, list[Path]]()
    for done, path in enumerate(sources.paths):
        progress(done, len(sources.paths))
        try:
            if files.is_folder(path):
                sources.vaults.append(read_vault(shelves.Folder(path), progress, sources.decoder))
            elif _read_file(sources, path, rules, npc, progress) is _Outcome.NOTE:
                # Read below, with the other notes of its folder.
                sources.decoder.readings.pop(path.name, None)
                loose.setdefault(path.parent, []).append(path)
        except Refusal as refusal:
            faults += [words if path.name in words else f"{path.name}: {words}" for words in refusal.sentences]
        else:
            others.append(path)
    if faults:
        raise PartlyRead(others, *faults) if others else Refusal(*faults)
    for folder, notes in loose.items():
        sources.vaults.append(read_vault(shelves.Folder(folder, notes), progress, sources.decoder, all_notes=True))
    return sources


def read_pasted(text: str, rules: Ruleset) -> Sources:
    if not text.strip():
        raise Refusal("There is nothing to paste. Copy a roster’s cells, with their headings, in your spreadsheet.")
    grid = grids.from_text(text.replace("\r\n", "\n").replace("\r", "\n"), lambda start: _fit(start, rules))
    return Sources(rosters=[find_roster("Pasted cells", grid, rules)])


def _fit(start: grids.Grid, rules: Ruleset) -> int:
    return 1000 * likeness(start, rules) + min(999, max(map(len, start[:1]), default=0))


def _read_file(sources: Sources, path: Path, rules: Ruleset, npc: bool, progress: Progress) -> _Outcome:
    if files.read_start(path, len(archives.START)) == archives.START:
        return _read_archive(sources, path, rules, progress)
    content, suffix = files.read_whole(path, MOST_MEGABYTES), path.suffix.lower()
    refuse_heic(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("It is an old or a locked Office file. Save it as XLSX or DOCX, without a password, or as CSV.")
    if content.startswith(b"{\\rtf"):
        raise Refusal("It is in Rich Text Format. Save it as DOCX or as plain text.")
    if is_events_file(path):
        raise Refusal("It holds events for the Expedition. Drop it on the window alone.")
    if is_rules_file(path):
        raise Refusal("It is a rules file. Import it alone, on the Rules page or with “panthan rules import”.")
    if sheet_files.is_pdf(content) and (filled := read_filled(content)):
        sources.forms.append(form_of(filled, rules, path.stat().st_mtime))
        return _Outcome.READ
    start = content[:400].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    if (
        sheet_files.is_pdf(content)
        or content.startswith(files.SQLITE_HEADER)
        or re.match(rb"\s*(```\w*\s*)?(\[\s*)?\{", start)
    ):
        sources.copies += read_characters(path, rules, npc=npc, decoder=sources.decoder)
        return _Outcome.READ
    text = sources.decoder.decode(content, path.name)
    if not text.strip():
        raise Refusal("The file is empty.")
    if suffix in _NOTES or re.match(r"---\n", text):
        return _Outcome.NOTE
    if suffix == ".json" and text.lstrip().startswith(("[", "/", "#")):
        sources.copies += read_characters(path, rules, npc=npc, decoder=sources.decoder)
        return _Outcome.READ
    if (
        suffix not in (".csv", ".tsv")
        and re.search(r"(?m)^#{1,6} |\[\[", text[:2000])
        and "," not in text.partition("\n")[0]
    ):
        return _Outcome.NOTE
    if suffix in _PLAIN and not _begins_as_a_roster(unfenced(text), rules):
        return _Outcome.NOTE
    grid = grids.from_text(unfenced(text), lambda start: _fit(start, rules))
    if likeness(grid, rules) < 2 and suffix not in (".csv", ".tsv"):
        raise Refusal(f"It is not a character file, a roster or a note. {_KINDS}")
    sources.rosters.append(find_roster(path.name, grid, rules))
    return _Outcome.READ


def _begins_as_a_roster(text: str, rules: Ruleset) -> bool:
    """Prose may have a word such as "Name" or "Notes" on any line."""
    lines = [line.replace('"', "") for line in text[:20_000].split("\n") if line.strip(" \t,;|")][:30]
    start = grids.from_text("\n".join(lines), lambda start: _fit(start, rules))
    return likeness(start, rules) > 2 or (likeness(start[:1], rules) == 2 and max(map(len, lines)) < 200)


def _read_archive(sources: Sources, path: Path, rules: Ruleset, progress: Progress) -> _Outcome:
    is_zip = path.suffix.lower() == ".zip"
    content = files.read_whole(path, shelves.MOST_PACKED if is_zip else MOST_MEGABYTES)
    archive = archives.opened(content)
    if word_documents.is_document(archive):
        return _Outcome.NOTE
    if workbooks.is_workbook(archive):
        _read_workbook(sources, path.name, content, rules)
    elif not {"mimetype", "[Content_Types].xml"}.isdisjoint(archive.namelist()):
        raise Refusal("It is an office file, but no XLSX workbook or DOCX document. Save it as one of those.")
    else:
        sources.vaults.append(read_vault(shelves.Zip(path.stem, archive), progress, sources.decoder))
    return _Outcome.READ


def _read_workbook(sources: Sources, name: str, content: bytes, rules: Ruleset) -> None:
    every = workbooks.read_workbook(content, sources.remarks)
    sheets, found = {title: sheet for title, sheet in every.items() if any(map(any, sheet.grid))}, []
    for title, (grid, hidden_rows, hidden_columns) in sheets.items():
        if hidden := [str(index + 1) for index, row in enumerate(grid) if index in hidden_rows and any(row)]:
            sources.remarks.append(f"{name}: Left out, as hidden rows of “{title}”: {some_of(hidden)}.")
            grid = [[] if index in hidden_rows else row for index, row in enumerate(grid)]
        # A worksheet has no commas to go astray, so a cell without a heading is merely that.
        width = min(1000, max(map(len, grid)))
        grid = [row + [""] * (width - len(row)) if index < 1000 else row for index, row in enumerate(grid)]
        try:
            roster = find_roster(name if len(sheets) == 1 else f"{name}, {title}", grid, rules, hidden_columns)
        except Refusal as refusal:
            if len(sheets) == 1 or (isinstance(refusal, grids.TooLarge) and likeness(grid, rules) > 2):
                raise
            roster = None
        if roster and (len(sheets) == 1 or (likeness(grid, rules) > 2 and "name" in roster.meanings)):
            found.append(roster)
        else:
            sources.remarks.append(f"{name}: The sheet “{title}” is no roster, and is left out.")
    if not found:
        raise Refusal("No sheet of it has a roster, with a column headed “Name”.")
    sources.rosters += found
