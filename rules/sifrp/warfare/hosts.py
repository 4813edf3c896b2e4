"""Raising a host: generated units, the troops of banner houses, and how many may lead."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from rules.sifrp.catalog.holdings import Training, UnitType
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.houses import units
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import Rulebook

UNITS_FOR_A_SUB_COMMANDER = 2
# The types that each kind of generated host takes in turn.
KINDS = {
    "Soldiers": ("infantry", "archers", "infantry", "cavalry"),
    "Raiders": ("raiders", "guerrillas", "raiders", "scouts"),
    "Sellswords": ("mercenaries", "archers", "mercenaries", "cavalry"),
    "Outlaws": ("criminals", "guerrillas"),
    "Smallfolk": ("peasant-levies", "peasant-levies", "archers"),
    "Ships": ("warships",),
}
USUAL_KIND = "Soldiers"
USUAL_TRAINING = "trained"
CHEAPEST = "peasant-levies"
MOST_USEFUL = ("marksmanship", "fighting", "endurance", "athletics", "agility", "animal-handling")


def most_sub_commanders(unit_count: int) -> int:
    return unit_count // UNITS_FOR_A_SUB_COMMANDER


def power(host: Iterable[Unit]) -> int:
    return sum(map(units.power, host))


def banner_power(disposition: Disposition, book: Rulebook) -> int:
    """Of the units that it sends when it is called."""
    held_back = (disposition.rating - 1) * book.figure("banner-troops-step")
    return max(book.figure("banner-troops") - held_back, 0)


def within(budget: int, host: Sequence[Unit]) -> list[int]:
    """The places of the units that so much Power pays for, taking each in turn."""
    places = []
    for place, unit in enumerate(host):
        if units.power(unit) <= budget:
            places.append(place)
            budget -= units.power(unit)
    return places


def new_unit(
    training: Training, types: Sequence[UnitType], book: Rulebook, *, is_upgraded: bool = False
) -> Unit:
    """With its XP spent on what counts most in a battle."""
    unit = Unit(training, tuple(types), is_upgraded=is_upgraded)
    keys = units.key_abilities(unit, book)
    useless = () if units.profile(unit).marksmanship_damage is not None else ("marksmanship",)
    ordered = [each for each in dict.fromkeys((*MOST_USEFUL, *keys)) if each in keys]
    ordered.sort(key=lambda each: each in useless)
    return units.drilled(unit, ordered[: units.FREELY_CHOSEN], book)


def generated(budget: int, book: Rulebook, *, kind: str = USUAL_KIND, most: int) -> list[Unit]:
    """At most `most` units, worth at most that Power. Any that is left over goes on training."""
    types = [book.unit_types[slug] for slug in KINDS[kind]]
    ladder = sorted(book.trainings.values(), key=lambda each: each.xp)
    host: list[Unit] = []

    def add(each: UnitType, trainings: Iterable[Training]) -> None:
        fits = (Unit(one, (each,)) for one in trainings)
        if len(host) < most:
            host.extend(islice((u for u in fits if power([*host, u]) <= budget), 1))

    for each in islice(cycle(types), most * len(types)):
        add(each, (book.trainings[USUAL_TRAINING], ladder[0]))
    for better in ladder[1:]:
        for place, unit in enumerate(host):
            extra = better.power - unit.training.power
            if 0 < extra <= budget - power(host):
                host[place] = Unit(better, unit.types)
    if not host:
        add(book.unit_types[CHEAPEST], reversed(ladder))
    return [new_unit(each.training, each.types, book) for each in host]
