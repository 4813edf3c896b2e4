"""What a released version stored. These files never change: a new format adds files of its own."""

import hashlib
import json
from pathlib import Path

import pytest

from tests.files.uploads import bring_in, exported
from tests.table import Table

TESTS = Path(__file__).parents[1]
DIGESTS = {
    "config/old-campaigns.sql.gz": "fa5a24984ffe23f4d300b2c28d9fcc64",
    "released/character-1.json": "d8a809a4e29493da1e08770e25e8c81b",
    "released/house-1.json": "9ca254dd91deb32424d3126bde22a532",
    "released/knight-1.json": "46fafb63b2655d2fb3f2b49600119374",
}


@pytest.mark.parametrize("name", DIGESTS)
def test_a_released_file_is_never_rewritten(name):
    assert hashlib.sha256((TESTS / name).read_bytes()).hexdigest().startswith(DIGESTS[name])


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("kind", "game"), [("character", "sifrp"), ("house", "sifrp"), ("knight", "pendragon")]
)
def test_a_released_export_is_imported_whole(kind, game):
    table, written = Table(game), (TESTS / "released" / f"{kind}-1.json").read_bytes()
    released = json.loads(written)
    again = exported(table.nora, bring_in(table.nora, written))
    if kind == "knight":  # A spouse and a child were belongings, and are now on the tree.
        *released["belongings"], wife, son = released["belongings"]
        assert again["marriages"] == [{"between": [released["name"], wife["name"]]}]
        parents = {"father": released["name"], "mother": wife["name"], "hidden": True}
        assert {"name": son["name"], "born": son["number"], **parents} in again["family"]
    # A file names a character's house, which the new campaign does not have.
    assert {key: again.get(key) for key in released} | {"house": ""} == released | {"house": ""}
