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
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("installed")
    python("-m", "hatchling", "build", "--target=wheel", f"--directory={site}", cwd=ROOT)
    options = ("--no-deps", "--no-index", "--no-compile", f"--target={site}")
    python("-m", "pip", "install", *options, *site.glob("*.whl"))
    return site


@pytest.fixture(scope="module")
def demo(site):
    """Its database has a table already, and every migration still to run."""
    (site / "data" / "demo").mkdir(parents=True)
    with Cluster(site / "data" / "demo").running() as url, psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE from_long_ago ()")
    program = site / "bin" / "seneschal"
    with Server(site / "data", "--demo", program=program, PYTHONPATH=str(site)) as server:
        yield server


def test_it_says_its_version(site):
    version = next(site.glob("*.whl")).name.split("-")[1]
    said = python(site / "bin" / "seneschal", "--version", env={"PYTHONPATH": str(site)})
    assert said == f"Seneschal {version}\n"


def test_the_demo_has_its_templates_styles_and_catalogs(demo):
    nora = Visitor()
    nora.open(demo.address, urlsplit(demo.link("Narrator")).path).close()
    tables = set(re.findall(r"/c/[\w-]+/", nora.read(demo.address, "/")))
    pages = "".join(nora.read(demo.address, f"{table}catalog/?q=sword") for table in tables)
    assert "Longsword" in pages
    for asset in {*re.findall(r'"(/static/[^"#]+)', pages), "/static/seneschal.css"}:
        with nora.open(demo.address, asset) as answer:
            assert answer.status == 200


def test_it_backs_up_before_migrating_and_then_daily(site, demo):
    data = site / "data" / "demo"
    (before,) = backups.newest_first(data, "before-migration")
    (daily,) = eventually(lambda: backups.newest_first(data, "daily"))
    assert b"from_long_ago" in gzip.decompress(before.read_bytes())
    assert b"campaigns_event" not in gzip.decompress(before.read_bytes())
    assert b"Nora" in gzip.decompress(daily.read_bytes())


def test_without_a_public_address_no_proxy_is_believed(site, demo):
    Visitor(**{"X-Forwarded-For": "192.0.2.66"}).sign_in(demo.address, "Nora", "wrong")
    with Cluster(site / "data" / "demo").running() as url, psycopg.connect(url) as connection:
        counted = connection.execute("SELECT host(ip_address) FROM axes_accessattempt").fetchall()
    assert counted == [("127.0.0.1",)]


def test_postgresql_comes_back_if_it_dies(site, demo):
    def is_healthy():
        with Visitor().open(demo.address, "/health/") as answer:
            return answer.status == 200

    pid = (site / "data" / "demo" / "postgres" / "postmaster.pid").read_text().split()[0]
    os.kill(int(pid), signal.SIGKILL)
    eventually(lambda: "Starting it again" in demo.said)
    eventually(is_healthy)
    with Visitor().open(demo.address, urlsplit(demo.link("Narrator")).path) as answer:
        assert answer.status == 302
