"""A knight's family on the sheet, and the choice of an heir."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef
from django.urls import reverse

from campaigns.kinds import Need
from campaigns.models import Seat, State, known_to
from campaigns.models.subjects import LIVING
from campaigns.services.leaving import ENDS
from families.kin import Kin, Relative
from families.kinds import Link
from knights.models import Knight
from knights.services.family import heirs
from knights.services.family.inheriting import Inheritance
from rules.store import pendragon


@dataclass(frozen=True)
class Row:
    person: Relative
    relation: str
    age: int | None
    is_next: bool  # In the line of succession.
    is_spouse: bool  # In a marriage that lasts.


def close_family(knight: Knight, seat: Seat) -> list[Row]:
    """The knight was read with its person, so one who is not on the tree costs no query."""
    if not hasattr(knight, "person"):
        return []
    own = knight.person.pk
    kin = Kin.tied_to(own, seat)
    ties = (kin.spouses, kin.children, kin.wards, kin.parents, kin.siblings)
    close = {each.id: each for tie in ties for each in tie(own)}
    # The players' line, as on the page where the heir is chosen.
    line = heirs.in_line(own, kin, pendragon(seat.campaign)) if knight.in_play else []
    first = next((pk for pk in line if not (knight.player_id and kin[pk].is_hidden)), None)
    spouse = kin.spouse(own)
    return [
        Row(each, kin.relation(own, pk), kin.age_shown(pk), pk == first, each == spouse)
        for pk, each in close.items()
    ]


def choice_of_heir(knight: Knight, seat: Seat) -> dict[str, Any]:
    kin, book = heirs.kin_for_heirs(knight, seat), pendragon(seat.campaign)
    made = list(knight.heirs.filter(known_to(seat)).exclude(state=State.ABANDONED))
    family = [
        each
        for each in heirs.candidates(knight, kin, book)
        if not (each.person.sheet and each.person.sheet.pk in {heir.pk for heir in made})
    ]
    in_line = [each for each in family if each.place]
    return {
        "inheritance": Inheritance.of(knight),
        "heirs": made,
        "in_line": in_line,
        "others": [each for each in family if not each.place],
        "suggested": None if made else next((each for each in in_line if not each.why_not), None),
        "relations": {each: heirs.RELATIONS[each] for each in heirs.relations(knight, kin)},
        "sons_first": book.figures["sons-inherit-first"],
        "adult": book.figures["heir-age"].value,
    }


def inheritance_of(draft: Knight) -> dict[str, Any]:
    """Context for `knights/family/inheritance.html`. Any other draft costs no query."""
    return {"inheritance": Inheritance.of(draft.heir_of)} if draft.heir_of else {}


def links(person: Relative, kin: Kin, seat: Seat) -> Iterator[Link]:
    sheet = person.sheet
    if sheet and sheet.state in ENDS and sheet.is_run_by(seat):
        yield Link("Choose an heir", _heir_page(sheet.pk, seat), is_common=True)


def heirs_owed(seat: Seat) -> list[Need]:
    """For a player who is left with nobody to play."""
    if seat.is_narrator:
        return []
    own = Knight.objects.filter(player=seat)
    playing = own.filter(state__in=LIVING)
    followed = Knight.objects.filter(heir_of=OuterRef("pk")).exclude(state=State.ABANDONED)
    return [
        Need(
            each,
            f"Choose an heir for {each}",
            f"{each} {ENDS[State(each.state)]}",
            _heir_page(each.pk, seat),
            "Choose",
        )
        for each in own.filter(~Exists(playing), ~Exists(followed), state__in=ENDS)
    ]


def _heir_page(pk: object, seat: Seat) -> str:
    return reverse("knight-heir", args=[seat.campaign_id, pk])
