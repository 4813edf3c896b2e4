"""What characters give their house, and draw from it. Each is one event on either side."""

from collections.abc import Mapping

from django.db.models import CharField, Q, QuerySet
from django.db.models.functions import Cast

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.kinds import RequestKind
from campaigns.models import Event, Request, Seat, State
from campaigns.payloads import RequestDetails
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.words import counted, listed
from characters.events.household import GiftGiven, GloryToGive, InfluenceToSpend
from characters.household import audience_of_numbers
from characters.ledger import Ledger
from characters.models import Character
from houses.ledger import HouseLedger
from houses.models import House
from rules.sifrp.economy.money import coins
from rules.sifrp.houses import household

GLORY, INFLUENCE = "give-glory", "spend-influence"


@one_action()
def give_glory(character: Character, points: Mapping[str, int], *, by: Seat) -> Event | Request:
    """A point in a resource for each point of Glory, once the Narrator finds the giver at home."""
    giver, taker = _giving(character, by)
    if not (points := {slug: amount for slug, amount in points.items() if amount}):
        raise Refusal("Enter some Glory for at least one resource.")
    total, house = sum(points.values()), taker.house
    giver.add("glory", -total)
    shares = listed(f"{amount} to {giver.book.resources[slug]}" for slug, amount in points.items())
    text = f"{character} gives {house} {total} Glory: {shares}."
    if not by.is_narrator:
        at_home = f"Approve this only if {character} is in the lands of {house}."
        title = f"{character} wants to give {house} {total} Glory: {shares}."
        return _ask(giver, GLORY, title, GloryToGive(points=points, callouts=(at_home,)))
    taker.shift(points)
    return _record_both(giver, text, taker, f"{house} gains resources from {character}'s Glory.")


@one_action()
def give_coin(character: Character, pennies: int, *, by: Seat) -> Event:
    giver, taker = _giving(character, by)
    house, price = taker.house, household.wealth_price(giver.book)
    giver.add("coin", -pennies)
    taker.add("coffer", pennies)
    if wealth := house.coffer // price:
        taker.add("coffer", -wealth * price)
        taker.add("wealth", wealth)
    waits = f"now has {coins(house.coffer)} in its treasury"
    text = f"{house} receives {coins(pennies)} from {character}, and {waits}."
    return _record_both(giver, f"{character} gives {house} {coins(pennies)}.", taker, text)


@one_action()
def spend_influence(character: Character, dice: int, *, by: Seat) -> Event | Request:
    """At once for whoever could consent to it. Anyone else asks."""
    drawer, source = _both(character, by)
    house, price = source.house, household.dice_price(source.book, dice)
    source.spend("influence", price)
    bonus = counted(dice, "bonus die", "bonus dice")
    spending = f"{price} of {house}'s Influence, for {bonus} in an intrigue"
    if not consents_for(house, by):
        either = f"The Head of {house} or the Narrator can approve this."
        title = f"{character} wants to spend {spending}."
        return _ask(drawer, INFLUENCE, title, InfluenceToSpend(dice=dice, callouts=(either,)))
    rows.relies_on(character, "house", by=by)  # The dice stay behind when they move.
    drawer.add("intrigue_dice", dice)
    lent = f"{house} spends Influence on {bonus} for {character}."
    return _record_both(drawer, f"{character} spends {spending}.", source, lent)


@one_action()
def answer_for_the_house(request: Request, *, agrees: bool, by: Seat) -> None:
    if agrees:
        requests.grant(request, by=by, version=request.subject.version)
    else:
        requests.refuse(request, "The house will not spend Influence on this.", by=by)


def consents_for(house: House, seat: Seat) -> bool:
    heads = house.members.filter(is_head=True, state=State.APPROVED)
    return seat.is_narrator or heads.filter(player=seat).exists()


def asked_of(house: House, *kinds: str) -> QuerySet[Request]:
    waiting = Request.objects.filter(answer=Request.Answer.WAITING, kind__in=kinds)
    return waiting.filter(key=str(house.pk)).select_related("subject")


def _both(character: Character, by: Seat) -> tuple[Ledger, HouseLedger]:
    ledger = Ledger.in_play(character, by)
    if not character.house:
        raise Refusal(f"{character} has no house.")
    return ledger, HouseLedger.in_play(character.house, by)


def _giving(character: Character, by: Seat) -> tuple[Ledger, HouseLedger]:
    giver, taker = _both(character, by)
    if why := household.why_no_gifts(character.sheet(giver.book)):
        raise Refusal(why)
    return giver, taker


def _record_both(own: Ledger, text: str, house: HouseLedger, house_text: str) -> Event:
    event = own.record(GiftGiven(), text, audience=audience_of_numbers(house.house))
    seen = audience_of_numbers(own.character)
    house.record(GiftGiven(), house_text, audience=seen, follows=event)
    return event


def _ask(ledger: Ledger, kind: str, title: str, details: RequestDetails) -> Request:
    character, by = ledger.character, ledger.by
    rows.relies_on(character, "house", by=by)
    return requests.ask(character, kind, title, by=by, key=str(character.house_id), details=details)


def _asker(request: Request) -> Character:
    character = Character.objects.get(pk=request.subject_id)
    if str(character.house_id) != request.key:
        raise Refusal(f"This request is out of date: {character} has left that house.")
    return character


def _grant_glory(request: Request, by: Seat) -> None:
    give_glory(_asker(request), request.details_as(GloryToGive).points, by=by)


def _grant_influence(request: Request, by: Seat) -> None:
    spend_influence(_asker(request), request.details_as(InfluenceToSpend).dice, by=by)


def _of_houses_headed_by(seat: Seat) -> Q:
    heads = Character.objects.filter(player=seat, is_head=True, state=State.APPROVED)
    return Q(key__in=heads.values_list(Cast("house", CharField())))


REQUESTS = {
    GLORY: RequestKind(_grant_glory),
    INFLUENCE: RequestKind(_grant_influence, answered_by=_of_houses_headed_by),
}
