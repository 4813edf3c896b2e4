"""The cast and two knights are made once for each file. Each test is rolled back to them."""

import pytest
from django.db import transaction

from tests.table import Table


@pytest.fixture(scope="module")
def cast(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        table = Table()
        table.knights = table.character(), table.character(player=table.ben)
        for person in (table.nora, table.ada, table.ben):
            person.get("table")  # Signing in has to outlast the first test.
        yield table
        transaction.set_rollback(True)


@pytest.fixture
def table(cast, db):
    return cast
