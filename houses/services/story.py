"""What the Narrator does with a house."""

from collections import Counter
from collections.abc import Mapping

from django.db import transaction

from campaigns.models import Event, Seat, State
from campaigns.problems import Refusal
from campaigns.services.log import Change, lock, record
from campaigns.words import listed
from dice import records
from dice.core.source import Dice, fair
from houses import people
from houses.models import House
from rules.sifrp.houses import fortunes
from rules.store import rulebook


@transaction.atomic
def enter_house(name: str, realm: str, resources: Mapping[str, int], *, by: Seat) -> House:
    lock(by)
    house = House(
        campaign=by.campaign,
        kind="house",
        is_shared=True,
        state=State.APPROVED,
        name=name,
        realm=realm,
    )
    changes = _move(house, resources)
    record(by, "house", f"{house} takes its place.", subject=house, changes=changes)
    return house


@transaction.atomic
def move_resources(house: House, moves: Mapping[str, int], reason: str, *, by: Seat) -> Event:
    lock(by, house)
    if not moves:
        raise Refusal("Give at least one resource a change.")
    text = f"The story changes {house}."
    return record(by, "house", text, subject=house, note=reason, changes=_move(house, moves))


@transaction.atomic
def roll_fortunes(house: House, *, by: Seat, dice: Dice = fair) -> Event:
    lock(by, house)
    if house.unsettled_id:
        raise Refusal("Settle the last Fortune before rolling another.")
    book = rulebook()
    steward = people.steward(house, people.members(house, book), book)
    if not steward:
        raise Refusal(f"{house} needs a Steward to roll its Fortunes.")
    result = fortunes.fortunes_test(house.estate(book), steward).roll(dice)
    fortune = fortunes.fortune_for(result.total, book)
    rolled = records.of_test(result) | {"outcome": fortune.name, "fortune": fortune.slug}
    text = f"{steward.name} rolls {records.sentence(rolled)}"
    house.unsettled = record(by, "consequence", text, subject=house, details={"roll": rolled})
    house.save()
    return house.unsettled


@transaction.atomic
def settle_fortune(
    house: House, moves: Mapping[str, int], *, story: str, override: bool, by: Seat
) -> Event:
    lock(by, house)
    if not (roll := house.unsettled):
        raise Refusal("That Fortune has already been settled.")
    book = rulebook()
    fortune = book.fortunes[roll.details["roll"]["fortune"]]
    if not override:
        fortunes.check_range(fortune, moves)
    elif not story:
        raise Refusal("Tell the story of an override, so that the log explains it.")
    steward = people.steward(house, people.members(house, book), book)
    total, added = Counter(moves), []
    for source, resource, amount in fortunes.consequences(moves, steward) if steward else ():
        total[resource] += amount
        added.append(f"{amount:+} {book.resources[resource]} from {source}")
    text = f"{fortune} for {house}{', overridden' * override}."
    if added:
        text += f" With {listed(added)}."
    house.unsettled = None
    changes = _move(house, total)
    return record(by, "house", text, subject=house, note=story, changes=changes, follows=roll)


def _move(house: House, moves: Mapping[str, int]) -> list[Change]:
    changes = []
    for slug, resource in rulebook().resources.items():
        before = getattr(house, slug)
        setattr(house, slug, max(before + moves.get(slug, 0), 0))
        changes.append(Change(resource.name, before, getattr(house, slug)))
    house.version += 1
    house.save()
    return changes
