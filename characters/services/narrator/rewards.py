"""What the Narrator gives to many at once."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns.actions import lock, one_action, separate_action
from campaigns.events import Awarded
from campaigns.models import Seat, State
from campaigns.problems import Refusal
from campaigns.words import counted, listed
from characters.events.rewards import DestinyRefreshed
from characters.ledger import Ledger
from characters.models import Character
from characters.services.growth import cohorts
from rules.sifrp.economy.money import coins


def in_play(seat: Seat) -> QuerySet[Character]:
    """Those who can have rewards and gear, so no beast."""
    return Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED, beast="")


def party(seat: Seat) -> QuerySet[Character]:
    """The Narrator's own characters are no part of it, nor are Cohorts, who have their share."""
    return in_play(seat).exclude(player=None).exclude(serves__character__state=State.APPROVED)


@one_action()
def award(
    characters: Sequence[Character], *, xp: int, glory: int, pennies: int, reason: str, by: Seat
) -> None:
    """Each of them has the whole of it."""
    gifts = [
        ("xp", xp, f"{xp:,} XP"),
        ("glory", glory, f"{glory:,} Glory"),
        ("coin", pennies, coins(pennies)),
    ]
    if not (what := listed(words for _, amount, words in gifts if amount)):
        raise Refusal("Enter some XP, Glory or coin to award.")
    if not characters:
        raise Refusal("There is nobody to award it to. Tick at least one character.")
    for character in characters:
        ledger = Ledger.in_play(character, by)
        for number, amount, _ in gifts:
            ledger.add(number, amount)
        text = f"{character} is awarded {what}."
        with separate_action():
            event = ledger.record(Awarded(), text, for_player=False, note=reason)
            cohorts.share_xp(character, xp, event, but=characters, by=by)


@one_action()
def refresh_destiny(*, by: Seat) -> None:
    """Spent points come back. Burned ones never do."""
    lock(by)
    if not (spenders := in_play(by).filter(destiny_spent__gt=0)):
        raise Refusal("Nobody has spent any Destiny.")
    for character in spenders:
        ledger, points = Ledger(character, by), character.destiny_spent
        ledger.move("destiny_spent", "destiny", points)
        text = f"{character} regains {counted(points, 'Destiny Point')}."
        with separate_action():
            ledger.record(DestinyRefreshed(), text, for_player=False)
