"""Choosing an heir from the family tree, and starting their sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.events import DraftChanged
from campaigns.models import Audience, Seat, Visibility
from campaigns.problems import Refusal
from campaigns.services.cast import starts_hidden
from campaigns.services.leaving import ENDS
from campaigns.services.log import record
from families.events import TreeEdited
from families.kin import Kin, Relative
from families.models import Person, Sex
from families.services import descent, linking, people
from families.sheets import draft_person
from knights.models import Creation, Knight
from rules.lifespans import YOUNGEST_PARENT, impossible_years
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import STARTING_AGE
from rules.store import pendragon
from rules.succession import line_of

# What an heir who is not on the tree yet can be.
RELATIONS = {"child": "Child", "sibling": "Brother or sister", "other": "Another relative"}
TAKEN_OVER = ("player", "culture", "religion", "homeland", "arms", "arms_picture_id")


@dataclass(frozen=True)
class Candidate:
    person: Relative
    relation: str
    age: int | None
    place: int | None  # In the line of succession, from 1.
    why_not: str  # They cannot be given a sheet as the heir now.


def kin_for_heirs(knight: Knight, seat: Seat) -> Kin:
    """A player's heir is never a hidden person, even if the Narrator chooses."""
    return Kin.public(seat.campaign) if knight.player_id else Kin.of(seat)


def in_line(own: UUID, kin: Kin, book: Rulebook) -> list[UUID]:
    sons_first = bool(book.figures["sons-inherit-first"].value)
    return [each.id for each in line_of(kin, own, sons_first=sons_first).claims]


def candidates(knight: Knight, kin: Kin, book: Rulebook) -> list[Candidate]:
    """The living family: those in line by custom first, and then the others."""
    if not (own := kin.find(knight.pk)):
        return []
    line = in_line(own.id, kin, book)
    others = [each.id for each in kin.in_order(kin.family(own.id) - {own.id, *line})]
    places = {pk: place for place, pk in enumerate(line, 1)}
    return [
        Candidate(kin[pk], kin.relation(own.id, pk), kin.age(pk), places.get(pk), why)
        for pk in (*line, *others)
        if not kin[pk].is_dead
        for why in [_why_not(kin[pk], kin, book)]
    ]


def relations(knight: Knight, kin: Kin) -> Iterator[str]:
    """Someone who dies at 25 leaves no child of 21."""
    own, born = kin.find(knight.pk) or draft_person(knight), kin.year - STARTING_AGE
    is_old_enough = own.born is None or born - own.born >= YOUNGEST_PARENT
    if is_old_enough and (own.died is None or born <= own.died):
        yield "child"
    yield from ("sibling", "other")


@one_action()
def begin(
    knight: Knight, person: Person | None, name: str = "", relation: str = "", *, by: Seat
) -> Knight:
    """A draft of `person`, or of someone new. The heir may change all that is filled in."""
    lock(by, knight)
    if knight.state not in ENDS:
        raise Refusal(f"You can create an heir only after {knight} has died or retired.")
    by.campaign.refresh_from_db()
    kin = kin_for_heirs(knight, by)
    heir = Knight(campaign=by.campaign, kind="knight", name=name, heir_of=knight)
    heir.visibility = Visibility.at_first(starts_hidden(by, knight.player))
    for field in TAKEN_OVER:
        setattr(heir, field, getattr(knight, field))
    possible = list(relations(knight, kin))
    if person:
        _fill_in(heir, find(knight, person.pk, kin, by))
    elif relation and relation not in possible:
        raise Refusal(f"{knight} cannot have a child who is {STARTING_AGE} now.")
    heir.save()
    if person:
        linking.attach(Person.objects.get(pk=person.pk), heir, by)
    else:
        usual = "child" if "child" in possible else "other"
        Creation.objects.create(knight=heir, relation=relation or usual)
    text = f"New draft: {heir}, heir of {knight}."
    record(by, DraftChanged(), text, subject=heir, for_player=True)
    return heir


def find(knight: Knight, pk: UUID, kin: Kin, by: Seat) -> Candidate:
    for each in candidates(knight, kin, pendragon(by.campaign)):
        if each.person.id == pk:
            return each
    raise Refusal(f"That is not one of {knight}’s living relatives. Choose another heir.")


def join_the_family(heir: Knight, relation: str, by: Seat) -> None:
    """On approval, for an heir who did not come from the tree."""
    if not heir.heir_of or relation == "other" or Person.objects.filter(sheet=heir.pk).exists():
        return
    try:
        with one_action():
            elder, own = people.person_of(heir.heir_of, by), people.person_of(heir, by)
            if relation == "child":
                descent.add_child(own, [elder], by=by)
            else:
                descent.add_sibling(elder, own, by=by)
    except Refusal as why:
        # The years may not allow it. That must not hold up the approval, and may name a secret.
        text = f"{heir} could not be added to {heir.heir_of}’s family on the tree."
        record(by, TreeEdited(), text, subject=heir, audience=Audience.SECRET, note=str(why))


def _why_not(person: Relative, kin: Kin, book: Rulebook) -> str:
    if person.sheet:
        return f"{person} already has a sheet."
    adult = book.figures["heir-age"].value
    if person.born is not None:
        of_age = person.born + adult
        return f"{person} comes of age in {of_age}." if kin.year < of_age else ""
    guess = replace(person, born=kin.year - STARTING_AGE)
    clashes = impossible_years(replace(kin, people={**kin.people, person.id: guess}), person.id)
    if set(clashes) - set(impossible_years(kin, person.id)):
        return f"{person} cannot be {STARTING_AGE}. Give them a year of birth first."
    return ""


def _fill_in(heir: Knight, chosen: Candidate) -> None:
    if chosen.why_not:
        raise Refusal(chosen.why_not)
    person = chosen.person
    heir.name, heir.portrait_id = person.name, person.portrait_id
    heir.age = STARTING_AGE if chosen.age is None else chosen.age
    heir.gender = Sex(person.sex).label if person.sex else ""
    if person.sex == Sex.FEMALE:
        heir.role = "lady"
    if not (person.is_hidden or heir.is_known):
        heir.visibility = Visibility.KNOWN  # Or approval would take them off the players' tree.
