"""Whatever a file holds, reading it ends in a result or a refusal."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress
from random import Random

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject

from panthan.errors import Refusal
from panthan.exchange.exporting import export
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices
from panthan.exchange.sources import read_sources
from tests.exchange.documents import PICTURE, document, paragraph, table, zipped
from tests.exchange.test_hiding import HIDING, INLINE
from tests.exchange.test_rosters import LISTS, WIDE
from tests.support import SERA, play

NOTE = "---\ntype: npc\ntags: [a, b]\nskills:\n- Arms 3\nties:\n- serves [[A|b]]\nhonor: 5\n---\n"
NOTE += "# T\n[[A#b|c]] ![[p.png]] %%x%%"
SESSION = "---\ntype: session\nsession: 4\ndate: 2026-01-01\npresent: ['[[A]]']\ndeeds: [x]\n---\n[a](b.md) [[#c]]"
EVERY_FORM = "\n\n".join([*INLINE, *(wrap("<ul><li>[a][b]</li></ul>") for wrap in HIDING.values())])
WORD = document(
    paragraph("A", style="H1"), paragraph("b", PICTURE), table(("c", "d")), comment="e", footnote="f", picture=b"g"
)
PIECES = [
    *'",;\n\t[]{}:%|#-\0é9',
    "null",
    "-1",
    "1e999",
    "---\n",
    "[[",
    "<",
    ">",
    "9" * 30,
    "&a ",
    "*a",
    "\\u0000",
    "!!x ",
]


def mangled(content, dice):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(min(len(content), 1500 if content.startswith((b"{", b"[")) else 10**6))
        content = content[:at] + dice.choice(PIECES).encode() + content[at + dice.choice([0, 1, 1, 9]) :]
    return content


def mangled_inside(archive, dice):
    """Harm to the archive itself is caught by its checksums, so most goes to one of its parts."""
    if dice.random() < 0.2:
        return mangled(archive, dice)
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        victim = dice.choice(old.namelist())
        for name in old.namelist():
            new.writestr(name, mangled(old.read(name), dice) if name == victim else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize("kind", ["wide", "lists", "typed", "json", "xlsx", "note", "session", "hiding", "docx", "zip"])
def test_mangled_files(campaign, sera, tmp_path, kind):
    play(campaign, sera, 200)
    texts = {"wide": WIDE, "lists": LISTS, "typed": json.dumps(SERA), "note": NOTE, "session": SESSION}
    texts["hiding"] = f"---\na: b\n---\n{EVERY_FORM}"
    archives = {"docx": WORD, "zip": zipped({"NPCs/A.md": NOTE, "Session 1 3.4.2025.txt": EVERY_FORM, "B.docx": WORD})}
    path, dice, results = tmp_path / ("x.csv" if kind in ("wide", "lists") else "x"), Random(kind), 0
    if kind in ("json", "xlsx"):
        export(campaign, [], kind, path, gm=True)
    whole = texts[kind].encode() if kind in texts else archives.get(kind) or path.read_bytes()
    for _ in range(tries := 30 if kind in ("hiding", *archives) else 250):
        path.write_bytes(mangled_inside(whole, dice) if whole.startswith(b"PK") else mangled(whole, dice))
        with suppress(Refusal):
            results += bool(
                plan_import(campaign, read_sources([path], campaign.rules()), Choices(npc=dice.random() < 0.5)).items
            )
    assert 0 < results < tries


def workbook(part, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr(f"xl/{part}.xml", content)
    return file.getvalue()


def sheet(content):
    writer = PdfWriter()
    writer.add_blank_page(9, 9)
    writer.add_attachment("x.panthan.json", b"")
    stream = next(iter(writer.attachment_list))._embedded_file
    stream._data, stream[NameObject("/Filter")] = zlib.compress(content, 1), NameObject("/FlateDecode")
    writer.write(file := io.BytesIO())
    return file.getvalue()


MONSTERS = {
    "deep.json": lambda: b"[{" + b'"a":[' * 200_000,
    "wide.json": lambda: b"[{}" + b",[]" * 10_000_000 + b"]",
    "long.csv": lambda: b"Name\n" + b"x\n" * 1_000_000,
    "broad.csv": lambda: b"Name" + b"," * 40_000_000,
    "huge.csv": lambda: b"x" * 51 * 2**20,
    "bomb.xlsx": lambda: workbook("sharedStrings", bytes(200 * 2**20)),
    "styles.xlsx": lambda: workbook("styles", b"<xf/>" * 2_000_000),
    "bomb.pdf": lambda: sheet(bytes(300 * 2**20)),
    "long.md": lambda: b"[[" * 400_000,
}


@pytest.mark.parametrize("name", MONSTERS)
def test_monsters_are_refused_within_a_gibibyte(campaign, tmp_path, name):
    (tmp_path / name).write_bytes(MONSTERS[name]())
    # Only Linux has this cap. Elsewhere the refusal alone is checked.
    cap = "import resource as r; r.setrlimit(r.RLIMIT_AS, (2**30, 2**30)); " if sys.platform == "linux" else ""
    line = [sys.executable, "-c", f"{cap}import panthan.__main__", "import", campaign.path, tmp_path / name]
    result = subprocess.run(line, capture_output=True, text=True, check=False)
    assert result.returncode == 1 and name in result.stderr and "fault of its own" not in result.stderr


def test_front_matter_that_would_explode_goes_to_the_gm(campaign, take):
    aliases = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(12))
    for name, front in (("a.md", f"k0: &k0 x\n{aliases}"), ("b.md", f"k: {'[' * 50_000}\n")):
        assert "goes to the GM’s notes" in take(f"---\n{front}---\nBody", name).notes[0]
