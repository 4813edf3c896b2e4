"""The step of the month in which a house acts."""

from collections.abc import Callable, Mapping
from typing import Any

from campaigns.models import Event, Seat
from campaigns.text import by_name
from houses.models import House
from houses.proposals import ActionProposal, HostTournament, ManageResources
from houses.services import actions, battles, other_actions, turns
from rules.sifrp.houses import exchanges
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import spendable
from rules.sifrp.rulebook import Rulebook

# What the apps above show of a war: for each template, what gives it `section`.
WAR_SECTIONS: dict[str, Callable[[Event, Seat], Mapping[str, Any]]] = {}


def context(house: House, seat: Seat, book: Rulebook) -> dict[str, Any]:
    """Under one name, since it is part of a larger page."""
    taken = actions.taken(house, seat.campaign.month)
    step: dict[str, Any] = {"book": book, "taken": taken}
    step["sent_back"] = turns.sent_back(house, actions.PROPOSAL, seat)
    if taken and battles.is_war(taken):
        step |= _war(house, taken, seat, book)
    elif not taken:
        proposals = turns.proposals(house, actions.PROPOSAL).select_related("asked_by__account")
        estate, foes = house.estate(book), by_name(other_actions.possible_foes(house, seat))
        step |= {
            "why_not": turns.why_not(house, seat),
            "proposals": [(each, each.details_as(ActionProposal)) for each in proposals],
            "has_proposed": any(each.asked_by_id == seat.pk for each in proposals),
            "exchanges": [
                (each, spendable(estate, slug))
                for slug, each in book.exchanges.items()
                if each.into
            ],
            "foes": foes,
            "would_reveal": house.is_open and not all(each.is_known for each in foes),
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


def _war(house: House, war: Event, seat: Seat, book: Rulebook) -> dict[str, Any]:
    accounts = list(battles.accounts(war))
    own = [each for each in accounts if each.subject_id == house.pk]
    foe = battles.foe_of(war) if seat.is_narrator else None
    sides = [(house, ""), (foe, "foe-")] if foe else [(house, "")]
    return {
        "is_war": True,
        "foe_house": foe,
        "battles": own,
        "accounts": [each for each in accounts if each in own or each.is_seen_by(seat)],
        "sides": [
            (each, prefix, [unit.plain(book) for unit in battles.units(each)])
            for each, prefix in sides
            if seat.is_narrator
        ],
        "sections": [(template, shown(war, seat)) for template, shown in WAR_SECTIONS.items()],
    }


def _changes(estate: Estate, moves: dict[str, int]) -> list[tuple[str, int, int]]:
    names, scores = estate.book.resources, estate.resources
    return [(names[slug].name, scores[slug], scores[slug] + by) for slug, by in moves.items()]
