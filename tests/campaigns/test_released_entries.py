"""Entries that waited in a database of the first release, whose forms had lists as free text."""

import json
from pathlib import Path

import pytest

from campaigns.models import Subject
from characters.entry import CharacterEntry
from houses.services.entry import HouseEntry
from knights.services.creation.entry import KnightEntry
from tests.campaigns.entry_helpers import answer, enter, sent_again
from tests.table import Table

STORED = json.loads(Path(__file__).with_name("released_entries.json").read_bytes())
SHAPES = {"character": CharacterEntry, "house": HouseEntry, "knight": KnightEntry}


@pytest.fixture(params=SHAPES)
def stored(request, db):
    kind = request.param
    table = Table("pendragon" if kind == "knight" else "sifrp")
    enter(table.ada, kind, name=STORED[kind]["name"], religion="wotanic")
    Subject.objects.update(entry=STORED[kind])
    return table, kind


def test_one_that_waits_can_be_approved(stored):
    answer(stored[0], "grant")
    assert Subject.objects.get().in_play


def test_one_that_is_sent_back_opens_whole(stored):
    table, kind = stored
    assert SHAPES[kind](**sent_again(table, table.ada)) == SHAPES[kind](**STORED[kind])
    answer(table, "grant")
    assert Subject.objects.get().in_play
