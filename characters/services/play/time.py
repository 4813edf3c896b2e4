"""What time does to characters."""

from campaigns.models import Event, Seat, State
from campaigns.words import counted
from characters.ledger import Ledger
from characters.models import Character
from dice import old_records as records
from dice.core.source import fair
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
        if any(change.before != change.after for change in ledger.changes):
            ledger.record("harm", f"{character} recovers.", for_player=False)
        else:
            character.save()


def month_ends(ending: Event, months: int, by: Seat) -> None:
    """Income that nobody claimed is rolled now, so that none is lost."""
    book = rulebook(by.campaign)
    living = Character.objects.filter(campaign=by.campaign_id, state=State.APPROVED)
    for character in living.prefetch_related("qualities", "items", "adjustments"):
        ledger = Ledger(character, by, book)
        claimed = [key for key, per in character.used.items() if per == "month"]
        if claimed:
            text = f"{character}'s monthly benefits fall due again."
            details = {"claimed": claimed}
            ledger.record("income", text, for_player=False, follows=ending, details=details)
        for income in incomes(character.sheet(book)):
            unclaimed = months - 1 if income.plan.test in claimed else months
            if unclaimed:
                _collect(ledger, income, unclaimed, ending)


def month_reopens(ending: Event, by: Seat) -> list[Event]:
    """Claims stand as they did. Those made since are undone, or they could be made twice."""
    claims = ending.followers.filter(details__has_key="claimed")
    claimed = {each.subject_id: each.details["claimed"] for each in claims}
    day, made_since = ending.details["was"]["day"], []
    for character in Character.objects.filter(campaign=by.campaign_id):
        if fresh := [key for key, per in character.used.items() if per == "month"]:
            later = character.events.filter(number__gt=ending.number, undone_by=None)
            made_since += list(later.filter(details__plan__test__in=fresh))
        character.used = {key: per for key, per in character.used.items() if key not in fresh}
        character.used |= dict.fromkeys(claimed.get(character.pk, ()), "month")
        character.harmed_on = {harm: min(on, day) for harm, on in character.harmed_on.items()}
        character.save(update_fields=["used", "harmed_on"])
    return made_since


def _collect(ledger: Ledger, income: PreparedRoll, months: int, ending: Event) -> None:
    results = [income.test.roll(fair, income.difficulty) for _ in range(months)]
    pay = sum(roll_effects(income, each, fair).pay for each in results)
    ledger.add("coin", pay)
    text = f"{ledger.character} collects {coins(pay)} for {counted(months, 'month')} unclaimed."
    details = {
        "totals": [each.total for each in results],
        "roll": records.of_test(results[0]) if months == 1 else None,
    }
    ledger.record("income", text, for_player=False, follows=ending, details=details)
