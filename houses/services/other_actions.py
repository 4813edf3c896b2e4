"""The actions other than beginning a project."""

from uuid import uuid4

from django.db.models import QuerySet

from campaigns.models import Event, Seat, State, known_to
from campaigns.problems import Refusal
from campaigns.services import cast
from dice.core.plain import throw
from dice.core.source import Dice
from dice.records import RollRecord
from houses.events import ActionTaken
from houses.ledger import HouseLedger
from houses.models import House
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


def possible_foes(house: House, seat: Seat) -> QuerySet[House]:
    return House.objects.filter(known_to(seat), state=State.APPROVED).exclude(pk=house.pk)


def foe_house(ledger: HouseLedger, action: WageWar) -> House | None:
    if not action.foe_house:
        return None
    if not (foe := possible_foes(ledger.house, ledger.by).filter(pk=action.foe_house).first()):
        raise Refusal("Choose the enemy from the other houses in play.")
    return foe


def wage_war(ledger: HouseLedger, action: WageWar) -> Event:
    """A war that the players read of makes its enemy known to them."""
    foe = foe_house(ledger, action)
    if foe and ledger.house.is_open and not foe.is_known:
        cast.reveal(foe, by=ledger.by)
    name = foe.name if foe else action.foe
    text = f"{ledger.house} wages war on {name}."
    return ledger.record(ActionTaken(foe=name), text, note=action.story, target=foe)


def take_custom(ledger: HouseLedger, action: CustomAction) -> Event:
    ledger.shift(action.moves)
    return ledger.record(
        ActionTaken(), f"Action of {ledger.house}: {action.what}", note=action.story
    )
