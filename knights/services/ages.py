"""A sheet's age and its person's year of birth always agree.

In play the sheet's age decides, since the winter counts it. Out of play the tree's year does.
"""

from collections.abc import Collection, Iterator
from typing import Any
from uuid import UUID

from django.db.models import Model, Q

from campaigns import ledger
from campaigns.models import Change, Seat, State
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.problems import Refusal
from families.kin import year_of
from families.models import Marriage, Person, Wardship
from families.services.common import possible_years
from knights.models import Knight
from rules.pendragon import lineage

GAME = "pendragon"


def details(knight: Knight) -> dict[str, Any]:
    """For its new person. The sheet's age stopped when it left play."""
    year = year_of(knight.campaign)
    found: dict[str, Any] = {"sex": lineage.sex_of(knight.gender, knight.role)}
    if knight.state in (State.DEAD, State.RETIRED, State.ARCHIVED):
        left = Change.objects.in_force().filter(
            row_id=str(knight.pk), key="state", before=State.APPROVED.value
        )
        if event := knight.events.filter(action__in=left.values("action")).first():
            year = min(event.month // MONTHS_IN_A_YEAR, year)
    found["born"] = lineage.year_aged_to(year, knight.winter_steps) - knight.age
    return found | {"died": max(year, found["born"])} if knight.state == State.DEAD else found


def follow_tree(knight: Knight, person: Person, by: Seat) -> None:
    """Gives the sheet the age that the year of birth makes."""
    if person.born is None:
        raise Refusal(f"{person} has a sheet with an age, and so needs a year of birth.")
    if (year := person.died if person.is_dead else year_of(by.campaign)) is not None:
        age = lineage.year_aged_to(year, knight.winter_steps) - person.born
        ledger.put(knight, "age", max(age, 0), by=by)


def catch_up(knight: Knight, by: Seat) -> None:
    """For someone who returns to play, perhaps years later."""
    person = Person.objects.filter(sheet=knight.pk, born__isnull=False).first()
    if person and knight.in_play:
        follow_tree(knight, person, by)


def follow_sheet(knight: Knight, by: Seat) -> None:
    """After the Narrator has changed its age. Refuses one that the family's years rule out."""
    if person := Person.objects.filter(sheet=knight.pk).first():
        with possible_years(by, person):
            ledger.put(person, "born", details(knight)["born"], by=by)


def time_passes(span: str, by: Seat) -> None:
    if span == "month" and by.campaign.game == GAME:
        agree(by)


def date_set(was: int, by: Seat) -> None:
    """No time passes, so every year on the tree moves with the date, and all keep their ages."""
    if by.campaign.game != GAME:
        return
    years = year_of(by.campaign) - was // MONTHS_IN_A_YEAR
    dated: tuple[tuple[Any, tuple[str, ...]], ...] = (
        (Person.objects.filter(campaign=by.campaign_id), ("born", "died")),
        (Marriage.objects.filter(first__campaign=by.campaign_id), ("year",)),
        (Wardship.objects.filter(ward__campaign=by.campaign_id), ("since",)),
    )
    for table, columns in dated:
        rows = list(table.exclude(**dict.fromkeys(columns)))
        for row in rows:
            for column in columns:
                if (year := getattr(row, column)) is not None:
                    setattr(row, column, year + years)
        ledger.save_all(rows, by=by)


def after_undo(ids: Collection[UUID]) -> None:
    """Of knights or campaigns. What was undone may be older than the link to the tree."""
    for row, column, value in _disagreements(Q(pk__in=ids) | Q(campaign__in=ids)):
        setattr(row, column, value)
        row.save(update_fields=[column])


def agree(by: Seat) -> None:
    for row, key, value in _disagreements(Q(campaign=by.campaign_id)):
        ledger.put(row, key, value, by=by)


def _disagreements(among: Q) -> Iterator[tuple[Model, str, int]]:
    living = Knight.objects.filter(among, person__is_dead=False).defer("entry")
    for knight in living.select_related("person", "campaign"):
        person = knight.person
        year = lineage.year_aged_to(year_of(knight.campaign), knight.winter_steps)
        if person.born == year - knight.age:
            continue
        if knight.in_play or person.born is None:
            yield person, "born", year - knight.age
        else:
            yield knight, "age", max(year - person.born, 0)
