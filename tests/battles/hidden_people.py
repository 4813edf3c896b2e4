"""A hidden character in a battle, and the siege weapons of a hidden unit."""

from battles.models import Battle, Step
from tests.battles import armies
from tests.battles.people import stages
from tests.characters.in_play_helpers import improved

CANARIES = {
    "a hidden character in a battle": "Woundwort",
    "the hidden unit that someone is attached to": "Bladderwrack",
    "a hidden unit's engine": r"Large Catapult 2",
}


def hide(stage):
    nora = stage.nora
    Battle.objects.filter(campaign=stage.campaign).exclude(step=Step.SETUP).update(step=Step.ENDED)
    made = stages.with_sieges(stage, Step.FIRST_CHARACTERS)
    crew = armies.unit(made.reds, stages.ENGINEERS, name="Bladderwrack", is_hidden=True, x=1, y=1)
    for _ in range(2):
        nora.does("siege-equip", made.battle, kind="large-catapult", unit=crew.pk)
    for name, visibility, unit in (
        ("Woundwort", "hidden", made.levies),
        ("Ser Ott", "known", crew),
    ):
        spy = improved(stage.character(), name=name, visibility=visibility, player=None)
        nora.does("battle-join", made.battle, character=spy.pk, host=made.reds.pk)
        stages.acts(nora, made.reds.combatants.get(character=spy), "attach", unit)
    return [("battle", (made.battle.pk,), {})]
