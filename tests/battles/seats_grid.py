from battles.models import Step
from tests.battles import armies
from tests.seats import NARRATOR, action, page


def battle(stage):
    found = stage.campaign.battles.filter(name="The Ford", step=Step.SETUP, height=17).first()
    return found or armies.battle(stage, Step.SETUP, height=17)


def with_grid(stage):
    """The stage is shared, and an earlier line may have switched the grid off."""
    found = battle(stage)
    type(found).objects.filter(pk=found.pk).update(has_grid=True)
    return found


def unit(stage):
    host = with_grid(stage).hosts.first()
    return host.units.first() or armies.unit(host)


URLS = {
    "battle-field": page(NARRATOR, with_grid),
    "battle-paint": action(NARRATOR, with_grid, terrain="hill", squares="A1 B2"),
    "battle-map": action(NARRATOR, with_grid, land="Desert", stronghold="tower"),
    "battle-size": action(NARRATOR, with_grid, width=20, height=17),
    "battle-conditions": action(NARRATOR, battle, light="dim", weather="heavy-rain"),
    "battle-grid": action(NARRATOR, battle, on="no"),
    "battle-line-up": action(NARRATOR, with_grid),
    "battle-move": action(NARRATOR, with_grid, unit=unit, square="C4"),
    "battle-unit-by-hand": action(NARRATOR, unit, health=2, state="fighting", square="B2"),
    "battle-unit-hide": action(NARRATOR, unit, on="yes"),
}
