"""Requests that come at the same moment, and so need transactions of their own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from campaigns.models import Role, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from tests.houses.months import (
    FIRST,
    built,
    holding,
    month,
    take_point,
)
from tests.table import Table


@pytest.mark.django_db(transaction=True)
def test_two_narrators_ending_the_same_month_at_once_end_it_once():
    table = Table()
    Seat.objects.filter(pk=table.ben.seat.pk).update(role=Role.NARRATOR)
    mine = holding(table, "mine", months=30)
    take_point(table)
    together = Barrier(2)

    def end_it(person):
        seat = Seat.objects.select_related("campaign").get(pk=person.seat.pk)
        together.wait(10)
        try:
            return calendar.end_month(FIRST, by=seat).text
        except Refusal as refusal:
            return str(refusal)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        told = sorted(pool.map(end_it, [table.nora, table.ben]))
    assert told == [
        "Month 2, year 298 begins.",
        "The date has changed since you opened this page. It is now Month 2, year 298.",
    ]
    assert (month(table), built(mine)) == (FIRST + 1, 1)
