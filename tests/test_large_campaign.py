"""The benchmark's large campaign is stored past the services, so a new column could break it."""

import pytest

from bench.large import TENTH, build
from characters.models import Character
from houses.models import House
from tests.table import Person

pytestmark = pytest.mark.django_db


def test_a_tenth_of_the_large_campaign_has_a_tenth_of_everything():
    built = build(TENTH)
    campaign = built.narrator.campaign
    assert Character.objects.filter(campaign=campaign, state="approved").count() == 30
    assert [each.holdings.count() for each in House.objects.filter(campaign=campaign)] == [4] * 3
    assert campaign.house_rules.count() == 50
    assert campaign.pages.filter(subject=None).count() == 100
    assert Character.objects.get(pk=built.ids["hero"]).items.count() == 20
    nora = Person(built.narrator, campaign).client
    for page in (
        "narrator",
        "character hero",
        "character-gear hero",
        "house-holdings house",
        "house-month house",
        "journal-page page",
    ):
        assert nora.get(built.path(page)).status_code == 200


def test_in_pendragon_it_has_knights_whose_pages_open():
    built = build(TENTH, "pendragon")
    nora = Person(built.narrator, built.narrator.campaign).client
    for page in ("narrator", "knight hero"):
        assert nora.get(built.path(page)).status_code == 200
