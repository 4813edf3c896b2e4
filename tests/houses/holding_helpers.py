"""Houses that hold things, for the tests of holdings."""

from campaigns.models import State
from houses.models import House
from rules.store import rulebook
from tests.table import RESOURCES


def drafted(table):
    return House.objects.create(
        campaign=table.campaign,
        kind="house",
        name="House Draft",
        is_shared=True,
        state=State.DRAFT,
        realm="north",
        founding={"chosen": RESOURCES},
        **RESOURCES,
    )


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
