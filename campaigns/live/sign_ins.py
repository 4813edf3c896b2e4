"""Telling every process that a sign-in may have ended, so that it checks its streams."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models.signals import post_delete, post_save, pre_delete

from campaigns.models import Account, Seat
from campaigns.models.events import CHANNEL


def connect() -> None:
    post_delete.connect(_session_ended, Session)
    post_save.connect(_account_changed, Account)
    pre_delete.connect(_account_changed, Account)


def _session_ended(instance: Session, **_: Any) -> None:
    if account := instance.get_decoded().get(SESSION_KEY):
        _announce(account)


def _account_changed(instance: Account, **signal: Any) -> None:
    if not signal.get("created") and signal.get("update_fields") != {"last_login"}:
        _announce(instance.pk)


def _announce(account: Any) -> None:
    """PostgreSQL holds each notice until the change commits."""
    campaigns = Seat.objects.filter(account=account).values_list("campaign_id", flat=True)
    with connection.cursor() as cursor:
        for campaign in campaigns:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign)])
