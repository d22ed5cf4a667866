"""Reading whatever was dropped. The kind of a file is told from its content. No campaign is needed yet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.exchange import grids, sheet_files
from panthan.exchange.character_files import MOST_MEGABYTES, read_characters
from panthan.exchange.form_files import read_filled
from panthan.exchange.forms import Form, form_of
from panthan.exchange.rosters import Roster, find_roster, likeness
from panthan.exchange.rules_files import is_events_file
from panthan.exchange.typed_text import Decoder, unfenced
from panthan.exchange.vault_reading import Vault, read_vault
from panthan.model.portrait import refuse_heic
from panthan.model.views import CharacterView
from panthan.progress import Progress, unwatched
from panthan.rules.ruleset import Ruleset

_NOTES = (".md", ".markdown")
_KINDS = "Panthan imports its own sheets, forms and character files, CSV, TSV and XLSX rosters, and Markdown notes."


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
                sources.vaults.append(read_vault(path, None, progress, sources.decoder))
            elif _read_file(sources, path, rules, npc) is _Outcome.NOTE:
                # Read below, with the other notes of its folder.
                sources.decoder.readings.pop(path.name, None)
                loose.setdefault(path.parent, []).append(path)
        except Refusal as refusal:
            faults += [words if path.name in words else f"{path.name}: {words}" for words in refusal.sentences]
        else:
            others.append(path)
    if faults:
        raise PartlyRead(others, *faults) if others else Refusal(*faults)
    sources.vaults += [read_vault(folder, notes, progress, sources.decoder) for folder, notes in loose.items()]
    return sources


def read_pasted(text: str, rules: Ruleset) -> Sources:
    if not text.strip():
        raise Refusal("There is nothing to paste. Copy a roster’s cells, with their headings, in your spreadsheet.")
    grid = grids.from_text(text.replace("\r\n", "\n").replace("\r", "\n"), lambda start: _fit(start, rules))
    return Sources(rosters=[find_roster("Pasted cells", grid, rules)])


def _fit(start: grids.Grid, rules: Ruleset) -> int:
    return 1000 * likeness(start, rules) + min(999, max(map(len, start[:1]), default=0))


def _read_file(sources: Sources, path: Path, rules: Ruleset, npc: bool) -> _Outcome:
    content, suffix = files.read_whole(path, MOST_MEGABYTES), path.suffix.lower()
    refuse_heic(content)
    if content.startswith(b"PK\x03\x04"):
        _read_workbook(sources, path.name, content, rules)
        return _Outcome.READ
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("It is an old or a locked Office file. Save it as XLSX, without a password, or as CSV.")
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
    grid = grids.from_text(unfenced(text), lambda start: _fit(start, rules))
    if likeness(grid, rules) < 2 and suffix not in (".csv", ".tsv"):
        raise Refusal(f"It is not a character file, a roster or a note. {_KINDS}")
    sources.rosters.append(find_roster(path.name, grid, rules))
    return _Outcome.READ


def _read_workbook(sources: Sources, name: str, content: bytes, rules: Ruleset) -> None:
    sheets = {
        title: grid for title, grid in grids.from_workbook(content, sources.remarks).items() if any(map(any, grid))
    }
    found = []
    for title, grid in sheets.items():
        # A worksheet has no commas to go astray, so a cell without a heading is merely that.
        width = min(1000, max(map(len, grid)))
        grid = [row + [""] * (width - len(row)) if index < 1000 else row for index, row in enumerate(grid)]
        try:
            roster = find_roster(name if len(sheets) == 1 else f"{name}, {title}", grid, rules)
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
