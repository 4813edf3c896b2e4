"""What ties one house to another. It is read from the family tree, and never stored."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, UUIDField, When
from django.db.models.functions import Coalesce

from campaigns.models import Seat, State, known_to
from campaigns.models.subjects import for_a_list
from families.kin import people_known_to
from families.models import Marriage, Person
from houses.models import House, Post


@dataclass(frozen=True)
class Alliance:
    """A marriage between two houses."""

    marriage: Marriage
    houses: tuple[House, House]  # Of the marriage's first and second.

    def __str__(self) -> str:
        return f"the marriage of {self.marriage.first} and {self.marriage.second}"

    @property
    def couple(self) -> tuple[Person, Person]:
        return self.marriage.first, self.marriage.second

    @property
    def why_ended(self) -> str:
        """Empty while it lasts."""
        if self.marriage.is_ended:
            return "The marriage was ended"
        return next((f"{each} is dead" for each in self.couple if each.is_dead), "")

    @property
    def is_secret(self) -> bool:
        return any(each.is_hidden for each in self.couple)

    def joins(self, one: UUID | None, other: UUID | None) -> bool:
        return {one, other} == {each.pk for each in self.houses}

    def ally_of(self, house: UUID) -> House:
        return self.houses[self.houses[0].pk == house]


def own_house(through: str = "") -> Coalesce:
    """The one that a person was born to, or else is a character, the Head or an heir of."""
    rules = Q(**{f"{through}position__post__in": (Post.LORD, Post.HEIR)})
    return Coalesce(
        f"{through}house",
        f"{through}sheet__character__house",
        Case(When(rules, then=f"{through}position__house")),
        output_field=UUIDField(),
    )


def home(through: str = "") -> Coalesce:
    """The house that a person lives in."""
    places = ("sheet__character__house", "position__house", "house")
    return Coalesce(*(f"{through}{each}" for each in places), output_field=UUIDField())


def house_of(person: Person) -> House | None:
    """Their own, if it is in play."""
    own = Person.objects.filter(pk=person.pk).values(own=own_house())
    return House.objects.filter(pk__in=own, state=State.APPROVED).first()


def known_houses(seat: Seat, keys: Collection[UUID]) -> dict[UUID, House]:
    return for_a_list(House.objects.filter(known_to(seat), state=State.APPROVED)).in_bulk(keys)


def alliances(seat: Seat, houses: Collection[UUID]) -> list[Alliance]:
    """Those of the houses' that the seat may know of, ended ones too, in two queries."""
    return _between_houses(seat, Q(first_house__in=houses) | Q(second_house__in=houses))


def of_person(seat: Seat, who: UUID) -> list[Alliance]:
    """Ended ones too, the earliest first. `who` is a person, or their sheet."""
    people = Person.objects.filter(Q(pk=who) | Q(sheet=who))
    return _between_houses(seat, Q(first__in=people) | Q(second__in=people))


def made_by(seat: Seat, couple: Collection[UUID]) -> Alliance | None:
    """By their latest marriage that has not been ended."""
    found = _between_houses(seat, Q(first__in=couple, second__in=couple, is_ended=False))
    return found[-1] if found else None


def marriages_known_to(seat: Seat) -> QuerySet[Marriage]:
    known = people_known_to(seat, "first__") & people_known_to(seat, "second__")
    return Marriage.objects.filter(known).select_related("first", "second")


def _between_houses(seat: Seat, which: Q) -> list[Alliance]:
    marriages = list(
        marriages_known_to(seat)
        .annotate(first_house=own_house("first__"), second_house=own_house("second__"))
        .filter(which, Q(first_house__lt=F("second_house")) | Q(first_house__gt=F("second_house")))
    )
    keys = {key for each in marriages for key in (each.first_house, each.second_house)}
    known = known_houses(seat, keys)
    return [
        Alliance(each, (known[each.first_house], known[each.second_house]))
        for each in marriages
        if each.first_house in known and each.second_house in known
    ]
