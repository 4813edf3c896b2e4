"""A house with someone to speak for it, and with units to send to war."""

from houses.models import House
from houses.services import actions, turns
from tests.houses.holding_helpers import stored


def stewarded(table, character):
    """The house, with this character as its Steward."""
    type(character).objects.filter(pk=character.pk).update(house=table.house, is_steward=True)
    return table.house


def infantry(house, name, training="trained", power=7):
    return stored(
        house,
        "unit",
        name=name,
        training=training,
        types=["infantry"],
        invested={"power": power},
    )


def proposal(house):
    return turns.proposals(house, actions.PROPOSAL).last()


def scores(house, *resources):
    return House.objects.values_list(*resources).get(pk=house.pk)


def spoken_for(stage):
    return stewarded(stage, stage.knight)
