"""Taking wounds."""

from collections.abc import Collection, Iterable

from campaigns.actions import one_action
from campaigns.events import Harmed
from campaigns.ledger import relies_on
from campaigns.models import Event, Seat
from knights.ledger import KnightLedger
from knights.models import Belonging, Knight, Wound
from rules.pendragon import harm, healing
from rules.pendragon.derived import Derived, derive

LONGEST_CAUSE = 80
GUARDS = {"armor": "Armor", "shield": "Shield", "honor": "Chivalric armor"}


def guards(derived: Derived, belongings: Iterable[Belonging]) -> dict[str, int]:
    """The points that each would stop. Only the best armor and the best shield count."""
    best = {each.kind: each.number or 0 for each in sorted(belongings, key=lambda b: b.number or 0)}
    best["honor"] = derived.armor_bonus
    return {kind: best[kind] for kind in GUARDS if best.get(kind)}


def protection_of(knight: Knight, derived: Derived, behind: Collection[str]) -> int:
    points = guards(derived, knight.belongings.all())
    return sum(points.get(kind, 0) for kind in set(behind))


def enter_wound(ledger: KnightLedger, size: int, cause: str) -> None:
    knight, derived = ledger.knight, derive(ledger.sheet)
    wounds = [*_wounds_left(knight), size]
    wound = Wound(knight=knight, dealt=size, left=size, cause=cause[:LONGEST_CAUSE])
    wound.day, wound.is_mortal = ledger.by.campaign.day, harm.is_mortal(derived, size)
    ledger.gain(str(wound), wound)
    if healing.calls_for_chirurgery(derived, wounds):
        need_chirurgery(ledger)


def need_chirurgery(ledger: KnightLedger) -> None:
    """The Chirurgery so far no longer counts."""
    if ledger.knight.needs_chirurgery:
        # Or undoing the first cause would end the need that this one also brings.
        relies_on(ledger.knight, "needs_chirurgery", by=ledger.by)
    anew = {"needs_chirurgery": True, "chirurgery_roll": "", "weeks_tended": 0}
    ledger.alter("Chirurgery", "needed", ledger.knight, **anew)


def pass_out(ledger: KnightLedger) -> None:
    """From a Major Wound, with Hit Points enough to be awake."""
    if not harm.is_unconscious(derive(ledger.sheet), _wounds_left(ledger.knight)):
        ledger.alter("Consciousness", "lost", ledger.knight, has_passed_out=True)


@one_action()
def take_blow(
    knight: Knight, blow: int, behind: Collection[str], cause: str = "", *, by: Seat
) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    derived = derive(ledger.sheet)
    protection = protection_of(knight, derived, behind)
    if size := harm.wound_from(blow, protection):
        enter_wound(ledger, size, cause)
    stopped = f" Armor stops {min(protection, blow)}." if protection else ""
    taken = f"{knight} takes {size} damage." if size else f"{knight} is not wounded."
    hit = f"{knight} is hit for {blow} damage.{stopped} {taken}" if protection else taken
    said = [hit, *harm.shocks(derived, blow, size)]
    return ledger.record(Harmed(), " ".join([*said, health(ledger)]), note=cause)


def health(ledger: KnightLedger) -> str:
    """`Hit Points: 8 of 28.`, and what follows from that."""
    derived, wounds = derive(ledger.sheet), _wounds_left(ledger.knight)
    said = [f"Hit Points: {harm.hit_points_left(derived, wounds)} of {derived.hit_points}."]
    return " ".join([*said, harm.health_warning(derived, wounds)]).strip()


def _wounds_left(knight: Knight) -> list[int]:
    """Read afresh, since the knight's may be prefetched."""
    return list(Wound.objects.filter(knight=knight).values_list("left", flat=True))
