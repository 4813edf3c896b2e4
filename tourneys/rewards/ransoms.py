"""What the defeated owe their victors: a horse and armor, or the coin to buy them back."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.models import Seat, State
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.ledger import Ledger
from characters.models import Item
from characters.services.gear import items
from rules.sifrp.economy.money import coins
from rules.sifrp.tourneys import rewards
from rules.store import rulebook
from tourneys import contests
from tourneys.events import InTourney
from tourneys.models import Contest, Entrant, Ransom, Tourney
from tourneys.rewards import stakes

Outcome = Ransom.Outcome
SETTLEMENTS = (Outcome.PAID, Outcome.TAKEN, Outcome.BOUGHT_BACK, Outcome.WAIVED)


def at(tourney: Tourney) -> QuerySet[Ransom]:
    return Ransom.objects.filter(contest__tourney=tourney)


def claim(contest: Contest, victor: Entrant, loser: Entrant, *, by: Seat) -> None:
    """Call it on every defeat. Between two of the Narrator's characters it does nothing."""
    tourney = contest.tourney
    if not (tourney.has_ransoms and (victor.subject.player_id or loser.subject.player_id)):
        return
    if not (things := stakes.lost_by(contest.contestants.get(entrant=loser), by)):
        return
    ransom = Ransom(
        contest=contest,
        victor=victor,
        loser=loser,
        items=[each.key for each in things],
        what=listed(each.name for each in things),
        price=rewards.ransom_price(rulebook(by.campaign), things),
    )
    rows.save(ransom, by=by)
    text = f"{loser} owes {victor} a ransom: {ransom.what}, or {coins(ransom.price)}."
    contests.tell(tourney, text, by)


def choices(ransom: Ransom, seat: Seat) -> list[str]:
    """The loser pays, hands over or buys back, and the victor may waive.

    A player who has beaten one of the Narrator's characters need not wait for the Narrator.
    """
    is_victor = ransom.victor.subject.is_run_by(seat)
    loser = ransom.loser.subject
    settles = loser.is_run_by(seat) or (is_victor and not loser.player_id)
    allowed = {
        Outcome.PAID: settles,
        Outcome.TAKEN: settles,
        Outcome.BOUGHT_BACK: loser.is_run_by(seat),
        Outcome.WAIVED: is_victor,
    }
    return [each for each, is_allowed in allowed.items() if is_allowed]


def is_open_to(ransom: Ransom, outcome: str) -> bool:
    return ransom.outcome == (Outcome.TAKEN if outcome == Outcome.BOUGHT_BACK else Outcome.OWED)


def still_held(ransoms: Collection[Ransom]) -> set[tuple[str, str]]:
    """Of the things that they name: each one's holder, and its key."""
    keys = [key for each in ransoms for key in (*each.items, *each.taken)]
    found = Item.objects.filter(pk__in=keys).values_list("character", "pk")
    return {(str(holder), str(key)) for holder, key in found}


def why_not(ransom: Ransom, outcome: str, held: Collection[tuple[str, str]], seat: Seat) -> str:
    """Selling them first is no way out. Only the Narrator can settle for what is left."""

    def has(who: Entrant, keys: list[str]) -> list[bool]:
        return [(str(who.subject_id), key) in held for key in keys]

    loser, victor = ransom.loser, ransom.victor
    if outcome == Outcome.WAIVED:
        return ""
    # One of the Narrator's who is dead or has gone home has still left a horse and armor.
    if not (victor.subject.in_play and (loser.subject.in_play or not loser.subject.player_id)):
        ending = "can only be waived" if ransom.is_owed else "cannot be bought back"
        return f"One of the two is no longer in play, so the ransom {ending}."
    if outcome == Outcome.BOUGHT_BACK and not all(has(victor, ransom.taken)):
        return f"{victor} no longer has all of it, so it cannot be bought back."
    left = has(loser, ransom.items)
    if outcome == Outcome.TAKEN and not (any(left) and (seat.is_narrator or all(left))):
        return f"{loser} no longer has all of it. The ransom must be paid in coin, or waived."
    return ""


def waiting_for(player: Seat, tourney: Tourney) -> Ransom | None:
    """The first whose choice is this player's."""
    can_settle = Q(loser__subject__state=State.APPROVED, victor__subject__state=State.APPROVED)
    has_lost = Q(loser__subject__player=player) & can_settle
    has_won = Q(loser__subject__player=None, victor__subject__player=player)
    owed = at(tourney).filter(has_lost | has_won, outcome=Outcome.OWED)
    return owed.select_related("contest__tourney").first()


@one_action()
def settle(ransom: Ransom, outcome: str, *, by: Seat) -> None:
    lock(by)
    ransom = Ransom.objects.get(pk=ransom.pk)
    if not is_open_to(ransom, outcome):
        is_early = ransom.is_owed
        raise Refusal(
            "Nothing has been handed over." if is_early else "That ransom is already settled."
        )
    tourney = contests.locked_tourney(ransom.contest.tourney, by)
    if why := why_not(ransom, outcome, still_held([ransom]), by):
        raise Refusal(why)
    contests.update(ransom, by, outcome=outcome)
    if outcome == Outcome.WAIVED:
        contests.tell(tourney, f"{ransom.victor} waives the ransom of {ransom.loser}.", by)
        return
    loser, victor = (Ledger.of(each.subject, by) for each in (ransom.loser, ransom.victor))
    if outcome == Outcome.TAKEN:
        what, taken = _hand_over(ransom.items, loser, victor)
        contests.update(ransom, by, taken=taken)
    else:
        # One of the Narrator's characters borrows the rest, so no refusal tells what they have.
        is_lent = not loser.character.player_id
        loser.add("coin", -min(ransom.price, loser.character.coin) if is_lent else -ransom.price)
        victor.add("coin", ransom.price)
        what = coins(ransom.price)
    if outcome == Outcome.BOUGHT_BACK:
        what += f", to buy back {_hand_over(ransom.taken, victor, loser)[0]}"
    with tourney.in_the_log():
        text = f"{ransom.loser} gives {ransom.victor} a ransom: {what}."
        given = loser.record(InTourney(), text, for_player=False)
        text = f"{ransom.victor} receives the ransom of {ransom.loser}: {what}."
        victor.record(InTourney(), text, for_player=False, follows=given)
        for each in (loser, victor):
            items.withdraw_lapsed_sales(each.character, by)


def _hand_over(keys: list[str], giver: Ledger, taker: Ledger) -> tuple[str, list[str]]:
    """Their names, and their keys on the taker's sheet."""
    held = list(giver.character.items.filter(pk__in=keys))
    names, gained = listed(each.name_in(giver.book) for each in held), []
    for each in held:
        items.lose(giver, each, 1)
        gained += items.gain(taker, each, 1)
    return names, [str(each.pk) for each in gained]
