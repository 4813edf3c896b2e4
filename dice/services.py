"""The dice tray, and whether the group may roll real dice."""

from campaigns.actions import lock, one_action
from campaigns.events import SettingChanged
from campaigns.games import GAMES
from campaigns.models import Campaign, Event, Seat
from campaigns.services.log import record
from dice.core import notation
from dice.core.plain import throw
from dice.core.pools import Pool
from dice.core.source import Dice, fair
from dice.core.tests import Test
from dice.core.typed import are_real
from dice.events import DiceRolled
from dice.records import RollRecord


@one_action()
def roll_from_tray(
    written: str, *, label: str, difficulty: int | None, audience: str, by: Seat, dice: Dice = fair
) -> Event:
    """A pool is rolled as typed, with no cap on its bonus dice. A sum has no difficulty."""
    wanted, words = notation.read_labelled(written, pools=GAMES[by.campaign.game].has_pools)
    name = ", ".join(dict.fromkeys(filter(None, [label, words]))) or str(wanted)
    if isinstance(wanted, Pool):
        rolled = RollRecord.of_test(Test(name, wanted).roll(dice, difficulty))
    else:
        rolled = RollRecord.of_throw(name, throw(wanted, dice))
    lock(by)
    payload = DiceRolled(roll=rolled, real_dice=are_real(dice))
    return record(by, payload, rolled.sentence, audience=audience)


@one_action()
def allow_real_dice(allowed: bool, *, by: Seat) -> None:
    lock(by)
    ours = Campaign.objects.filter(pk=by.campaign_id).exclude(allows_real_dice=allowed)
    if ours.update(allows_real_dice=allowed):
        record(by, SettingChanged(), f"Real dice are {'now' if allowed else 'no longer'} allowed.")
