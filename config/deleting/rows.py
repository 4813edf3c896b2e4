"""A campaign's rows in every app, found by following foreign keys back from it."""

from collections import defaultdict
from typing import Any
from uuid import UUID

import pgtrigger
from django.apps import apps
from django.db import connection
from django.db.models import SET_NULL, Field, Model

from campaigns.models import Account, Campaign
from campaigns.problems import Refusal

Rows = dict[type[Model], set[Any]]


def delete_rows(campaign: UUID) -> None:
    """In the caller's transaction. Foreign keys are checked at its end, so any order will do."""
    rows = rows_of(campaign)
    _refuse_if_shared(rows, campaign)
    # Plain SQL, since the ORM would load every event, and stop at each protected key.
    with pgtrigger.ignore(), connection.cursor() as cursor:
        for model, keys in rows.items():
            cursor.execute(
                f"DELETE FROM {_table(model)} WHERE {_row_id(model)} = ANY(%s)",
                [list(keys)],
            )
        for model, keys in rows.items():
            for link in filter(_lets_go, _links_to(model)):
                cursor.execute(
                    f"UPDATE {_table(link.model)} SET {_column(link)} = NULL "
                    f"WHERE {_column(link)} = ANY(%s)",
                    [list(keys)],
                )


def rows_of(campaign: UUID) -> Rows:
    found: Rows = defaultdict(set, {Campaign: {campaign}})
    to_follow: list[tuple[type[Model], set[Any]]] = [(Campaign, {campaign})]
    while to_follow:
        model, keys = to_follow.pop(0)
        for link in _links_to(model):
            if not _lets_go(link) and (new := _pointing(link, keys) - found[link.model]):
                found[link.model] |= new
                to_follow.append((link.model, new))
    return {model: keys for model, keys in found.items() if keys}


def _refuse_if_shared(rows: Rows, campaign: UUID) -> None:
    """Should a key ever lead out of a campaign, what lies beyond must not go with it."""
    is_shared = Account in rows or rows[Campaign] != {campaign}
    for link in _links_to(Campaign):
        if not _lets_go(link):
            is_shared |= bool(rows.get(link.model, set()) - _pointing(link, {campaign}))
    if is_shared:
        raise Refusal("Another campaign uses some of this campaign’s data. Nothing was deleted.")


def _links_to(target: type[Model]) -> list["Field[Any, Any]"]:
    return [
        field
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.local_fields
        if isinstance(field.related_model, type)
        and field.related_model._meta.concrete_model is target
    ]


def _lets_go(link: "Field[Any, Any]") -> bool:
    return getattr(link.remote_field, "on_delete", None) is SET_NULL


def _pointing(link: "Field[Any, Any]", keys: set[Any]) -> set[Any]:
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT {_row_id(link.model)} FROM {_table(link.model)} "
            f"WHERE {_column(link)} = ANY(%s)",
            [list(keys)],
        )
        return {key for (key,) in cursor.fetchall()}


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _row_id(model: type[Model]) -> str:
    """A key of several columns gives way to the row's place, which holds under the lock."""
    return "ctid" if model._meta.is_composite_pk else _column(model._meta.pk)


def _column(field: "Field[Any, Any]") -> str:
    return connection.ops.quote_name(str(field.column))
