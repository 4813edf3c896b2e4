"""What the turning of the month does to houses, and taking it back."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import F, Prefetch, Q, QuerySet

from campaigns import ledger as rows
from campaigns.actions import one_action, same_action_as
from campaigns.models import Change, Event, Request, Seat, State
from campaigns.models.seats import month_name
from campaigns.problems import Refusal
from campaigns.services import calendar, requests
from campaigns.text import by_name
from campaigns.undo.services import undo
from campaigns.words import listed
from houses.events import ActionTaken, ProjectsAdvanced, ProjectsFinished
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding, Turn, TurnAction
from houses.proposals import ActionProposal, FortuneProposal
from houses.services import actions, fortunes, turns


def in_play(seat: Seat) -> QuerySet[House]:
    return House.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)


def progress(seat: Seat) -> list[tuple[House, Turn]]:
    """Each house that is active or has a Fortune to settle, with its turn for this month."""
    begun = {turn.house_id: turn for turn in _turns(seat).filter(month=seat.campaign.month)}
    every = ((each, begun.get(each.pk) or Turn()) for each in by_name(in_play(seat)))
    return [(house, turn) for house, turn in every if house.is_active or turn.is_unsettled]


def owed(seat: Seat) -> list[str]:
    return [
        f"First apply the Fortune of {house}."
        if turn.roll_id
        else f"{house} must first roll House Fortunes, or add 1 to a resource."
        for house, turn in progress(seat)
        if not turn.fortune_id
    ]


def end(ending: Event, months: int, by: Seat) -> None:
    """Building goes on whether or not a house takes turns."""
    _withdraw_proposals(by)
    unfinished = HouseHolding.objects.filter(months_done__lt=F("months"))
    last = by.campaign.month + months - 1
    for house in in_play(by).prefetch_related(Prefetch("holdings", unfinished)):
        ledger, finished = HouseLedger(house, by), {}
        for row in house.holdings.all():
            done = min(row.months_done + months, row.months)
            if done == row.months:
                finished[row] = by.campaign.month + done - row.months_done - 1
            shown = "finished" if done == row.months else f"{done} of {row.months} months"
            ledger.alter(str(row), shown, row, months_done=done)
        if finished:
            said = [f"{row} in {month_name(month)}" for row, month in finished.items()]
            text = f"{house} finishes {listed(said)}."
            ledger.record(ProjectsFinished(month=last), text, follows=ending)
        elif ledger.lines:
            text = f"{house} continues work on {listed(house.holdings.all())}."
            ledger.record(ProjectsAdvanced(month=last), text, follows=ending)


def actions_of(month: int, by: Seat) -> set[UUID]:
    return _steps(_turns(by).filter(month=month), _actions(by).filter(month=month))


def rename(was: int, by: Seat) -> None:
    """The turns under way go with the month. Those already played keep their dates."""
    month = by.campaign.month
    for among in (_turns(by), _actions(by)):
        played = among.filter(month__lt=was).last()
        if played and month <= played.month:
            raise Refusal(
                f"{played.house} has already played {month_name(played.month)}. "
                "Set a later date, or undo that month first."
            )
        for row in among.filter(month=was):
            # As part of the turn, which can then be taken back without the date.
            with same_action_as(_first_step(row)):
                row.month = month
                turns.save_step(row, by)
    for request in _proposals(by):
        is_action = request.kind == actions.PROPOSAL
        proposal = request.details_as(ActionProposal if is_action else FortuneProposal)
        dated = proposal.model_copy(update={"month": month})
        rows.put(request, "details", dated.model_dump(mode="json"), by=by)


@one_action()
def take_back(house: House, month: int, *, by: Seat) -> None:
    """This month's turn, so that it can be taken afresh."""
    calendar.hold(by, month)
    steps = _steps(house.turns.filter(month=month), house.actions.filter(month=month))
    if not (first := house.events.in_force().filter(action__in=steps).last()):
        raise Refusal(f"{house} has done nothing yet this month.")
    undo(first, also=steps, by=by)


def _turns(seat: Seat) -> QuerySet[Turn]:
    return Turn.objects.filter(house__campaign=seat.campaign_id)


def _actions(seat: Seat) -> QuerySet[TurnAction]:
    return TurnAction.objects.filter(house__campaign=seat.campaign_id)


def _first_step(row: Turn | TurnAction) -> Event:
    if isinstance(row, TurnAction):
        return row.event
    return Event.objects.filter(action=_changes_to([row])[0].action)[0]


def _changes_to(begun: Iterable[Turn]) -> QuerySet[Change]:
    keys = [str(each.pk) for each in begun]
    return Change.objects.in_force().filter(row_kind="house-turn", row_id__in=keys)


def _steps(begun: QuerySet[Turn], taken: QuerySet[TurnAction]) -> set[UUID]:
    """The ledger's actions that wrote these rows, with the battles of any war."""
    events = [each.event_id for each in taken]
    battles = Q(follows__in=events, kind=ActionTaken.kind)
    acted = Event.objects.in_force().filter(Q(pk__in=events) | battles)
    return {
        *_changes_to(begun).values_list("action", flat=True),
        *acted.values_list("action", flat=True),
    }


def _proposals(by: Seat) -> Iterable[Request]:
    return Request.objects.filter(
        subject__campaign=by.campaign_id,
        kind__in=(fortunes.PROPOSAL, actions.PROPOSAL),
        answer=Request.Answer.WAITING,
    )


def _withdraw_proposals(by: Seat) -> None:
    for proposal in _proposals(by):
        requests.withdraw(proposal, by=by)
