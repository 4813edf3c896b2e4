"""The actions other than beginning a project."""

from uuid import uuid4

from campaigns.models import Event
from dice.core.plain import throw
from dice.core.source import Dice
from dice.records import RollRecord
from houses.events import ActionTaken
from houses.ledger import HouseLedger
from houses.proposals import CustomAction, HostTournament, ManageResources, WageWar
from rules.sifrp.houses import exchanges, tournaments
from rules.sifrp.houses.estate import Estate


def tournament_of(estate: Estate, action: HostTournament) -> tournaments.Tournament:
    return tournaments.plan(estate, estate.book.tournaments[action.size], action.events)


def manage(ledger: HouseLedger, action: ManageResources) -> Event:
    trade = exchanges.trade(ledger.estate, action.offers)
    ledger.shift(trade.moves)
    return ledger.record(ActionTaken(), f"{ledger.house} converts {trade}.")


def host(ledger: HouseLedger, action: HostTournament, dice: Dice) -> Event:
    tournament = tournament_of(ledger.estate, action)
    won = throw(tournament.influence, dice)
    ledger.shift({"wealth": -tournament.wealth, "influence": won.total})
    rolled = RollRecord.of_throw("Influence", won).but(lines=tournament.renown)
    text = f"{ledger.house} hosts {tournament}, and gains {won.total} Influence."
    return ledger.record(ActionTaken(rolls=(rolled,), tourney=uuid4()), text, note=action.story)


def wage_war(ledger: HouseLedger, action: WageWar) -> Event:
    text = f"{ledger.house} wages war on {action.foe}."
    return ledger.record(ActionTaken(foe=action.foe), text, note=action.story)


def take_custom(ledger: HouseLedger, action: CustomAction) -> Event:
    ledger.shift(action.moves)
    return ledger.record(
        ActionTaken(), f"Action of {ledger.house}: {action.what}", note=action.story
    )
