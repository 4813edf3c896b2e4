"""The end of what passions bring."""

from django.db import transaction

from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.services.log import lock
from knights.ledger import KnightLedger
from knights.services.rewards import in_play
from rules.pendragon.rolling import after_the_scene


def time_passes(span: str, by: Seat) -> None:
    """Any span ends the scene, and with it the task that was inspired."""
    for knight in in_play(by).exclude(inspiration={}, affliction=""):
        ledger, affliction = KnightLedger(knight, by), after_the_scene(knight.affliction)
        ledger.alter("Inspiration", "ended", knight, inspiration={})
        ledger.alter("Spirits", affliction, knight, affliction=affliction)
        if ledger.changes:
            text = f"{knight}’s passion has run its course."
            ledger.record("passion", text, for_player=False, audience=Audience.PRIVATE)


@transaction.atomic
def begin_meeting(*, by: Seat) -> None:
    lock(by)
    if not (spent := in_play(by).filter(has_rerolled=True)):
        raise Refusal("No Romantic has rolled again at this game meeting.")
    for knight in spent:
        ledger = KnightLedger(knight, by)
        ledger.alter("Romantic’s re-roll", "regained", knight, has_rerolled=False)
        ledger.record("passion", f"A new game meeting begins for {knight}.", for_player=False)
