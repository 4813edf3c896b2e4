from tests.knights import tourneys as lists
from tests.seats import ITS_PLAYER, NARRATOR, action
from tourneys.models import Bout


def undrawn(name):
    return lambda stage: lists.event(stage, name, [lists.rider(stage), lists.npc(stage)])


def seen(stage):
    return lists.seen(lists.bout_of(stage, lists.rider(stage), lists.npc(stage)))


def of_npcs(stage):
    return lists.bout_of(stage, lists.npc(stage), lists.npc(stage)).pk


def latest(stage):
    """The bout that the line's form has made, which is filled in before its address."""
    bouts = Bout.objects.filter(contest__tourney__campaign=stage.campaign)
    return bouts.latest("contest__tourney__created_at")


def melee(stage):
    return lists.melee_of(stage, lists.rider(stage), lists.npc(stage))


def tourney(stage):
    return undrawn("Joust")(stage).tourney


URLS = {
    "knights-joust-friendly": action(NARRATOR, knight=lists.rider, foe="young-knight"),
    "knights-tourney-end": action(NARRATOR, tourney, entrant=10, sponsor=100, checks="none"),
    "knights-joust-draw": action(NARRATOR, undrawn("Joust")),
    "knights-joust-ride": action(NARRATOR, lambda stage: latest(stage).contest, bouts=of_npcs),
    "knights-bout-ride": action(ITS_PLAYER, latest, seen=seen, side=0, rerolls="on", faces=""),
    "knights-bout-yield": action(ITS_PLAYER, latest, seen=seen, side=0),
    "knights-bout-winner": action(NARRATOR, latest, seen=seen, side=1),
    "knights-melee-start": action(NARRATOR, undrawn("Melee"), together="on"),
    "knights-melee-fight": action(ITS_PLAYER, lambda stage: melee(stage).meetings.get(), side=0),
    "knights-melee-end-round": action(NARRATOR, melee, seen=1),
}
