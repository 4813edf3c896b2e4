"""The catalog in PostgreSQL, and each campaign's rulebook."""

import hashlib
import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, cast

from django.db import transaction
from django.db.models import Max, QuerySet

from campaigns.models import Campaign
from rules.entries import Book
from rules.holders import holders_of, removals_of
from rules.models import CatalogEntry, Revision, key_of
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
    return _catalog_of(campaign).book


def catalog_key(campaign: Campaign, kind: str, slug: str) -> str:
    """The row that this campaign's sheets point at: the shipped one, even if it is overridden."""
    own = key_of(campaign.pk, kind, slug)
    return own if own in _catalog_of(campaign).own_keys else key_of(campaign.game, kind, slug)


class _Catalog(NamedTuple):
    book: Book
    own_keys: frozenset[str]


def _catalog_of(campaign: Campaign) -> _Catalog:
    """Campaigns with no house rules share one."""
    return _book(campaign.game, campaign.pk if campaign.revision else None, campaign.revision)


@lru_cache(maxsize=16)
def _book(game: str, campaign: uuid.UUID | None, revision: str) -> _Catalog:
    own = list(CatalogEntry.objects.filter(campaign=campaign)) if campaign else []
    if campaign and not own:  # A new catalog gives every campaign the same revision.
        return _book(game, None, revision)
    own_keys = frozenset(each.key for each in own if not each.overrides_id)
    return _Catalog(BOOKS[game].of(rows_under(game, own)), own_keys)


def _shipped(game: str) -> QuerySet[CatalogEntry]:
    return CatalogEntry.objects.filter(game=game, campaign=None, is_dropped=False)


def rows_under(game: str, house_rules: Iterable[CatalogEntry]) -> list[Row]:
    entries = {(each.kind, each.slug): each.definition for each in _shipped(game)}
    for rule in house_rules:
        shipped = entries.get((rule.kind, rule.slug), {})
        entries[rule.kind, rule.slug] = data = shipped | rule.definition
        if shipped and data["name"] != shipped["name"]:  # Files still call it by the old name.
            data["aliases"] = [*data.get("aliases", ()), shipped["name"]]
    return [Row(game, kind, slug, data) for (kind, slug), data in entries.items()]


def shipped_data(campaign: Campaign, kind: str, slug: str) -> dict[str, Any]:
    stored = _shipped(campaign.game).filter(key=key_of(campaign.game, kind, slug)).first()
    return stored.definition if stored else {}


def own_data(campaign: Campaign, kind: str, slug: str) -> dict[str, Any]:
    rule = campaign.house_rules.filter(kind=kind, slug=slug).first()
    return rule.definition if rule else {}


def _write(campaign: Campaign, kind: str, slug: str, data: Mapping[str, Any]) -> None:
    rules = campaign.house_rules
    rule = rules.filter(kind=kind, slug=slug).first() or CatalogEntry(
        key=key_of(campaign.pk, kind, slug),
        game=campaign.game,
        campaign=campaign,
        overrides=CatalogEntry.objects.filter(key=key_of(campaign.game, kind, slug)).first(),
        kind=kind,
        slug=slug,
        position=rules.aggregate(last=Max("position", default=0))["last"] + 1,
    )
    rule.definition = data
    rule.save()


def set_house_rule(campaign: Campaign, kind: str, slug: str, data: Mapping[str, Any]) -> None:
    """Empty `data` removes it. The caller holds the lock, has checked the data, and logs it."""
    if data:
        _write(campaign, kind, slug, data)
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
    CatalogEntry.objects.filter(campaign=None).update(is_dropped=True)
    CatalogEntry.objects.bulk_create(
        [_shipped_entry(row, place) for place, row in enumerate(rows)],
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["name", "group", "position", "data", "is_dropped"],
    )
    # Other servers on this database hold rulebooks made from the old one.
    Campaign.objects.update(revision=digest)
    _book.cache_clear()


def _shipped_entry(row: Row, position: int) -> CatalogEntry:
    key = key_of(row.game, row.kind, row.slug)
    entry = CatalogEntry(key=key, game=row.game, kind=row.kind, slug=row.slug, position=position)
    entry.definition = row.data
    return entry


def _carry_over_house_rules(rows: list[Row]) -> None:
    """While the old catalog is still stored. What a campaign needs of it becomes its own."""
    for game in BOOKS:
        old = {(row.kind, row.slug): row.data for row in rows_under(game, ())}
        new = {(row.kind, row.slug): row.data for row in rows if row.game == game}
        needed: dict[uuid.UUID, dict[tuple[str, str], dict[str, Any]]] = defaultdict(dict)
        for dropped in sorted(old.keys() - new.keys()):
            key = key_of(game, *dropped)
            for held in (holders_of(key), removals_of(key)):
                for pk in held.values_list("campaign", flat=True):
                    needed[pk][dropped] = {"is_hidden": True}
        for rule in CatalogEntry.objects.filter(game=game):
            if rule.campaign_id:
                needed[rule.campaign_id][rule.kind, rule.slug] = rule.definition
        for campaign in Campaign.objects.filter(pk__in=needed).only("game"):
            own = needed[campaign.pk]
            kept = {key: old.get(key, {}) | data for key, data in own.items() if key not in new}
            if game == Rulebook.GAME:
                kept = carried_over(own, old, new)
            for (kind, slug), data in kept.items():
                _write(campaign, kind, slug, data)
