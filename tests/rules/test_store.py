"""The catalog in PostgreSQL."""

from dataclasses import fields

import pytest
from pydantic import ValidationError

from campaigns.models import Campaign
from rules import store
from rules.models import CatalogEntry
from rules.shipped import shipped_rows

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def forget_releases():
    """The database rolls back after each test, and the cache would not."""
    yield
    store._book.cache_clear()


def release(monkeypatch, **changes):
    """Loads the catalog of a release that changes these weapons, or with None drops them."""
    rows = [
        row._replace(data=row.data | changes[row.slug])
        if row.kind == "weapons" and changes.get(row.slug)
        else row
        for row in shipped_rows()
        if changes.get(row.slug, {}) is not None
    ]
    monkeypatch.setattr(store, "shipped_rows", lambda: rows)
    store.load_catalog()


def test_the_stored_catalog_is_the_shipped_one_in_the_same_order(book):
    stored = store.rulebook(Campaign(game="sifrp"))
    for kind in (each.name for each in fields(book)):
        assert list(getattr(stored, kind).values()) == list(getattr(book, kind).values())


def test_an_unchanged_catalog_is_read_once(django_assert_num_queries):
    first = store.rulebook(Campaign(game="sifrp"))
    store.load_catalog()
    with django_assert_num_queries(0):
        assert store.rulebook(Campaign(game="sifrp")) is first


def test_a_new_release_changes_entries_in_place_and_drops_those_it_lacks(monkeypatch):
    mace = CatalogEntry.objects.get(kind="weapons", slug="mace").pk
    assert "whip" in store.rulebook(Campaign(game="sifrp")).weapons
    release(monkeypatch, mace={"price": "1 ss"}, whip=None)
    assert store.rulebook(Campaign(game="sifrp")).weapons["mace"].price == 56
    assert "whip" not in store.rulebook(Campaign(game="sifrp")).weapons
    assert CatalogEntry.objects.get(kind="weapons", slug="mace").pk == mace


def test_a_faulty_catalog_is_refused_and_the_old_one_stays(monkeypatch):
    with pytest.raises(ValidationError):
        release(monkeypatch, mace={"price": "cheap"})
    assert CatalogEntry.objects.get(kind="weapons", slug="mace").data["price"] == "50 ss"
