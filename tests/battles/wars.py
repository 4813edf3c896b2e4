"""Two houses with units, and a battle between them, made as the Narrator would."""

from battles.models import Battle, BattleUnit
from campaigns.undo.plans import UndoPlan
from tests.factories import HouseFactory
from tests.houses.action_helpers import infantry
from tests.table import RESOURCES


def rival(table, name="House Vane", visibility="known"):
    return HouseFactory(name=name, resources=RESOURCES, visibility=visibility, by=table.nora.seat)


def latest(table):
    return Battle.objects.filter(campaign=table.campaign).last()


def set_up(table, red=None, **more):
    """The table's house is blue."""
    table.nora.does("battle-create", blue=table.house.pk, red=red.pk if red else "", **more)
    return latest(table)


def between_houses(table, visibility="known"):
    """Van and Rear, under Ada's knight, against the three units of House Vane."""
    foe = rival(table, visibility=visibility)
    for house, names in ((table.house, ("Van", "Rear")), (foe, ("Pikes", "Bills", "Spears"))):
        for name in names:
            infantry(house, name)
    knight = table.character()
    type(knight).objects.filter(pk=knight.pk).update(house=table.house)
    return set_up(table, foe)


def begun(table, battle):
    table.nora.does("battle-begin", battle)
    battle.refresh_from_db()
    return battle


def unit(battle, name):
    return BattleUnit.objects.get(host__battle=battle, name=name)


def names(host):
    return [each.name for each in host.units.all()]


def undo(table, event):
    """With whatever depends on it."""
    table.nora.does("undo-event", event, reason="A slip.", seen_plan=UndoPlan.of(event).version)
