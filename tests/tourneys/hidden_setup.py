"""A tourney that is not announced, and the dice of a hidden archer at one that is."""

from dataclasses import replace

from tests.tourneys import lists
from tourneys.archery import services as archery
from tourneys.setup import holding

CANARIES = {
    "a tourney that is not announced": "Michaelmas",
    "an event of a tourney that is not announced": "Quintain",
    "a hidden archer's dice": r"9D\+6B",
}


def hide(stage):
    nora = stage.nora.seat
    secret = holding.hold("The Michaelmas Games", "local", ["Quintain"], by=nora)
    recipe = replace(lists.RIDER, ranks={"marksmanship": 9, "marksmanship.bows": 6}, goods=())
    archers = [lists.npc(stage, name, recipe) for name in ("Wat", "Hob")]
    contest = lists.contest(stage, "archery", archers)
    archery.start(contest, by=nora)
    archery.end_round(contest, 0, by=nora)
    return [
        *(("tourney", [each.pk], {}) for each in (secret, contest.tourney)),
        *(("tourney-contest", [each.pk], {}) for each in (secret.contests.get(), contest)),
    ]
