import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import SERA, pdf_text


def test_importing_secretly_and_without_what_cannot_be_read(run, tmp_path):
    (tmp_path / "crew.csv").write_text("Name,Brawn\nOss,3\n,4\n", encoding="utf-8")
    (tmp_path / "Session 1 3-4-2025.md").write_text("We met.", encoding="utf-8")
    (tmp_path / "empty.md").touch()
    line = "import k.panthan crew.csv 'Session 1 3-4-2025.md' --npc --secret"
    assert all("--skip-bad" in run(f"{line} {more}", 1) for more in ("", "empty.md"))
    result = run(f"{line} empty.md --skip-bad --json")
    assert len(result["added"]) == len(result["left_out"]) == 2 and result["readable"] == []
    assert "either 3 Apr 2025 or 4 Mar 2025" in result["notes"][0]
    assert "Dated 4 Mar 2025" in run(f"{line} --skip-bad --dates month-first")


def test_the_main_job(run):
    assert "legal" in run("check sera.json")
    run("import k.panthan sera.json")
    for _ in range(5):
        run("award k.panthan 200")
    run("advance k.panthan 'SERA VOSS' arms")
    shown = run("show k.panthan 'sera voss' --json")
    assert shown | SERA | {"skills": SERA["skills"] | {"Arms": 4}} == shown
    assert [shown[key] for key in ("kind", "people", "honor", "renown", "advances", "storyteller_points")] == [
        *("player", "Red Martian", 1000, "On the Road to Real Fame"),
        *({"skill": 0, "attribute": 0}, 0),
    ]
    assert [shown[key] for key in ("description", "gm_notes", "aspects", "problems")] == ["", "MARKER", {}, []]
    assert run("undo k.panthan") == "Undone: Raise Arms\n"
    run("redo k.panthan")
    run(f"adjust k.panthan {shown['id']} --honor=-100 --reason Fled")
    assert run("list k.panthan --json")[0].items() >= {"id": shown["id"], "kind": "player", "honor": 900}.items()
    assert "sound" in run("check k.panthan")
    run("sheet k.panthan -o out.pdf --paper letter")
    assert "Arms 4 + Brawn 4 8" in pdf_text("out.pdf") and "MARKER" not in pdf_text("out.pdf")
    run("sheet k.panthan -o out.pdf --gm")
    assert "MARKER" in pdf_text("out.pdf") and "GM’s copy" in pdf_text("out.pdf")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("new k.panthan", "exists already"),
        ("new nowhere/k.panthan", "does not exist"),
        ("import k.panthan good.json bad.json", "bad.json: An Airman needs Piloting"),
        ("check bad.json", "needs exactly 9"),
        ("award k.panthan 600", "100 to 500"),
        ("award k.panthan 200 Sera", "Did you mean Sera Voss"),
        ("award k.panthan 200 --session -4", "too small"),
        ("adjust k.panthan 'Sera Voss' --honor=99999999999999999999 --reason x", "too large"),
        ("advance k.panthan 'Sera Voss' Arms", "next comes at 1,000"),
        ("advance k.panthan 'Sera Voss' Arm5", "Did you mean Arms"),
        ("list sera.json", "not a Panthan campaign"),
        ("list missing.panthan", "does not exist"),
        ("list .", "is a folder"),
        ("redo k.panthan", "nothing to redo"),
        ("generate k.panthan --occupation Wizard", "not an occupation"),
        ("sheet k.panthan -o k.panthan", "not written over"),
        ("sheet sera.json -o k.panthan", "not written over"),
        ("sheet sera.json -o nowhere/a.pdf", "does not exist"),
    ],
)
def test_a_refusal_is_a_sentence_and_changes_nothing(run, line, words):
    run("import k.panthan sera.json")
    Path("good.json").write_text(json.dumps(SERA | {"name": "Good"}), encoding="utf-8")
    Path("bad.json").write_text(json.dumps(SERA | {"skills": {"Arms": 1}}), encoding="utf-8")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert words in run(line, code=1)
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_wrong_usage_exits_with_2(run):
    assert "No such command" in run("awrd k.panthan 200", code=2)
    assert "not a valid integer" in run("award k.panthan lots", code=2)


def test_a_name_that_fits_two_is_refused_with_both_ids(run):
    Path("two.json").write_text(json.dumps([SERA, SERA]), encoding="utf-8")
    added = run("import k.panthan two.json --json")["added"]
    refusal = run("show k.panthan 'Sera Voss'", code=1)
    assert all(character["id"] in refusal for character in added)


def test_a_dry_run_changes_nothing_and_npcs_have_no_budget(run):
    Path("ape.json").write_text('{"name": "[red]Ape[/] :smile:", "attributes": {"Brawn": 9, "Presence": 1}}', "utf-8")
    assert "Would add" in run("import k.panthan ape.json --npc --dry-run")
    assert run("list k.panthan --json") == []
    run("import k.panthan ape.json --npc")
    assert "[red]Ape[/] :smile:" in run("list k.panthan")


def test_a_seed_makes_the_same_characters(run):
    run("new other.panthan")
    made = [
        run(f"generate {name}.panthan --count 3 --seed 7 --honor 2000 --occupation scouts --json")
        for name in ("k", "other")
    ]
    first, second = ([(one["name"], one["skills"], one["occupation"]) for one in batch] for batch in made)
    assert first == second and first[0][2] == "Scout"


def test_printing_a_character_file_loads_no_database_and_no_qt(run):
    command = [sys.executable, "-X", "importtime", "-m", "panthan", "sheet", "sera.json", "-o", "a.pdf"]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "reportlab" in imports and "sqlalchemy" not in imports and "PySide6" not in imports


def test_give_makes_an_item_and_then_moves_it(run):
    run("import k.panthan sera.json")
    assert run("give k.panthan party long-sword") == "The party gets Long-sword.\n"
    for _ in range(2):
        (sword,) = run("give k.panthan 'sera voss' Long-sword --json")["items"]
    assert run("show k.panthan 'Sera Voss' --json")["items"] == [sword] and sword["skills"] == ["Arms"]
    assert "item" in [found["kind"] for found in run("search k.panthan long-sword --json")]
    assert "No character is called “Nobody”" in run("give k.panthan Nobody Rope", 1)
    assert "needs a name" in run("give k.panthan party ' '", 1)
