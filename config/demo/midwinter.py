"""A fight under way in Salisbury. Its first round is over, and the second waits for a player."""

from itertools import cycle

from campaigns.actions import one_action
from campaigns.models import Seat
from knights.models import Knight
from rules.store import pendragon
from scenes.melee import exchanges, setup
from scenes.models import Side
from scenes.services.setup import side_setup


def raid(knight: Knight, lady: Knight, narrator: Seat) -> None:
    foes = pendragon(narrator.campaign).foes
    sides = side_setup.named_sides({Side.Colour.RED: "Raiders"}, is_shown=True)
    wanted = setup.Foes([(foes["young-knight"], 1), (foes["saxon-warrior"], 2)], are_open=True)
    with one_action():
        ally, *saxons = setup.make_foes(wanted, narrator)
        side_of = dict.fromkeys((knight, ally, lady), sides[Side.Colour.BLUE])
        side_of |= dict.fromkeys(saxons, sides[Side.Colour.RED])
        setup.begin("Raiders at midwinter", side_of, by=narrator)
    # Each lance strikes home, and each Saxon keeps his shield up but not his feet.
    d20s = cycle((8, 4, 12))
    exchanges.resolve_the_rest(1, by=narrator, dice=lambda sides: next(d20s) if sides == 20 else 4)
