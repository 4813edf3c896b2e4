"""A throw-away PostgreSQL for each test process, and the cast."""

import gc
import tempfile
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

import environ
import psycopg
import pytest
from django.apps import apps
from django.db import connections, transaction
from hypothesis import settings as hypothesis

from config.hosting.cluster import Cluster
from config.hosting.database import disconnect
from rules.sifrp.rulebook import shipped_rulebook
from tests.data_folders import DataFolders
from tests.loaded_dice import seeded
from tests.table import Table

hypothesis.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50
)
hypothesis.load_profile("seeded")

SLOW = ("tests/browser/", "tests/config/", "tests/faults/")
# Migrations from the released schema, and long runs of random play.
SLOW_FILES = ("test_migrat", "test_upgrading", "test_undoing_anything", "test_conservation")
NEED_NO_SERVER = ("tests/config/test_odds.py", "tests/config/test_validate")
# Begun first, so that the workers all end on short files and none waits for another.
LONGEST_FIRST = (
    "tests/test_every_url.py",
    "tests/browser/test_every_page.py",
    "tests/browser/",
    "tests/config/",
    "tests/faults/",
    "tests/test_",
    "tests/characters/",
    "tests/scenes/",
    "tests/houses/",
    "",
)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    def place(item):
        rank = [item.nodeid.startswith(each) for each in LONGEST_FIRST].index(True)
        # A cast stays until its file ends, so those who want none, or only the first, go before.
        casts = [name in item.fixturenames for name in ("pendragon_cast", "sifrp_cast")]
        return rank, item.path, casts

    items.sort(key=place)


def pytest_itemcollected(item):
    """`bin/test --quick` leaves out the browser, hosting, fault, migration and random tests."""
    is_hosting = item.nodeid.startswith(SLOW) and not item.nodeid.startswith(NEED_NO_SERVER)
    if is_hosting or item.path.name.startswith(SLOW_FILES) or "data_folders" in item.fixturenames:
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the collector need not keep walking it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def postgres_url():
    with tempfile.TemporaryDirectory() as folder, Cluster(Path(folder)).running() as url:
        with psycopg.connect(url, autocommit=True) as connection:
            # Nothing here has to outlive a crash.
            for setting in ("fsync", "full_page_writes", "synchronous_commit"):
                connection.execute(f"ALTER SYSTEM SET {setting} = off")
            connection.execute("SELECT pg_reload_conf()")
        yield url
        disconnect()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(postgres_url):
    """Whatever DATABASE_URL says, tests use their own cluster."""
    database, ours = connections["default"].settings_dict, environ.Env.db_url_config(postgres_url)
    database["OPTIONS"] = {"pool": database["OPTIONS"]["pool"], **ours.pop("OPTIONS")}
    database.update(ours)


@pytest.fixture(scope="session")
def django_db_keepdb():
    """The whole cluster is thrown away, so its database need not be dropped first."""
    return True


@pytest.fixture(scope="session")
def data_folders(tmp_path_factory):
    return DataFolders(tmp_path_factory)


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """A test that does not care what the dice show must still never fail by chance."""
    monkeypatch.setattr("dice.core.source.secrets", seeded())


@pytest.fixture(scope="session")
def book():
    return shipped_rulebook()


@contextmanager
def kept_for_the_file(game, django_db_blocker):
    """Each test runs in a savepoint of this transaction, with a copy of the cast."""
    with django_db_blocker.unblock(), transaction.atomic():
        table = Table(game)
        for person in (table.nora, table.ada, table.ben):
            assert person.cookies  # Signing in has to outlast the first test.
        yield table
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def sifrp_cast(django_db_setup, django_db_blocker):
    with kept_for_the_file("sifrp", django_db_blocker) as table:
        yield table


@pytest.fixture(scope="module")
def pendragon_cast(django_db_setup, django_db_blocker):
    with kept_for_the_file("pendragon", django_db_blocker) as table:
        yield table


@pytest.fixture
def table(sifrp_cast, db):
    return deepcopy(sifrp_cast)


@pytest.fixture
def round_table(pendragon_cast, db):
    """The same people, playing Pendragon."""
    return deepcopy(pendragon_cast)


@pytest.fixture
def demo_campaigns(data_folders, db):
    """What `serve --demo` stored, in the test's own database."""
    with Cluster(data_folders.demo() / "demo").running() as url, psycopg.connect(url) as demo:
        for model in apps.get_models():
            if model._meta.app_label not in ("auth", "axes", "contenttypes", "sessions"):
                name = model._meta.db_table
                [rows] = demo.execute(f"SELECT json_agg(whole)::text FROM {name} whole").fetchone()
                connections["default"].cursor().execute(
                    f"INSERT INTO {name} SELECT * FROM json_populate_recordset(NULL::{name}, %s)"
                    " ON CONFLICT DO NOTHING",  # The shipped catalog is here already.
                    [rows],
                )
