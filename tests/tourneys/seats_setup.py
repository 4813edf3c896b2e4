from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the
from tests.tourneys import lists
from tourneys.archery import services as archery
from tourneys.melee import quick
from tourneys.models import Ransom, Stage
from tourneys.setup import filling

# Ada's character is not one of Ben's choices.
OWN_CHARACTERS = SEATED | {"ben": 422}


def event(kind):
    return lambda stage: lists.contest(stage, kind, [stage.knight, stage.character()])


def favorite(stage):
    stage.judged = event("")(stage)
    return stage.judged.contestants.first()


def one_of_two(stage):
    return lists.contest(stage, "melee", [], event("archery")(stage).tourney)


def tourney(stage):
    return event("melee")(stage).tourney


def unannounced(stage):
    return lists.tourney(stage, stage=Stage.WAITING)


def generated(stage):
    filling.fill(contest := event("melee")(stage), 3, by=stage.nora.seat)
    return contest.tourney.entrants.exclude(generated_as="").get()


def shooting(stage):
    archery.start(contest := event("archery")(stage), by=stage.nora.seat)
    return contest


def paired(stage):
    quick.draw(contest := event("melee")(stage), 0, by=stage.nora.seat)
    return contest


def free_to_fight(stage):
    stage.nora.does("pass-time", span="scene")
    return event("melee")(stage)


def ransom(stage):
    contest = event("melee")(stage)
    victor, loser = contest.tourney.entrants.all()
    return Ransom.objects.create(
        contest=contest, victor=victor, loser=loser, items=[], what="Mail", price=1
    )


def knight(stage):
    return stage.knight.pk


UNANNOUNCED = NARRATOR | {"ada": 404, "ben": 404}

URLS = {
    "tourneys": page(SEATED),
    "tourney": page(SEATED, tourney),
    "tourney-contest": page(SEATED, shooting),
    "tourney-hold": action(NARRATOR, name="The Games", size="local", events="joust", others="Song"),
    "tourney-announce": action(UNANNOUNCED, unannounced),
    "tourney-delete": action(UNANNOUNCED, unannounced),
    "tourney-change": action(NARRATOR, tourney, name="The Games", has_ransoms="on"),
    "tourney-end": action(NARRATOR, tourney),
    "tourney-invite": action(NARRATOR, tourney, inviter=knight),
    "tourney-add-contest": action(NARRATOR, tourney, name="Archery"),
    "tourney-change-contest": action(NARRATOR, event("melee"), name="Brawl", gd=5, glory=1),
    "tourney-remove-contest": action(NARRATOR, one_of_two),
    "tourney-call-off": action(NARRATOR, event("melee")),
    "tourney-fill": action(NARRATOR, event("melee"), to=3),
    "tourney-enter": action(OWN_CHARACTERS, one_of_two, characters=knight),
    "tourney-withdraw": action(ITS_PLAYER, lambda stage: event("melee")(stage).contestants.first()),
    "tourney-keep": action(NARRATOR, generated),
    "tourney-champion": action(NARRATOR, the("judged"), champion=favorite),
    "tourney-ransom": action(ITS_PLAYER, ransom, outcome="waived"),
    "archery-start": action(NARRATOR, event("archery")),
    "archery-end-round": action(NARRATOR, shooting, seen=0),
    "melee-scene": action(NARRATOR, free_to_fight, seen=0, teams=2),
    "melee-draw": action(NARRATOR, event("melee"), seen=0),
    "melee-end-round": action(NARRATOR, paired, seen=1),
}
