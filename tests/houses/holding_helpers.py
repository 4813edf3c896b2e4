"""Houses that hold things, for the tests of holdings."""

from functools import partial

from campaigns.models import Campaign, State
from houses.models import House, HouseUnit
from rules.store import catalog_key, rulebook
from tests.factories import HouseFactory
from tests.table import RESOURCES


def drafted(table):
    draft = {"state": State.DRAFT, "is_active": False, "liege": ""}
    return HouseFactory(name="House Draft", resources=RESOURCES, by=table.nora.seat, **draft)


def granted(table, holding, house=None, **more):
    """From the free points."""
    house = house or table.house
    table.nora.does("holding-grant", house, holding=holding, reason="Of old.", **more)
    return house.holdings.last()


def added(player, house, holding, **more):
    player.does("holding-build", house, holding=holding, **more)
    return house.holdings.last()


def estate(house):
    return House.objects.get(pk=house.pk).estate(rulebook(house.campaign))


def stored(house, slug, invested=(), training="", types=(), ranks=(), is_upgraded=False, **more):
    """Written straight into the database, with no event."""
    key = partial(catalog_key, Campaign.objects.get(pk=house.campaign_id))
    if former := more.pop("former", ""):
        more["former_id"] = key("holdings", former)
    row = house.holdings.create(entry_id=key("holdings", slug), **more)
    row.set_invested(dict(invested))
    if training:
        unit = HouseUnit.objects.create(
            holding=row, training_id=key("trainings", training), is_upgraded=is_upgraded
        )
        unit.set_ranks(dict(ranks))
        for position, each in enumerate(types):
            unit.types.create(entry_id=key("unit_types", each), position=position)
    return row
