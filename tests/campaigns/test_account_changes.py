import pytest
from django.test import Client
from django.urls import reverse

from campaigns.models import Account, Campaign, Seat
from campaigns.problems import Refusal
from campaigns.services import accounts
from tests.table import text

PASSWORD = "winter is coming"


def signs_in(name, password=PASSWORD):
    sent = {"username": name, "password": password}
    return Client().post(reverse("sign-in"), sent).status_code == 302


@pytest.fixture
def with_passwords(table):
    for person in (table.nora, table.ada, table.ben, table.otto):
        person.seat.account.set_password(PASSWORD)
        person.seat.account.save()
        vars(person).pop("cookies", None)  # A new password ends the old sign-in.


def confirm(person, name, whom, password=PASSWORD):
    url = reverse(name, args=[whom.seat.account_id])
    return person.client.post(url, {"password": password})


@pytest.mark.parametrize(
    ("made", "typed"),
    [("D’Arcy", "D'Arcy"), ("D'Arcy", "d’arcy "), ("Éowyn", "eowyn"), ('Al "Red"', "Al “Red”")],
)
def test_a_name_signs_in_however_a_keyboard_spells_it(db, made, typed):
    accounts.create_account(made, PASSWORD)
    assert signs_in(typed)
    with pytest.raises(Refusal, match="already called"):
        accounts.create_account(typed, PASSWORD)


@pytest.mark.usefixtures("with_passwords")
def test_a_renamed_account_signs_in_by_its_new_name_and_the_log_keeps_the_old(table):
    table.ada.client.post(reverse("rename-account"), {"name": "Adela"})
    assert signs_in("adela")
    assert not signs_in("Ada")
    log = table.ada.reads("log")
    assert "Ada joined the campaign." in log
    assert "Ada is now called Adela." in log


@pytest.mark.usefixtures("with_passwords")
def test_an_account_cannot_take_anothers_name_but_can_respell_its_own(table):
    assert "already called" in text(table.ada.client.post("/name/", {"name": "BÉN"}))
    table.ada.client.post("/name/", {"name": "ADA"})
    assert "ADA" in table.ben.reads("group")


@pytest.mark.usefixtures("with_passwords")
def test_a_deleted_account_is_signed_out_frees_its_name_and_stays_in_the_history(table):
    asked = table.submitted()
    assert confirm(table.nora, "delete-account", table.ada).status_code == 302
    assert table.ada.get("campaign").url.startswith(reverse("sign-in"))
    assert not signs_in("Ada")
    assert "Ada has left the campaign. The Narrator takes over Ser Aldo." in table.ben.reads("log")
    assert "From Ada" in table.nora.reads("request", asked)
    listed = table.nora.client.get(reverse("people")).context["accounts"]
    assert [each.name for each in listed] == ["Ben", "Nora", "Otto"]
    accounts.create_account("Ada", PASSWORD)
    assert signs_in("Ada")


@pytest.mark.usefixtures("with_passwords")
def test_deleting_takes_ones_password(table):
    assert "not your password" in text(confirm(table.ada, "delete-account", table.ada, "guess"))
    assert signs_in("Ada")
    assert confirm(table.ada, "delete-account", table.ada).url == reverse("sign-in")
    assert not signs_in("Ada")


@pytest.mark.usefixtures("with_passwords")
def test_the_owner_and_the_last_narrator_must_hand_on_before_they_go(table):
    assert "owns this server" in text(confirm(table.nora, "delete-account", table.nora))
    confirm(table.nora, "make-owner", table.ada)
    assert Account.objects.get(is_owner=True).name == "Ada"
    refusal = text(confirm(table.nora, "delete-account", table.nora))
    assert "Nora is the only Narrator of The Test." in refusal
    table.nora.does("change-role", table.ben.seat, role="narrator")
    confirm(table.nora, "delete-account", table.nora)
    assert [each.name for each in table.campaign.seats.taken()] == ["Ben", "Ada"]


@pytest.mark.usefixtures("with_passwords")
def test_a_campaign_with_nobody_left_is_archived(table):
    confirm(table.otto, "delete-account", table.otto)
    assert Campaign.objects.get(name="Elsewhere").is_archived
    assert Seat.objects.get(pk=table.otto.seat.pk).left_at
