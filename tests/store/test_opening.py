import sqlite3
from contextlib import closing

import pytest

from panthan.errors import FileTrouble, Refusal
from panthan.store import migrations
from panthan.store.database import Database
from panthan.store.integrity import damage
from panthan.store.opening import create_campaign, open_campaign
from tests.support import every_row, play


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
    assert damage(campaign) == []
    execute(campaign.path, "DELETE FROM characters")
    assert "ledger refers to something that is missing" in damage(campaign)[0]


def test_new_never_overwrites(campaign, sera):
    with pytest.raises(FileTrouble, match="exists already"):
        create_campaign(campaign.path)
    assert list(campaign.names()) == [sera]


def test_a_copy_is_whole_under_any_name(campaign, sera, tmp_path):
    copy = tmp_path / "What? 100% #1 火星.panthan"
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


def test_an_older_file_is_backed_up_and_upgraded_with_its_rows(campaign, sera, tmp_path):
    play(campaign, sera, 200)
    before, old = every_row(campaign.path), tmp_path / "old.panthan"
    campaign.save_copy(old)
    execute(
        old,
        "DROP TABLE entries; DROP TABLE ties; DROP TABLE things; DROP TABLE texts; DROP TABLE mentions;"
        "DROP TABLE grams; DROP INDEX ix_sessions_state;"
        "DROP TABLE log; DROP TABLE games; DROP TABLE print_stamps; ALTER TABLE characters DROP COLUMN tags;"
        "UPDATE alembic_version SET version_num = '0001'",
    )
    as_it_was = every_row(old)
    with open_campaign(old) as upgraded:
        assert (every_row(old), upgraded.next_undo()) == (before, None)
    (backup,) = (tmp_path / "home" / "Backups").iterdir()
    assert every_row(backup) == as_it_was
