"""A house's one action a month. Players propose it; the Narrator takes it."""

from collections.abc import Callable, Mapping
from typing import Any

from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from dice.core.source import Dice, fair
from houses.ledger import HouseLedger
from houses.models import House, TurnAction
from houses.proposals import (
    ActionProposal,
    BeginProject,
    CustomAction,
    HostTournament,
    HouseAction,
    ManageResources,
    WageWar,
    WithStory,
)
from houses.services import other_actions, projects, turns
from rules.sifrp.houses import exchanges

PROPOSAL = "house-action"
# What a Narrator should know who answers the request away from the house's own pages.
CALLOUTS = {
    "war": ("After you approve the war, set up or record its battles on the house’s Month page.",),
    "custom": (
        "Approving here changes no resource. To change some, approve it on the house’s Month page.",
    ),
}
# What an app above makes of an action, by its kind. Given the house, the action and its event.
FOLLOW_UPS: dict[str, Callable[[House, Any, Event, Seat], None]] = {}


@one_action()
def act(house: House, action: HouseAction, *, by: Seat, dice: Dice = fair) -> None:
    ledger = HouseLedger.in_play(house, by)
    if why := why_not(house, by):
        raise Refusal(why)
    title, month = _check(ledger, action), by.campaign.month
    if not by.is_narrator:
        callouts = CALLOUTS.get(action.kind, ())
        proposal = ActionProposal(title=title, month=month, action=action, callouts=callouts)
        story = action.story if isinstance(action, WithStory) else ""
        turns.propose(house, PROPOSAL, proposal, note=story, by=by)
        return
    event = _take(ledger, action, dice)
    turns.save_step(TurnAction(house=house, month=month, event=event), by)
    turns.withdraw_proposals(house, PROPOSAL, by)
    if follow_up := FOLLOW_UPS.get(action.kind):
        follow_up(house, action, event, by)


def taken(house: House, month: int) -> Event | None:
    action = house.actions.filter(month=month).select_related("event").first()
    return action.event if action else None


def why_not(house: House, seat: Seat) -> str:
    if why := turns.why_not(house, seat):
        return why
    if taken(house, seat.campaign.month):
        return f"{house} has already used its action this month."
    return ""


@one_action()
def confirm(request: Request, moves: Mapping[str, int], *, by: Seat) -> None:
    """Grants it. `moves` is for an action that leaves its changes to the Narrator."""
    if moves:
        lock(by)
        request.refresh_from_db()
        proposal = request.details_as(ActionProposal)
        if not proposal.leaves_changes_open:
            raise Refusal("The rules set that action's changes, so you cannot enter your own.")
        action = proposal.action.model_copy(update={"moves": dict(moves)})
        decided = proposal.model_copy(update={"action": action})
        rows.put(request, "details", decided.model_dump(mode="json"), by=by)
    requests.grant(request, by=by, version=request.subject.version)


def grant(request: Request, by: Seat) -> None:
    proposal = request.details_as(ActionProposal)
    if proposal.month != by.campaign.month:
        raise Refusal("That was proposed for another month.")
    house = House.objects.get(pk=request.subject_id)
    turns.check_still_has_a_say(house, request)
    now = _check(HouseLedger.in_play(house, by), proposal.action)
    if now != proposal.title:
        raise Refusal(f"This proposal is out of date. It would now be: {now}. Refuse it.")
    act(house, proposal.action, by=by)


def _check(ledger: HouseLedger, action: HouseAction) -> str:
    """Refuses what could not be done now, and otherwise says what would be: "Build a Mine"."""
    match action:
        case BeginProject():
            return projects.check(ledger, action)
        case ManageResources():
            return f"Convert {exchanges.trade(ledger.estate, action.offers)}"
        case HostTournament():
            return f"Host {other_actions.tournament_of(ledger.estate, action)}"
        case WageWar():
            return f"Wage war on {other_actions.foe_house(ledger, action) or action.foe}"
        case CustomAction():
            if action.moves and not ledger.by.is_narrator:
                raise Refusal(
                    "Describe the action only. The Narrator decides which resources change."
                )
            return action.what


def _take(ledger: HouseLedger, action: HouseAction, dice: Dice) -> Event:
    match action:
        case BeginProject():
            return projects.begin(ledger, action, dice)
        case ManageResources():
            return other_actions.manage(ledger, action)
        case HostTournament():
            return other_actions.host(ledger, action, dice)
        case WageWar():
            return other_actions.wage_war(ledger, action)
        case CustomAction():
            return other_actions.take_custom(ledger, action)
