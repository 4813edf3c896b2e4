"""The wheel, installed outside the checkout and left to look after its own database."""

import gzip
import os
import re
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import psycopg
import pytest

from config.hosting import backups
from config.hosting.cluster import Cluster
from tests.server import ROOT, Server, eventually
from tests.visitor import Visitor


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def install_folder(tmp_path_factory):
    site = tmp_path_factory.mktemp("installed")
    python("-m", "hatchling", "build", "--target=wheel", f"--directory={site}", cwd=ROOT)
    options = ("--no-deps", "--no-index", "--no-compile", f"--target={site}")
    python("-m", "pip", "install", *options, *site.glob("*.whl"))
    return site


@pytest.fixture(scope="module")
def installed_demo(install_folder):
    """Its database has a table already, and every migration still to run."""
    (install_folder / "data" / "demo").mkdir(parents=True)
    with (
        Cluster(install_folder / "data" / "demo").running() as url,
        psycopg.connect(url) as connection,
    ):
        connection.execute("CREATE TABLE from_long_ago ()")
    program = install_folder / "bin" / "seneschal"
    with Server(
        install_folder / "data", "--demo", program=program, PYTHONPATH=str(install_folder)
    ) as server:
        yield server


def test_it_says_its_version(install_folder):
    version = next(install_folder.glob("*.whl")).name.split("-")[1]
    said = python(
        install_folder / "bin" / "seneschal", "--version", env={"PYTHONPATH": str(install_folder)}
    )
    assert said == f"Seneschal {version}\n"


def test_the_demo_has_its_templates_styles_and_catalogs(installed_demo):
    nora = Visitor()
    nora.open(installed_demo.address, urlsplit(installed_demo.link("Narrator")).path).close()
    tables = set(re.findall(r"/c/[\w-]+/", nora.read(installed_demo.address, "/")))
    pages = "".join(
        nora.read(installed_demo.address, f"{table}catalog/?q=sword") for table in tables
    )
    assert "Longsword" in pages
    for asset in {*re.findall(r'"(/static/[^"#]+)', pages), "/static/css/base.css"}:
        with nora.open(installed_demo.address, asset) as answer:
            assert answer.status == 200


def test_it_backs_up_before_migrating_and_then_daily(install_folder, installed_demo):
    data = install_folder / "data" / "demo"
    (before,) = backups.newest_first(data, "before-migration")
    (daily,) = eventually(lambda: backups.newest_first(data, "daily"))
    assert b"from_long_ago" in gzip.decompress(before.read_bytes())
    assert b"campaigns_event" not in gzip.decompress(before.read_bytes())
    assert b"Nora" in gzip.decompress(daily.read_bytes())


def test_without_a_public_address_no_proxy_is_believed(install_folder, installed_demo):
    Visitor(**{"X-Forwarded-For": "192.0.2.66"}).sign_in(installed_demo.address, "Nora", "wrong")
    with (
        Cluster(install_folder / "data" / "demo").running() as url,
        psycopg.connect(url) as connection,
    ):
        counted = connection.execute("SELECT host(ip_address) FROM axes_accessattempt").fetchall()
    assert counted == [("127.0.0.1",)]


def test_postgresql_comes_back_if_it_dies(install_folder, installed_demo):
    def is_healthy():
        with Visitor().open(installed_demo.address, "/health/") as answer:
            return answer.status == 200

    pid = (install_folder / "data" / "demo" / "postgres" / "postmaster.pid").read_text().split()[0]
    os.kill(int(pid), signal.SIGKILL)
    eventually(lambda: "Starting it again" in installed_demo.said)
    eventually(is_healthy)
    with Visitor().open(
        installed_demo.address, urlsplit(installed_demo.link("Narrator")).path
    ) as answer:
        assert answer.status == 302
