"""The surname that a bastard's realm gives."""

from campaigns.models import Seat
from characters import alliances
from families.kin import Kin, Relative
from families.models import Person
from houses.models import House
from rules.sifrp.catalog.houses import Realm
from rules.sifrp.houses import household
from rules.store import rulebook


def birth_realm(person: Relative, kin: Kin, seat: Seat) -> Realm | None:
    return _realm(_houses(person, kin, seat), seat)


def suggested(person: Relative, kin: Kin, seat: Seat) -> tuple[str, Realm] | None:
    """A whole name, and the realm whose custom it is."""
    houses = _houses(person, kin, seat) if person.is_bastard else []
    if not (realm := _realm(houses, seat)):
        return None
    families = [each.family_name for each in houses]
    name = household.bastards_name(person.name, families, realm, rulebook(seat.campaign))
    return (name, realm) if name else None


def _houses(person: Relative, kin: Kin, seat: Seat) -> list[House]:
    """Their own, and then their parents'. A realm is told only of a house that the seat sees."""
    near = [each.id for each in (person, *kin.parents(person.id))]
    keys = dict(Person.objects.filter(pk__in=near).values_list("pk", alliances.own_house()))
    known = alliances.known_houses(seat, list(filter(None, keys.values())))
    houses = (known[keys[each]] for each in near if keys.get(each) in known)
    return [each for each in houses if each.is_open or seat.is_narrator]


def _realm(houses: list[House], seat: Seat) -> Realm | None:
    realms = rulebook(seat.campaign).realms
    return next((realms[each.realm] for each in houses if each.realm), None)
