"""A character's place in their house."""

from django.db import transaction

from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.household import audience
from characters.ledger import Ledger
from characters.models import Character
from characters.services import gifts, naming, posts
from characters.services.naming import KIND
from houses.ledger import HouseLedger
from houses.models import House


@transaction.atomic
def name_steward(house: House, character: Character, *, by: Seat) -> None:
    of_house, ledger = HouseLedger.in_play(house, by), Ledger.in_play(character, by)
    if character.house_id != house.pk:
        raise Refusal(f"{character} is not of {house}'s household.")
    if character.is_steward:
        return
    _relieve_steward(house, by)
    ledger.alter("Steward", "named", character, is_steward=True)
    text = f"{character} is Steward of {house}."
    named = ledger.record(KIND, text, for_player=False, audience=audience(house))
    relieve_acting_steward(of_house, named)


@transaction.atomic
def name_acting_steward(
    house: House, name: str, status: int, stewardship: int, *, by: Seat
) -> None:
    ledger = HouseLedger.in_play(house, by)
    if stewardship > status:
        raise Refusal("Stewardship cannot be above Status.")
    _relieve_steward(house, by)
    ranks = {"acting_status": status, "acting_stewardship": stewardship}
    ledger.alter("Acting Steward", name, house, acting_steward=name, **ranks)
    having = f"Status {status} and Stewardship {stewardship}B"
    ledger.record(KIND, f"{name} acts as Steward of {house}, with {having}.")


def relieve_acting_steward(ledger: HouseLedger, follows: Event | None) -> None:
    if name := ledger.house.acting_steward:
        ledger.alter("Acting Steward", "none", ledger.house, acting_steward="")
        ledger.record(KIND, f"{name} no longer acts as Steward.", follows=follows)


@transaction.atomic
def move(character: Character, house: House | None, reason: str, *, by: Seat) -> Event:
    """Posts, and dice bought with Influence, stay behind. A limit that this breaks is flagged."""
    ledger = Ledger.in_play(character, by)
    former = character.house
    if house == former:
        raise Refusal(f"{character} is already of {house or 'no house'}.")
    check_open_to(character, house)
    waiting = character.requests.filter(answer=Request.Answer.WAITING)
    for request in waiting.filter(kind__in=gifts.REQUESTS):
        requests.withdraw(request, by=by)
    ledger.add("intrigue_dice", -character.intrigue_dice)
    placed = {"house_id": house and house.pk, "is_head": False, "is_steward": False}
    ledger.alter("House", str(house or "none"), character, **placed)
    steps = [f"{verb} {each}" for verb, each in (("leaves", former), ("joins", house)) if each]
    text = f"{character} {' and '.join(steps)}."
    logged = {"note": reason, "audience": audience(former, house)}
    event = ledger.record(KIND, text, for_player=False, **logged)
    naming.strike_character(character, by, event)
    for each in filter(None, (former, house)):
        posts.settle_head(each.pk, ledger.book)
    return event


def check_open_to(character: Character, house: House | None) -> None:
    if house and not house.in_play:
        raise Refusal(f"{house} is not in play.")
    if house and house.is_hidden and not character.is_hidden:
        raise Refusal(f"{house} is hidden, and {character}'s sheet would name it. Reveal it first.")


def _relieve_steward(house: House, by: Seat) -> None:
    if former := house.members.filter(is_steward=True).first():
        ledger = Ledger(former, by)
        ledger.alter("Steward", "no longer", former, is_steward=False)
        text = f"{former} steps down as Steward of {house}."
        ledger.record(KIND, text, for_player=False, audience=audience(house))
