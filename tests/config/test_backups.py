import gzip
import os
import time
from pathlib import Path

import psycopg
import pytest

from config.hosting import CannotStart, backups, dumps, safekeeping
from config.hosting.cluster import Cluster
from config.hosting.folder import sole_server
from config.hosting.programs import installed
from tests.config.outcomes import one_line

OLD = Path(__file__).with_name("old-campaigns.sql.gz")


def write(url, text):
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS campaigns_event (text text)")
        connection.execute("INSERT INTO campaigns_event VALUES (%s)", [text])


def log(url):
    with psycopg.connect(url) as connection:
        return [text for (text,) in connection.execute("SELECT text FROM campaigns_event")]


@pytest.fixture
def url(postgres_url, tmp_path, monkeypatch):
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
        connection.execute("DROP DATABASE kept")
        connection.execute("DROP USER keeper")


def test_a_restore_brings_back_the_backup_and_first_saves_what_it_replaces(url, tmp_path):
    safekeeping.backup([str(tmp_path / "our games")])
    write(url, "The king died")
    safekeeping.restore([str(tmp_path / "our games")])
    assert log(url) == ["Ærys was crowned"]

    (replaced,) = backups.newest_first(tmp_path, "before-restore")
    safekeeping.restore([str(replaced)])
    assert log(url) == ["Ærys was crowned", "The king died"]
    for private in (tmp_path / "our games", replaced, replaced.parent):
        assert private.stat().st_mode & 0o077 == 0
    with pytest.raises(CannotStart, match="already exists"):
        safekeeping.backup([str(replaced)])
    with sole_server(tmp_path), pytest.raises(CannotStart, match="already serving"):
        safekeeping.restore([str(replaced)])


def test_a_damaged_backup_changes_nothing(url, tmp_path):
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
            safekeeping.restore([str(tmp_path / "damaged")])
        assert log(url) == ["Ærys was crowned"]


def test_one_backup_is_made_a_day_and_fourteen_are_kept(url, tmp_path):
    manual = backups.save(url, tmp_path, "manual")
    earlier = [manual.with_name(f"2020-01-{day}-000000-daily.sql.gz") for day in range(10, 24)]
    for file in earlier:
        file.touch()
        os.utime(file, (0, time.time() - 25 * 60 * 60))
    backups.save_daily(url, tmp_path)
    backups.save_daily(url, tmp_path)
    todays, *rest = backups.newest_first(tmp_path, "daily")
    assert rest == earlier[:0:-1]
    assert b"was crowned" in gzip.decompress(todays.read_bytes())
    assert manual.exists()


def test_a_backup_that_is_not_there_gets_one_line(seneschal, tmp_path):
    assert "cannot be read" in one_line(seneschal("restore", tmp_path / "lost"), 1)


def test_an_upgrade_moves_everything_to_the_newest_postgresql_and_keeps_the_old(tmp_path):
    """Across major versions where the machine has two, and by the same steps where it has one."""
    found, cluster = installed(), Cluster(tmp_path)
    cluster.programs = found[min(found)]
    with cluster.running() as url, dumps.unpack(OLD) as script:
        dumps.load(url, script)
        before = events(url)
    kept = safekeeping.rebuild(tmp_path)
    with Cluster(tmp_path).running() as url:
        assert events(url) == before != []
    assert (kept / "PG_VERSION").read_text() == f"{min(found)}\n"
    assert (tmp_path / "postgres" / "PG_VERSION").read_text() == f"{max(found)}\n"


def events(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT * FROM campaigns_event ORDER BY id").fetchall()
