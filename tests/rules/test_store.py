"""The catalog in PostgreSQL."""

from dataclasses import fields

import pytest
from django.db import IntegrityError
from pydantic import ValidationError

from campaigns.models import Campaign
from rules import store
from rules.models import CatalogEntry
from rules.sifrp import generator
from tests.factories import CampaignFactory

pytestmark = pytest.mark.django_db


def test_the_stored_catalog_is_the_shipped_one_in_the_same_order(book):
    stored = store.rulebook(Campaign(game="sifrp"))
    for kind in (each.name for each in fields(book)):
        assert list(getattr(stored, kind).values()) == list(getattr(book, kind).values())


def test_an_unchanged_catalog_is_read_once(django_assert_num_queries):
    first = store.rulebook(Campaign(game="sifrp"))
    store.load_catalog()
    with django_assert_num_queries(0):
        assert store.rulebook(Campaign(game="sifrp")) is first


def test_a_new_release_changes_entries_in_place_and_drops_those_it_lacks(release):
    mace = CatalogEntry.objects.get(game="sifrp", kind="weapons", slug="mace").pk
    assert "whip" in store.rulebook(Campaign(game="sifrp")).weapons
    release({("weapons", "mace"): {"price": "1 ss"}, ("weapons", "whip"): None})
    assert store.rulebook(Campaign(game="sifrp")).weapons["mace"].price == 56
    assert "whip" not in store.rulebook(Campaign(game="sifrp")).weapons
    assert CatalogEntry.objects.get(game="sifrp", kind="weapons", slug="mace").pk == mace


def test_a_faulty_catalog_is_refused_and_the_old_one_stays(release):
    with pytest.raises(ValidationError):
        release({("weapons", "mace"): {"price": "cheap"}})
    assert (
        CatalogEntry.objects.get(game="sifrp", kind="weapons", slug="mace").data["price"] == "50 ss"
    )


def test_a_sheet_points_at_the_shipped_row_unless_the_entry_is_the_campaigns_own(
    table, forget_releases, django_assert_num_queries
):
    campaign = table.campaign
    store.set_house_rule(campaign, "gear", "torch", {"name": "Brand"})
    store.set_house_rule(campaign, "gear", "trap", {"name": "Eel Trap", "group": "Tools"})
    with django_assert_num_queries(0):
        torch, trap = (store.catalog_key(campaign, "gear", slug) for slug in ("torch", "trap"))
    assert CatalogEntry.objects.get(pk=torch).campaign is None
    own = CatalogEntry.objects.get(pk=trap)
    assert (own.campaign, own.name, own.group) == (campaign, "Eel Trap", "Tools")


@pytest.mark.parametrize(
    "wrong", [{"name": None}, {"slug": "club"}, {"overrides": "sifrp/gear/torch"}]
)
def test_the_database_refuses_a_malformed_entry(wrong):
    with pytest.raises(IntegrityError):
        CatalogEntry.objects.filter(pk="sifrp/weapons/mace").update(**wrong)


def test_the_stored_catalog_generates_the_same_characters_as_the_shipped_one(table, book):
    stored = store.rulebook(table.campaign)
    for slug in book.archetypes:
        ours, theirs = (
            generator.new_character(each, seed=1, archetype=each.archetypes[slug])
            for each in (stored, book)
        )
        assert (ours.ranks, ours.qualities) == (theirs.ranks, theirs.qualities)


def test_campaigns_with_no_house_rules_share_a_rulebook_after_a_new_release(release):
    campaigns = CampaignFactory.create_batch(2)
    release({("weapons", "mace"): {"price": "1 ss"}})
    first, second = (store.rulebook(Campaign.objects.get(pk=each.pk)) for each in campaigns)
    assert first is second
    assert first.weapons["mace"].price == 56
