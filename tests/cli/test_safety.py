import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from panthan.campaign import journal
from panthan.store.opening import open_campaign
from tests.support import every_row


def test_backup_and_restore_never_overwrite(run):
    run("import k.panthan sera.json")
    for backup in (run("backup k.panthan --json")["path"], run("backup k.panthan -o b.panthan --json")["path"]):
        assert "1 player character: Sera Voss" in run(["restore", backup, "-o", "r.panthan"])
        assert every_row("r.panthan") == every_row("k.panthan")
        Path("r.panthan").unlink()
    assert [one["occasion"] for one in run("backup k.panthan --list --json")] == ["by hand", "before import"]
    assert "exists already" in run("restore b.panthan -o k.panthan", 1) + run("backup k.panthan -o b.panthan", 1)
    assert "not a Panthan campaign" in run("restore sera.json -o r.panthan", 1)
    Path("k.panthan").write_bytes(b"")
    assert "panthan restore" in run("list k.panthan", 1)


def test_check_finds_a_stale_index_and_an_unreadable_record(run):
    run("import k.panthan sera.json")
    with closing(sqlite3.connect("k.panthan")) as file:
        file.executescript("UPDATE summaries SET title = 'Nobody'")
        assert "--rebuild" in run("check k.panthan", 1)
        assert "is sound" in run("check k.panthan --rebuild") and run("search k.panthan sera --json")
        file.executescript("UPDATE characters SET build = '{'")
    assert all("records cannot be read" in run(f"{line} k.panthan", 1) for line in ("check", "list", "check --rebuild"))


@pytest.mark.parametrize("harm", ["dice = '['", "reason = x'00ff'", "amount = 'much'"])
def test_an_unreadable_ledger_line_is_called_damage(run, harm):
    run("import k.panthan sera.json")
    run("award k.panthan 200")
    with closing(sqlite3.connect("k.panthan")) as file:
        file.executescript(f"PRAGMA ignore_check_constraints = 1; UPDATE ledger SET {harm}")
    assert "is damaged" in run("list k.panthan", 1)


def test_a_bug_is_a_sentence_and_a_log(run, monkeypatch, tmp_path):
    monkeypatch.setattr("panthan.store.reader.Reader.search", lambda *_, **__: 1 / 0)
    said = run("search k.panthan x", 1)
    assert "Traceback" not in said and "errors.log" in said
    assert "ZeroDivisionError" in (tmp_path / "home" / "errors.log").read_text(encoding="utf-8")


def test_no_text_opens_a_connection_or_another_file(campaign, sera, tmp_path):
    (bait := tmp_path / "bait.png").write_bytes(b"x")
    body = f"![a]({bait.as_uri()}) ![b](bait.png) <img src='{bait}'> ![c](http://panthan.invalid/a.png)"
    journal.new_entry(campaign, "note", "Trap", body=body)
    watch = (
        "import sys; from panthan.cli.main import main\n"
        "sys.addaudithook(lambda e, a: e in ('open', 'socket.connect', 'socket.getaddrinfo') and print(e, a)); main()"
    )
    line = [sys.executable, "-c", watch, "sheet", campaign.path, "--layout", "chronicle", "-o", "out.pdf"]
    seen = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert "Korad.panthan" in seen and "bait" not in seen and "\nsocket." not in seen


def test_compact_reports_both_sizes(run, tmp_path):
    with open_campaign(tmp_path / "k.panthan") as campaign:
        journal.keep_picture(campaign, bytes(2**20))
    before = (tmp_path / "k.panthan").stat().st_size
    assert run("compact k.panthan --json") == {"before": before, "after": (tmp_path / "k.panthan").stat().st_size}
    assert (tmp_path / "k.panthan").stat().st_size < before - 10**6
