"""Wounds, taken and healed."""

from collections.abc import Collection, Iterable
from uuid import UUID

from campaigns.actions import one_action
from campaigns.events import Harmed
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.words import counted
from knights.ledger import KnightLedger
from knights.models import Belonging, Knight, Wound
from rules.pendragon import harm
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
    wound = Wound(knight=ledger.knight, dealt=size, left=size, cause=cause[:LONGEST_CAUSE])
    ledger.gain(str(wound), wound)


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
    return _record(ledger, said, cause)


@one_action()
def rest(knight: Knight, weeks: int, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if not (wounds := list(knight.wounds.all())):
        raise Refusal(f"{knight} has no wound to heal.")
    left = harm.rested(derive(ledger.sheet), [each.left for each in wounds], weeks)
    for wound, points in zip(wounds, left, strict=True):
        _mend(ledger, wound, points)
    return _record(ledger, [f"{knight} rests for {counted(weeks, 'week')}."])


@one_action()
def treat(knight: Knight, wound: UUID, points: int, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if not (row := knight.wounds.filter(pk=wound).first()):
        raise Refusal(f"{knight} no longer has that wound.")
    healed = min(points, row.left)
    _mend(ledger, row, row.left - healed)
    return _record(ledger, [f"{knight} heals {counted(healed, 'Hit Point')}."])


def _mend(ledger: KnightLedger, wound: Wound, left: int) -> None:
    if left:
        ledger.alter(str(wound), f"has {left} left to heal", wound, left=left)
    else:
        ledger.lose(str(wound), wound)


def _record(ledger: KnightLedger, told: list[str], note: str = "") -> Event:
    derived, wounds = derive(ledger.sheet), [each.left for each in ledger.knight.wounds.all()]
    state = f"Hit Points: {harm.hit_points_left(derived, wounds)} of {derived.hit_points}."
    text = " ".join([*told, state, harm.health_warning(derived, wounds)]).strip()
    return ledger.record(Harmed(), text, note=note)
