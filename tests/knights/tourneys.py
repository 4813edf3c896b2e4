"""Pendragon's tourneys, for the tests."""

from knights.models import Belonging
from knights.services.creation import cast
from tests.knights.cast import knight
from tests.loaded_dice import always
from tourneys.bracket.services import version
from tourneys.pendragon.joust import services as joust
from tourneys.pendragon.joust import standing
from tourneys.pendragon.melee import services as melee
from tourneys.setup import entering, holding

D21 = (4, 4, 4, 3, 3, 3)
UNHORSES = (11, 6, *D21, 18, 4)  # The rules' worked example, in which the first knight wins.
TIE = (9, 9)


def equipped(who):
    kit = {"horse": ("Charger", 6), "armor": ("Chainmail", 10), "shield": ("Shield", 6)}
    for kind, (name, number) in kit.items():
        Belonging.objects.create(knight=who, kind=kind, name=name, number=number)
    return who


def rider(table, player=None, **fields):
    """A young knight's skills, and 28 Hit Points. Ada's, by default."""
    skills = {"sword": 15, "lance": 13, "horsemanship": 10}
    return equipped(knight(table, player, **{"skills": skills, "glory": 1200, **fields}))


def npc(table, name="Sir Bryn"):
    """A hidden average knight: Lance 15, Horsemanship 15 and 1,800 Glory."""
    return cast.create_from_template("average-knight", name, 1, by=table.nora.seat)[0]


def event(table, name, knights, size="local", host=None):
    """In a tourney that is announced, and not started."""
    nora = table.nora.seat
    tourney = holding.hold("The Easter Tourney", size, [name], host, by=nora)
    holding.announce(tourney, by=nora)
    if knights:
        entering.enter(tourney.contests.get(), knights, by=nora)
    return tourney.contests.get()


def bout_of(table, *knights, **terms):
    """The first one. The lot leaves them in the order in which they were made."""
    contest = event(table, "Joust", knights, **terms)
    return joust.draw(contest, by=table.nora.seat, dice=always(1))[0]


def melee_of(table, *knights):
    """In its first round. The earlier half are one team, and meet the others in order."""
    contest = event(table, "Melee", knights)
    melee.start(contest, together=False, by=table.nora.seat, dice=always(1))
    contest.refresh_from_db()
    return contest


def seen(bout):
    bout.refresh_from_db()
    return version(bout, standing.in_hand(bout).number)


def wounds(who):
    return list(who.wounds.values_list("left", flat=True))


def glory(who):
    who.refresh_from_db()
    return who.glory
