"""Requests that come at the same moment, and so need transactions of their own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from rules.store import load_catalog
from tests.knights.winters import date, open_winter
from tests.table import Table


@pytest.mark.django_db(transaction=True)
def test_two_narrators_pressing_at_once_turn_one_year():
    load_catalog()
    table = Table("pendragon")
    table.nora.does("change-role", table.ben.seat, role="narrator")
    winter, together = open_winter(table), Barrier(2)

    def press(narrator):
        together.wait()
        try:
            return narrator.post("winter-turn-year", winter=winter).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as hands:
        assert sorted(hands.map(press, [table.nora, table.ben])) == [303, 422]
    assert date(table) == "The year 497"
