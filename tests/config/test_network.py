"""A laptop and a phone, joined by a cable and to nothing else."""

import json
import re
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.test import Client

from config.hosting.cluster import Cluster
from tests.config.namespaces import machine
from tests.server import ROOT, Server, eventually

FIRST, SECOND, PHONE = "192.168.77.10", "192.168.77.11", "192.168.77.20"
PASSWORD = "winter is coming"


def visit(device, *steps, cookies=""):
    program = ["env", f"PYTHONPATH={ROOT}", sys.executable, "-m", "tests.config.phone"]
    return SimpleNamespace(**json.loads(device.run(*program, cookies, json.dumps(steps))))


@pytest.fixture(scope="module")
def home(data_folders, tmp_path_factory):
    with machine("net") as laptop, machine("net", beside=laptop) as phone:
        laptop.set_up(*f"ip link add wifi type veth peer name wifi netns {phone.pid}".split())
        for device, address in ((laptop, FIRST), (phone, PHONE)):
            device.run("ip", "address", "add", f"{address}/24", "dev", "wifi")
            for link in ("lo", "wifi"):
                device.run("ip", "link", "set", link, "up")
        data, options = tmp_path_factory.mktemp("data"), ("--host", "0.0.0.0")
        with (
            Cluster(data_folders.empty()).running() as url,
            Server(data, *options, within=laptop.enter, DATABASE_URL=url) as server,
        ):
            # The Narrator sits at the laptop itself.
            here = server.address.replace(FIRST, "localhost")
            setup = here + urlsplit(server.link("owner")).path
            nora = visit(
                laptop,
                (setup, None),
                (setup, {"name": "Nora", "password": PASSWORD}),
                (f"{here}/", {"name": "The North", "game": "sifrp"}),
            )
            campaign = here + nora.next

            def invitation():
                invite = (f"{campaign}invitations/", {"days": 7})
                page = visit(laptop, invite, (f"{campaign}group/", None), cookies=nora.cookies)
                return re.search(r"http://[\w.:]+/join/[\w-]+/", page.text)[0]

            yield SimpleNamespace(
                laptop=laptop, phone=phone, server=server, path=nora.next, invitation=invitation
            )


def join(home, name):
    """The address in the invitation, after joining by it."""
    link = home.invitation()
    table = link.partition("/join/")[0] + home.path
    form = {"name": name, "password": PASSWORD}
    page = visit(home.phone, (link, None), (link, form), (table, None))
    assert page.status == 200
    assert "The North" in page.text
    return urlsplit(link).hostname


def test_a_phone_joins_by_the_invitation_link(home):
    assert join(home, "Ada") == FIRST


def test_the_server_and_its_links_follow_the_machine_to_a_new_address(home):
    home.laptop.run("ip", "address", "delete", f"{FIRST}/24", "dev", "wifi")
    home.laptop.run("ip", "address", "add", f"{SECOND}/24", "dev", "wifi")
    assert join(home, "Ben") == SECOND
    eventually(lambda: f"is now at http://{SECOND}:" in home.server.said)


def status(name):
    return Client().get("/sign-in/", headers={"Host": f"{name}:8000"}).status_code


@pytest.mark.django_db
def test_a_server_on_a_network_answers_to_no_name_that_a_stranger_could_own(settings):
    settings.ON_A_NETWORK, settings.ALLOWED_HOSTS = True, ["*"]
    settings.HOST_NAMES = ["games.example.org"]
    for name in (
        *(SECOND, "[fd00::5]", "games.example.org", "tower", "Tower.LAN", "tower.lan."),
        *("tower.local", "tower.home.arpa"),
    ):
        assert status(name) == 200, name
    for name in ("example.com", "tower.lan.example.com", f"{FIRST}.example.com", "example.plan"):
        assert status(name) == 400, name


@pytest.mark.django_db
def test_a_server_on_loopback_answers_only_to_its_own_names():
    assert [status(each) for each in ("localhost", "tower.lan", "example.com")] == [200, 400, 400]
