from battles.ending import survivors
from battles.ending.result import Result
from battles.models import Battle, Step
from battles.setup import battles, beginning
from rules.store import rulebook
from tests.houses.action_helpers import infantry
from tests.houses.holding_helpers import stored
from tests.seats import NARRATOR, SEATED, action, page, the


def set_up(stage):
    """The stage is shared, so any earlier battle ends. A line's form is worked out first."""
    earlier = Battle.objects.filter(campaign=stage.campaign)
    earlier.exclude(step=Step.SETUP).update(step=Step.ENDED)
    earlier.filter(name="The Weir").update(step=Step.ENDED)
    sides = [battles.Side(name="Millers"), battles.Side(name="Reeves")]
    stage.battle = battles.create(sides, name="The Weir", by=stage.nora.seat)
    return stage.battle


def host(stage):
    return set_up(stage).hosts.first()


def host_of_the_house(stage):
    made = host(stage)
    made.house = stage.house
    made.save()
    return made


def with_a_leader(stage):
    return host(stage).leaders.create(character=stage.knight)


def under_way(stage):
    for each, character in zip(
        set_up(stage).hosts.all(), (stage.knight, stage.character()), strict=True
    ):
        each.leaders.create(character=character, is_commander=True)
    beginning.begin(stage.battle, by=stage.nora.seat)
    return stage.battle


def fought(stage):
    survivors.stop(under_way(stage), 0, by=stage.nora.seat)
    return stage.battle


def version(stage):
    return Result(fought(stage), rulebook(stage.campaign)).version


def at_war(stage):
    stage.nora.post("house-action-war", stage.house, foe="House Vane")  # Unless it is already.
    return stage.house


def banner(stage):
    return stored(stage.house, "banner", disposition="friendly", invested={"power": 0})


def first_unit(stage):
    return host(stage).units.first()


def its_host(stage):
    return stage.battle.hosts.first()


UNITS = {
    "training": "green",
    "type": "archers",
    "second_type": "scouts",
    "count": 2,
    "name": "Owls",
}

URLS = {
    "battles": page(SEATED),
    "battle-create": action(NARRATOR, blue=the("house"), red_name="Reeves", name="The Mill"),
    "battle-of-war": action(NARRATOR, at_war, month=the("campaign.month")),
    "battle-details": action(
        NARRATOR, set_up, name="The Mill", blue_name="Us", red_name="Them", land_of=the("house")
    ),
    "battle-rename": action(NARRATOR, under_way, name="The Mill"),
    "battle-delete": action(NARRATOR, set_up),
    "battle-begin": action(NARRATOR, set_up, edits=0),
    "battle-reinforcements": page(NARRATOR, under_way),
    "host-add-units": action(NARRATOR, host, **UNITS),
    "host-generate": action(NARRATOR, host, power=12, kind="outlaws", hidden="on"),
    "host-add-held": action(
        NARRATOR, host, units=lambda stage: infantry(stage.house, "Reserve", power=0)
    ),
    "host-call-banner": action(NARRATOR, host_of_the_house, banner=banner),
    "host-remove-units": action(NARRATOR, its_host, units=first_unit),
    "host-commander": action(NARRATOR, host, character=the("knight")),
    "host-sub-commander": action(NARRATOR, host, character=the("knight")),
    "host-edit-unit": action(NARRATOR, first_unit, name="Pikes", fighting=4),
    "host-remove-leader": action(NARRATOR, with_a_leader),
    "battle-stop": action(NARRATOR, under_way, winner="blue"),
    "battle-winner": action(NARRATOR, fought, winner="red"),
    "battle-result": action(NARRATOR, the("battle"), version=version, story="The weir held."),
    "battle-result-foreseen": page(NARRATOR, the("battle"), version=version),
}
