"""The ways to corrupt an SQLite file that sqlite.org lists, as far as a program can guard against them."""

import datetime
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from panthan import files
from panthan.campaign import journal
from panthan.errors import Refusal, Replaced
from panthan.exchange.sources import read_sources
from panthan.store import backups, integrity
from panthan.store.opening import create_campaign, open_campaign
from tests.support import add_sera, every_row, play, standing

CRASH_IN_A_WRITE = """
import os, sqlite3, sys
file = sqlite3.connect(sys.argv[1], isolation_level=None)
file.executescript("PRAGMA cache_size=1; BEGIN; PRAGMA user_version=1")
file.execute("UPDATE characters SET gear = hex(zeroblob(90000))")
os._exit(1)
"""
TRY_TO_WRITE = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
KILLED_AT = """
import os, sys
from panthan.cli.main import main
os.link = os.rename = os.replace = lambda *_, **__: os._exit(9)
main()
"""


def python(script, *arguments):
    return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=False)


@pytest.fixture
def crashed(tmp_path):
    """A campaign whose last write was cut short, and its rows before that."""
    with create_campaign(path := tmp_path / "crashed.panthan") as campaign:
        play(campaign, add_sera(campaign), 200)
    rows = every_row(path)
    python(CRASH_IN_A_WRITE, path)
    assert path.with_suffix(".panthan-journal").exists()
    return path, rows


@pytest.mark.parametrize(
    "touch",
    [
        lambda path: backups.take(path, "during play"),
        lambda path: backups.copy_verified(path, path.with_stem("copy")),
        lambda path: open_campaign(path).close(),
        lambda path: files.is_campaign(path.with_name("link")),
        lambda path: files.write_whole(path, b"a sheet"),
        lambda path: read_sources([path], None),
    ],
    ids=["backup", "copy", "second opening", "sniffing", "export over it", "import of it"],
)
def test_the_write_lock_holds_whatever_else_the_process_does(campaign, touch):
    os.link(campaign.path, campaign.path.with_name("link"))
    with campaign.change():
        journal.new_entry(campaign, "place")
        with suppress(Refusal), ThreadPoolExecutor(1) as thread:
            thread.submit(touch, campaign.path).result()
        assert "database is locked" in python(TRY_TO_WRITE, campaign.path).stderr


@pytest.mark.parametrize("way", ["new", "restore"])
def test_a_journal_is_neither_played_into_a_new_file_nor_lost(crashed, campaign, tmp_path, way):
    path, rows = crashed
    moved = path.rename(tmp_path / "moved.panthan")
    if way == "new":
        create_campaign(path).close()
    else:
        backups.copy_verified(campaign.path, path)
    with open_campaign(path) as fresh:
        assert integrity.verify(fresh) and not fresh.names()
    (tmp_path / "crashed set aside.panthan-journal").rename(tmp_path / "moved.panthan-journal")
    assert every_row(moved) == rows


def test_restoring_in_place_moves_the_journal_with_its_file(crashed, campaign):
    path, rows = crashed
    files.restored_in_place(path, lambda new: backups.copy_verified(campaign.path, new))
    assert [one.name for one in path.parent.glob("*-journal")] == ["crashed damaged.panthan-journal"]
    assert every_row(path) == every_row(campaign.path) and every_row(path.with_stem("crashed damaged")) == rows


@pytest.mark.parametrize("torn", [b"\0" * 512, b"\xff" * 4096], ids=["zeros", "noise"])
def test_a_torn_first_page_is_mended_from_the_journal(crashed, torn):
    path, rows = crashed
    with path.open("rb+") as file:
        file.write(torn)
    with open_campaign(path) as campaign:
        assert integrity.verify(campaign) and every_row(path) == rows


def test_a_strangers_file_beside_our_journal_is_left_alone(crashed):
    path, _ = crashed
    path.write_bytes(diary := b"Dear diary. " * 50_000)
    with pytest.raises(Refusal, match="not a Panthan campaign"):
        open_campaign(path)
    assert path.read_bytes() == diary and path.with_suffix(".panthan-journal").exists()


@pytest.mark.parametrize("mishap", ["a write just before ours", "a spoilt copy"])
def test_the_rescue_has_every_write(campaign, sera, tmp_path, monkeypatch, mishap):
    campaign.save_copy(tmp_path / "theirs")
    campaign.guard.keep_shadow_copy()
    check = campaign.guard.check

    def check_and_be_overtaken():
        check()
        with open_campaign(campaign.path) as other:
            play(other, sera, 100)

    if mishap == "a spoilt copy":
        campaign.guard._shadow.driver.execute("DROP TABLE sessions")
    else:
        monkeypatch.setattr(campaign.guard, "check", check_and_be_overtaken)
    with campaign.change():
        play(campaign, sera, 200)
    monkeypatch.setattr(campaign.guard, "check", check)
    ours = every_row(campaign.path)
    shutil.copyfile(tmp_path / "theirs", campaign.path)
    with pytest.raises(Replaced):
        play(campaign, sera, 300)
    campaign.go_on_in_copy(tmp_path / "ours.panthan")
    assert every_row(campaign.path) == ours and standing(campaign, sera).honor >= 200


def test_the_newest_made_backups_stay_whatever_the_clock_once_said(campaign, sera, monkeypatch):
    class Ahead(datetime.datetime):
        @classmethod
        def now(cls):
            return super().now() + datetime.timedelta(days=365)

    with monkeypatch.context() as patch:
        patch.setattr(backups, "datetime", SimpleNamespace(datetime=Ahead))
        for _ in range(10):
            os.utime(backups.take(campaign.path, "on closing").path, (Ahead.now().timestamp(),) * 2)
    assert not backups.is_due(campaign.path)
    play(campaign, sera, 200)
    assert backups.is_due(campaign.path)
    true = [backups.take(campaign.path, "on closing").path for _ in range(5)]
    assert [one.path for one in backups.listed(campaign.path)][:5] == true[::-1]


@pytest.mark.parametrize("command", ["restore", "export --format json", "export --format markdown"])
def test_a_killed_command_leaves_no_target_and_its_leavings_are_cleared(campaign, sera, tmp_path, command):
    (folder := tmp_path / "out").mkdir()
    line = [*command.split(), campaign.path, "-o", folder / "target"]
    assert python(KILLED_AT, *line).returncode == 9
    assert [path.suffix for path in folder.iterdir()] == [".part"]
    if os.name != "posix":
        os.utime(next(folder.iterdir()), (0, 0))
    subprocess.run([sys.executable, "-m", "panthan", *line], check=True, capture_output=True)
    assert [path.name for path in folder.iterdir()] == ["target"]


def test_a_file_in_the_making_is_not_cleared(tmp_path):
    with files.replacing(tmp_path / "slow") as scratch:
        scratch.write_bytes(b"half")
        files.write_whole(tmp_path / "quick", b"")
    assert (tmp_path / "slow").read_bytes() == b"half"


def test_no_protection_is_switched_off(campaign):
    pragmas = ("journal_mode", "synchronous", "locking_mode", "mmap_size", "writable_schema")
    assert [campaign.database.pragma(name)[0][0] for name in pragmas] == ["delete", 3, "normal", 0, 0]
    with closing(sqlite3.connect(campaign.path)) as other:
        assert other.execute("PRAGMA journal_mode").fetchone() == ("delete",)
