"""A house's Fortune for the month: taking the point, calling for the roll, and settling it."""

from collections.abc import Mapping
from uuid import UUID

from campaigns.actions import one_action
from campaigns.events import RollCalled
from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.words import listed
from houses import people
from houses.events import FortuneRolled, FortuneSettled
from houses.ledger import HouseLedger
from houses.models import House, Turn
from houses.proposals import FortuneProposal
from houses.services import turns
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import fortune_outcomes, fortunes
from rules.sifrp.houses.fortune_outcomes import FortuneModifier
from rules.sifrp.rulebook import Rulebook

PROPOSAL = "house-fortune"


@one_action()
def take_point(house: House, resource: str, month: int, *, by: Seat) -> None:
    """A player proposes it."""
    ledger, turn = undecided(house, month, by)
    if fortunes.must_roll(rolled_before(house, month)):
        raise Refusal(f"{house} did not roll in the last 2 months, so it must roll this month.")
    point = f"+1 {ledger.book.resources[resource]}"
    if not by.is_narrator:
        title = f"Take {point} instead of rolling"
        asked = FortuneProposal(title=title, month=month, resource=resource)
        turns.propose(house, PROPOSAL, asked, by=by)
        return
    ledger.add(resource, 1)
    turn.fortune = ledger.record(
        FortuneSettled(), f"{house} takes {point} instead of rolling House Fortunes."
    )
    decided(turn, by)


@one_action()
def call_for_roll(house: House, bought: int, month: int, *, by: Seat) -> None:
    """A player proposes it. The Influence for the dice that are bought is paid with the roll."""
    ledger, turn = undecided(house, month, by)
    fortunes.fortunes_test(ledger.estate, steward_of(ledger)[0], bought)
    spending = f", spending {bought * fortunes.INFLUENCE_A_DIE} Influence" if bought else ""
    if not by.is_narrator:
        asked = FortuneProposal(title=f"Roll House Fortunes{spending}", month=month, bought=bought)
        turns.propose(house, PROPOSAL, asked, by=by)
        return
    turn.called_with = bought
    ledger.record(RollCalled(), f"The Narrator asks {house} to roll House Fortunes{spending}.")
    decided(turn, by)


@one_action()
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
    turn, roll = unsettled(house, roll_id, by)
    fortune = fortune_of(roll, ledger.book)
    text = (
        f"{fortune} for {house}, with the Narrator's own numbers."
        if override
        else f"{fortune} for {house}."
    )
    if banner:
        vassal = ledger.estate.holding(banner)
        if not vassal or vassal.entry.kind != "banner":
            raise Refusal(f"That is not a banner house of {house}.")
        moves, text = {}, f"{house} gives its {fortune} to {vassal}."
    elif not override:
        fortune_outcomes.check_range(fortune, moves)
    elif not story:
        raise Refusal("Write what happens instead, so that the log explains your numbers.")
    total, applied = fortune_outcomes.settle(moves, modifiers_of(roll))
    if said := [each for each in applied if not each.is_secret]:
        names = ledger.book.resources
        added = (f"{each.amount:+} {names[each.resource]} from {each.source}" for each in said)
        text += f" This includes {listed(added)}."
    ledger.shift(total)
    turn.fortune = ledger.record(FortuneSettled(), text, note=story, follows=roll)
    turns.save_step(turn, by)
    return turn.fortune


def grant(request: Request, by: Seat) -> None:
    house, asked = House.objects.get(pk=request.subject_id), request.details_as(FortuneProposal)
    turns.check_still_has_a_say(house, request)
    if asked.resource:
        take_point(house, asked.resource, asked.month, by=by)
    else:
        call_for_roll(house, asked.bought, asked.month, by=by)


def fortune_of(roll: Event, book: Rulebook) -> Fortune:
    return book.fortunes[roll.payload_as(FortuneRolled).fortune]


def modifiers_of(roll: Event) -> tuple[FortuneModifier, ...]:
    return roll.payload_as(FortuneRolled).modifiers


def rolled_before(house: House, month: int) -> list[bool]:
    """For its last turns, the latest first. Months in which it was not active do not count."""
    earlier = house.turns.filter(month__lt=month).exclude(roll=None, fortune=None)
    rolls = earlier.order_by("-month").values_list("roll", flat=True)
    return [bool(each) for each in rolls[: fortunes.MOST_MONTHS_UNROLLED]]


def undecided(house: House, month: int, by: Seat) -> tuple[HouseLedger, Turn]:
    ledger = HouseLedger.in_play(house, by)
    calendar.hold(by, month)
    if why := turns.why_not(house, by):
        raise Refusal(why)
    turn = house.turns.filter(month=month).first() or Turn(house=house, month=month)
    if turn.roll_id:
        raise Refusal(f"{house} has already rolled this month.")
    if turn.fortune_id:
        raise Refusal(f"{house} has already added 1 to a resource this month.")
    return ledger, turn


def decided(turn: Turn, by: Seat) -> None:
    turns.save_step(turn, by)
    turns.withdraw_proposals(turn.house, PROPOSAL, by)


def unsettled(house: House, roll_id: UUID, by: Seat) -> tuple[Turn, Event]:
    turn = house.turns.filter(month=calendar.hold(by).month, roll=roll_id, fortune=None).first()
    if not (turn and turn.roll):
        raise Refusal("That Fortune has already been applied, changed or undone.")
    return turn, turn.roll


def steward_of(ledger: HouseLedger) -> tuple[Sheet, people.Member | None]:
    members = people.members(ledger.house, ledger.book)
    if not (steward := people.steward(ledger.house, members, ledger.book)):
        raise Refusal(f"{ledger.house} needs a Steward to roll House Fortunes.")
    return steward, next((each for each in members if each.sheet is steward), None)
