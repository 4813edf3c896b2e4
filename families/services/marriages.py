"""Weddings, and the end of a marriage."""

from django.db.models import Q

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from families.events import MarriageEnded, TreeEdited, Wedding
from families.kin import Kin
from families.models import Marriage, Person
from families.services.common import delete, hold, in_year, possible_years, tell
from families.services.people import create


def why_not_marry(kin: Kin, first: Person, second: Person, *, is_plural: bool = False) -> str:
    """Empty if these two can be married now. Either may be new."""
    if reason := _why_never(kin, first, second):
        return reason
    for each, other in ((first, second), (second, first)):
        if each.is_dead:
            return f"{each} is dead."
        for marriage in filter(kin.lasts, kin.marriages_of(each.pk)):
            spouse = kin[marriage.other(each.pk)]
            if spouse.id == other.pk:
                return f"{first} and {second} are already married."
            if not is_plural:
                return f"{each} is married to {spouse}. End that marriage first."
    return ""


def join(marriage: Marriage, by: Seat, *, is_plural: bool = False) -> Marriage:
    """Saves a new marriage, and either of the two who is new, with no event."""
    first, second = marriage.first, marriage.second
    with possible_years(by, first, second) as kin:
        lasts = not (marriage.is_ended or first.is_dead or second.is_dead)
        if lasts:
            reason = why_not_marry(kin, first, second, is_plural=is_plural)
        else:
            reason = _why_never(kin, first, second) or _why_not_again(kin, marriage)
        if reason:
            raise Refusal(reason)
        create(first, by)
        create(second, by)
        if lasts:
            _rely_on_being_free(first, second, by)
        ledger.save(marriage, by=by)
    return marriage


@one_action()
def marry(
    first: Person, second: Person, *, note: str = "", is_plural: bool = False, by: Seat
) -> tuple[Marriage, Event]:
    """A wedding of this year. `is_plural` allows it beside a marriage that lasts."""
    hold(by, first, second)
    if dead := [each for each in (first, second) if each.is_dead]:
        raise Refusal(f"{dead[0]} is dead.")
    marriage = Marriage(first=first, second=second, year=by.campaign.year)
    join(marriage, by, is_plural=is_plural)
    return marriage, tell(Wedding, f"{first} marries {second}.", first, second, note=note, by=by)


@one_action()
def add_marriage(
    first: Person,
    second: Person,
    year: int | None = None,
    *,
    is_ended: bool = False,
    is_plural: bool = False,
    by: Seat,
) -> tuple[Marriage, Event]:
    """Fills in the past."""
    hold(by, first, second)
    marriage = Marriage(first=first, second=second, year=year, is_ended=is_ended)
    join(marriage, by, is_plural=is_plural)
    text = f"{first} and {second} are recorded as {'once ' * is_ended}married{in_year(year)}."
    return marriage, tell(TreeEdited, text, first, second, by=by)


@one_action()
def end(marriage: Marriage, *, note: str = "", by: Seat) -> Event:
    """While both live, as by an annulment. Their children stay trueborn."""
    first, second = _held(marriage, by)
    if marriage.is_ended or first.is_dead or second.is_dead:
        raise Refusal(f"The marriage of {first} and {second} has already ended.")
    ledger.put(marriage, "is_ended", True, by=by)
    text = f"The marriage of {first} and {second} is ended."
    return tell(MarriageEnded, text, first, second, note=note, by=by)


@one_action()
def set_year(marriage: Marriage, year: int | None, *, by: Seat) -> Event | None:
    first, second = _held(marriage, by)
    if year == marriage.year:
        return None
    with possible_years(by, first):
        ledger.put(marriage, "year", year, by=by)
    when = in_year(year) or " in an unknown year"
    text = f"{first} and {second} are recorded as married{when}."
    return tell(TreeEdited, text, first, second, by=by)


@one_action()
def remove(marriage: Marriage, *, by: Seat) -> Event:
    """Corrects a mistake: they were never married."""
    first, second = _held(marriage, by)
    delete(marriage, f"The marriage of {first} and {second}", by)
    text = f"{first} and {second} are no longer recorded as married."
    return tell(TreeEdited, text, first, second, by=by)


def of(*people: Person) -> list[Marriage]:
    found = Marriage.objects.filter(Q(first__in=people) | Q(second__in=people))
    return list(found.select_related("first", "second"))


def _held(marriage: Marriage, by: Seat) -> tuple[Person, Person]:
    hold(by)
    marriage.refresh_from_db()
    hold(by, marriage.first, marriage.second)
    return marriage.first, marriage.second


def _why_never(kin: Kin, first: Person, second: Person) -> str:
    if first == second:
        return "A marriage takes two people."
    for each, other in ((first, second), (second, first)):
        if each.pk in kin and other.pk in kin.ancestors(each.pk):
            return f"{each} is descended from {other}, so they cannot marry."
    return ""


def _why_not_again(kin: Kin, new: Marriage) -> str:
    for each in kin.marriages_of(new.first.pk):
        is_same = each.year == new.year or not (each.is_ended or new.is_ended)
        if each.other(new.first.pk) == new.second.pk and is_same:
            return f"{new.first} and {new.second} are already recorded as married."
    return ""


def _rely_on_being_free(first: Person, second: Person, by: Seat) -> None:
    """Undoing what ended an earlier marriage must undo this one too."""
    for each in of(first, second):
        if each.is_ended:
            ledger.relies_on(each, "is_ended", by=by)
        dead = (spouse for spouse in (each.first, each.second) if spouse.is_dead)
        ledger.relies_on_all(((spouse, "is_dead") for spouse in dead), by=by)
