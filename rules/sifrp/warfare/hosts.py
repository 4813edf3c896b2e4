"""Raising a host: generated units, the troops of banner houses, and how many may lead."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from rules.sifrp.catalog.holdings import Training, UnitType
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.houses import units
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import Rulebook

UNITS_FOR_A_SUB_COMMANDER = 2
USUAL_KIND = "soldiers"
USUAL_TRAINING = "trained"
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
    made_of = book.host_kinds[kind]
    types = [each for slug in made_of.types if not (each := book.unit_types[slug]).is_hidden]
    ladder = sorted((e for e in book.trainings.values() if not e.is_hidden), key=lambda e: e.xp)
    usual = [each for each in ladder if each.slug == USUAL_TRAINING]
    host: list[Unit] = []

    def add(each: UnitType, trainings: Iterable[Training]) -> None:
        fits = (Unit(one, (each,)) for one in trainings)
        if len(host) < most:
            host.extend(islice((u for u in fits if power([*host, u]) <= budget), 1))

    for each in islice(cycle(types), most * len(types)):
        add(each, usual + ladder[:1])
    for better in ladder[1:]:
        for place, unit in enumerate(host):
            extra = better.power - unit.training.power
            if 0 < extra <= budget - power(host):
                host[place] = Unit(better, unit.types)
    if not host and (cheapest := book.unit_types.get(made_of.cheapest)) and not cheapest.is_hidden:
        add(cheapest, reversed(ladder))
    return [new_unit(each.training, each.types, book) for each in host]
