"""A hidden lord's manor, and the hidden lord who gives one to a player and takes one back."""

from knights.models import Knight
from tests.knights.cast import knight

CANARIES = {"a hidden lord of a manor": "Osbalt", "a hidden knight's manor": "Wexcombe"}


def hide(stage):
    nora, mine = stage.nora, knight(stage, name="Sir Bellias")
    nora.does("cast-from-template", source="bandit", name="Osbalt")
    lord = Knight.objects.get(name="Osbalt")
    for name in "Wexcombe", "Durnford", "Idmiston":
        nora.does("manor-gain", lord, name=name)
    for manor in lord.manors.exclude(name="Wexcombe"):
        nora.does("manor-pass", lord, row=manor.pk, to=mine.pk)
    nora.does("manor-pass", mine, row=mine.manors.first().pk, to=lord.pk)
    return [("knight-belongings", (mine.pk,), {})]
