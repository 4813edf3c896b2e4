"""A character's place in their house."""

from django.db import transaction

from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services.log import lock, record
from characters.models import Character
from houses.models import House


@transaction.atomic
def name_steward(house: House, character: Character, *, by: Seat) -> None:
    lock(by, house, character)
    if character.house_id != house.pk or not character.in_play:
        raise Refusal(f"{character} is not of {house}'s household.")
    house.members.update(is_steward=False)
    house.members.filter(pk=character.pk).update(is_steward=True)
    record(by, "house", f"{character} is Steward of {house}.", subject=house)


@transaction.atomic
def name_acting_steward(
    house: House, name: str, status: int, stewardship: int, *, by: Seat
) -> None:
    lock(by, house)
    if stewardship > status:
        raise Refusal("Stewardship cannot be above Status.")
    house.members.update(is_steward=False)
    house.acting_steward, house.acting_status, house.acting_stewardship = name, status, stewardship
    house.save()
    text = (
        f"{name} acts as Steward of {house}, with Status {status} and Stewardship {stewardship}B."
    )
    record(by, "house", text, subject=house)
