"""Battles for the tests, made straight in the database."""

from battles.models import Battle, BattleUnit, Host, Leader, Step
from tests.factories import CharacterFactory
from tests.table import KNIGHT

# The two units of the rules' worked cases.
INFANTRY = {"training": "trained", "types": ["infantry"], "ranks": {"fighting": 4, "athletics": 3}}
LEVIES = {"training": "green", "types": ["peasant-levies"], "ranks": {"awareness": 3}}


def battle(table, step=Step.ORDERS, **columns):
    """Ada's knight commands the blue host, and one of the Narrator's the red. It has no units."""
    made = Battle.objects.create(
        campaign=table.campaign, name="The Ford", step=step, round=1, **columns
    )
    foe = CharacterFactory(recipe=KNIGHT, by=table.nora.seat, approved_by=table.nora.seat)
    for place, (name, character) in enumerate([("Blues", table.character()), ("Reds", foe)]):
        host = Host.objects.create(battle=made, place=place, name=name)
        Leader.objects.create(host=host, character=character, is_commander=True)
    return made


def unit(host, kind=INFANTRY, **columns):
    number = host.units.count() + 1
    columns = {"name": f"{host} {number}", **kind, **columns}
    return BattleUnit.objects.create(host=host, number=number, **columns)
