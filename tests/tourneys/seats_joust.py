from rules.sifrp.tourneys.joust.passes import Impact, Pass, Step, Verdict, Why
from rules.sifrp.tourneys.joust.riders import Choice
from tests.loaded_dice import always
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page
from tests.tourneys import lists
from tests.tourneys.jousts import bout_of, give, seen
from tourneys.joust import services
from tourneys.models import Bout

STANDARD = Choice("Standard")


def undrawn(stage):
    return lists.contest(stage, "joust", [stage.knight, lists.npc(stage)])


def bout(stage):
    return bout_of(stage, lists.rider(stage), lists.npc(stage))


def of_npcs(stage):
    return bout_of(stage, lists.npc(stage), lists.npc(stage, "Ser Cole"))


def latest(stage):
    """The bout that the line's form has made, which is filled in before its address."""
    bouts = Bout.objects.filter(contest__tourney__campaign=stage.campaign)
    return bouts.latest("contest__tourney__created_at")


def by_hand(stage):
    made = bout(stage)
    give(made.first.entrant.subject, destiny=1)
    services.choose_stance(made, 0, STANDARD, by_hand=True, by=stage.ada.seat)
    return made


def rolled(stage):
    made = by_hand(stage)
    services.roll(made, 0, Step.LANCE, {}, by=stage.ada.seat, dice=always(1))
    return made


def at(stage, change):
    """A bout whose first pass is over, and is then changed."""
    made = bout(stage)
    services.choose_stance(made, 0, STANDARD, by=stage.ada.seat, dice=always(1))
    row = made.passes.get()
    row.write(change(row.read()))
    row.save()
    return made


def struck(stage):
    return at(stage, lambda so_far: so_far.but(0, impact=Impact(hit=3), taken=None))


def on_foot(stage):
    stage.nora.does("pass-time", span="scene")
    return at(stage, lambda so_far: Pass(so_far.runs, True, Verdict(Why.ON_FOOT)))


def won(stage):
    made = at(stage, lambda so_far: so_far.but(1, is_defeated=True))
    services.name_winner(made, 0, by=stage.nora.seat)
    return made


def on(who, make, **form):
    return action(who, latest, seen=lambda stage: seen(make(stage)), **form)


URLS = {
    "joust-draw": action(NARRATOR, undrawn, has_pass_limit="on"),
    "joust-settings": action(NARRATOR, lambda stage: bout(stage).contest, shield_hurts="on"),
    "joust-ride": action(NARRATOR, lambda stage: latest(stage).contest, bouts=of_npcs),
    "bout": page(SEATED, struck),
    "bout-stance": on(ITS_PLAYER, bout, side=0, stance="braced:2", aim="shield"),
    "bout-roll": on(ITS_PLAYER, by_hand, side=0, step="lance"),
    "bout-change": on(ITS_PLAYER, rolled, side=0, roll="lance", change="burn-five"),
    "bout-harm": on(ITS_PLAYER, struck, side=0, answer="1", damage=3),
    "bout-yield": on(ITS_PLAYER, bout, side=0),
    "bout-winner": on(NARRATOR, bout, side=1),
    "bout-ride": on(NARRATOR, of_npcs, to_the_end="on"),
    "bout-on-foot": on(NARRATOR, on_foot),
    "bout-fate": action(ITS_PLAYER, won, fate="ransom"),
}
