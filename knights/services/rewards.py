"""What only the Narrator gives, and a player may ask for."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns import kinds
from campaigns.actions import lock, one_action, separate_action
from campaigns.events import Awarded
from campaigns.models import Request, Seat, State
from campaigns.models.subjects import HAS_PLAYED
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.services.leaving import ENDS
from campaigns.words import listed
from knights.events import PassionChanged, PassionWanted
from knights.ledger import KnightLedger, money
from knights.models import Knight, Passion, Skill
from rules.models import slug_of
from rules.names import fold
from rules.pendragon import stats
from rules.pendragon.derived import rank
from rules.pendragon.lineage import inherited_glory
from rules.store import pendragon

CHECK, PASSION = "knight-check", "knight-passion"


def in_play(seat: Seat) -> QuerySet[Knight]:
    return Knight.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)


def out_of_play(seat: Seat) -> QuerySet[Knight]:
    """The dead and the retired, who may still be owed the Glory of their last deeds."""
    return Knight.objects.filter(campaign=seat.campaign_id, state__in=ENDS)


def checkable(knights: QuerySet[Knight], seat: Seat) -> dict[str, dict[str, str]]:
    passions = Passion.objects.filter(knight__in=knights).order_by().values_list("name", flat=True)
    skills = Skill.objects.filter(knight__in=knights).order_by().values_list("entry", flat=True)
    held = {slug_of(key) for key in skills.distinct()}
    return stats.checkable(pendragon(seat.campaign), set(passions.distinct()), held)


@one_action()
def award(
    knights: Sequence[Knight],
    *,
    glory: int = 0,
    pence: int = 0,
    checks: Sequence[str] = (),
    reason: str,
    by: Seat,
) -> list[str]:
    """Each of them has the whole of it. Returns the checks that somebody could not take."""
    if not (glory or pence or checks):
        raise Refusal("Enter some Glory or money, or tick a check to award.")
    if not knights:
        raise Refusal("Tick at least one character to reward.")
    missed = []
    for knight in knights:
        with separate_action():
            missed += award_one(knight, glory, pence, checks, reason, by)
    return missed


def award_one(
    knight: Knight, glory: int, pence: int, checks: Sequence[str], reason: str, by: Seat
) -> list[str]:
    """Within the caller's action, and undone with it."""
    lock(by, knight)
    if knight.state not in HAS_PLAYED:
        raise Refusal(f"{knight} is not in play.")
    ledger, missed = KnightLedger(knight, by), []
    gifts = [f"{glory:,} Glory"] if glory else []
    if pence:
        gifts.append(money(pence))
    if checks and not knight.in_play:
        missed.append(f"{knight} is {knight.state}, and cannot gain experience checks.")
    for key in checks if knight.in_play else ():
        if not (stat := stats.stat_or_specialty(ledger.sheet, key)):
            missed.append(f"{knight} has no {stats.name_of(key, ledger.book)}.")
        elif stat.key not in knight.checks:
            gifts.append(f"a check in {stat.name}")
            ledger.check(stat.key)
    was = rank(knight.glory)
    ledger.add("glory", glory)
    ledger.add("money", pence)
    risen = f" New rank of Glory: {rank(knight.glory)}." if rank(knight.glory) != was else ""
    if gifts:
        text = f"{knight} is awarded {listed(gifts)}.{risen}"
        ledger.record(Awarded(), text, for_player=False, note=reason)
    if not knight.in_play:
        _pay_heirs(knight, glory, by)
    return missed


def _pay_heirs(knight: Knight, glory: int, by: Seat) -> None:
    """A draft reads that Glory afresh. An heir in play was given the tenth as it was."""
    if share := inherited_glory(knight.glory) - inherited_glory(knight.glory - glory):
        for heir in knight.heirs.filter(state=State.APPROVED):
            ledger = KnightLedger(heir, by)
            ledger.add("glory", share)
            ledger.record(Awarded(), f"{heir} inherits {share:,} more Glory.", for_player=False)


@one_action()
def seek_check(knight: Knight, key: str, note: str = "", *, by: Seat) -> None:
    """The Narrator grants it at once; a player asks."""
    ledger = KnightLedger.in_play(knight, by)
    stat = stats.find(ledger.sheet, key)
    if not stat.takes_checks:
        raise Refusal("Attributes cannot gain experience checks.")
    if key in knight.checks:
        raise Refusal(f"{stat.name} already has an experience check this year.")
    if by.is_narrator:
        _check(ledger, key, note)
    else:
        title = f"Experience check for {knight}: {stat.name}"
        if stat.kind == "passion":
            ledger.relies_on_having(key)
        requests.ask(knight, CHECK, title, key=key, note=note, by=by)


@one_action()
def seek_passion(knight: Knight, name: str, value: int, note: str = "", *, by: Seat) -> None:
    """The Narrator grants it at once; a player asks."""
    ledger = KnightLedger.in_play(knight, by)
    name = str(ledger.book.passions.find(name) or name)  # Honour is Honor.
    if by.is_narrator:
        _add_passion(ledger, name, value, note)
    else:
        _check_is_new(knight, name)
        title = f"New passion for {knight}: {name} {value}"
        details = PassionWanted(name=name, value=value)
        requests.ask(knight, PASSION, title, key=fold(name), note=note, details=details, by=by)


def _check(ledger: KnightLedger, key: str, note: str = "") -> None:
    if key not in ledger.knight.checks:  # A roll may have earned it while the request waited.
        ledger.check(key)
        text = f"{ledger.knight} earns a check in {stats.name_of(key, ledger.book)}."
        ledger.record(Awarded(), text, for_player=False, note=note)


def _add_passion(ledger: KnightLedger, name: str, value: int, note: str = "") -> None:
    _check_is_new(ledger.knight, name)
    ledger.shift(f"passion:{name}", value)
    text = f"{ledger.knight} has a new passion: {name}."
    ledger.record(PassionChanged(), text, for_player=False, note=note)


def _check_is_new(knight: Knight, name: str) -> None:
    if same := [each for each in knight.passions if fold(each) == fold(name)]:
        raise Refusal(f"{knight} already has {same[0]}.")


def _grant_check(request: Request, by: Seat) -> None:
    _check(KnightLedger.of(request.subject, by), request.key)


def _grant_passion(request: Request, by: Seat) -> None:
    wanted = request.details_as(PassionWanted)
    _add_passion(KnightLedger.of(request.subject, by), wanted.name, wanted.value)


REQUESTS = {CHECK: kinds.RequestKind(_grant_check), PASSION: kinds.RequestKind(_grant_passion)}
