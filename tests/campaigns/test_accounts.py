"""The owner's setup, reset links, and what guards every page."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.models import Account
from campaigns.services import accounts
from tests.table import text

PASSWORD = "winter is coming"
NEW_PASSWORD = {"new_password1": PASSWORD, "new_password2": PASSWORD}


def reset_link(table, person):
    response = table.nora.client.post(reverse("issue-reset", args=[person.seat.account_id]))
    return re.search(r'value="(http\S+/reset/\S+)"', response.content.decode())[1]


def test_the_setup_link_creates_the_owner_and_signs_them_in(db, client):
    home = client.post(accounts.setup_path(), {"name": "Nora", "password": PASSWORD}, follow=True)
    assert home.redirect_chain == [("/", 302)]
    assert Account.objects.get().is_owner


def test_the_setup_link_works_only_once(table, client):
    response = client.post(accounts.setup_path(), {"name": "Mal", "password": PASSWORD})
    assert response.status_code == 404
    assert not Account.objects.filter(name="Mal").exists()


def test_a_mistyped_setup_link_creates_nobody(db, client):
    response = client.post(reverse("setup", args=["0" * 32]), {"name": "N", "password": PASSWORD})
    assert response.status_code == 404
    assert not Account.objects.exists()


@pytest.mark.parametrize(("password", "why"), [("tiny", "too short"), ("password", "too common")])
def test_a_weak_password_is_refused_with_the_reason(db, client, password, why):
    assert why in text(client.post(accounts.setup_path(), {"name": "Nora", "password": password}))
    assert not Account.objects.exists()


def test_a_reset_link_sets_a_password_once_and_signs_out_other_devices(table, client):
    table.ada.reads("campaign")
    table.ada.seat.account.refresh_from_db()
    link = reset_link(table, table.ada)
    client.post(client.get(link).url, NEW_PASSWORD)
    assert Account.objects.get(name="Ada").check_password(PASSWORD)
    assert client.get(table.ada.url("campaign")).status_code == 200
    assert table.ada.get("campaign").url.startswith(reverse("sign-in"))
    assert "has been used" in text(Client().get(link, follow=True))


def test_a_reset_link_runs_out(table, client, settings):
    link = reset_link(table, table.ada)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert "has been used, or is more than a day old" in text(client.get(link, follow=True))


def test_a_demo_link_signs_in_only_on_the_demo(table, client, settings):
    link = accounts.demo_path(table.ada.seat.account)
    assert client.get(link).status_code == 404
    settings.DEMO = True
    assert client.get(link.replace(":", ":x")).status_code == 404
    assert client.get(link).url == table.ada.url("campaign")


def test_pages_carry_a_policy_that_allows_only_the_servers_own_scripts(table, client):
    for response in (client.get(reverse("sign-in")), table.ada.get("campaign"), client.get("/no/")):
        policy = response["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_an_action_without_the_forms_token_is_refused(table):
    table.ada.client.handler.enforce_csrf_checks = True
    response = table.ada.post("note", text="Hello")
    assert response.status_code == 403
    assert "Reload the page" in text(response)


def test_someone_signed_out_while_typing_is_told_so_in_place(table):
    table.ada.client.logout()
    response = table.ada.post("note", text="Hello")
    assert response.status_code == 401
    assert "signed out" in text(response)


def test_a_signed_out_page_that_reconnects_to_the_log_is_not_sent_the_sign_in_page(table):
    table.ada.client.logout()
    asking = {"Accept": "text/event-stream"}
    assert table.ada.client.get(table.ada.url("stream"), headers=asking).status_code == 401


def test_an_address_that_the_server_does_not_use_is_explained(db, client):
    response = client.get("/", headers={"Host": "elsewhere.invalid"})
    assert response.status_code == 400
    assert "address" in text(response)
