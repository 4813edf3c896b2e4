import pytest
from django.db import InternalError, ProgrammingError, connection, transaction
from django.urls import reverse

from campaigns.models import Campaign, Event
from campaigns.problems import Refusal
from config.deleting.services import delete_campaign
from tests.table import text

# Every other table must be empty once every campaign is gone.
OF_THE_SERVER = (
    *("auth_", "axes_", "django_", "rules_revision"),
    *("campaigns_account", "campaigns_receipt"),
)
SHIPPED_ENTRIES = ("(sifrp/", "(pendragon/")  # How their rows begin.


@pytest.fixture(autouse=True)
def backups_go_to_tmp_path(settings, tmp_path):
    settings.DATA = tmp_path


def every_row():
    rows = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT whole::text FROM "{table}" whole')
            rows |= {(table, row) for (row,) in cursor.fetchall()}
    return rows


def rows_taken_by_each(campaigns):
    taken = {}
    with transaction.atomic():
        for campaign in campaigns:
            before = every_row()
            delete_campaign(campaign.pk)
            connection.check_constraints()
            after = every_row()
            assert after < before
            taken[campaign] = before - after
        transaction.set_rollback(True)
    return taken


def test_nothing_of_a_campaign_is_left_and_nothing_else_is_touched_in_either_game(demo_campaigns):
    Campaign.objects.update(is_archived=True)
    campaigns = list(Campaign.objects.all())
    assert {each.game for each in campaigns} == {"sifrp", "pendragon"}
    taken = rows_taken_by_each(campaigns)
    # A row of one that went with another would be missing from one of the two orders.
    assert taken == rows_taken_by_each(campaigns[::-1])
    theirs = {
        (table, row)
        for table, row in every_row()
        if not table.startswith(OF_THE_SERVER) and not row.startswith(SHIPPED_ENTRIES)
    }
    assert set().union(*taken.values()) == theirs


@pytest.fixture
def delete(table):
    Campaign.objects.filter(pk=table.campaign.pk).update(is_archived=True, name="D’Arcy’s  War")
    url = reverse("delete-campaign", args=[table.campaign.pk])
    return lambda name, by=table.nora: by.client.post(url, {"name": name}, follow=True)


def is_there(table):
    return Campaign.objects.filter(pk=table.campaign.pk).exists()


def test_only_the_owner_deletes_and_only_by_typing_the_name(table, delete):
    assert delete("D’Arcy’s War", by=table.ada).status_code == 403
    assert "The campaign's name is" in text(delete("War"))
    assert is_there(table)
    assert "before-deletion.sql.gz" in text(delete("d'arcy's war "))
    assert not is_there(table)
    assert "is deleted" in text(delete("d'arcy's war "))  # A double tap.


def test_the_log_of_another_campaign_is_still_protected_afterwards(table, delete):
    table.otto.client.post(
        reverse("note", args=[table.otto.seat.campaign_id]), {"text": "Mine", "audience": "public"}
    )
    delete("D'Arcy's War")
    with pytest.raises((InternalError, ProgrammingError), match="Cannot update or delete"):
        Event.objects.update(text="Gone")


def test_a_campaign_in_play_cannot_be_deleted(table):
    url = reverse("delete-campaign", args=[table.campaign.pk])
    assert table.nora.client.post(url, {"name": table.campaign.name}).status_code == 404
    with pytest.raises(Refusal, match="no longer archived"):
        delete_campaign(table.campaign.pk)
    assert is_there(table)


def test_nothing_is_deleted_when_no_backup_can_be_made(table, delete, monkeypatch):
    monkeypatch.setattr("config.hosting.programs.installed", lambda *_, **__: {})
    said = text(delete("D'Arcy's War"))
    assert "No backup could be made, so nothing was deleted. Backups need pg_dump" in said
    assert is_there(table)
