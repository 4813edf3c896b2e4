"""A house's Fortune for the month: the point that it takes, or the roll and its settling."""

from collections.abc import Mapping
from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns.models import Audience, Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar, requests
from campaigns.words import listed
from dice import records
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest, mark
from houses import people
from houses.ledger import HouseLedger
from houses.models import House, Turn
from rules.sifrp.houses import fortunes, settling
from rules.sifrp.houses.settling import Rider
from rules.sifrp.sheet import Sheet

PROPOSAL = "house-fortune"
SETTLED = "house-fortune"  # The kind of its events.


@transaction.atomic
def take_point(house: House, resource: str, month: int, *, by: Seat) -> None:
    """A player proposes it."""
    ledger, turn = _undecided(house, month, by)
    if fortunes.must_roll(rolled_before(house, month)):
        raise Refusal(f"{house} has gone two months without a roll, so it must roll this month.")
    point = f"+1 {ledger.book.resources[resource]}"
    if not by.is_narrator:
        _propose(house, f"Take {point} instead of rolling", by, resource=resource)
        return
    ledger.add(resource, 1)
    turn.fortune = ledger.record(SETTLED, f"{house} takes {point} instead of a Fortune.")
    _decided(turn, by)


@transaction.atomic
def call_for_roll(house: House, bought: int, month: int, *, by: Seat) -> None:
    """A player proposes it. The Influence for the dice that are bought is paid with the roll."""
    ledger, turn = _undecided(house, month, by)
    fortunes.fortunes_test(ledger.estate, _steward(ledger)[0], bought)
    spending = f", spending {bought * fortunes.INFLUENCE_A_DIE} Influence" if bought else ""
    if not by.is_narrator:
        _propose(house, f"Roll House Fortunes{spending}", by, bought=bought)
        return
    turn.called_with = bought
    ledger.record("call", f"The Narrator calls for the Fortunes of {house}{spending}.")
    _decided(turn, by)


@transaction.atomic
def roll(house: House, bought: int, month: int, *, by: Seat, dice: Dice = fair) -> Event:
    """The Steward's player rolls only what the Narrator called for."""
    ledger, turn = _undecided(house, month, by)
    steward, member = _steward(ledger)
    if not by.is_narrator:
        if not member or member.subject.player_id != by.pk:
            raise Refusal("Only the Steward's player makes the roll.")
        if turn.called_with != bought:
            raise Refusal("The Narrator has not called for that roll.")
    estate = ledger.estate
    rolled = fortunes.fortunes_test(estate, steward, bought).roll(dice)
    fortune = fortunes.fortune_for(rolled.total, ledger.book)
    shown = records.of_test(rolled.result)
    shown |= {
        "notation": str(rolled.test),
        "modifier": shown["modifier"] + rolled.total - rolled.result.total,
        "total": rolled.total,
        "lines": records.of_lines(rolled.lines),
        "outcome": fortune.name,
        "fortune": fortune.slug,
        "is_good": fortune.sign > 0,
    }
    in_full, text = shown, f"{steward.name} rolls {records.sentence(shown)}"
    if steward.is_hidden:
        # The dice, and even the total, would tell of their ranks. Players learn only the Fortune.
        shown = {key: shown[key] for key in ("name", "outcome", "fortune", "is_good")}
    rest = for_the_rest(dice)
    details = {
        **mark(dice),
        "roll": shown,
        "riders": [asdict(each) for each in settling.throw_riders(estate, steward, rest)],
        "offer": settling.offer(fortune, rest),
    }
    ledger.spend("influence", bought * fortunes.INFLUENCE_A_DIE)
    openly = f"The Steward rolls {shown['name']}. {fortune}." if steward.is_hidden else text
    turn.roll = ledger.record("consequence", openly, details=details)
    if steward.is_hidden:
        secret = {**mark(dice), "roll": in_full}
        ledger.record(
            "consequence", text, audience=Audience.SECRET, details=secret, follows=turn.roll
        )
    _decided(turn, by)
    return turn.roll


@transaction.atomic
def settle(
    house: House,
    roll_id: UUID,
    moves: Mapping[str, int],
    *,
    story: str = "",
    override: bool = False,
    banner: str = "",
    by: Seat,
) -> Event:
    """`banner` is the key of one that takes the Fortune in the house's place."""
    ledger = HouseLedger.in_play(house, by)
    turn = house.turns.filter(month=calendar.hold(by).month, roll=roll_id, fortune=None).first()
    if not (turn and turn.roll):
        raise Refusal("That Fortune has already been settled, or taken back.")
    fortune = ledger.book.fortunes[turn.roll.details["roll"]["fortune"]]
    text = f"{fortune} for {house}{', overridden' * override}."
    if banner:
        vassal = next(
            (each for each in ledger.estate.of_kind("banner") if each.key == banner), None
        )
        if not vassal:
            raise Refusal(f"That is not one of the banners of {house}.")
        moves, text = {}, f"{house} passes its {fortune} to {vassal}."
    elif not override:
        settling.check_range(fortune, moves)
    elif not story:
        raise Refusal("Tell the story of an override, so that the log explains it.")
    total, applied = settling.settle(moves, riders_of(turn.roll))
    if told := [each for each in applied if not each.is_secret]:
        names = ledger.book.resources
        added = (f"{each.amount:+} {names[each.resource]} from {each.source}" for each in told)
        text += f" With {listed(added)}."
    ledger.shift(total)
    turn.fortune = ledger.record(SETTLED, text, note=story, follows=turn.roll)
    turn.save()
    return turn.fortune


def grant(request: Request, by: Seat) -> None:
    house, asked = House.objects.get(pk=request.subject_id), request.details
    if "resource" in asked:
        take_point(house, asked["resource"], asked["month"], by=by)
    else:
        call_for_roll(house, asked["bought"], asked["month"], by=by)


def proposals(house: House) -> QuerySet[Request]:
    return house.requests.filter(kind=PROPOSAL, answer=Request.Answer.WAITING)


def riders_of(roll: Event) -> list[Rider]:
    return [Rider(**each) for each in roll.details["riders"]]


def rolled_before(house: House, month: int) -> list[bool]:
    """For its last turns, the latest first. Months in which it was not active do not count."""
    earlier = house.turns.filter(month__lt=month).exclude(roll=None, fortune=None)
    rolls = earlier.order_by("-month").values_list("roll", flat=True)
    return [bool(each) for each in rolls[: fortunes.MOST_MONTHS_UNROLLED]]


def _undecided(house: House, month: int, by: Seat) -> tuple[HouseLedger, Turn]:
    ledger = HouseLedger.in_play(house, by)
    calendar.hold(by, month)
    if not house.is_active:
        raise Refusal(f"{house} takes no turns until the Narrator makes it active.")
    if not (by.is_narrator or people.speaks_for(house, by)):
        raise Refusal("Only the players of the Head of House and the Steward have a say in that.")
    turn = house.turns.filter(month=month).first() or Turn(house=house, month=month)
    if turn.roll_id:
        raise Refusal(f"{house} has already rolled this month.")
    if turn.fortune_id:
        raise Refusal(f"{house} has already taken its point for this month.")
    return ledger, turn


def _steward(ledger: HouseLedger) -> tuple[Sheet, people.Member | None]:
    members = people.members(ledger.house, ledger.book)
    if not (steward := people.steward(ledger.house, members, ledger.book)):
        raise Refusal(f"{ledger.house} needs a Steward to roll its Fortunes.")
    return steward, next((each for each in members if each.sheet is steward), None)


def _propose(house: House, title: str, by: Seat, **choice: object) -> None:
    details = {"title": title, "month": by.campaign.month, **choice}
    requests.ask(house, PROPOSAL, f"{house}: {title}", by=by, key=str(by.pk), details=details)


def _decided(turn: Turn, by: Seat) -> None:
    turn.save()
    for rival in proposals(turn.house):
        requests.withdraw(rival, by=by)
