"""A rival house with its ruling family, in one action."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.words import listed
from characters.events.household import HouseholdChanged
from characters.services.narrator import cast
from dice.core.source import Dice, fair
from families.models import Marriage, Person
from families.services import descent, marriages
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding, Post
from houses.services import founding, positions, rivals
from rules.sifrp.houses.rivals.new import new_rival
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

# How many of the family get a sheet: the Head of House, their spouse, and the first heir.
SHEETS = {"family": 3, "lord": 1, "none": 0}
HEADS_AGE = "middle-age"
HEIRS_AGE = "young-adult"


@dataclass(frozen=True)
class Relative:
    name: str
    sex: str
    age: str
    archetype: str
    post: Post
    title: str = ""
    holding: HouseHolding | None = None


@one_action()
def create(
    name: str,
    *,
    realm: str = "",
    era: str = "",
    strength: str = "",
    sheets: str = "family",
    by: Seat,
    dice: Dice = fair,
) -> House:
    """Those of the family who get no sheet are listed by name."""
    book, seed = rulebook(by.campaign), dice(cast.SEEDS)
    name = founding.full_name(name)
    rival = new_rival(book, name, seed=seed, realm=realm, era=era, strength=strength)
    house = rivals.add(rival, by=by)
    family, ledger = list(_family(house, book, Random(seed))), HouseLedger(house, by)
    people = []
    for each in family:
        key = each.holding.pk if each.holding else None
        person = positions.new_person(house, each.name, each.post, by, sex=each.sex)
        people.append(person)
        fields = {"post": each.post, "title": each.title, "holding_id": key}
        positions.enter(ledger, person, listed_as=each.name, **fields)
        positions.name_holding(ledger, key, each.name)
    _relate(people, by)
    if not SHEETS[sheets]:  # So that it can roll House Fortunes, should it ever take turns.
        house.acting_steward, house.acting_status = family[0].name, rival.estate.highest_status
    ledger.lines.clear()
    names = listed(each.name for each in family)
    ledger.record(HouseholdChanged(), f"The family of {house}: {names}.")
    for each in family[: SHEETS[sheets]]:
        wishes = cast.Wishes(each.age, each.sex, house)
        archetype = book.archetypes[each.archetype]
        cast.create_from_archetype(archetype, each.name, 1, wishes, by=by, dice=dice)
    return house


def _relate(people: list[Person], by: Seat) -> None:
    """The Head, their spouse, and then their children."""
    head, spouse, *children = people
    marriages.join(Marriage(first=head, second=spouse), by)
    for child in children:
        for role, parent in descent.roles_of([head, spouse]).items():
            descent.put_parent(child, role, parent, by)


def _family(house: House, book: Rulebook, chance: Random) -> Iterator[Relative]:
    unused = {sex: list(book.name_lists[sex].names) for sex in ("male", "female")}

    def named(sex: str, title: str = "") -> str:
        first = unused[sex].pop(chance.randrange(len(unused[sex])))
        return f"{title} {first} {house.family_name}".strip()

    if chance.randrange(4):
        yield Relative(named("male", "Lord"), "male", HEADS_AGE, "lord", Post.LORD)
        yield Relative(named("female", "Lady"), "female", HEADS_AGE, "noble", Post.OTHER, "Wife")
    else:
        yield Relative(named("female", "Lady"), "female", HEADS_AGE, "lord", Post.LORD)
        yield Relative(named("male", "Ser"), "male", HEADS_AGE, "knight", Post.OTHER, "Husband")
    heirs = (row for row in house.holdings.all() if book.holdings[row.slug].kind == "heir")
    for place, row in enumerate(heirs):
        sex = chance.choice(list(unused)) if place else "male"
        yield Relative(named(sex), sex, HEIRS_AGE, "heir", Post.HEIR, holding=row)
