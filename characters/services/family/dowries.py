"""A dowry, from one spouse's house to the other's."""

from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.models import Audience, Event, Seat, State, Subject
from campaigns.models.events import EventQuerySet
from campaigns.problems import Refusal
from characters import alliances
from characters.events.family import DowryPaid
from characters.ledger import Ledger
from characters.models import Character
from families.models import Marriage, Person
from houses.ledger import HouseLedger
from houses.models import House
from rules.sifrp.economy.money import DRAGON, coins
from rules.sifrp.houses import dowries, household
from rules.sifrp.houses.dowries import TO_PURSE, Dowry
from rules.sifrp.houses.spending import spendable
from rules.store import rulebook

Party = House | Character


@one_action()
def pay(marriage: Marriage, dowry: Dowry, *, payer: Person, by: Seat) -> Event:
    """`payer` is the spouse whose family pays. A family with no house in play keeps no accounts."""
    lock(by)
    couple = (marriage.first, marriage.second)
    spouse = couple[couple[0] == payer]
    giver, taker = _giver(payer, dowry), _taker(spouse, dowry)
    if giver == taker:
        raise Refusal(
            f"{payer} and {spouse} are both of {giver}, so it would pay the dowry to itself."
            if giver
            else f"Neither {payer} nor {spouse} has a house, so no house can pay or gain a dowry."
        )
    rows.relies_on(marriage, "first", by=by)
    what = dowry.written(rulebook(by.campaign))
    payload = DowryPaid(marriage=marriage.pk, payer=payer.pk, what=what)
    seen = Audience.SECRET if any(each.is_hidden for each in couple) else Audience.PUBLIC
    why = f"for the marriage of {couple[0]} and {couple[1]}"
    events: list[Event] = []
    for party, sign, text in (
        (giver, -1, f"{giver} pays {_named(taker, spouse)} a dowry of {what}, {why}."),
        (taker, 1, f"{taker} receives a dowry of {what} from {_named(giver, payer)}, {why}."),
    ):
        if party:
            ledger, follows = _move(party, dowry, sign, by), next(iter(events), None)
            events.append(
                ledger.record(payload, text, for_player=False, audience=seen, follows=follows)
            )
    return events[0]


def paid(seat: Seat, marriages: list[Marriage]) -> EventQuerySet:
    """What the seat has been told of their dowries."""
    events = Event.objects.seen_by(seat).in_force()
    return events.filter(
        topic=DowryPaid.topic.key,
        kind=DowryPaid.kind,
        details__marriage__in=[str(each.pk) for each in marriages],
    )


def _giver(payer: Person, dowry: Dowry) -> Party | None:
    return alliances.house_of(payer) or (_sheet(payer) if dowry.is_coin else None)


def _taker(spouse: Person, dowry: Dowry) -> Party | None:
    if dowry.kind != TO_PURSE:
        return alliances.house_of(spouse)
    if not (sheet := _sheet(spouse)):
        raise Refusal(f"{spouse} has no sheet in play, and so no purse. Pay the house instead.")
    return sheet


def _sheet(person: Person) -> Character | None:
    return Character.objects.filter(person=person, state=State.APPROVED).first()


def _named(party: Subject | None, person: Person) -> str:
    return party.name if party and party.is_known else f"the family of {person}"


def _move(party: Party, dowry: Dowry, sign: int, by: Seat) -> Ledger | HouseLedger:
    amount = sign * dowry.amount
    if isinstance(party, Character):
        purse = Ledger(party, by)
        purse.add("coin", amount * DRAGON)
        return purse
    ledger, resource = HouseLedger(party, by), dowry.kind
    if dowry.is_coin:
        resource, pennies = "wealth", amount * DRAGON
        amount, treasury = dowries.after_coin(party.coffer, pennies, ledger.book)
        if -amount > (free := spendable(ledger.estate, resource)):
            most = coins(party.coffer + free * household.wealth_price(ledger.book))
            raise Refusal(f"{party} can pay {most} at most, from its treasury and its free Wealth.")
        ledger.add("coffer", treasury - party.coffer)
    if amount < 0:
        ledger.spend(resource, -amount)
    else:
        ledger.add(resource, amount)
    return ledger
