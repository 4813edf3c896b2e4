"""Falls and Major Wounds outside a fight, by the same rules as inside one."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from campaigns.actions import one_action
from campaigns.events import Harmed
from campaigns.models import Change, Event, Seat
from campaigns.problems import Refusal
from dice.core.source import Dice, fair
from knights.ledger import KnightLedger
from knights.melee_events import BlowsExchanged
from knights.models import Knight, Wound
from knights.services import melee, melee_log, privacy
from rules.pendragon import harm
from rules.pendragon.combat import alone
from rules.pendragon.combat.outcomes import Exchange
from rules.pendragon.derived import Derived


@one_action()
def fall(knight: Knight, feet: int | None, *, by: Seat, dice: Dice = fair) -> Event:
    """With no height, it is from a horse."""
    book = KnightLedger.in_play(knight, by).book
    return _enter(knight, alone.fall(melee.fighter(knight, book), feet, dice), by)


@one_action()
def roll_major_wound(knight: Knight, wound: UUID, *, by: Seat, dice: Dice = fair) -> Event:
    """For a wound that was entered with Take damage. Any other has had its rolls."""
    book = KnightLedger.in_play(knight, by).book
    fighter = melee.fighter(knight, book)
    if not (row := knight.wounds.filter(pk=wound).first()):
        raise Refusal(f"{knight} no longer has that wound.")
    if not harm.is_major_not_mortal(fighter.derived, row.dealt):
        raise Refusal("That is not a Major Wound.")
    if not (blow := _blow_without_rolls(knight, row)):
        raise Refusal("That wound has no rolls left to make.")
    return _enter(knight, alone.major_wound(fighter, dice), by, follows=blow)


def awaiting_rolls(knight: Knight, derived: Derived) -> Wound | None:
    """Only today's, so that a group that rolls them by hand is not asked for ever."""
    major = [each for each in knight.wounds.all() if harm.is_major_not_mortal(derived, each.dealt)]
    fresh = (each for each in major if each.day == knight.campaign.day)
    return next((each for each in fresh if _blow_without_rolls(knight, each)), None)


def _blow_without_rolls(knight: Knight, wound: Wound) -> Event | None:
    """The Take damage that dealt it."""
    dealing = Change.objects.in_force().filter(row_id=str(wound.pk), key="").values("action")
    log = Event.objects.filter(campaign=knight.campaign_id).in_force()
    rolls = log.filter(kind=BlowsExchanged.kind)
    made = rolls.filter(Q(action=OuterRef("action")) | Q(follows=OuterRef("pk")))
    return log.filter(~Exists(made), action__in=dealing, kind=Harmed.kind, subject=knight).first()


def _enter(knight: Knight, exchange: Exchange, by: Seat, follows: Event | None = None) -> Event:
    """The log itself keeps this from the players, if the sheet is not open."""
    [(key, fate)] = exchange.fates.items()
    known = {key: privacy.as_known(knight, fate.fighter.sheet)}
    payload, text = melee_log.for_everyone(exchange, (), known)
    return melee.enter(knight, fate, by=by).record(payload, text, follows=follows)
