"""Every URL with every kind of seat, and with bad input. Each app's `seats.py` says who may."""

import re
from copy import deepcopy
from http.cookies import SimpleCookie
from uuid import UUID

import pytest
from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Concat
from django.test import Client
from django.urls import reverse

from campaigns.models import Account
from tests.routes import IN_A_CAMPAIGN, OF_PENDRAGON, ROUTES, VISITS
from tests.seats import ALLOWED, SEATS, SIGN_IN, RoundTable, Stage

pytestmark = pytest.mark.django_db

CLIENT = Client()  # Each new one would load the middleware again.
BAD_VALUES = {
    "empty": "",
    "long": "x" * 20_000,
    "huge": "9" * 30,
    "negative": "-1",
    "non-numeric": "½ <b>=1+1",
    "NUL": "a\0b",
}


@pytest.fixture(scope="module")
def stages(django_db_setup, django_db_blocker):
    """Set once, since every request here is rolled back."""
    with django_db_blocker.unblock(), transaction.atomic():
        # The last two are other people's campaigns, whose ids are tried in the first two's forms.
        stages = []
        for kind in (RoundTable, Stage, RoundTable, Stage):
            # Every cast has the same names, and a server has one account of each.
            renamed = Concat("name", Value(" II"))
            Account.objects.update(name=renamed, folded=renamed, is_owner=False)
            stages.insert(0, kind())
        yield stages
        transaction.set_rollback(True)


def send(stage, seat, name, visit, /, *, method=None, campaign=None, htmx=False, **changes):
    place = [(campaign or stage.campaign).pk] if name in IN_A_CAMPAIGN else []
    headers = {"HX-Request": "true"} if htmx else {}
    method = method or visit.method
    CLIENT.cookies = deepcopy(stage.cookies.get(seat, SimpleCookie()))
    with transaction.atomic():
        url = reverse(name, args=[*place, *visit.arguments])
        response = getattr(CLIENT, method)(url, visit.data | changes, headers=headers)
        transaction.set_rollback(True)
    if response.get("Location", "").startswith(reverse("sign-in") + "?next="):
        return SIGN_IN
    return ALLOWED if response.status_code < 400 else response.status_code


def spoilt(data):
    """Each field with each bad value. A button's `row=value` is spoilt half by half too."""
    for label, bad in BAD_VALUES.items():
        for field, good in data.items():
            yield f"{label} {field}", {field: bad}
            if field == "set":
                row, _, value = good.rpartition("=")
                yield f"{label} row", {field: f"{bad}={value}"}
                yield f"{label} value", {field: f"{row}={bad}"}


def ids_in(value):
    return re.findall(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", str(value))


def test_every_url_has_a_name_of_its_own_and_says_who_may_use_it():
    assert sorted(str(name) for name, _ in ROUTES) == sorted(VISITS)


@pytest.mark.parametrize("name", VISITS)
def test_a_url_serves_only_its_seats(stages, name):
    stage = stages[name in OF_PENDRAGON]
    each_seat_gets_what_is_due_to_it(stage, name, VISITS[name].on(stage))


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, visit in VISITS.items() if visit.data])
def test_a_url_survives_bad_input(stages, name):
    stage, elsewhere = stages[name in OF_PENDRAGON :: 2]
    visit = VISITS[name].on(stage)
    seat = next(each for each in SEATS if visit.who[each] == ALLOWED)
    bad_input_never_crashes_the_server(stage, seat, name, visit)
    another_campaigns_ids_reach_nothing_of_it(stage, seat, name, visit, elsewhere)


def each_seat_gets_what_is_due_to_it(stage, name, visit):
    assert {seat: send(stage, seat, name, visit) for seat in SEATS} == visit.who
    if name not in IN_A_CAMPAIGN:
        return
    wrong_method = "get" if visit.method == "post" else "post"
    assert send(stage, "nora", name, visit, method=wrong_method) == 405
    if any(isinstance(each, UUID) for each in visit.arguments):
        # Narrating another campaign opens nothing of this one.
        assert send(stage, "otto", name, visit, campaign=stage.otto.seat.campaign) == 404


def bad_input_never_crashes_the_server(stage, seat, name, visit):
    for what, changes in spoilt(visit.data):
        # As a page sends it, which also spares drawing a whole page around each refusal.
        answer = send(stage, seat, name, visit, htmx=True, **changes)
        assert answer in (ALLOWED, 404, 422), what


# For an id that is not their own: the start of the log, whoever is due, and the usual family.
FORGIVING = {"stream", "scene", "family-tree"}


def another_campaigns_ids_reach_nothing_of_it(stage, seat, name, visit, elsewhere):
    fields = [field for field, value in visit.data.items() if ids_in(value) and field != "unused"]
    if not fields or name in FORGIVING:
        return
    theirs = VISITS[name].on(elsewhere)
    for field in fields:
        answer = send(stage, seat, name, visit, **{field: theirs.data[field]})
        assert answer in (404, 422), field
