"""The catalog in PostgreSQL."""

import hashlib
from functools import lru_cache
from typing import Any

from django.db import transaction

from rules.models import CatalogEntry, Revision
from rules.shipped import Row, shipped_rows
from rules.sifrp.rulebook import Rulebook


def rulebook() -> Rulebook:
    return _rulebook(Revision.objects.values_list("digest", flat=True).get())


@lru_cache(maxsize=4)
def _rulebook(revision: str) -> Rulebook:
    rows = CatalogEntry.objects.values_list("game", "kind", "slug", "data")
    return Rulebook.of(Row(*row) for row in rows)


@transaction.atomic
def load_catalog(**signal: Any) -> None:
    """After each migration, bring the stored catalog up to the shipped one."""
    rows = list(shipped_rows())
    digest = hashlib.sha256(repr(rows).encode()).hexdigest()
    if Revision.objects.filter(digest=digest).exists():
        return
    Rulebook.of(rows)  # A faulty catalog must fail here, not at the table.
    Revision.objects.update_or_create(pk=1, defaults={"digest": digest})
    stored = CatalogEntry.objects.bulk_create(
        [CatalogEntry(position=place, **row._asdict()) for place, row in enumerate(rows)],
        update_conflicts=True,
        unique_fields=["game", "kind", "slug"],
        update_fields=["position", "data"],
    )
    CatalogEntry.objects.exclude(pk__in=[entry.pk for entry in stored]).delete()
