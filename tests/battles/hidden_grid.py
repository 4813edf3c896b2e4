"""A hidden unit that the Narrator has moved and changed by hand."""

from battles.models import Step
from tests.battles import armies

CANARIES = {
    "a unit that is hidden on the field": r"Bog lurkers",
    "the square of a hidden unit": r'data-at="22,14"|\bW15\b',
}


def hide(stage):
    under_way = stage.campaign.battles.exclude(step__in=[Step.SETUP, Step.ENDED]).first()
    battle = under_way or armies.battle(stage)
    unit = armies.unit(battle.hosts.last(), name="Bog lurkers", x=21, y=14, is_hidden=True)
    stage.nora.does("battle-move", battle, unit=unit.pk, square="W15")
    stage.nora.does("battle-unit-by-hand", unit, health=2)
    return [(name, [battle.pk], {"unit": unit.pk}) for name in ("battle", "battle-field")]
