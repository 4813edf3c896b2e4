"""A sheet's age and its person's year of birth always agree.

In play the sheet's age decides, since the winter counts it. Out of play the tree's year does.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any
from uuid import UUID

from django.db.models import Model, Q

from campaigns import actions, ledger
from campaigns.models import Change, Event, Seat, State
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.problems import Refusal
from families.models import Marriage, Person, Wardship
from families.services.common import possible_years
from knights.events import YearTurned
from knights.models import Knight
from rules.pendragon import lineage

GAME = "pendragon"

Dated = tuple[tuple[Any, tuple[str, ...]], ...]  # Rows, with their columns that hold a year.


def details(knight: Knight) -> dict[str, Any]:
    """For its new person. The sheet's age stopped when it left play."""
    year, steps = _last_counted(knight)
    found: dict[str, Any] = {"sex": lineage.sex_of(knight.gender, knight.role)}
    found["born"] = lineage.year_aged_to(year, steps) - knight.age
    return found | {"died": max(year, found["born"])} if knight.state == State.DEAD else found


def have_aged(knights: Collection[UUID]) -> list[UUID]:
    """Those who are past this winter's Aging."""
    found = Knight.objects.filter(pk__in=knights).values_list("pk", "winter_steps")
    return [pk for pk, steps in found if lineage.year_aged_to(0, steps)]


def follow_tree(knight: Knight, person: Person, by: Seat) -> None:
    """Gives the sheet the age that the year of birth makes."""
    if person.born is None:
        raise Refusal(f"{person} has a sheet with an age, and so needs a year of birth.")
    if (year := person.died if person.is_dead else by.campaign.year) is not None:
        steps = _last_counted(knight)[1] if person.is_dead else knight.winter_steps
        age = lineage.year_aged_to(year, steps) - person.born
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
    """No time passes, so the tree's years move with the date, and all keep their ages.

    A group that is still setting up has typed the years that it means. Only sheets' move then.
    """
    if by.campaign.game != GAME:
        return
    years = by.campaign.year - was // MONTHS_IN_A_YEAR
    everyone, life = Person.objects.filter(campaign=by.campaign_id), ("born", "died")
    typed: Dated = (
        (everyone.filter(sheet=None), life),
        (Marriage.objects.filter(first__campaign=by.campaign_id), ("year",)),
        (Wardship.objects.filter(ward__campaign=by.campaign_id), ("since",)),
    )
    dated: Dated = ((everyone.exclude(sheet=None), life),)
    for table, columns in dated if _can_stay(typed, by) else (*dated, *typed):
        rows = list(table.exclude(**dict.fromkeys(columns)))
        for row in rows:
            for column in columns:
                if (year := getattr(row, column)) is not None:
                    setattr(row, column, year + years)
        ledger.save_all(rows, by=by)


def after_undo(ids: Collection[UUID]) -> None:
    """Of knights or campaigns. What was undone may be older than the link to the tree."""
    for row, column, value in _disagreements(Q(pk__in=ids) | Q(campaign__in=ids), _missed_years):
        setattr(row, column, value)
        row.save(update_fields=[column])


def agree(by: Seat) -> None:
    for row, key, value in _disagreements(Q(campaign=by.campaign_id)):
        ledger.put(row, key, value, by=by)


def _last_counted(knight: Knight) -> tuple[int, int]:
    """The year in which the sheet's age was last right, and the steps taken of that winter."""
    year, steps = knight.campaign.year, knight.winter_steps
    if knight.state not in (State.DEAD, State.RETIRED, State.ARCHIVED):
        return year, steps
    changes = Change.objects.in_force().filter(row_id=str(knight.pk))
    left = changes.filter(key="state", before=State.APPROVED.value)
    if not (event := knight.events.filter(action__in=left.values("action")).first()):
        return year, steps
    wiped = changes.filter(key="winter_steps", after=0, number__gt=event.number).first()
    return min(event.month // MONTHS_IN_A_YEAR, year), (wiped.before or 0) if wiped else steps


def _can_stay(typed: Dated, by: Seat) -> bool:
    """Until a year has been played, and if none of them would lie in the future."""
    if by.campaign.events.in_force().filter(kind=YearTurned.kind).exists():
        return False
    now = by.campaign.year
    return not any(
        table.filter(**{f"{column}__gt": now}).exists()
        for table, columns in typed
        for column in columns
    )


def _missed_years(knight: Knight) -> bool:
    """The undo brought it back into play, or took back a year that had not aged it."""
    undone = Change.objects.filter(campaign=knight.campaign_id, undone_by=actions.current().id)
    own = undone.filter(row_id=str(knight.pk))
    if own.filter(key="age").exists():
        return False
    turned = Event.objects.filter(action__in=undone.values("action"), kind=YearTurned.kind)
    return own.filter(key="state", before=State.APPROVED.value).exists() or turned.exists()


def _disagreements(
    among: Q, follows_tree: Callable[[Knight], bool] = lambda knight: False
) -> Iterator[tuple[Model, str, int]]:
    # After an undo, the person may not have followed the sheet back to life yet.
    is_alive = Q(person__is_dead=False) | Q(person__is_dead=True, state=State.APPROVED)
    living = Knight.objects.filter(among, is_alive).defer("entry")
    for knight in living.select_related("person", "campaign"):
        person = knight.person
        year = lineage.year_aged_to(knight.campaign.year, knight.winter_steps)
        if person.born == year - knight.age:
            continue
        if person.born is None or (knight.in_play and not follows_tree(knight)):
            yield person, "born", year - knight.age
        else:
            yield knight, "age", max(year - person.born, 0)
