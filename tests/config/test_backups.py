import gzip
import os
import subprocess
import sys
import time
from pathlib import Path

import psycopg
import pytest

from config.hosting import CannotStart, backup_commands, backups, dumps, pooling
from config.hosting.cluster import Cluster
from config.hosting.folder import sole_server
from config.hosting.programs import installed
from tests.config import poolers
from tests.config.outcomes import one_line
from tests.server import ROOT, Server, eventually

OLD = Path(__file__).with_name("old-campaigns.sql.gz")


def write(url, text):
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS campaigns_event (text text)")
        connection.execute("INSERT INTO campaigns_event VALUES (%s)", [text])


def log(url):
    with psycopg.connect(url) as connection:
        return [text for (text,) in connection.execute("SELECT text FROM campaigns_event")]


@pytest.fixture
def own_database_url(postgres_url, tmp_path, monkeypatch):
    """Somebody's own database, with an account that is no superuser."""
    monkeypatch.setattr("config.hosting.database.disconnect", lambda: None)
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE USER keeper")
        connection.execute("CREATE DATABASE kept OWNER keeper")
        url = postgres_url.replace("/postgres?", "/kept?").replace("seneschal@", "keeper:pw@")
        monkeypatch.setenv("DATABASE_URL", url)
        monkeypatch.setenv("SENESCHAL_DATA", str(tmp_path))
        write(url, "Ærys was crowned")
        yield url
        connection.execute("DROP DATABASE kept WITH (FORCE)")
        connection.execute("DROP USER keeper")


def test_a_restore_brings_back_the_backup_and_first_saves_what_it_replaces(
    own_database_url, tmp_path
):
    backup_commands.backup([str(tmp_path / "our games")])
    write(own_database_url, "The king died")
    backup_commands.restore([str(tmp_path / "our games")])
    assert log(own_database_url) == ["Ærys was crowned"]

    (replaced,) = backups.newest_first(tmp_path, "before-restore")
    backup_commands.restore([str(replaced)])
    assert log(own_database_url) == ["Ærys was crowned", "The king died"]
    for private in (tmp_path / "our games", replaced, replaced.parent):
        assert private.stat().st_mode & 0o077 == 0
    with pytest.raises(CannotStart, match="already exists"):
        backup_commands.backup([str(replaced)])
    with sole_server(tmp_path), pytest.raises(CannotStart, match="already serving"):
        backup_commands.restore([str(replaced)])


def test_a_damaged_backup_changes_nothing(own_database_url, tmp_path):
    good = OLD.read_bytes()
    sql, middle = gzip.decompress(good), len(good) // 2
    for damaged in (
        b"",
        b"Dear diary",
        good[:middle],
        good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :],
        gzip.compress(sql[: len(sql) // 2], 1),
        gzip.compress(sql.replace(b"campaigns_event", b"another_program"), 1),
        gzip.compress(sql + b"SELECT 1 / 0;", 1),
    ):
        (tmp_path / "damaged").write_bytes(damaged)
        with pytest.raises(CannotStart, match=r"[Nn]othing was changed"):
            backup_commands.restore([str(tmp_path / "damaged")])
        assert log(own_database_url) == ["Ærys was crowned"]


def test_one_backup_is_made_a_day_and_fourteen_are_kept(own_database_url, tmp_path):
    manual = backups.save(own_database_url, tmp_path, "manual")
    earlier = [manual.with_name(f"2020-01-{day}-000000-daily.sql.gz") for day in range(10, 24)]
    for file in earlier:
        file.touch()
        os.utime(file, (0, time.time() - 25 * 60 * 60))
    backups.save_daily(own_database_url, tmp_path)
    backups.save_daily(own_database_url, tmp_path)
    todays, *rest = backups.newest_first(tmp_path, "daily")
    assert rest == earlier[:0:-1]
    assert b"was crowned" in gzip.decompress(todays.read_bytes())
    assert manual.exists()


@pytest.mark.parametrize("pooler", [poolers.stand_in, poolers.real])
def test_backup_and_restore_work_through_a_pooler_in_session_mode(
    own_database_url, tmp_path, monkeypatch, pooler
):
    with pooler(own_database_url, "session") as pooled:
        monkeypatch.setenv("DATABASE_URL", pooled)
        backup_commands.backup([str(tmp_path / "saved")])
        write(own_database_url, "The king died")
        backup_commands.restore([str(tmp_path / "saved")])
    assert log(own_database_url) == ["Ærys was crowned"]


@pytest.mark.parametrize("pooler", [poolers.stand_in, poolers.real])
def test_a_pooler_in_transaction_mode_gets_one_line(
    own_database_url, seneschal, monkeypatch, pooler
):
    monkeypatch.setattr(pooling, "PATIENCE_SECONDS", 0.2)
    with pooler(own_database_url, "transaction") as pooled:
        assert "session mode" in one_line(seneschal("serve", "--port", 0, DATABASE_URL=pooled), 1)
        monkeypatch.setenv("DATABASE_URL", pooled)
        for command, arguments in (
            (backup_commands.backup, []),
            (backup_commands.restore, [str(OLD)]),
        ):
            with pytest.raises(CannotStart, match="transaction mode"):
                command(arguments)


def schemas_with_tables(url):
    with psycopg.connect(url) as connection:
        ours = "SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = 'keeper'"
        return [name for (name,) in connection.execute(ours)]


def test_backups_go_into_and_out_of_a_users_own_schema(own_database_url, tmp_path):
    with psycopg.connect(own_database_url, autocommit=True) as connection:
        connection.execute("DROP TABLE campaigns_event")
        connection.execute("CREATE SCHEMA keeper")
        write(own_database_url, words := "Ask the keeper.Or the public.")
        backup_commands.backup([str(tmp_path / "small")])

        backup_commands.restore([str(OLD)])
        assert schemas_with_tables(own_database_url) == ["keeper"]
        assert (old := events(own_database_url)) != []
        backup_commands.backup([str(tmp_path / "whole")])
        backup_commands.restore([str(tmp_path / "small")])
        assert log(own_database_url) == [words]

        connection.execute("DROP SCHEMA keeper CASCADE")
        backup_commands.restore([str(tmp_path / "small")])
        assert log(own_database_url) == [words]
        backup_commands.restore([str(tmp_path / "whole")])
        assert (schemas_with_tables(own_database_url), events(own_database_url)) == (
            ["public"],
            old,
        )
        with pytest.raises(psycopg.Error, match="Cannot update or delete"):
            connection.execute("DELETE FROM campaigns_event")


def test_a_start_removes_a_killed_backup_but_not_one_in_progress(
    own_database_url, tmp_path, data_folders
):
    def unfinished():
        return list((data / "backups").glob(".unfinished-*"))

    data, waiting = data_folders.empty(), "SELECT FROM pg_locks WHERE NOT granted"
    with psycopg.connect(own_database_url) as holder:
        holder.execute("LOCK campaigns_event")  # Holds the backup up.
        command = [sys.executable, ROOT / "manage.py", "backup"]
        with subprocess.Popen(command, env=os.environ | {"SENESCHAL_DATA": str(data)}) as backup:
            try:
                eventually(lambda: holder.execute(waiting).rowcount)
                backup_commands.remove_leftovers(data)
                (killed,) = unfinished()
            finally:
                backup.kill()
    (data / "upgrade").mkdir()
    with Server(data):
        assert not killed.exists()
        assert not (data / "upgrade").exists()


def test_a_backup_elsewhere_removes_only_what_a_killed_one_left_there(own_database_url, tmp_path):
    for name in (".unfinished-seneschal-abc", ".unfinished-novel"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "draft").touch()
    backup_commands.backup([str(tmp_path / "saved")])
    assert [each.name for each in tmp_path.glob(".unfinished-*")] == [".unfinished-novel"]


def test_a_backup_that_is_not_there_gets_one_line(seneschal, tmp_path):
    assert "cannot be read" in one_line(seneschal("restore", tmp_path / "lost"), 1)


def test_an_upgrade_moves_everything_to_the_newest_postgresql_and_keeps_the_old(tmp_path):
    """Across major versions where the machine has two, and by the same steps where it has one."""
    found, cluster = installed(), Cluster(tmp_path)
    cluster.programs = found[min(found)]
    with cluster.running() as url, dumps.unpack(OLD) as script:
        dumps.load(url, script)
        before = events(url)
    kept = backup_commands.rebuild(tmp_path)
    with Cluster(tmp_path).running() as url:
        assert events(url) == before != []
    assert (kept / "PG_VERSION").read_text() == f"{min(found)}\n"
    assert (tmp_path / "postgres" / "PG_VERSION").read_text() == f"{max(found)}\n"


def events(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT * FROM campaigns_event ORDER BY id").fetchall()
