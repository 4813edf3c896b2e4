"""Pages keep their addresses when a kind of entry is renamed."""

import pytest
from django.urls import resolve, reverse


@pytest.mark.parametrize(
    ("kind", "address"), [("special_tests", "deeds"), ("destiny_uses", "twists"), ("gear", "gear")]
)
def test_a_house_rule_keeps_its_address(table, kind, address):
    url = reverse("house-rule", args=[table.campaign.pk, kind, "any"])
    assert url.endswith(f"/entry/{address}/any/")
    assert resolve(url).kwargs["kind"] == kind
