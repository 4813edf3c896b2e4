"""The actions other than beginning a project: what each would do, and doing it."""

from campaigns.models import Event
from campaigns.problems import Refusal
from dice import old_records as records
from dice.core.plain import throw
from dice.core.source import Dice
from houses.ledger import HouseLedger
from houses.services.actions import CUSTOM_ACTION, Action, Details
from rules.sifrp.houses import exchanges, tournaments
from rules.sifrp.houses.estate import Estate


def trade_of(estate: Estate, details: Details) -> exchanges.Trade:
    return exchanges.trade(estate, [exchanges.Offer(*each) for each in details["offers"]])


def tournament_of(estate: Estate, details: Details) -> tournaments.Tournament:
    return tournaments.plan(estate, estate.book.tournaments[details["size"]], details["events"])


def _manage(ledger: HouseLedger, details: Details, dice: Dice) -> Event:
    trade = trade_of(ledger.estate, details)
    ledger.shift(trade.moves)
    return ledger.record(CUSTOM_ACTION, f"{ledger.house} converts {trade}.")


def _host(ledger: HouseLedger, details: Details, dice: Dice) -> Event:
    tournament = tournament_of(ledger.estate, details)
    won = throw(tournament.influence, dice)
    ledger.shift({"wealth": -tournament.wealth, "influence": won.total})
    rolled = records.of_throw("Influence", won) | {"lines": records.of_lines(tournament.renown)}
    text = f"{ledger.house} hosts {tournament}, and gains {won.total} Influence."
    return ledger.record(CUSTOM_ACTION, text, note=details["story"], details={"rolls": [rolled]})


def _go_to_war(ledger: HouseLedger, details: Details, dice: Dice) -> Event:
    text = f"{ledger.house} wages war on {details['foe']}."
    return ledger.record(
        CUSTOM_ACTION, text, note=details["story"], details={"foe": details["foe"]}
    )


def _check_custom(ledger: HouseLedger, details: Details) -> str:
    if details["moves"] and not ledger.by.is_narrator:
        raise Refusal("Say what the house does. The Narrator decides what it changes.")
    return str(details["deed"])


def _custom(ledger: HouseLedger, details: Details, dice: Dice) -> Event:
    ledger.shift(details["moves"])
    return ledger.record(
        CUSTOM_ACTION, f"{ledger.house} acts: {details['deed']}", note=details["story"]
    )


OTHER_ACTIONS = {
    "manage": Action(
        lambda ledger, details: f"Convert {trade_of(ledger.estate, details)}", _manage
    ),
    "tournament": Action(
        lambda ledger, details: f"Host {tournament_of(ledger.estate, details)}", _host
    ),
    "war": Action(
        lambda ledger, details: f"Wage war on {details['foe']}",
        _go_to_war,
        "Once the war is granted, its battles are recorded on the house’s Month page.",
    ),
    "custom": Action(
        _check_custom,
        _custom,
        "Granted here, it changes no resource. On the house’s Month page it can be given changes.",
    ),
}
