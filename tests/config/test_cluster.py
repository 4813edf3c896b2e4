import os
import shutil
import signal
import stat
import subprocess
from pathlib import Path

import psycopg
import pytest

from config.hosting import CannotStart, programs
from config.hosting.cluster import Cluster


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Closed to other users, too long for a socket, and awkward for a shell."""
    closed = tmp_path_factory.mktemp("closed")
    closed.chmod(0o700)
    (path := closed / f"""Ned's "own" $HOME {"x" * 120}""").mkdir()
    with Cluster(path).running() as url, psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE words AS SELECT 'kept' AS word")
    return path


def test_the_only_way_in_is_a_socket_closed_to_other_users(folder):
    with Cluster(folder).running() as url:
        assert ask(url, "SHOW listen_addresses") == ""
        sockets = Path(ask(url, "SHOW unix_socket_directories"))
        assert stat.S_IMODE(sockets.stat().st_mode) == 0o700
    assert not sockets.exists()


def test_the_last_to_leave_stops_it(folder):
    with Cluster(folder).running() as url:
        with Cluster(folder).running() as shared:
            assert shared == url
        assert ask(url, "SELECT word FROM words") == "kept"
    with pytest.raises(psycopg.OperationalError):
        ask(url, "SELECT 1")


def test_it_starts_after_a_crash_though_another_program_has_its_process_id(folder):
    cluster, record = Cluster(folder), folder / "postgres" / "postmaster.pid"
    with cluster.running():
        pid, *rest = record.read_text().splitlines()
        os.kill(int(pid), signal.SIGKILL)
        stranger = subprocess.Popen(["sleep", "60"], user=record.stat().st_uid)
        try:
            record.write_text("\n".join([str(stranger.pid), *rest]))
            with cluster.running() as url:
                assert ask(url, "SELECT word FROM words") == "kept"
            assert stranger.poll() is None
        finally:
            stranger.kill()
            stranger.wait()
            shutil.rmtree(rest[3])


def test_a_copy_made_while_it_runs_is_a_cluster_of_its_own(folder, tmp_path):
    with Cluster(folder).running() as url:
        subprocess.run(["cp", "-Rp", folder / "postgres", tmp_path], check=True)
        with Cluster(tmp_path).running() as copy:
            assert copy != url
            assert ask(copy, "SELECT word FROM words") == "kept"
        assert ask(url, "SELECT word FROM words") == "kept"


@pytest.mark.parametrize("by", ["the server", "another command"])
def test_a_deleted_socket_folder_comes_back_at_the_same_url(folder, by):
    cluster = Cluster(folder)
    with cluster.running() as url:
        shutil.rmtree(ask(url, "SHOW unix_socket_directories"))
        if by == "the server":
            cluster.revive()
        else:
            with Cluster(folder).running() as again:
                assert again == url
        assert ask(url, "SELECT word FROM words") == "kept"


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No PostgreSQL, and a PATH that holds only the programs that a test writes."""
    monkeypatch.setattr(programs, "USUAL_PLACES", [f"{tmp_path.relative_to('/')}/installed"])
    (tmp_path / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def program(name, script):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    program("sudo", 'exec "$@"')
    program("package/postgres", "echo 'postgres (PostgreSQL) 17.2'")
    return program


@pytest.mark.parametrize(("name", "manager"), [("apt-get", "apt"), ("brew", "Homebrew")])
def test_postgresql_is_installed_after_saying_so(bare_machine, tmp_path, capfd, name, manager):
    install = f'/bin/mv "{tmp_path}/package" "{tmp_path}/installed"'
    bare_machine(name, f'echo "$@"; [ "$1" = install ] && {install}')
    assert programs.programs_for(tmp_path / "new") == tmp_path / "installed"
    out, err = capfd.readouterr()
    assert out == ""
    assert err.startswith(f"PostgreSQL was not found. Installing it with {manager}.\n")
    assert "postgresql" in err.splitlines()[-1]


@pytest.mark.parametrize(
    "place",
    [
        *("opt/pgsql-15/bin", "usr/lib64/pgsql/postgresql-15/bin", "usr/lib/postgresql15/bin"),
        *("usr/lib64/postgresql-15/bin", "usr/libexec/postgresql15", "usr/local/pgsql/bin"),
        *("opt/homebrew/opt/libpq/bin", "usr/local/opt/libpq@15/bin"),
    ],
)
def test_programs_are_found_where_each_system_keeps_them(tmp_path, monkeypatch, place):
    monkeypatch.setattr(programs, "ROOT", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    (folder := tmp_path / place).mkdir(parents=True)
    has_a_server = "libpq" not in place
    for name in ["pg_dump", "psql"] + ["postgres"] * has_a_server:
        (folder / name).write_text(f"#!/bin/sh\necho '{name} (PostgreSQL) 15.4'\n")
        (folder / name).chmod(0o755)
    assert programs.client_for(14) == folder
    assert programs.installed() == ({15: folder} if has_a_server else {})


def test_an_install_that_fails_says_what_to_do(bare_machine, tmp_path):
    with pytest.raises(CannotStart, match="Install PostgreSQL 14 or later"):
        programs.programs_for(tmp_path / "new")
    bare_machine("apt-get", "exit 100")
    with pytest.raises(CannotStart, match="Ask an administrator"):
        programs.programs_for(tmp_path / "new")
