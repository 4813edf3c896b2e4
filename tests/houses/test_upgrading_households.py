"""The households of the released backup join the family tree, and their old actions still undo."""

import json
import os
import subprocess
import sys

import psycopg
import pytest

from config.hosting import dumps
from tests.server import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def states(postgres_url, tmp_path_factory):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE households")
    url = postgres_url.replace("/postgres?", "/households?")
    with dumps.unpack(ROOT / "tests" / "config" / "old-campaigns.sql.gz") as script:
        dumps.load(url, script)
    own = {"DATABASE_URL": url, "SENESCHAL_DATA": str(tmp_path_factory.mktemp("data"))}
    own |= {"DJANGO_SETTINGS_MODULE": "config.settings"}
    command = [sys.executable, "-m", "tests.houses.upgrading_households"]
    done = subprocess.run(command, env=os.environ | own, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_everyone_keeps_their_post_and_a_hidden_houses_people_are_hidden(states):
    assert states["upgraded"]["posts"] == {
        "Lady Maren Varrow": "lord",
        "Ser Tomas Varrow": "heir",
        "Edda Varrow": "heir",
        "Maester Orwyn": "maester",
        states["sheet"]: "other",
        "Jory Tarn": "lord",
    }
    people = states["upgraded"]["people"]
    assert people.keys() == states["upgraded"]["posts"].keys()
    assert (people["Lady Maren Varrow"], people["Jory Tarn"]) == (["female", False], ["", True])


def test_undoing_an_old_link_and_an_old_renaming_brings_the_name_back(states):
    assert states["Linked."]["posts"]["Old Hallis"] == "other"
    assert states["sheet"] not in states["Linked."]["posts"]
    assert states["Renamed."]["posts"]["Hallis Crook"] == "other"


def test_undoing_an_old_addition_takes_the_person_off_the_tree(states):
    assert "Maester Orwyn" not in states["Maester Orwyn is written"]["people"]


def test_undoing_an_old_succession_brings_the_old_lord_back(states):
    after = states["Jory Tarn succeeds"]
    assert (after["posts"]["Old Ulric Tarn"], after["posts"]["Jory Tarn"]) == ("lord", "heir")
    assert after["people"]["Old Ulric Tarn"] == ["", True]
