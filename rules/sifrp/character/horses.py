"""A beast's sheet, and the horses among a character's possessions."""

from dataclasses import dataclass, replace

from rules.sifrp.catalog.beasts import Beast
from rules.sifrp.character.sheet import Place, Possession, Sheet
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Horse:
    thing: Possession
    beast: Beast
    sheet: Sheet  # With its harm, and wearing its barding.

    @property
    def key(self) -> str:
        return self.thing.key

    @property
    def is_ridden(self) -> bool:
        return self.thing.place == Place.READY

    @property
    def is_injured(self) -> bool:
        return any(self.sheet.conditions.get(slug) for slug in ("injuries", "wounds"))

    @property
    def is_unruly(self) -> bool:
        """So controlling it takes a Greater Action, and not a Lesser one."""
        return self.is_injured or not self.beast.is_war_trained


def beast_sheet(beast: Beast, book: Rulebook) -> Sheet:
    """As the bestiary has it."""
    conditions = dict.fromkeys(book.conditions, 0)
    return Sheet(
        book, book.ages["adult"], beast.name, ranks=beast.ranks, conditions=conditions, beast=beast
    )


def horses_of(owner: Sheet) -> list[Horse]:
    return [_horse(owner, thing) for thing in owner.possessions if thing.is_horse]


def mount_of(rider: Sheet) -> Horse | None:
    """None too for someone who is mounted on a horse that their sheet does not list."""
    return _horse(rider, rider.ridden) if rider.ridden else None


def find(owner: Sheet, key: object) -> Horse | None:
    return next((each for each in horses_of(owner) if each.key == str(key)), None)


def as_worn(barding: Possession) -> Possession:
    """On its owner's sheet barding is no armor. On the horse's, it is."""
    return Possession(barding.name, barding.barding, place=Place.READY, key=barding.key)


def _horse(owner: Sheet, thing: Possession) -> Horse:
    # Its breed would tell the players its numbers.
    name = f"{owner.name}’s {thing.name if owner.is_open else 'horse'}"
    if (animal := thing.animal) and animal.beast:
        masked = animal if owner.is_open else replace(animal, name=name, is_open=False)
        return Horse(thing, animal.beast, masked)
    beast = owner.book.beasts[thing.rides_as]
    listed = beast_sheet(beast, owner.book)
    barding = (each for each in owner.possessions if each.barding and each.worn_by == thing.key)
    sheet = replace(
        listed,
        name=name,
        possessions=tuple(map(as_worn, barding)),
        conditions={**listed.conditions, "injuries": thing.injuries, "wounds": thing.wounds},
        damage=thing.damage,
        is_open=owner.is_open,
    )
    return Horse(thing, beast, sheet)
