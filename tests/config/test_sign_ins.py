import time
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

DAY = timedelta(days=1)


def test_a_weekly_player_stays_signed_in_and_an_absent_one_does_not(table, monkeypatch):
    start = timezone.now()

    def on_day(day):
        monkeypatch.setattr(timezone, "now", lambda: start + day * DAY)
        monkeypatch.setattr(time, "time", lambda: (start + day * DAY).timestamp())
        return table.ada.get("campaign")

    on_day(0)
    for day in range(7, 141, 7):
        page = on_day(day)
        assert page.status_code == 200
        assert page.cookies["seneschal"]["max-age"] == 90 * DAY.total_seconds()
    assert on_day(140 + 91).status_code == 302


def test_a_sign_in_is_not_written_again_on_the_same_day(table):
    key = table.ada.cookies["seneschal"].value
    expiry = Session.objects.get(pk=key).expire_date
    assert "seneschal" not in table.ada.get("campaign").cookies
    assert Session.objects.get(pk=key).expire_date == expiry


@pytest.mark.parametrize("path", ["/", "/people/", "{}", "{}log/", "{}log/export.csv"])
def test_a_browser_may_store_nothing_that_needs_a_sign_in(table, path):
    page = table.nora.client.get(path.format(table.campaign.get_absolute_url()))
    assert page.status_code == 200
    assert "no-store" in page["Cache-Control"]
