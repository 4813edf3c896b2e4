"""One joust between two knights, with no tourney to set up."""

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from dice.core.source import Dice, fair
from knights.models import Knight
from rules.pendragon.jousts.catalog import FRIENDLY, JOUST
from rules.store import pendragon
from tourneys.models import Bout, Tourney
from tourneys.pendragon import field
from tourneys.pendragon.joust import services as joust
from tourneys.setup import entering, holding

NAME = "A friendly joust"


@one_action()
def start(knight: Knight, foe: Knight | str, *, by: Seat, dice: Dice = fair) -> Bout:
    """A `foe` may be the slug of one of the catalog's, from which a stranger is made."""
    lock(by)
    if knight == foe:
        raise Refusal("Choose two different knights.")
    events = [pendragon(by.campaign).contests[JOUST].name]
    tourney = holding.save_new(Tourney(name=NAME, size=FRIENDLY), events, by)
    holding.announce(tourney, by=by)
    contest = tourney.contests.get()
    if isinstance(foe, Knight):
        entering.enter(contest, [knight, foe], by=by)
    else:
        entering.add(contest, field.generate(contest, 1, by, dice, foe), by)
        entering.enter(contest, [knight], by=by)
    [bout] = joust.draw(contest, by=by, dice=dice)
    return bout
