"""Who has a say in a house's turn, and what they have proposed for it."""

from django.db.models import QuerySet

from campaigns.models import Request, Seat
from campaigns.services import requests
from houses import people
from houses.models import House

NO_SAY = "Only the players of the Head of House and the Steward have a say in its month."


def has_a_say(house: House, seat: Seat) -> bool:
    return seat.is_narrator or people.speaks_for(house, seat)


def why_not(house: House, seat: Seat) -> str:
    if not house.is_active:
        return f"{house} takes no turns until the Narrator makes it active."
    return "" if has_a_say(house, seat) else NO_SAY


def proposals(house: House, kind: str) -> QuerySet[Request]:
    return house.requests.filter(kind=kind, answer=Request.Answer.WAITING)


def withdraw_proposals(house: House, kind: str, by: Seat) -> None:
    """Once the step that they were for has been taken."""
    for each in proposals(house, kind):
        requests.withdraw(each, by=by)
