"""What the turning of the month does to houses, and taking it back."""

from collections.abc import Iterable

from django.db.models import F, Prefetch, QuerySet

from campaigns.actions import one_action
from campaigns.models import Event, Request, Seat, State
from campaigns.models.seats import month_name
from campaigns.old import record
from campaigns.problems import Refusal
from campaigns.services import calendar, requests
from campaigns.text import by_name
from campaigns.words import listed
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding, Turn
from houses.services import actions, fortunes


def in_play(seat: Seat) -> QuerySet[House]:
    return House.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)


def progress(seat: Seat) -> list[tuple[House, Turn]]:
    """Each house that is active or has a Fortune to settle, with its turn for this month."""
    turns = {turn.house_id: turn for turn in _turns(seat).filter(month=seat.campaign.month)}
    every = ((each, turns.get(each.pk) or Turn()) for each in by_name(in_play(seat)))
    return [(house, turn) for house, turn in every if house.is_active or turn.is_unsettled]


def owed(seat: Seat) -> list[str]:
    return [
        f"The Fortune of {house} is not settled."
        if turn.roll_id
        else f"{house} has neither rolled nor taken its point."
        for house, turn in progress(seat)
        if not turn.fortune_id
    ]


def end(ending: Event, months: int, by: Seat) -> None:
    """Building goes on whether or not a house takes turns."""
    _withdraw_proposals(by)
    unfinished = HouseHolding.objects.filter(months_done__lt=F("months"))
    dated = {"month": by.campaign.month + months - 1}
    for house in in_play(by).prefetch_related(Prefetch("holdings", unfinished)):
        ledger, finished = HouseLedger(house, by), {}
        for row in house.holdings.all():
            done = min(row.months_done + months, row.months)
            if done == row.months:
                finished[row] = by.campaign.month + done - row.months_done - 1
            shown = "finished" if done == row.months else f"{done} of {row.months} months"
            ledger.alter(str(row), shown, row, months_done=done)
        if finished:
            told = [f"{row} in {month_name(month)}" for row, month in finished.items()]
            text = f"{house} finishes {listed(told)}."
            ledger.record("house", text, follows=ending, details=dated)
        elif ledger.changes:
            ledger.record("building", f"{house} builds on.", follows=ending, details=dated)


def reopen(ending: Event, by: Seat) -> list[Event]:
    begun = _turns(by).filter(month=by.campaign.month)
    if later := [f"{turn.house} (“{turn.steps[-1].text}”)" for turn in begun if turn.steps]:
        raise Refusal(
            f"{by.campaign.date} has been begun by {listed(later)}. "
            "Take that back on the house's Month page first."
        )
    _withdraw_proposals(by)
    begun.delete()
    return _forget(_turns(by).filter(month__gte=ending.details["was"]["month"]))


def rename(month: int, by: Seat) -> None:
    """The turns under way go with the month. Those already played keep their dates."""
    played = _turns(by).filter(month__lt=by.campaign.month).last()
    if played and month <= played.month:
        raise Refusal(
            f"{played.house} has already played {month_name(played.month)}. "
            "Set a later date, or undo that month first."
        )
    _turns(by).filter(month=by.campaign.month).update(month=month)
    for proposal in _proposals(by):
        proposal.details["month"] = month
        proposal.save(update_fields=["details"])


@one_action()
def take_back(house: House, month: int, *, by: Seat) -> None:
    """This month's turn, so that it can be taken afresh."""
    calendar.hold(by, month)
    turn = _turns(by).filter(house=house, month=month)
    if not turn:
        raise Refusal(f"{house} has done nothing yet this month.")
    reversal.undo(_forget(turn), by=by)
    record(by, "call", f"{house} begins {by.campaign.date} afresh.", subject=house)


def _turns(seat: Seat) -> QuerySet[Turn]:
    return Turn.objects.filter(house__campaign=seat.campaign_id)


def _forget(turns: QuerySet[Turn]) -> list[Event]:
    """Deletes them, and returns the events that are to be undone with them."""
    steps = {pk for each in turns.values_list("roll", "fortune", "action") for pk in each if pk}
    turns.delete()
    # A roll that was changed follows the roll as it was before.
    while earlier := {each.pk for each in Event.objects.filter(sequels__in=steps)} - steps:
        steps |= earlier
    taken = Event.objects.filter(pk__in=steps) | Event.objects.filter(follows__in=steps)
    return list(taken.filter(undone_by=None))


def _proposals(by: Seat) -> Iterable[Request]:
    return Request.objects.filter(
        subject__campaign=by.campaign_id,
        kind__in=(fortunes.PROPOSAL, actions.PROPOSAL),
        answer=Request.Answer.WAITING,
    )


def _withdraw_proposals(by: Seat) -> None:
    for proposal in _proposals(by):
        requests.withdraw(proposal, by=by)
