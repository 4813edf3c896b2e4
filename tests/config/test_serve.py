import gzip
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psycopg
import pytest

from config.hosting import backups
from config.hosting.cluster import Cluster
from tests.config.outcomes import one_line
from tests.server import ROOT, Server, eventually
from tests.visitor import Visitor


@pytest.fixture(scope="module")
def demo_data(tmp_path_factory, data_folders):
    """The demo is built, and its daily backup is due. The real database is yet to be made."""
    data = data_folders.demo(tmp_path_factory.mktemp("served") / "our games")
    shutil.rmtree(data / "demo" / "backups", ignore_errors=True)
    return data


def browser():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def watch_the_log(server):
    narrator = browser()
    with narrator.open(server.link("Narrator"), timeout=60) as page:
        campaign = re.match(r".*/c/[^/]+/", page.url)[0]
    stream = narrator.open(f"{campaign}log/stream/", timeout=60)
    assert b"event: ready\n" in iter(stream.readline, b"")
    return stream


def is_running(data):
    return (data / "postgres" / "postmaster.pid").exists()


@pytest.mark.parametrize(
    ("stop", "workers"), [(signal.SIGINT, "1"), (signal.SIGTERM, "1"), (signal.SIGHUP, "2")]
)
def test_a_signal_stops_everything_silently_however_often_it_comes(demo_data, stop, workers):
    with (
        Server(demo_data, "--demo", "--workers", workers) as server,
        watch_the_log(server) as stream,
    ):
        greeting = server.said
        for _ in range(600):
            os.killpg(server.process.pid, stop)
            with suppress(subprocess.TimeoutExpired):
                server.process.wait(0.05)
                break
        assert server.process.returncode == 0
        stream.read()  # Raises if the stream was cut, not ended.
        assert server.said == greeting
    assert not is_running(demo_data / "demo")


def test_workers_die_with_a_killed_server_and_the_next_takes_its_database_over(demo_data):
    with Server(demo_data, "--demo", "--workers", "2") as killed, watch_the_log(killed) as stream:
        killed.process.kill()
        stream.read()
    assert is_running(demo_data / "demo")
    with Server(demo_data, "--demo") as server, watch_the_log(server):
        assert urlsplit(server.link("Narrator")).path == urlsplit(killed.link("Narrator")).path
    assert not is_running(demo_data / "demo")


def test_only_a_start_that_brings_a_new_catalog_backs_up_first(demo_data):
    demo = demo_data / "demo"
    assert backups.newest_first(demo, "before-migration") == []
    with Cluster(demo).running() as url, psycopg.connect(url) as connection:
        connection.execute("UPDATE rules_revision SET digest = 'an older catalog'")
        connection.commit()
        with Server(demo_data, "--demo"):
            (before,) = backups.newest_first(demo, "before-migration")
    assert b"an older catalog" in gzip.decompress(before.read_bytes())


def test_a_real_server_knows_nothing_of_the_demo_and_keeps_its_data_to_itself(demo_data, seneschal):
    with Server(demo_data, "--demo", DATABASE_URL="sqlite:///never-opened") as demo:
        way_in = urlsplit(demo.link("Narrator")).path
    with Server(demo_data, "--host", "0.0.0.0", SENESCHAL_DEMO="true") as server:
        port = urlsplit(server.address).port
        here = f"http://127.0.0.1:{port}"
        with pytest.raises(HTTPError, match="404"):
            browser().open(here + way_in)

        assert "already serving" in one_line(seneschal("serve", "--port", 0, data=demo_data), 1)
        count = "from campaigns.models import Account; print(Account.objects.count())"
        beside = seneschal("shell", "--no-imports", "-c", count, data=demo_data)
        assert (beside.stdout, beside.stderr) == ("0\n", "")

        with browser().open(here + urlsplit(server.link("owner")).path) as page:
            assert b'type="password"' in page.read()
    assert (demo_data / "secret-key").stat().st_mode & 0o077 == 0


def test_database_url_selects_an_existing_postgresql(postgres_url, tmp_path, seneschal):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE theirs")
        connection.execute("CREATE USER guest")
    url = postgres_url.replace("/postgres?", "/theirs?")
    too_soon = seneschal("changepassword", "Ned", DATABASE_URL=url)
    assert too_soon.stderr.startswith("The database is not set up yet.")
    with Server(tmp_path, DATABASE_URL=url) as server:
        browser().open(server.link("owner")).close()
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM campaigns_account").fetchone() == (0,)
    assert not (tmp_path / "postgres").exists()
    guest = seneschal("serve", "--port", 0, DATABASE_URL=url.replace("seneschal@", "guest@"))
    assert "permission denied" in one_line(guest, 1)


def test_a_server_in_a_users_own_schema_backs_up_and_notices_it_cannot_write(
    postgres_url, tmp_path, seneschal
):
    url = postgres_url.replace("/postgres?", "/lodging?").replace("seneschal@", "lodger@")
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute("CREATE USER lodger")
        admin.execute("CREATE DATABASE lodging OWNER lodger")
        with psycopg.connect(url) as connection:
            connection.execute("CREATE SCHEMA lodger")
        with Server(tmp_path, DATABASE_URL=url) as server:
            browser().open(f"{server.address}/health/").close()
            assert seneschal("backup", tmp_path / "saved", DATABASE_URL=url).returncode == 0
            admin.execute("ALTER USER lodger SET default_transaction_read_only = on")
            admin.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'lodger'"
            )
            eventually(lambda: "read-only" in health(server))
    assert b"COPY lodger.campaigns_event " in gzip.decompress((tmp_path / "saved").read_bytes())
    # Into a private cluster, where the tables belong in `public`.
    assert seneschal("restore", tmp_path / "saved").returncode == 0
    with Cluster(tmp_path / "data").running() as ours, psycopg.connect(ours) as connection:
        assert connection.execute("SELECT FROM public.rules_catalogentry").rowcount > 0


def health(server):
    with Visitor().open(server.address, "/health/") as answer:
        return answer.read().decode()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///games.db", "needs PostgreSQL"),
        ("postgres://ned:winter@/games?host={folder}", "cannot be opened"),
        ("postgres://ned:winter%zz@/games?host={folder}", "not a URL"),
    ],
)
def test_a_bad_database_url_gets_one_line_without_its_password(seneschal, tmp_path, url, cause):
    line = one_line(seneschal("serve", "--port", 0, DATABASE_URL=url.format(folder=tmp_path)), 1)
    assert cause in line
    assert "winter" not in line


def test_a_port_in_use_gets_one_line(seneschal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in one_line(seneschal("serve", "--port", port), 1)


def test_a_cluster_of_another_major_version_gets_one_line(seneschal, tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres" / "PG_VERSION").write_text("11\n")
    assert "made by PostgreSQL 11" in one_line(seneschal("serve", "--port", 0, data=tmp_path), 1)


def test_a_mistyped_command_starts_nothing(seneschal, tmp_path):
    done = seneschal("valdate")
    assert done.returncode == 1
    assert "Did you mean validate?" in done.stderr
    assert not (tmp_path / "data").exists()


def test_the_launcher_works_through_a_link_and_says_nothing_on_standard_output(tmp_path):
    """With a stand-in for Python, so that nothing is downloaded."""
    clone, tools = tmp_path / "my games", tmp_path / "tools"
    clone.mkdir()
    tools.mkdir()
    subprocess.run(["cp", "-R", ROOT / "bin", ROOT / "requirements.txt", clone], check=True)
    (tools / "seneschal").symlink_to("../my games/bin/seneschal")
    (tools / "python3").write_text(
        '#!/bin/sh\n[ "$1" = -c ] && exit\necho "$@"\n'
        'if [ "$2" = venv ]; then mkdir -p "$4/bin" && cp "$0" "$4/bin/python"; fi\n'
    )
    (tools / "python3").chmod(0o755)
    environment = {"PATH": f"{tools}:{os.defpath}"}
    first, second = (
        subprocess.run(["seneschal", "odds", "3D"], env=environment, capture_output=True, text=True)
        for _ in range(2)
    )
    assert first.stdout == second.stdout == f"{clone.resolve()}/manage.py odds 3D\n"
    assert "Installing the packages" in first.stderr
    assert second.stderr == ""
