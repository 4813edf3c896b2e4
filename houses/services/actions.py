"""A house's one action a month. Players propose it; the Narrator takes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from campaigns.actions import one_action
from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from dice.core.source import Dice, fair
from houses.ledger import HouseLedger
from houses.models import House, Turn
from houses.services import turns

PROPOSAL = "house-action"
CUSTOM_ACTION = "house-action"  # The kind of its events.
Details = Mapping[str, Any]  # Plain enough to keep in a request.


@dataclass(frozen=True)
class Action:
    # Refuses what could not be done now, and otherwise says what would be: "Build a Mine".
    check: Callable[[HouseLedger, Details], str]
    # Any further events that it records must have the one returned as `follows`.
    take: Callable[[HouseLedger, Details, Dice], Event]
    callout: str = ""  # What a Narrator should know who answers it at the desk.


ACTIONS: dict[str, Action] = {}


@one_action()
def act(house: House, kind: str, details: Details, *, by: Seat, dice: Dice = fair) -> None:
    ledger = HouseLedger.in_play(house, by)
    if why := why_not(house, by):
        raise Refusal(why)
    title = ACTIONS[kind].check(ledger, details)
    if not by.is_narrator:
        _propose(house, kind, title, details, by=by)
        return
    turn, _ = Turn.objects.get_or_create(house=house, month=by.campaign.month)
    turn.action = ACTIONS[kind].take(ledger, details, dice)
    turn.save()
    turns.withdraw_proposals(house, PROPOSAL, by)


def taken(house: House, month: int) -> Event | None:
    turn = house.turns.filter(month=month).select_related("action").first()
    return turn.action if turn else None


def why_not(house: House, seat: Seat) -> str:
    if why := turns.why_not(house, seat):
        return why
    if taken(house, seat.campaign.month):
        return f"{house} has taken its action for this month."
    return ""


@one_action()
def confirm(proposal: Request, moves: Mapping[str, int], *, by: Seat) -> None:
    """Grants it. `moves` is for an action that leaves its changes to the Narrator."""
    if moves:
        if "moves" not in proposal.details["details"]:
            raise Refusal("The rules say what that action changes.")
        proposal.details["details"]["moves"] = moves
        proposal.save(update_fields=["details"])
    requests.grant(proposal, by=by, version=proposal.subject.version)


def grant(request: Request, by: Seat) -> None:
    if request.details["month"] != by.campaign.month:
        raise Refusal("That was proposed for another month.")
    house = House.objects.get(pk=request.subject_id)
    turns.check_still_has_a_say(house, request)
    kind, details = request.details["action"], request.details["details"]
    now = ACTIONS[kind].check(HouseLedger.in_play(house, by), details)
    if now != request.details["title"]:
        raise Refusal(f"This proposal is out of date. It would now be: {now}. Send it back.")
    act(house, kind, details, by=by)


def _propose(house: House, kind: str, title: str, details: Details, *, by: Seat) -> None:
    callout = ACTIONS[kind].callout
    proposed = {
        "action": kind,
        "title": title,
        "details": details,
        "month": by.campaign.month,
        "callouts": [callout] if callout else [],
    }
    named, story = f"{house}: {title}", details.get("story", "")
    requests.ask(house, PROPOSAL, named, by=by, key=str(by.pk), note=story, details=proposed)
