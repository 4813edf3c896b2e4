"""Passing many months in one go, with one line in the log for each house."""

from collections import Counter

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.models.seats import month_name
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.words import counted, listed
from dice.core.source import Dice, fair
from houses import people
from houses.events import MonthsSkipped, SkippedMonth
from houses.ledger import HouseLedger
from houses.models import Turn
from houses.services import fortunes
from houses.services.months import progress
from rules.sifrp.houses.skipped_months import Policy, QuietMonth, quiet_months


@one_action()
def pass_quietly(seen: int, months: int, policy: Policy, *, by: Seat, dice: Dice = fair) -> Event:
    """The present month is the first of them."""
    calendar.hold(by, seen)
    for house, turn in progress(by):
        if turn.is_unsettled:
            raise Refusal(f"Apply the Fortune of {house} first.")
        if to_play := range(1 if turn.fortune_id else 0, months):
            _play(HouseLedger(house, by), to_play, policy, dice)
    return calendar.end_month(seen, months=months, is_stretch=True, by=by)


def _play(ledger: HouseLedger, months: range, policy: Policy, dice: Dice) -> None:
    house, book, now = ledger.house, ledger.book, ledger.by.campaign.month
    steward = people.steward(house, people.members(house, book), book)
    hides_number = bool(steward and not steward.is_open)  # The totals would tell of their ranks.
    played = quiet_months(
        ledger.estate,
        steward,
        policy,
        months=months,
        rolled=fortunes.rolled_before(house, now + months.start),
        building={str(row.pk): row.months_left for row in house.holdings.all()},
        dice=dice,
    )
    passed = dict(enumerate(played, now + months.start))
    for slug, score in passed[max(passed)].estate.resources.items():
        ledger.add(slug, score - getattr(house, slug))
    met = Counter(each.fortune for each in passed.values())
    tally = [f"{fortune} ×{met[fortune]}" for fortune in book.fortunes.values() if met[fortune]]
    if unrolled := met[None]:
        tally.append(f"+1 instead of rolling ×{unrolled}")
    logged = tuple(_logged(*each, hides_number=hides_number) for each in passed.items())
    text = f"{house} plays {counted(len(months), 'skipped month')}: {listed(tally)}."
    event = ledger.record(MonthsSkipped(months=logged), text)
    turns = {
        month: Turn(house=house, month=month, roll=event if each.fortune else None, fortune=event)
        for month, each in passed.items()
    }
    if now in turns and (called := house.turns.filter(month=now).first()):
        called.roll, called.fortune = turns.pop(now).roll, event
        rows.save(called, by=ledger.by)
    rows.add_all(list(turns.values()), by=ledger.by)


def _logged(month: int, passed: QuietMonth, *, hides_number: bool) -> SkippedMonth:
    names = passed.estate.book.resources
    moved = listed(f"{amount:+} {names[slug]}" for slug, amount in passed.moves.items() if amount)
    total = "" if hides_number else f" ({passed.total})"
    rolled = f"{passed.fortune}{total}" if passed.fortune else "no roll"
    said = f"{month_name(month)}: {rolled}, {moved or 'no change'}"
    return SkippedMonth(month=month, moves=dict(passed.moves), told=said)
