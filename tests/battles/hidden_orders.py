"""A hidden unit's orders, and a hidden leader's name."""

from tests.battles import armies
from tests.battles.order_helpers import OBEYS, Ford, change

CANARIES = {"an order to a hidden unit": "Moschatel", "a hidden leader": "Pellitory"}


def hide(stage):
    ford = Ford(stage)
    change(ford.theirs.character, name="Ser Pellitory", visibility="hidden")
    lurking = armies.unit(ford.reds, x=9, y=9, is_hidden=True)
    ford.order(stage.nora, lurking, "ready", *OBEYS, option="attack", event="Moschatel")
    ford.order(stage.nora, ford.levies, "defend", *OBEYS, 4, 4)
    picks = ({}, {"unit": lurking.pk}, {"unit": ford.foot.pk, "order": "charge"})
    return [("battle", (ford.battle.pk,), each) for each in picks]
