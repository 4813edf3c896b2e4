"""A house's alliances and wards, as its page lists them."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from campaigns.models import Seat, State, Subject, seen_by
from characters import alliances
from characters.alliances import Alliance
from characters.events.family import DowryPaid
from characters.models import Character
from characters.services.family import dowries
from families.kin import people_known_to
from families.models import Marriage, Person, Sex, Wardship
from houses.models import House
from rules.sifrp.houses.dowries import kinds
from rules.store import catalog_key, rulebook


@dataclass(frozen=True)
class AllianceRow:
    alliance: Alliance
    ally: House
    dowries: list[str]

    @property
    def payers(self) -> list[tuple[Person, House]]:
        """The bride's house first."""
        sides = zip(self.alliance.couple, self.alliance.houses, strict=True)
        return sorted(sides, key=lambda side: side[0].sex != Sex.FEMALE)


@dataclass(frozen=True)
class WardRow:
    ward: Person | Character
    born_to: House
    fostered_by: House
    guardian: Person | None = None  # None for a character who only has the drawback.


def section(house: Subject, seat: Seat) -> dict[str, Any]:
    found, book = alliances.alliances(seat, [house.pk]), rulebook(seat.campaign)
    paid = payments(seat, [each.marriage for each in found])
    rows = [AllianceRow(each, each.ally_of(house.pk), paid[each.marriage]) for each in found]
    return {
        "book": book,
        "allies": [each for each in rows if not each.alliance.why_ended],
        "former_allies": [each for each in rows if each.alliance.why_ended],
        "wards": _wards(house, seat),
        "dowry_kinds": kinds(book),
    }


def payments(seat: Seat, marriages: list[Marriage]) -> dict[Marriage, list[str]]:
    """In words, earliest first. Each was logged for the payer and for the receiver."""
    events = dowries.paid(seat, marriages).reverse()
    paid = dict.fromkeys((each.action, each.payload_as(DowryPaid)) for each in events)
    names = {one.pk: one.name for each in marriages for one in (each.first, each.second)}

    def told(dowry: DowryPaid) -> str:
        name = names.get(dowry.payer)  # A merge may have replaced them.
        return f"{dowry.what}, from the family of {name}" if name else dowry.what

    return {one: [told(each) for _, each in paid if each.marriage == one.pk] for one in marriages}


def _wards(house: Subject, seat: Seat) -> list[WardRow]:
    """Those on the tree, and then characters whom only the drawback makes one."""
    wardships = list(
        Wardship.objects.filter(
            people_known_to(seat, "ward__"), people_known_to(seat, "guardian__")
        )
        .filter(ward__is_dead=False, guardian__is_dead=False)
        .annotate(born_to=alliances.own_house("ward__"), fostered_by=alliances.home("guardian__"))
        .filter(Q(born_to=house.pk) | Q(fostered_by=house.pk))
        .select_related("ward", "guardian")
        .order_by("since", "ward__name")
    )
    book = rulebook(seat.campaign)
    drawbacks = [
        catalog_key(seat.campaign, "qualities", each.slug)
        for each in book.drawbacks.values()
        if each.station == "ward"
    ]
    characters = (
        Character.objects.filter(seen_by(seat), Q(house=house.pk) | Q(birth_house=house.pk))
        .filter(state=State.APPROVED, qualities__entry__in=drawbacks)
        .exclude(pk__in=[each.ward.sheet_id for each in wardships if each.ward.sheet_id])
    )
    found: list[tuple[Person | Character, Any, Any, Person | None]] = [
        *((each.ward, each.born_to, each.fostered_by, each.guardian) for each in wardships),
        *((each, each.birth_house_id, each.house_id, None) for each in characters),
    ]
    known = alliances.known_houses(seat, {key for each in found for key in each[1:3] if key})
    return [
        WardRow(ward, known[born_to], known[fostered_by], guardian)
        for ward, born_to, fostered_by, guardian in found
        if born_to != fostered_by and born_to in known and fostered_by in known
    ]
