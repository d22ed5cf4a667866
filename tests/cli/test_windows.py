"""What goes wrong in the commands on Windows alone."""

import gc
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from panthan.cli import main, no_console
from tests.support import every_row


@pytest.fixture
def launch(run, monkeypatch):
    """Runs the program from its very start, with Click behaving as it does on Windows. Gives the exit status."""
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(click.core.os) | {"name": "nt"}))
    monkeypatch.setattr(main, "gc", SimpleNamespace(**dict.fromkeys(dir(gc), lambda *_: None)))

    def launch(*arguments):
        monkeypatch.setattr(sys, "argv", ["panthan", *arguments])
        with pytest.raises(SystemExit) as end:
            main.main()
        return end.value.code

    return launch


def test_arguments_are_taken_as_typed(run, launch):
    run("import k.panthan sera.json")
    for name in ("Korad [2].panthan", "Korad 2.panthan"):
        shutil.copy("k.panthan", name)
    assert launch("award", "Korad [2].panthan", "100", "--reason", "~ $PATH") == 0
    assert "~ $PATH" in str(every_row("Korad [2].panthan")["ledger"])
    assert Path("Korad 2.panthan").read_bytes() == Path("k.panthan").read_bytes()


def test_import_finds_the_files_of_a_pattern_itself(run):
    for folder, name in (("crew [2]", "Kantos"), ("crew [2]", "Sola"), ("crew 2", "Woola")):
        Path(folder).mkdir(exist_ok=True)
        Path(folder, f"{name}.csv").write_text(f"Name\n{name}\n", encoding="utf-8")
    assert run("import k.panthan 'crew [2]/*.csv' --npc") == "Added Kantos.\nAdded Sola.\n"
    assert run("import k.panthan *.pdf", code=1) == "No file matches *.pdf.\n"


def test_without_a_console_a_fault_is_shown_in_a_box(launch, monkeypatch):
    shown = []
    monkeypatch.setattr(no_console, "_show", shown.append)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setitem(sys.modules, "panthan.ui.app.application", None)
    assert launch() == 1
    assert len(shown) == 1 and "errors.log" in shown[0]


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows refuses these.")
def test_a_held_file_a_folder_and_a_forbidden_name_are_told_apart(run):
    Path("held.pdf").write_bytes(b"old")
    Path("folder.pdf").mkdir()
    with Path("held.pdf").open("rb"):
        assert "close it there first" in run("sheet sera.json -o held.pdf", code=1)
    assert Path("held.pdf").read_bytes() == b"old"
    assert "is a folder" in run("list folder.pdf", code=1)
    assert "not a name that Windows allows" in run("sheet sera.json -o who?.pdf", code=1)
