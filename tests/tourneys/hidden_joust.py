"""A hidden rider's dice and defense, and cheating that nobody noticed."""

from dataclasses import replace

from rules.sifrp.tourneys.joust.passes import Aim
from rules.sifrp.tourneys.joust.riders import Choice
from tests.loaded_dice import always
from tests.tourneys import lists
from tests.tourneys.jousts import bout_of
from tourneys.joust import services

CANARIES = {
    "a hidden rider's dice": r"9D\+6B-1D",
    "a hidden rider's defense": r"against (\w+ \()?41\b",
    "unnoticed cheating": "aims at the rider",
}
RANKS = {"fighting": 9, "fighting.spears": 7, "animal-handling": 10}


def hide(stage):
    mine = lists.rider(stage)
    foe = lists.npc(stage, "Ser Hob", replace(lists.RIDER, ranks=lists.RIDER.ranks | RANKS))
    bout, standard = bout_of(stage, mine, foe), Choice("Standard")
    services.choose_stance(bout, 1, standard, aim=Aim.RIDER, by=stage.nora.seat)
    services.choose_stance(bout, 0, standard, by=stage.ada.seat, dice=always(1))
    return [("bout", [bout.pk], {}), ("tourney-contest", [bout.contest_id], {})]
