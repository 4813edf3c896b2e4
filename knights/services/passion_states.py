"""The end of what passions bring."""

from django.db.models import Q

from campaigns.actions import lock, one_action
from campaigns.models import Audience, Event, Seat
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from knights.events import PassionChanged, TaskFailed
from knights.ledger import KnightLedger
from knights.models import Knight
from knights.services import aging, throws
from knights.services.rewards import in_play
from rules.pendragon.rolling import after_the_scene
from rules.pendragon.sheet import Affliction
from rules.pendragon.winter.phase import aging_roll


@one_action()
def fail_task(knight: Knight, *, by: Seat, dice: Dice = fair) -> Event:
    """One failed roll need not be the task's end, so the group says when it is."""
    ledger = KnightLedger.in_play(knight, by)
    if not (inspired := ledger.sheet.inspiration):
        raise Refusal(f"{knight} is not inspired, so there is no task to fail.")
    rolls = aging_roll(ledger.sheet, dice)
    ledger.alter("Inspiration", "ended", knight, inspiration={})
    text = f"{knight} fails the task that {inspired.passion} inspired{aging.suffer(ledger, rolls)}."
    event = ledger.record(TaskFailed(rolls=throws.logged(rolls), real_dice=are_real(dice)), text)
    aging.withdraw_if_dead(ledger)
    return event


def time_passes(span: str, by: Seat) -> None:
    """Any span ends the scene, and with it the task that was inspired."""
    stirred = ~Q(inspiration={}) | Q(affliction=Affliction.DISHEARTENED)
    for knight in in_play(by).filter(stirred):
        ledger, affliction = KnightLedger(knight, by), after_the_scene(knight.affliction)
        said = [f"{knight} is no longer inspired."] if knight.inspiration else []
        if affliction != knight.affliction:
            said.append(f"{knight} is now {affliction}, until the Narrator ends it.")
        # Melancholy comes of the failed roll, so unlike the end of inspiration it depends on that.
        ledger.alter("State of mind", f"is now {affliction}", knight, affliction=affliction)
        if knight.inspiration:
            knight.inspiration = {}
            ledger.lines.insert(0, ChangeLine(what="Inspiration", shown="ended"))
        text = " ".join(["The scene is over.", *said])
        ledger.record(
            PassionChanged(), text, for_player=False, resets=True, audience=Audience.PRIVATE
        )


@one_action()
def begin_meeting(*, by: Seat) -> None:
    lock(by)
    if not (spent := in_play(by).filter(has_rerolled=True)):
        raise Refusal("No Romantic character has used the re-roll in this game session.")
    for knight in spent:
        ledger = KnightLedger(knight, by)
        knight.has_rerolled = False
        ledger.lines.append(ChangeLine(what="Romantic re-roll", shown="regained"))
        text = f"New game session: {knight} can use the Romantic re-roll again."
        ledger.record(PassionChanged(), text, for_player=False, resets=True)
