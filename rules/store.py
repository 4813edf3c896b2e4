"""The catalog in PostgreSQL, and each campaign's rulebook."""

import hashlib
import uuid
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, cast

from django.db import transaction

from campaigns.models import Campaign
from rules.entries import Book
from rules.models import CatalogEntry, HouseRule, Revision
from rules.pendragon.rulebook import Rulebook as Pendragon
from rules.shipped import Row, shipped_rows
from rules.sifrp.house_rules.upgrades import carried_over
from rules.sifrp.rulebook import Rulebook

BOOKS: Mapping[str, type[Book]] = {book.GAME: book for book in (Rulebook, Pendragon)}


def rulebook(campaign: Campaign) -> Rulebook:
    return cast(Rulebook, book_of(campaign))


def pendragon(campaign: Campaign) -> Pendragon:
    return cast(Pendragon, book_of(campaign))


def book_of(campaign: Campaign) -> Book:
    """Campaigns with no house rules share one."""
    return _book(campaign.game, campaign.pk if campaign.revision else None, campaign.revision)


@lru_cache(maxsize=16)
def _book(game: str, campaign: uuid.UUID | None, revision: str) -> Book:
    own = HouseRule.objects.filter(campaign=campaign) if campaign else ()
    return BOOKS[game].of(rows_under(game, own))


def rows_under(game: str, house_rules: Iterable[HouseRule]) -> list[Row]:
    stored = CatalogEntry.objects.filter(game=game).values_list("kind", "slug", "data")
    entries = {(kind, slug): data for kind, slug, data in stored}
    for rule in house_rules:
        shipped = entries.get((rule.kind, rule.slug), {})
        entries[rule.kind, rule.slug] = data = shipped | rule.data
        if shipped and data["name"] != shipped["name"]:  # Files still call it by the old name.
            data["aliases"] = [*data.get("aliases", ()), shipped["name"]]
    return [Row(game, kind, slug, data) for (kind, slug), data in entries.items()]


def shipped_data(campaign: Campaign, kind: str, slug: str) -> dict[str, Any]:
    stored = CatalogEntry.objects.filter(game=campaign.game, kind=kind, slug=slug).first()
    return dict(stored.data) if stored else {}


def own_data(campaign: Campaign, kind: str, slug: str) -> dict[str, Any]:
    rule = campaign.house_rules.filter(kind=kind, slug=slug).first()
    return dict(rule.data) if rule else {}


def set_house_rule(campaign: Campaign, kind: str, slug: str, data: Mapping[str, Any]) -> None:
    """Empty `data` removes it. The caller holds the lock, has checked the data, and logs it."""
    if data:
        campaign.house_rules.update_or_create(kind=kind, slug=slug, defaults={"data": data})
    else:
        campaign.house_rules.filter(kind=kind, slug=slug).delete()
    # Random, so that a change that is rolled back never shares a name with a later one.
    campaign.revision = uuid.uuid4().hex
    campaign.save(update_fields=["revision"])
    book_of(campaign)  # A faulty entry must fail here, not at the table.


def is_stored(catalog: list[Row]) -> bool:
    return Revision.objects.filter(digest=_digest(catalog)).exists()


def _digest(catalog: list[Row]) -> str:
    return hashlib.sha256(repr(catalog).encode()).hexdigest()


@transaction.atomic
def load_catalog(**signal: Any) -> None:
    """After each migration, bring the stored catalog up to the shipped one."""
    rows = list(shipped_rows())
    if is_stored(rows):
        return
    digest = _digest(rows)
    for book in BOOKS.values():
        book.of(rows)  # A faulty catalog must fail here too.
    Revision.objects.update_or_create(pk=1, defaults={"digest": digest})
    _carry_over_house_rules(rows)
    stored = CatalogEntry.objects.bulk_create(
        [CatalogEntry(position=place, **row._asdict()) for place, row in enumerate(rows)],
        update_conflicts=True,
        unique_fields=["game", "kind", "slug"],
        update_fields=["position", "data"],
    )
    CatalogEntry.objects.exclude(pk__in=[entry.pk for entry in stored]).delete()
    # Other servers on this database hold rulebooks made from the old one.
    Campaign.objects.update(revision=digest)
    _book.cache_clear()


def _carry_over_house_rules(rows: list[Row]) -> None:
    """While the old catalog is still stored. What a house rule needs of it becomes its own."""
    for game in BOOKS:
        old = {(row.kind, row.slug): row.data for row in rows_under(game, ())}
        new = {(row.kind, row.slug): row.data for row in rows if row.game == game}
        ruled = Campaign.objects.filter(game=game, house_rules__isnull=False).distinct()
        for campaign in ruled.only("pk"):
            own = {(rule.kind, rule.slug): rule.data for rule in campaign.house_rules.all()}
            kept = {key: old.get(key, {}) | data for key, data in own.items() if key not in new}
            if game == Rulebook.GAME:
                kept = carried_over(own, old, new)
            for (kind, slug), data in kept.items():
                campaign.house_rules.update_or_create(kind=kind, slug=slug, defaults={"data": data})
