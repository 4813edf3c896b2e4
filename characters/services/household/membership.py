"""A character's place in their house."""

from copy import copy

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Event, Request, Seat, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.events.household import HouseholdChanged
from characters.household import audience
from characters.ledger import Ledger
from characters.models import Character
from characters.services.family import alliances
from characters.services.growth.advancement import stop_at
from characters.services.household import gifts, named_people, posts
from characters.validation import CharacterValidation
from houses.ledger import HouseLedger
from houses.models import House
from houses.refusals import BadChoice


@one_action()
def name_steward(house: House, character: Character, *, by: Seat) -> None:
    of_house, ledger = HouseLedger.in_play(house, by), Ledger.in_play(character, by)
    if character.house_id != house.pk:
        raise Refusal(f"{character} does not belong to {house}.")
    if character.is_steward:
        return
    _relieve_steward(house, by)
    rows.relies_on(character, "state", "house", by=by)
    rows.relies_on(house, "acting_steward", by=by)
    ledger.alter("Now", "Steward", character, is_steward=True)
    text = f"{character} is now the Steward of {house}."
    named = ledger.record(
        HouseholdChanged(), text, for_player=False, has_no_numbers=True, audience=audience(house)
    )
    relieve_acting_steward(of_house, named)


@one_action()
def name_acting_steward(
    house: House, name: str, status: int, stewardship: int, *, by: Seat
) -> None:
    ledger = HouseLedger.in_play(house, by)
    if stewardship > status:
        raise BadChoice("Stewardship cannot be above Status.", "stewardship")
    _relieve_steward(house, by)
    ranks = {"acting_status": status, "acting_stewardship": stewardship}
    ledger.alter("Acting Steward", name, house, acting_steward=name, **ranks)
    having = f"Status {status} and Stewardship {stewardship}B"
    ledger.record(HouseholdChanged(), f"{name} is now the Steward of {house}, with {having}.")


def relieve_acting_steward(ledger: HouseLedger, follows: Event | None) -> None:
    if name := ledger.house.acting_steward:
        ledger.alter("Acting Steward", "none", ledger.house, acting_steward="")
        ledger.record(HouseholdChanged(), f"{name} is no longer the Steward.", follows=follows)


@one_action()
def move(character: Character, house: House | None, reason: str, *, by: Seat) -> Event:
    """Posts, and dice bought with Influence, stay behind. The new house's limits apply."""
    ledger = Ledger.in_play(character, by)
    ledger.check_is_person("belongs to no house")
    former = character.house
    if house == former:
        raise Refusal(f"{character} already {f'belongs to {house}' if house else 'has no house'}.")
    check_open_to(character, house)
    _check_limits(ledger, house)
    waiting = character.requests.filter(answer=Request.Answer.WAITING)
    for request in waiting.filter(kind__in=gifts.REQUESTS):
        requests.withdraw(request, by=by)
    ledger.add("intrigue_dice", -character.intrigue_dice)
    # Or undoing an earlier stepping down would give them that post in the new house.
    rows.relies_on(character, "is_head", "is_steward", by=by)
    alliances.keep_on_leaving(character, former, by)
    placed = {"house_id": house and house.pk, "is_head": False, "is_steward": False}
    ledger.alter("House", str(house or "none"), character, **placed)
    steps = [f"{verb} {each}" for verb, each in (("leaves", former), ("joins", house)) if each]
    text = f"{character} {' and '.join(steps)}."
    seen = audience(former, house)
    event = ledger.record(
        HouseholdChanged(), text, for_player=False, has_no_numbers=True, note=reason, audience=seen
    )
    named_people.remove_character(character, by, event)
    for each in filter(None, (former, house)):
        posts.settle_head(each.pk, by)
    return event


def check_open_to(character: Character, house: House | None) -> None:
    if house and not house.in_play:
        raise Refusal(f"{house} is not in play.")
    if house and (reason := why_not_in(house, character, character.visibility)):
        raise Refusal(reason)


def why_not_in(house: House, character: Subject, visibility: str) -> str:
    """An open sheet names its house, and a player works with their own house's numbers."""
    if visibility == Visibility.OPEN and not house.is_known:
        return (
            f"{house} is hidden, and the sheet of {character} would name it. Reveal {house} first."
        )
    if character.player_id and not house.is_open:
        return f"A player must be able to see their own house. Set {house} to Open first."
    return ""


def _check_limits(ledger: Ledger, house: House | None) -> None:
    character, moved = ledger.character, copy(ledger.character)
    moved.house = house
    after = CharacterValidation(moved, ledger.book)
    if after.sheet.has_station("head") and not after.head and (lord := posts.named_head(moved)):
        raise Refusal(f"{house} already has a Head of House: {lord}.")
    # A fault under the old house excuses none under the new one.
    passed = [each for each in after.limits_passed if each.rule == "head-of-house"]
    if after.highest_status < CharacterValidation(character, ledger.book).highest_status:
        passed += [each for each in after.limits_passed if each.rule == "status-cap"]
    stop_at(character, passed, f"{character} cannot {f'join {house}' if house else 'leave'}. ")


def _relieve_steward(house: House, by: Seat) -> None:
    if former := house.members.filter(is_steward=True).first():
        ledger = Ledger(former, by)
        ledger.alter("No longer", "Steward", former, is_steward=False)
        text = f"{former} steps down as Steward of {house}."
        ledger.record(
            HouseholdChanged(),
            text,
            for_player=False,
            has_no_numbers=True,
            audience=audience(house),
        )
