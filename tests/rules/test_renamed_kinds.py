"""House rules that were stored under a kind's earlier name, and the addresses of their pages."""

from importlib import import_module

import pytest
from django.apps import apps
from django.urls import resolve, reverse

from rules.models import CatalogEntry
from rules.sifrp.rulebook import Rulebook
from rules.store import rows_under

migration = import_module("rules.migrations.0002_rename_catalog_kinds")


def test_stored_entries_and_house_rules_follow_their_kinds(table):
    shipped = list(CatalogEntry.objects.values_list("kind", "slug", "data"))
    for old, new in migration.KINDS.items():
        assert CatalogEntry.objects.filter(kind=new).update(kind=old)
    aim = CatalogEntry.objects.get(kind="moves", data__grants="aimed")
    aim.data["boon"] = aim.data.pop("grants")
    aim.save()
    own = table.campaign.house_rules
    own.create(kind="deeds", slug="tactics", data={"difficulty": 12})
    own.create(kind="twists", slug="outgrow", data={"name": "Mend", "quells": False})

    migration.rename(apps, None)

    assert list(CatalogEntry.objects.values_list("kind", "slug", "data")) == shipped
    book = Rulebook.of(rows_under("sifrp", own.all()))
    assert book.special_tests["tactics"].difficulty == 12
    outgrow = book.destiny_uses["outgrow"]
    assert (outgrow.name, outgrow.ends_drawback) == ("Mend", False)


@pytest.mark.parametrize(
    ("kind", "address"), [("special_tests", "deeds"), ("destiny_uses", "twists"), ("gear", "gear")]
)
def test_a_house_rule_keeps_its_address(table, kind, address):
    url = reverse("house-rule", args=[table.campaign.pk, kind, "any"])
    assert url.endswith(f"/entry/{address}/any/")
    assert resolve(url).kwargs["kind"] == kind
