import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from panthan import files
from panthan.errors import FileTrouble, Refusal, Unreadable
from panthan.locations import MIGRATIONS
from panthan.store import backups, migrations
from panthan.store.database import Database
from panthan.store.integrity import verify
from panthan.store.opening import create_campaign, open_campaign
from panthan.store.version import REVISION
from tests.support import FIXTURES, every_row, gm_of, play


def execute(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def schema(path):
    with closing(sqlite3.connect(path)) as file:
        things = file.execute("SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite_%'").fetchall()

        def described(name):
            pragmas = (("table_info", 1), ("foreign_key_list", 2), ("index_list", 1), ("index_info", 2))
            return [sorted(row[skip:] for row in file.execute(f"PRAGMA {p}({name})")) for p, skip in pragmas]

        return {thing: described(thing[1]) for thing in things}, file.execute(
            "SELECT * FROM alembic_version"
        ).fetchall()


def test_the_migrations_arrive_at_the_schema_of_a_new_file(tmp_path, campaign):
    path = tmp_path / "migrated.panthan"
    path.touch()
    with closing(Database(path)) as database:
        migrations.migrate(database)
    assert schema(path) == schema(campaign.path)


@pytest.mark.parametrize("kind", ["empty", "text", "database"])
def test_a_file_that_is_not_ours_is_refused_and_untouched(tmp_path, kind):
    path = tmp_path / "x.panthan"
    path.write_text("Dear diary" * (kind == "text"), encoding="utf-8")
    if kind == "database":
        execute(path, "PRAGMA journal_mode=WAL; CREATE TABLE cards (id)")
    before = path.read_bytes()
    with pytest.raises(FileTrouble, match="not a Panthan campaign"):
        open_campaign(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_newer_file_is_refused_and_untouched(campaign):
    execute(campaign.path, "UPDATE alembic_version SET version_num = '9999'")
    before = campaign.path.read_bytes()
    with pytest.raises(FileTrouble, match="newer Panthan"):
        open_campaign(campaign.path)
    assert campaign.path.read_bytes() == before


def test_a_truncated_file_is_called_damaged(campaign, sera, tmp_path):
    half = tmp_path / "half.panthan"
    half.write_bytes(campaign.path.read_bytes()[:20_000])
    with pytest.raises(FileTrouble, match="damaged"):
        open_campaign(half)


def test_orphans_are_found(campaign, sera):
    play(campaign, sera, 200)
    assert verify(campaign)
    execute(campaign.path, "DELETE FROM characters")
    with pytest.raises(FileTrouble, match="ledger refers to something that is missing"):
        verify(campaign)


def test_new_never_overwrites(campaign, sera):
    with pytest.raises(FileTrouble, match="exists already"):
        create_campaign(campaign.path)
    assert list(campaign.names()) == [sera]


def test_a_copy_is_whole_under_any_name(campaign, sera, tmp_path):
    # Windows allows no question mark in a name.
    copy = tmp_path / f"What{'' if files.WINDOWS else '?'} 100% #1 火星.panthan"
    campaign.save_copy(copy)
    assert every_row(copy) == every_row(campaign.path)
    with open_campaign(copy) as opened:
        assert opened.undo().label == "Finish Sera Voss"
    with pytest.raises(Refusal, match="the open campaign itself"):
        campaign.save_copy(campaign.path)


def test_another_writer_is_noticed_once(campaign, sera):
    notices = []
    campaign.listeners.append(notices.append)
    with open_campaign(campaign.path) as other:
        play(other, sera, 200)
    campaign.look_for_other_writers()
    campaign.look_for_other_writers()
    assert [notice.cause for notice in notices] == ["outside"]


def old_file(tmp_path, revision):
    return Path(shutil.copy(FIXTURES / f"schema-{revision}.panthan", tmp_path / "old.panthan"))


def records(path):
    """By table and id, whatever the columns. What a migration moves is given where it is today."""
    with closing(sqlite3.connect(path)) as file:
        file.row_factory = sqlite3.Row
        keyed = file.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%PRIMARY KEY (id)%'").fetchall()
        found = {(table, row["id"]): dict(row) for (table,) in keyed for row in file.execute(f"SELECT * FROM {table}")}
    for (table, key), row in list(found.items()):
        if table == "ties":
            row["data"] = {"label": row.pop("label")}
            found["relations", key] = found.pop((table, key))
        elif table == "relations":
            row["data"] = json.loads(row["data"])
        elif table == "entries" and "details" in row:
            row["resolved"] = json.loads(row.pop("details")).get("resolved", False)
    return found


@pytest.mark.parametrize("revision", sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("0*.py")))
def test_a_file_of_every_schema_opens_with_everything_in_it(campaign, tmp_path, revision):
    old = old_file(tmp_path, revision)
    before, upgraded = records(old), revision != REVISION
    with open_campaign(old) as opened:
        after = records(old)
        assert len(before) > 40 and {key: {name: after[key][name] for name in before[key]} for key in before} == before
        assert schema(old) == schema(campaign.path) and verify(opened)
        assert gm_of(opened).search("火星")[0].summary.title == "Sera Voss"
        assert (opened.next_undo() is None) == upgraded
        play(opened, opened.party()[0].id, 200)
    assert [records(backup.path) for backup in backups.listed(old)] == [before] * upgraded


def test_an_upgrade_that_fails_at_its_last_step_changes_nothing(tmp_path, monkeypatch):
    old = old_file(tmp_path, "0001")
    before = old.read_bytes()
    monkeypatch.setattr(migrations, "leave_mark", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        open_campaign(old)
    assert old.read_bytes() == before


def test_damage_that_no_page_would_read_still_stops_every_write(tmp_path):
    path = old_file(tmp_path, REVISION)
    with closing(sqlite3.connect(path)) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'ix_relations_target'").fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    before = path.read_bytes()
    for shadow in (False, True):
        with open_campaign(path) as opened, pytest.raises(Unreadable, match="is damaged"):
            shadow and opened.guard.keep_shadow_copy()
            play(opened, opened.party()[0].id, 200)
    assert path.read_bytes() == before
