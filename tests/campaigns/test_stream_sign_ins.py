"""A stream ends with its sign-in, whichever process it is in."""

import re
from contextlib import ExitStack
from itertools import count
from urllib.parse import urlsplit

import pytest

from config.hosting.cluster import Cluster
from tests.campaigns.http_client import Regular, Stream
from tests.campaigns.test_stream import PASSWORD, invitation
from tests.server import Server

NEW = {"new_password1": "summer is over", "new_password2": "summer is over"}
numbers = count()


@pytest.fixture(scope="module")
def servers(data_folders):
    """Two that share a database: people act on the first, and watch on the second."""
    with Cluster(data_folders.empty()).running() as url:
        shared = {"DATABASE_URL": url, "SENESCHAL_KEY": "the same for both " * 3}
        with (
            Server(data_folders.empty(), **shared) as first,
            Server(data_folders.empty(), **shared) as second,
        ):
            yield first, second


@pytest.fixture(scope="module")
def nora(servers):
    nora = Regular(servers[0])
    nora.post(urlsplit(servers[0].link("owner")).path, name="Nora", password=PASSWORD)
    nora.home = nora.post("/", name="The first", game="sifrp")
    return nora


class Player(ExitStack):
    """Signed in on a phone and on a laptop, each with a page open."""

    def __init__(self, servers, nora):
        super().__init__()
        self.name = f"Ada{next(numbers)}"
        self.phone, self.laptop = Regular(servers[0]), Regular(servers[0])
        self.phone.post(invitation(nora, nora.home), name=self.name, password=PASSWORD)
        self.laptop.post("/sign-in/", username=self.name, password=PASSWORD)
        self.on_phone, self.on_laptop, self.on_noras = (
            self.watch(servers[1], each, nora.home) for each in (self.phone, self.laptop, nora)
        )

    def watch(self, server, person, home):
        response = person.visitor.open(server.address, f"{home}log/stream/?event=", None)
        stream = Stream(self.enter_context(response))
        stream.until("ready")
        return stream


@pytest.fixture
def ada(servers, nora):
    with Player(servers, nora) as player:
        yield player


def has_ended(stream):
    """With no event to prompt it, and before a heartbeat."""
    return stream.response.readline() == b""


def goes_on(stream, nora):
    nora.post(f"{nora.home}log/note/", text="[after]")
    return stream.until("after") == []


def test_signing_out_ends_that_sign_ins_streams_only(ada, nora):
    ada.phone.post("/sign-out/")
    assert has_ended(ada.on_phone)
    assert goes_on(ada.on_laptop, nora)


def test_a_changed_password_ends_the_accounts_streams(ada, nora):
    ada.phone.post("/password/", old_password=PASSWORD, **NEW)
    assert has_ended(ada.on_laptop)
    assert goes_on(ada.on_noras, nora)


def test_a_reset_password_ends_the_accounts_streams(servers, ada, nora):
    issue = re.search(rf"(?s){ada.name}.*?(/people/[\w-]+/reset/)", nora.get("/people/"))[1]
    with nora.open(issue, {}) as page:
        link = re.search(r"/reset/[\w-]+/[\w-]+/", page.read().decode())[0]
    elsewhere = Regular(servers[0])
    with elsewhere.open(link) as moved:
        elsewhere.post(moved.headers["Location"], **NEW)
    assert has_ended(ada.on_phone)
    assert has_ended(ada.on_laptop)
    assert goes_on(ada.on_noras, nora)


def test_a_deleted_accounts_streams_end(ada, nora):
    account = re.search(rf"(?s){ada.name}.*?(/people/[\w-]+/)reset/", nora.get("/people/"))[1]
    nora.post(f"{account}delete/", password=PASSWORD)
    for stream in (ada.on_phone, ada.on_laptop):
        assert [stream.next(), stream.next()] == ["changed", None]
    assert goes_on(ada.on_noras, nora)
