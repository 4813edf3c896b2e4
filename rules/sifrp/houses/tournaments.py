"""Hosting a tournament: Wealth is spent, and Influence won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import counted, listed
from dice.core.notation import read_sum
from dice.core.plain import Sum
from dice.core.tests import Line
from rules.sifrp.catalog.actions import TournamentSize
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import check_spendable

MOST_EVENTS = 12


@dataclass(frozen=True)
class Tournament:
    description: str
    wealth: int
    bill: tuple[Line, ...]
    influence: Sum
    renown: tuple[Line, ...]  # Where the Influence comes from.

    def __str__(self) -> str:
        return self.description


def plan(estate: Estate, size: TournamentSize, events: Sequence[str]) -> Tournament:
    if not events:
        raise Refusal("A tournament needs at least one event.")
    each_event, kind = estate.book.figure("tournament-event"), f"{size} tournament"
    bill = [(size.wealth, kind), *((each_event, event) for event in events)]
    influence, unpaid = read_sum(size.influence), len(events)
    renown = [Line(size.influence, kind)]
    for holding, effect in estate.effects():
        if free := min(effect.free_events, unpaid):
            unpaid -= free
            bill.append((-each_event * free, f"{holding}: {counted(free, 'event')} free"))
        if more := effect.tournament_influence:
            influence = replace(influence, modifier=influence.modifier + more)
            renown.append(Line(f"{more:+}", str(holding)))
    wealth = sum(amount for amount, _ in bill)
    check_spendable(estate, "wealth", wealth)
    return Tournament(
        f"a {kind.lower()} ({listed(events)}) for {wealth} Wealth",
        wealth,
        tuple(Line(str(amount), source) for amount, source in bill),
        influence,
        tuple(renown),
    )
