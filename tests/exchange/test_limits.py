"""The limits that the manual states, at each and one past it."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from panthan.campaign.generating import check_order
from panthan.errors import Refusal
from panthan.exchange import typed_json
from panthan.exchange.cells import read_skills
from panthan.exchange.sources import read_sources
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from tests.benchmarks.measuring import ROOT
from tests.support import HEIC, character_view_of, damaged_avif

MANUAL = (ROOT / "docs" / "safety.md").read_text(encoding="utf-8").partition("## Limits")[2]


def holds(attempt, most, named=None):
    named = named or f"{most:,}"
    assert named in MANUAL
    attempt(most)
    with pytest.raises(Refusal, match=named):
        attempt(most + 1)


def entry(**fields):
    return Entry.checked(**{"id": new_id(), "kind": "note", "title": "T"} | fields)


VALUES = {
    "name": (lambda n: character_view_of(name="n" * n), 200),
    "title": (lambda n: entry(title="n" * n), 200),
    "tag": (lambda n: entry(tags=["n" * n]), 200),
    "aspect": (lambda n: character_view_of(aspects={"want": "n" * n}), 2000),
    "description": (lambda n: character_view_of(description="n" * n), 200_000),
    "text": (lambda n: entry(body="🚀" * n), 200_000),
    "tags": (lambda n: entry(tags=list(map(str, range(n)))), 50),
    "values": (lambda n: typed_json.check_size(b"[" + b"," * (n - 1)), 3_000_000),
    "skills in a cell": (lambda n: list(read_skills("Arms 3".ljust(n))), 5000),
    "made at once": (lambda n: check_order(n, None), 1000),
    "Honor": (lambda n: check_order(1, n), 1_000_000_000),
}


@pytest.mark.parametrize("what", VALUES)
def test_a_value(what):
    holds(*VALUES[what])


def workbook(rows=(("Name",), ("Sera",)), sheets=1, **more_parts):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(file)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, make in more_parts.items():
            archive.writestr(name, make(archive))
    return file.getvalue()


def unpacking_to(size):
    return workbook(pad=lambda archive: bytes(size - sum(part.file_size for part in archive.infolist())))


FILES = {
    "rows": ("a.csv", lambda n: "The guard\n\nName,Brawn\n" + "Zad,3\n\n" * n, 10_000),
    "rows of a workbook": ("a.xlsx", lambda n: workbook([("Name",)] + [("Zad",)] * n, sheets=2), 10_000),
    "columns": ("a.csv", lambda n: "Name" + ",x" * (n - 1) + "\nZad", 300),
    "sheets": ("a.xlsx", lambda n: workbook(sheets=n), 50),
    "unpacked": ("a.xlsx", unpacking_to, 30 * 2**20, "30 MB"),
    "a note's text": ("a.md", lambda n: "n" * n, 200_000),
    "a note's comments": ("a.md", lambda n: f"Text %%{'n' * n}%%", 200_000),
    "a note's bytes": ("a.md", lambda n: "Text".ljust(n), 2**20, "1 MB"),
}


@pytest.fixture
def read(tmp_path, rules):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        sources = read_sources([tmp_path / name], rules)
        if faults := [fault for vault in sources.vaults for fault in vault.faults]:
            raise Refusal(*faults)
        return sources

    return read


@pytest.mark.parametrize("what", FILES)
def test_a_file(what, read):
    name, make, *limit = FILES[what]
    holds(lambda n: read(name, make(n)), *limit)


def test_a_roster_may_have_all_its_rows_and_columns_at_once(read):
    (roster,) = read("a.csv", "Name" + ",x" * 299 + "\n" + ("Zad" + "," * 299 + "\n") * 10_000).rosters
    assert len(roster.grid) == 10_001


def test_a_cell_that_is_too_long_is_told_the_limit(take):
    for length in (200_001, 500_000):
        with pytest.raises(Refusal, match="200,000"):
            take(f"Name,Description\nZad,{'n' * length}", npc=True)


def test_a_vaults_depth(tmp_path, rules):
    def attempt(depth):
        (folder := tmp_path.joinpath("vault", *"a" * depth)).mkdir(parents=True)
        (folder / "Note.md").write_text("Text", encoding="utf-8")
        read_sources([tmp_path / "vault"], rules)

    holds(attempt, 30, "30 deep")


def test_a_vault_comes_in_without_the_pictures_that_cannot_be_read(take, campaign, tmp_path):
    (vault := tmp_path / "vault").mkdir()
    (vault / "map.avif").write_bytes(damaged_avif())
    (vault / "IMG.HEIC").write_bytes(HEIC)
    (vault / "Korad.md").write_text("A city. ![[map.avif]] ![](IMG.HEIC) ![[map.avif]]", encoding="utf-8")
    damaged, heic = take(vault).remarks
    assert "map.avif is left out" in damaged and "damaged" in damaged and "as a JPEG" in heic
    assert campaign.entries()[0].body.startswith("A city.")
