from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client
from django.urls import reverse

from campaigns.models import Account
from campaigns.services import accounts
from tests.factories import AccountFactory

PASSWORD = "winter is coming"
SIGNED_IN, WRONG, LOCKED = 302, 200, 429


@pytest.fixture(autouse=True)
def ada_and_ben(db):
    AccountFactory(name="Ada", password=PASSWORD, is_owner=True)
    AccountFactory(name="Ben", password=PASSWORD)


def sign_in(name, password=PASSWORD, address="127.0.0.1"):
    form = {"username": name, "password": password}
    return Client(REMOTE_ADDR=address).post(reverse("sign-in"), form).status_code


def fail(times):
    return [sign_in("Ada", "wrong") for _ in range(times)]


def test_a_name_signs_in_however_a_phone_spells_it():
    assert sign_in(" aDA ") == SIGNED_IN


def test_five_wrong_passwords_lock_the_name_even_against_the_right_one():
    assert fail(5) == [WRONG] * 4 + [LOCKED]
    assert sign_in("Ada") == LOCKED


def test_every_spelling_of_a_name_shares_one_count():
    for name in ("Ada", "ada", "ADA", " Ada", "aDa"):
        sign_in(name, "wrong")
    assert sign_in("Ada") == LOCKED


def test_a_lock_spares_others_at_the_address_and_the_name_at_other_addresses():
    fail(5)
    assert sign_in("Ben") == SIGNED_IN
    assert sign_in("Ada", address="127.0.0.2") == SIGNED_IN
    assert sign_in("Ada") == LOCKED


def test_a_wrong_password_is_counted_whatever_else_the_form_holds(client):
    client.post(reverse("sign-in"), {"username": "Ada", "password": "wrong", "next": "a\0b"})
    assert fail(4)[-1] == LOCKED


def test_a_lock_wears_off():
    fail(5)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in("Ada") == SIGNED_IN


def test_signing_in_forgets_earlier_slips():
    fail(4)
    assert sign_in("Ada") == SIGNED_IN
    assert fail(4) == [WRONG] * 4


def test_a_reset_link_lifts_the_lock(client):
    fail(5)
    form = client.get(accounts.reset_path(Account.objects.get(name="Ada"))).url
    client.post(form, {"new_password1": "a new password", "new_password2": "a new password"})
    assert sign_in("Ada", "a new password") == SIGNED_IN
