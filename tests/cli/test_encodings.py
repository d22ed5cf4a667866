import json
from pathlib import Path

import pytest

from tests.support import SERA

FILES = {
    "crew.csv": "Name,Notes\n{},Tall\n",
    "crew.md": "---\ntype: npc\n---\n{}",
    "crew.json": json.dumps(SERA | {"name": "{}"}),
}


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(
    ("name", "encoding"), [("Dvořák", "windows-1250"), ("Núñez", "cp1252"), ("かせいのプリンセスです", "cp932")]
)
def test_the_guess_is_told_and_can_be_overruled(run, file, name, encoding):
    Path(file).write_bytes(FILES[file].replace("{}", name).encode(encoding))
    assert "name it with --encoding" in run(f"import k.panthan {file} --npc --dry-run")
    told = run(f"import k.panthan {file} --npc --encoding {encoding} --json")
    assert list(told["encodings"].values()) == [encoding.replace("windows-", "cp")] and name in told["notes"][0]
    shown = run(f"show k.panthan {told['added'][0]['id']} --json")
    assert name in (shown["name"], shown["description"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_read_as_it_is_and_without_a_word(run, encoding):
    Path("crew.csv").write_bytes("Name\nDvořák\n".encode(encoding))
    assert run("import k.panthan crew.csv --npc --encoding cp1251") == "Added Dvořák.\n"


def test_utf_8_that_has_the_bytes_of_kana_is_still_utf_8(run):
    Path("crew.csv").write_bytes("Name\nОтсутствует\n".encode())
    assert run("import k.panthan crew.csv --npc") == "Added Отсутствует.\n"


def test_the_only_accents_may_come_late(run):
    Path("crew.csv").write_bytes(("Name,Notes\n" + f"Guard,{'tall ' * 900}\n" * 50 + "Renée,née\n").encode("cp1252"))
    assert "Would add Renée." in run("import k.panthan crew.csv --npc --dry-run")


def test_a_note_that_starts_like_a_picture_is_text(run):
    Path("Otto.md").write_bytes(b"BM and OTTO were here")
    assert run("import k.panthan Otto.md") == "Added Otto.\n"


def test_a_rules_file(run):
    run("rules export k.panthan -o r.toml")
    text = Path("r.toml").read_text(encoding="utf-8").replace('name = "Arms"', 'name = "Dvořák"')
    Path("r.toml").write_bytes(text.encode("cp1250"))
    assert "r.toml is not in Unicode" in run("rules import k.panthan r.toml --dry-run")
    assert "Dvoøák" in run("rules import k.panthan r.toml --dry-run --encoding cp1252")
    assert run("rules import k.panthan r.toml --encoding cp1250 --json")["encodings"] == {"r.toml": "cp1250"}
    run("rules export k.panthan -o again.toml")
    assert "Dvořák" in Path("again.toml").read_text(encoding="utf-8")


def test_an_encoding_that_cannot_be(run):
    Path("crew.csv").write_bytes("Name\nšťastný\n".encode("cp1250"))
    assert "crew.csv: It is not in Western (Windows-1252)" in run("import k.panthan crew.csv --encoding cp1252", 1)
    for name in ("martian", "hex"):
        assert f"“{name}” is not an encoding" in run(f"import k.panthan crew.csv --encoding {name}", 2)


def test_the_words_to_judge_by_are_those_with_accents(run):
    Path("a.md").write_bytes("Can’t won’t don’t isn’t didn’t Dvořák".encode("cp1250"))
    assert "which gives “Dvořák”, " in run("import k.panthan a.md --encoding cp1250")
