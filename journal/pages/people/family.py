"""The family on a person's page, and putting a page's person on the family tree."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.text import by_name, fold
from families.kin import Kin, Relative
from families.models import Person
from families.services import mistakes, people
from journal.models import Page


@dataclass(frozen=True)
class Tie:
    person: Relative
    relation: str


def person_on(page: Page, kin: Kin) -> Relative | None:
    pk = page.subject_id or (page.person_id if page.follows_person else None)
    return kin.find(pk) if pk else None


def ties_of(person: Relative, kin: Kin) -> list[Tie]:
    """Their nearest, in the order that one would name them."""
    one, guardian = person.id, kin.guardian(person.id)
    near = (*kin.parents(one), *kin.spouses(one), *kin.children(one), *kin.siblings(one))
    secret = {"true father": person.true_father, "true mother": person.true_mother}
    return [
        *(Tie(each, kin.relation(one, each.id)) for each in {e.id: e for e in near}.values()),
        *(Tie(each, "guardian") for each in filter(None, [guardian])),
        *(Tie(each, "ward") for each in kin.wards(one)),
        *(Tie(kin[pk], f"{role} (secret)") for role, pk in secret.items() if pk),
        *(Tie(each, "true child (secret)") for each in kin.true_children(one)),
    ]


def section(page: Page, seat: Seat) -> dict[str, Any]:
    """For `family.html`."""
    if page.kind != Page.Kind.PERSON:
        return {}
    others = Page.objects.seen_by(seat).filter(Q(same_as=page) | Q(pk=page.same_as_id))
    context: dict[str, Any] = {"other_pages": list(others.select_related("subject"))}
    if seat.is_narrator and not seat.campaign.is_archived and can_join_the_tree(page):
        context |= {"can_join_the_tree": True, "namesakes": namesakes(page, seat)}
    elif page.person_id or (page.subject_id and Person.objects.filter(sheet=page.subject_id)):
        kin = Kin.of(seat)
        if person := person_on(page, kin):
            context |= {
                "relative": person,
                "ties": ties_of(person, kin),
                "age": kin.age_shown(person.id),
            }
    return context


def can_join_the_tree(page: Page) -> bool:
    """A sheet's person is added on the tree, and a player's page is that player's."""
    is_taken = page.subject_id or page.person_id or page.same_as_id or page.author_id
    return page.kind == Page.Kind.PERSON and not is_taken


def namesakes(page: Page, seat: Seat) -> list[Person]:
    """Those whom the players know if they know the page, and not otherwise."""
    everyone = Person.objects.filter(campaign=seat.campaign_id, is_hidden=not page.is_public)
    return by_name(each for each in everyone if fold(each.name) == fold(page.name))


@one_action()
def add_to_the_tree(page: Page, same_as: Person | None = None, *, by: Seat) -> None:
    """As someone new, or as someone who is there. An undo leaves it an ordinary page."""
    lock(by)
    page.refresh_from_db()
    if not can_join_the_tree(page):
        raise Refusal(f"{page} is on the family tree already, or this is not a person’s page.")
    person = Person(name=page.title, is_hidden=not page.is_public, portrait_id=page.picture_id)
    person.is_dead = bool(same_as and same_as.is_dead)
    page.made_for = person.pk
    page.save(update_fields=["made_for"])
    people.add(person, by=by)
    if same_as:
        mistakes.merge(same_as, person, by=by)
