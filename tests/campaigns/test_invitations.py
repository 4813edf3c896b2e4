from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Account, Invitation, Seat
from tests.table import text

CLEO = {"name": "Cleo", "password": "winter is coming"}


def test_one_invitation_seats_a_newcomer_as_a_player(table, client):
    response = client.post(table.invitation.get_absolute_url(), CLEO, follow=True)
    assert "The Test" in text(response)
    assert Seat.objects.get(account__name="Cleo").role == "player"
    assert table.last_event.text == "Cleo joined the campaign."


def test_an_account_can_narrate_one_campaign_and_play_in_another(table):
    link, otto = table.invitation.get_absolute_url(), table.otto
    otto.client.get(link)
    assert otto.get("campaign").status_code == 404  # Opening the link is not yet accepting it.
    otto.client.post(link)
    roles = otto.seat.account.seats.values_list("campaign__name", "role")
    assert dict(roles) == {"Elsewhere": "narrator", "The Test": "player"}


def test_a_narrator_who_opens_their_own_invitation_stays_the_narrator(table):
    table.nora.client.post(table.invitation.get_absolute_url())
    assert table.nora.seat.account.seats.get().is_narrator


def test_a_name_that_is_taken_is_refused_in_any_spelling(table, client):
    response = client.post(table.invitation.get_absolute_url(), CLEO | {"name": " ADA "})
    assert "already called" in text(response)
    assert Account.objects.count() == 3


def test_an_invitation_lasts_the_days_asked_for(table):
    before = timezone.now()
    table.nora.does("invite", days=30)
    assert (Invitation.objects.first().expires_at - before).days == 30


@pytest.mark.parametrize("ended", ["expired", "revoked"])
def test_an_invitation_that_has_ended_seats_nobody(table, client, ended):
    if ended == "expired":
        Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    else:
        table.nora.does("revoke-invitation", table.invitation)
    response = client.post(table.invitation.get_absolute_url(), CLEO)
    assert response.status_code == 404
    assert "Ask your Narrator for a new one" in text(response)
    assert not Account.objects.filter(name="Cleo").exists()
    assert table.invitation.token not in table.nora.get("group").content.decode()


def test_players_are_not_shown_the_invitation(table):
    assert table.invitation.token in table.nora.get("group").content.decode()
    assert table.invitation.token not in table.ada.get("group").content.decode()


def group_page_on_the_servers_own_machine(table):
    response = table.nora.client.get(table.nora.url("group"), headers={"Host": "localhost:8000"})
    return response.content.decode()


def test_the_link_has_the_address_that_phones_can_reach_and_a_qr_code(table, settings):
    settings.ADDRESS = "http://192.168.1.20:8000"
    page = group_page_on_the_servers_own_machine(table)
    assert f"http://192.168.1.20:8000/join/{table.invitation.token}/" in page
    assert 'class="qr"' in page


def test_a_link_that_phones_cannot_reach_says_how_to_restart(table, settings):
    settings.ADDRESS = "http://127.0.0.1:8000"
    page = group_page_on_the_servers_own_machine(table)
    assert "--host 0.0.0.0" in page
    assert 'class="qr"' not in page
