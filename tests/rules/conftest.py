"""Other releases of the catalog."""

import pytest

from rules import store
from rules.shipped import shipped_rows


@pytest.fixture
def forget_releases():
    """The database rolls back after each test, and the cache would not."""
    yield
    store._book.cache_clear()


@pytest.fixture
def release(monkeypatch, forget_releases):
    """Loads a catalog that changes entries by `(kind, slug)`, or with None drops them."""

    def load(changes):
        rows = [
            each._replace(data=each.data | changes.get(each[1:3], {}))
            for each in shipped_rows()
            if changes.get(each[1:3], {}) is not None
        ]
        monkeypatch.setattr(store, "shipped_rows", lambda: rows)
        store.load_catalog()

    return load
