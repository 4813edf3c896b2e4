"""What the defeated owe their victors: a horse and armor, or the coin to buy them back."""

from django.db.models import Q, QuerySet

from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.ledger import Ledger
from characters.models import Character
from characters.services.gear import items
from rules.sifrp.economy.money import coins
from rules.sifrp.tourneys import rewards
from rules.store import rulebook
from tourneys import contests
from tourneys.events import InTourney
from tourneys.models import Contest, Entrant, Ransom, Tourney

Outcome = Ransom.Outcome
SETTLEMENTS = (Outcome.PAID, Outcome.TAKEN, Outcome.WAIVED)


def at(tourney: Tourney) -> QuerySet[Ransom]:
    return Ransom.objects.filter(contest__tourney=tourney)


def claim(contest: Contest, victor: Entrant, loser: Entrant, *, by: Seat) -> None:
    """Call it on every defeat. Between two of the Narrator's characters it does nothing."""
    tourney = contest.tourney
    if not (tourney.has_ransoms and (victor.subject.player_id or loser.subject.player_id)):
        return
    character, book = Character.objects.get(pk=loser.subject_id), rulebook(by.campaign)
    owed = at(tourney).filter(loser=loser, outcome=Outcome.OWED)
    granted = character.items.exclude(granted_by=None).values_list("pk", flat=True)
    kept = {*map(str, granted), *(key for each in owed for key in each.items)}
    sheet = character.sheet(book)
    if not (things := rewards.forfeited(sheet, but=kept)):
        return
    ransom = Ransom(
        contest=contest,
        victor=victor,
        loser=loser,
        items=[each.key for each in things],
        what=listed(rewards.as_seen(each, sheet) for each in things),
        price=rewards.ransom_price(book, things),
    )
    rows.save(ransom, by=by)
    text = f"{loser} owes {victor} a ransom: {ransom.what}, or {coins(ransom.price)}."
    contests.tell(tourney, text, by)


def choices(ransom: Ransom, seat: Seat) -> list[str]:
    """The loser pays or hands over, and the victor may waive.

    A player who has beaten one of the Narrator's characters need not wait for the Narrator.
    """
    is_victor = ransom.victor.subject.is_run_by(seat)
    loser = ransom.loser.subject
    settles = loser.is_run_by(seat) or (is_victor and not loser.player_id)
    return [*([Outcome.PAID, Outcome.TAKEN] if settles else []), *[Outcome.WAIVED] * is_victor]


def waiting_for(player: Seat, tourney: Tourney) -> Ransom | None:
    """The first whose choice is this player's."""
    has_lost = Q(loser__subject__player=player)
    has_won = Q(loser__subject__player=None, victor__subject__player=player)
    owed = at(tourney).filter(has_lost | has_won, outcome=Outcome.OWED)
    return owed.select_related("contest__tourney").first()


@one_action()
def settle(ransom: Ransom, outcome: str, *, by: Seat) -> None:
    lock(by)
    ransom.refresh_from_db()
    if not ransom.is_owed:
        raise Refusal("That ransom is already settled.")
    tourney = contests.locked_tourney(ransom.contest.tourney, by)
    contests.update(ransom, by, outcome=outcome)
    if outcome == Outcome.WAIVED:
        contests.tell(tourney, f"{ransom.victor} waives the ransom of {ransom.loser}.", by)
        return
    loser, victor = (Ledger.of(each.subject, by) for each in (ransom.loser, ransom.victor))
    if not (loser.character.in_play and victor.character.in_play):
        raise Refusal("One of the two is no longer in play, so the ransom can only be waived.")
    if outcome == Outcome.PAID:
        # One of the Narrator's characters borrows the rest, so no refusal tells what they have.
        is_lent = not loser.character.player_id
        loser.add("coin", -min(ransom.price, loser.character.coin) if is_lent else -ransom.price)
        victor.add("coin", ransom.price)
        what = coins(ransom.price)
    else:
        what = _hand_over(ransom, loser, victor)
    with tourney.in_the_log():
        text = f"{ransom.loser} gives {ransom.victor} a ransom: {what}."
        given = loser.record(InTourney(), text, for_player=False)
        text = f"{ransom.victor} receives the ransom of {ransom.loser}: {what}."
        victor.record(InTourney(), text, for_player=False, follows=given)
        items.withdraw_lapsed_sales(loser.character, by)


def _hand_over(ransom: Ransom, loser: Ledger, victor: Ledger) -> str:
    """Selling them first is no way out. Only the Narrator can settle for what is left."""
    held = list(loser.character.items.filter(pk__in=ransom.items))
    if not held or (len(held) < len(ransom.items) and not loser.by.is_narrator):
        raise Refusal(
            f"{ransom.loser} no longer has all of it. The ransom must be paid in coin, or waived."
        )
    names = listed(each.name_in(loser.book) for each in held)
    for each in held:
        items.lose(loser, each, 1)
        items.gain(victor, each, 1)
    return names
