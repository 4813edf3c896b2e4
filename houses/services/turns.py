"""Who has a say in a house's turn, and what they have proposed for it."""

from django.db.models import F, QuerySet

from campaigns import ledger
from campaigns.models import Request, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services import requests
from houses import people
from houses.models import House, Turn, TurnAction
from houses.proposals import Proposal

NO_SAY = "Only the players of the Head of House and the Steward can propose what the house does."


def has_a_say(house: House, seat: Seat) -> bool:
    return seat.is_narrator or people.speaks_for(house, seat)


def why_not(house: House, seat: Seat) -> str:
    if not house.is_active:
        return (
            f"{house} does not roll House Fortunes or take actions. "
            "The Narrator can change that on its Month page."
        )
    return "" if has_a_say(house, seat) else NO_SAY


def save_step(row: Turn | TurnAction, by: Seat) -> None:
    """It goes if the ending that began this month is undone."""
    ledger.relies_on(by.campaign, "month", by=by)
    ledger.save(row, by=by)


def propose(house: House, kind: str, proposal: Proposal, *, note: str = "", by: Seat) -> None:
    ledger.relies_on(by.campaign, "month", by=by)
    title = f"{house}: {proposal.title}"
    requests.ask(house, kind, title, by=by, key=str(by.pk), note=note, details=proposal)


def check_settled(house: Subject) -> None:
    """Before a house stops taking turns, or its Fortune would be lost."""
    turn = Turn.objects.filter(house=house.pk, month=F("house__campaign__month"))
    if turn.filter(roll__isnull=False, fortune=None).exists():
        raise Refusal(f"Apply the Fortune of {house} first, on its Month page.")


def check_still_has_a_say(house: House, proposal: Request) -> None:
    if not has_a_say(house, proposal.asked_by):
        raise Refusal(
            f"This proposal is out of date: {proposal.asked_by} no longer plays the Head of House "
            f"or the Steward of {house}. Refuse it."
        )


def sent_back(house: House, kind: str, seat: Seat) -> list[Request]:
    """This seat's latest proposal for this month, if the Narrator sent it back."""
    own = house.requests.filter(kind=kind, asked_by=seat, details__month=seat.campaign.month)
    return [each for each in own.reverse()[:1] if each.answer == Request.Answer.REFUSED]


def proposals(house: House, kind: str) -> QuerySet[Request]:
    return house.requests.filter(kind=kind, answer=Request.Answer.WAITING)


def withdraw_proposals(house: House, kind: str, by: Seat) -> None:
    """Once the step that they were for has been taken."""
    for each in proposals(house, kind):
        requests.withdraw(each, by=by)
