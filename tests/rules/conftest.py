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
    """Loads a catalog that changes SIFRP's entries by `(kind, slug)`, or with None drops them."""

    def load(changes):
        of_sifrp = {("sifrp", *key): data for key, data in changes.items()}
        rows = [
            each._replace(data=each.data | of_sifrp.get(each[:3], {}))
            for each in shipped_rows()
            if of_sifrp.get(each[:3], {}) is not None
        ]
        monkeypatch.setattr(store, "shipped_rows", lambda: rows)
        store.load_catalog()

    return load
