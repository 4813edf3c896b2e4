"""What time does to characters."""

from campaigns.events import Harmed
from campaigns.ledger import save
from campaigns.models import Event, Seat, State
from campaigns.words import counted
from characters.ledger import Ledger
from characters.models import Character
from characters.roll_events import IncomeFellDue
from dice.core.source import fair
from dice.records import RollRecord
from rules.sifrp.character import states
from rules.sifrp.economy.income import incomes
from rules.sifrp.economy.money import coins
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rolling.roll_effects import roll_effects
from rules.store import rulebook

MENDED_BY_A_SCENE = ("damage", "influence", "frustration")


def time_passes(span: str, by: Seat) -> None:
    book = rulebook(by.campaign)
    for character in Character.objects.filter(campaign=by.campaign_id, state=State.APPROVED):
        ledger = Ledger(character, by, book)
        before = character.used, character.states, character.state_counts
        character.used = {
            key: per for key, per in character.used.items() if states.outlasts(per, span)
        }
        character.states = [
            key
            for key in character.states
            if states.outlasts(states.situation_of(key, book).ends, span)
        ]
        character.state_counts = {}
        for number in MENDED_BY_A_SCENE:
            ledger.add(number, -getattr(character, number))
        if any(line.is_change for line in ledger.lines):
            ledger.record(Harmed(), f"{character} recovers.", for_player=False, resets=True)
        elif before != (character.used, character.states, character.state_counts):
            save(character, resets=True, by=by)


def month_ends(ending: Event, months: int, by: Seat) -> None:
    """Income that nobody claimed is rolled now, so that none is lost."""
    book = rulebook(by.campaign)
    living = Character.objects.filter(campaign=by.campaign_id, state=State.APPROVED)
    for character in living.prefetch_related("qualities", "items", "adjustments"):
        ledger = Ledger(character, by, book)
        claimed = [key for key, per in character.used.items() if per == "month"]
        if claimed:
            text = f"{character}'s monthly benefits fall due again."
            ledger.record(IncomeFellDue(), text, for_player=False, follows=ending)
        for income in incomes(character.sheet(book)):
            unclaimed = months - 1 if income.plan.test in claimed else months
            if unclaimed:
                _collect(ledger, income, unclaimed, ending)


def _collect(ledger: Ledger, income: PreparedRoll, months: int, ending: Event) -> None:
    results = [income.test.roll(fair, income.difficulty) for _ in range(months)]
    pay = sum(roll_effects(income, each, fair).pay for each in results)
    ledger.add("coin", pay)
    text = f"{ledger.character} collects {coins(pay)} for {counted(months, 'month')} unclaimed."
    payload = IncomeFellDue(
        totals=tuple(each.total for each in results),
        roll=RollRecord.of_test(results[0]) if months == 1 else None,
    )
    ledger.record(payload, text, for_player=False, follows=ending)
