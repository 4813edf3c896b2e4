"""The step of the month in which a house acts."""

from typing import Any

from campaigns.models import Seat
from houses.models import House
from houses.proposals import ActionProposal, HostTournament, ManageResources
from houses.services import actions, battles, other_actions, turns
from rules.sifrp.houses import exchanges
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import spendable
from rules.sifrp.rulebook import Rulebook


def context(house: House, seat: Seat, book: Rulebook) -> dict[str, Any]:
    """Under one name, since it is part of a larger page."""
    taken = actions.taken(house, seat.campaign.month)
    step: dict[str, Any] = {"book": book, "taken": taken}
    step["sent_back"] = turns.sent_back(house, actions.PROPOSAL, seat)
    if taken and battles.is_war(taken):
        units = [each.plain(book) for each in battles.units(house)]
        step |= {"is_war": True, "battles": battles.battles(taken), "units": units}
    elif not taken:
        proposals = turns.proposals(house, actions.PROPOSAL).select_related("asked_by__account")
        estate = house.estate(book)
        step |= {
            "why_not": actions.why_not(house, seat),
            "proposals": [(each, each.details_as(ActionProposal)) for each in proposals],
            "has_proposed": any(each.asked_by_id == seat.pk for each in proposals),
            "exchanges": [
                (each, spendable(estate, slug))
                for slug, each in book.exchanges.items()
                if each.into
            ],
            "free_wealth": spendable(estate, "wealth"),
            "event_price": book.figure("tournament-event"),
        }
    return {"acting": step}


def foreseen(estate: Estate, action: ManageResources | HostTournament) -> dict[str, Any]:
    if isinstance(action, ManageResources):
        trade = exchanges.trade(estate, action.offers)
        return {"trade": trade, "changes": _changes(estate, trade.moves)}
    tournament = other_actions.tournament_of(estate, action)
    return {"tournament": tournament, "changes": _changes(estate, {"wealth": -tournament.wealth})}


def _changes(estate: Estate, moves: dict[str, int]) -> list[tuple[str, int, int]]:
    names, scores = estate.book.resources, estate.resources
    return [(names[slug].name, scores[slug], scores[slug] + by) for slug, by in moves.items()]
