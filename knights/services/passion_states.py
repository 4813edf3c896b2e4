"""The end of what passions bring."""

from campaigns.actions import lock, one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from dice.core.source import Dice, fair
from knights.ledger import KnightLedger
from knights.models import Knight
from knights.services import aging, throws
from knights.services.rewards import in_play
from rules.pendragon.rolling import after_the_scene
from rules.pendragon.winter import aging_roll

FAILED_TASK = "failed-task"


@one_action()
def fail_task(knight: Knight, *, by: Seat, dice: Dice = fair) -> Event:
    """One failed roll need not be the task's end, so the table says when it is."""
    ledger = KnightLedger.in_play(knight, by)
    if not (inspired := ledger.sheet.inspiration):
        raise Refusal(f"{knight} is not inspired, so there is no task to fail.")
    casts = aging_roll(ledger.sheet, dice)
    ledger.alter("Inspiration", "ended", knight, inspiration={})
    text = f"Fails the task that {inspired.passion} inspired{aging.suffer(ledger, casts)}."
    event = ledger.record(FAILED_TASK, text, details=throws.logged(casts, dice))
    aging.withdraw_if_dead(ledger)
    return event


def time_passes(span: str, by: Seat) -> None:
    """Any span ends the scene, and with it the task that was inspired."""
    for knight in in_play(by).exclude(inspiration={}, affliction=""):
        ledger, affliction = KnightLedger(knight, by), after_the_scene(knight.affliction)
        ledger.alter("Inspiration", "ended", knight, inspiration={})
        ledger.alter("Spirits", affliction, knight, affliction=affliction)
        if ledger.changes:
            text = f"{knight}’s passion has run its course."
            ledger.record("passion", text, for_player=False, audience=Audience.PRIVATE)


@one_action()
def begin_meeting(*, by: Seat) -> None:
    lock(by)
    if not (spent := in_play(by).filter(has_rerolled=True)):
        raise Refusal("No Romantic has rolled again at this game meeting.")
    for knight in spent:
        ledger = KnightLedger(knight, by)
        ledger.alter("Romantic’s re-roll", "regained", knight, has_rerolled=False)
        ledger.record("passion", f"A new game meeting begins for {knight}.", for_player=False)
