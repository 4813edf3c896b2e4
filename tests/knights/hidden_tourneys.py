"""A hidden knight's Lance and Hit Points, in a joust and in a melee."""

from tests.knights import tourneys as lists
from tests.knights.cast import set_numbers
from tests.loaded_dice import always
from tourneys.pendragon.joust import services as joust
from tourneys.setup import holding

CANARIES = {
    "a hidden jouster's Lance": r"Lance\W+(span class=.pool.>)?8317\b",
    "a hidden jouster's Hit Points": r"of 6414\b",
    "a Pendragon tourney that is not announced": "Whitsuntide",
}


def hide(stage):
    nora, mine, foe = stage.nora.seat, lists.rider(stage), lists.npc(stage, "Sir Hob")
    set_numbers(foe, "skill", {"lance": 8317})
    set_numbers(foe, "attribute", {"siz": 6400})
    bout, melee = lists.bout_of(stage, mine, foe), lists.melee_of(stage, mine, foe)
    joust.ride(bout, by=stage.ada.seat, dice=always(1))
    secret = holding.hold("The Whitsuntide Games", "regal", ["Joust"], by=nora)
    return [
        ("bout", [bout.pk], {}),
        ("tourneys", [], {}),
        *(("tourney", [each], {}) for each in (secret.pk, melee.tourney_id)),
        *(("tourney-contest", [each], {}) for each in (bout.contest_id, melee.pk)),
    ]
