"""A house's one action a month. Players propose it; the Narrator takes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from dice.core.source import Dice, fair
from houses import people
from houses.ledger import HouseLedger
from houses.models import House, Turn

PROPOSAL = "house-action"
Details = Mapping[str, Any]  # Plain enough to keep in a request.


@dataclass(frozen=True)
class Action:
    # Refuses what could not be done now, and otherwise says what would be: "Build a Mine".
    check: Callable[[HouseLedger, Details], str]
    # Any further events that it records must have the one returned as `follows`.
    take: Callable[[HouseLedger, Details, Dice], Event]


ACTIONS: dict[str, Action] = {}


@transaction.atomic
def act(house: House, kind: str, details: Details, *, by: Seat, dice: Dice = fair) -> None:
    ledger = HouseLedger.in_play(house, by)
    if why := why_not(house, by):
        raise Refusal(why)
    title = ACTIONS[kind].check(ledger, details)
    if not by.is_narrator:
        proposed = {"action": kind, "details": details, "month": by.campaign.month}
        requests.ask(house, PROPOSAL, f"{house}: {title}", by=by, key=str(by.pk), details=proposed)
        return
    turn, _ = Turn.objects.get_or_create(house=house, month=by.campaign.month)
    turn.action = ACTIONS[kind].take(ledger, details, dice)
    turn.save()
    for rival in house.requests.filter(kind=PROPOSAL, answer=Request.Answer.WAITING):
        requests.withdraw(rival, by=by)


def why_not(house: House, seat: Seat) -> str:
    if not house.is_active:
        return f"{house} takes no turns until the Narrator makes it active."
    if not (seat.is_narrator or people.speaks_for(house, seat)):
        return "Only the players of the Head of House and the Steward propose its action."
    if house.turns.filter(month=seat.campaign.month).exclude(action=None).exists():
        return f"{house} has taken its action for this month."
    return ""


def grant(request: Request, by: Seat) -> None:
    if request.details["month"] != by.campaign.month:
        raise Refusal("That was proposed for another month.")
    house = House.objects.get(pk=request.subject_id)
    act(house, request.details["action"], request.details["details"], by=by)
