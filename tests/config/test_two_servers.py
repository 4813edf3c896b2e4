"""Two servers behind one public address, on a database restored from an old version's backup."""

import re
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from config.hosting import CannotStart, dumps
from config.hosting.public import public_url
from tests.config.outcomes import one_line
from tests.server import Server
from tests.visitor import Visitor

OLD = Path(__file__).with_name("old-campaigns.sql.gz")
PUBLIC, PASSWORD = "https://games.example.org", "winter is coming"
PAGES = {"character": "characters", "house": "houses", "knight": "knights"}


@pytest.fixture(scope="module")
def old_backup(postgres_url):
    """What the backup holds, read before any migration has touched it."""
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE restored")
    url = postgres_url.replace("/postgres?", "/restored?")
    with dumps.unpack(OLD) as script:
        dumps.load(url, script)
    with psycopg.connect(url) as connection:
        quick = PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1)
        connection.execute("UPDATE campaigns_account SET password = %s", [quick])

        def rows(query):
            return connection.execute(query).fetchall()

        return SimpleNamespace(
            url=url,
            campaigns=dict(rows("SELECT game, id FROM campaigns_campaign")),
            accounts=dict(rows("SELECT name, id FROM campaigns_account")),
            subjects=rows("SELECT campaign_id, kind, id, name FROM campaigns_subject"),
            events=rows("SELECT id FROM campaigns_event"),
        )


@pytest.fixture(scope="module")
def addresses(old_backup, tmp_path_factory):
    """Started at the same moment, each with a data folder of its own."""
    environment = {"DATABASE_URL": old_backup.url, "SENESCHAL_URL": PUBLIC}
    one, other = (Server(tmp_path_factory.mktemp("data"), **environment) for _ in range(2))
    try:
        with one, other:
            yield one.link("Listening"), other.link("Listening")
    finally:
        other.stop()


def by_proxy(address="192.0.2.1"):
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-For": address}
    return Visitor(Host="games.example.org", Origin=PUBLIC, **forwarded)


@pytest.fixture(scope="module")
def nora_by_proxy(addresses):
    nora = by_proxy()
    assert nora.sign_in(addresses[0], "Nora", PASSWORD) == 302
    return nora


def test_an_old_backup_is_migrated_and_shown_whole(old_backup, addresses, nora_by_proxy):
    assert {kind for _, kind, _, _ in old_backup.subjects} == set(PAGES)
    for campaign, kind, pk, name in old_backup.subjects:
        path = f"/c/{campaign}/{PAGES[kind]}/{pk}/"
        with nora_by_proxy.open(addresses[0], path) as page:  # A draft opens in its builder.
            path = page.headers.get("Location", path)
        assert name in unescape(nora_by_proxy.read(addresses[0], path))
    for campaign in old_backup.campaigns.values():
        for page in ("", "log/", "log/export.md", "screen/", "desk/"):
            assert nora_by_proxy.read(addresses[0], f"/c/{campaign}/{page}")
    with psycopg.connect(old_backup.url) as connection:
        assert set(connection.execute("SELECT id FROM campaigns_event")) >= set(old_backup.events)


def test_each_character_and_house_of_an_old_backup_has_a_journal_page(
    old_backup, addresses, nora_by_proxy
):
    for campaign, _, pk, name in old_backup.subjects:
        with nora_by_proxy.open(addresses[0], f"/c/{campaign}/journal/about/{pk}/") as answer:
            page = nora_by_proxy.read(addresses[0], answer.headers["Location"])
        assert name in unescape(page)
        assert "Write on this page" in page


def test_a_roll_on_one_server_appears_on_the_other(old_backup, addresses, nora_by_proxy):
    table = f"/c/{old_backup.campaigns['sifrp']}"
    with nora_by_proxy.open(addresses[1], f"{table}/log/stream/") as stream:
        assert b"event: ready\n" in iter(stream.readline, b"")
        roll = {"written": "3D", "label": "Across the sea", "audience": "public"}
        nora_by_proxy.read(addresses[0], f"{table}/dice/roll/", roll)
        assert any(b"Across the sea" in line for line in iter(stream.readline, b""))


def test_a_house_rule_on_one_server_holds_on_the_other(old_backup, addresses, nora_by_proxy):
    catalog = f"/c/{old_backup.campaigns['sifrp']}/catalog"
    assert "Weirwood Flute" not in nora_by_proxy.read(addresses[1], f"{catalog}/?q=weirwood")
    nora_by_proxy.read(
        addresses[0], f"{catalog}/house-rules/new/gear/add/", {"name": "Weirwood Flute"}
    )
    assert "Weirwood Flute" in nora_by_proxy.read(addresses[1], f"{catalog}/?q=weirwood")


def test_a_link_signed_by_one_server_is_public_and_opens_on_the_other(
    old_backup, addresses, nora_by_proxy
):
    player = next(pk for name, pk in old_backup.accounts.items() if name != "Nora")
    page = nora_by_proxy.read(addresses[0], f"/people/{player}/reset/", {})
    path, guest = re.search(rf"{PUBLIC}(/reset/[\w/-]+)", page)[1], by_proxy()
    with guest.open(addresses[1], path) as answer:
        path = answer.headers.get("Location", path)
    assert 'type="password"' in guest.read(addresses[1], path)


def test_behind_https_cookies_are_secure_and_only_health_answers_in_the_clear(
    addresses, nora_by_proxy
):
    assert nora_by_proxy.cookies["seneschal"]["secure"]
    assert nora_by_proxy.cookies["csrftoken"]["secure"]
    with nora_by_proxy.open(addresses[0], "/sign-in/") as page:
        assert "max-age" in page.headers["Strict-Transport-Security"]
    with Visitor().open(addresses[0], "/sign-in/") as page:
        assert page.headers["Location"] == f"{PUBLIC}/sign-in/"
    assert Visitor().read(addresses[0], "/health/") == "ok\n"


def test_a_wrong_password_is_counted_against_the_address_that_the_proxy_saw(old_backup, addresses):
    by_proxy("192.0.2.1, 192.0.2.66").sign_in(addresses[0], "Nora", "wrong")
    with psycopg.connect(old_backup.url) as connection:
        counted = connection.execute("SELECT host(ip_address) FROM axes_accessattempt").fetchall()
    assert counted == [("192.0.2.66",)]


def test_a_restore_is_refused_while_any_server_uses_the_database(old_backup, addresses, seneschal):
    assert "Stop it first" in one_line(seneschal("restore", OLD, DATABASE_URL=old_backup.url), 1)


def test_the_deployment_check_passes(old_backup, seneschal):
    options = ("--deploy", "--fail-level=WARNING")
    done = seneschal("check", *options, DATABASE_URL=old_backup.url, SENESCHAL_URL=PUBLIC)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("typed", [f"{PUBLIC}/", " HTTPS://Games.Example.org:443 "])
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, typed):
    monkeypatch.setenv("SENESCHAL_URL", typed)
    assert public_url() == PUBLIC


@pytest.mark.parametrize("typed", ["games.example.org", f"{PUBLIC}/seneschal", "https://"])
def test_a_public_address_that_cannot_work_is_refused(monkeypatch, typed):
    monkeypatch.setenv("SENESCHAL_URL", typed)
    with pytest.raises(CannotStart, match="such as"):
        public_url()
