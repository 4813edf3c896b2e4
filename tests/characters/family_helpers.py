"""What the tests of alliances, ages and children share. Each house has Wealth 25."""

from campaigns.models import Campaign
from houses.models import House
from tests.families.factories import make_person
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES


def year(table):
    return Campaign.objects.get(pk=table.campaign.pk).year


def other_house(table, name="House Reed", visibility="open"):
    is_hidden = visibility == "hidden"  # From the first, or the log would name it.
    house = enter_house(name, "north", RESOURCES, is_hidden=is_hidden, by=table.nora.seat)
    House.objects.filter(pk=house.pk).update(visibility=visibility, is_active=False)
    return House.objects.get(pk=house.pk)


def person(table, name, **columns):
    return make_person(table.campaign, name, **columns)
