"""What the family tree needs of characters and households, and what a death there does to them."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns import ledger as rows
from campaigns.kinds import Need
from campaigns.models import Event, Seat, State, seen_by
from campaigns.problems import Refusal
from campaigns.services.log import a_narrator
from characters.household import Household
from characters.models import Character
from characters.services.household import named_people, posts
from characters.services.narrator import leaving_play
from families.events import Death
from families.kin import Kin
from families.kinds import SheetKind
from families.models import Person, Sex
from houses.ledger import HouseLedger
from houses.models import House, Position, Post
from houses.services import positions
from rules.sifrp.houses.household import is_bastard_born
from rules.store import rulebook


def _details(character: Character) -> dict[str, Any]:
    return {
        "sex": character.sex if character.sex in Sex.values else "",
        "house_id": character.birth_house_id or character.house_id,
        "is_bastard": character.is_open
        and is_bastard_born(character.sheet(rulebook(character.campaign))),
    }


def _dies(character: Character, note: str, by: Seat) -> Event:
    return leaving_play.leave(character, State.DEAD, note, by=by)


def _follows(character: Character, person: Person, by: Seat) -> None:
    """A sheet's sex is a choice in the builder, on which benefits can depend."""
    if character.sex and character.sex != person.sex:
        raise Refusal(f"The sheet of {character} says {character.sex}. Change that in the builder.")


CHARACTERS = SheetKind(
    _details, _dies, _follows, lambda each: not each.beast, lambda each: each.sex
)


def succession_page(person: Person, seat: Seat) -> str:
    """The Narrator enters a Head's death together with the succession."""
    headed = Q(members__pk=person.sheet_id, members__is_head=True)
    headed |= Q(positions__person=person.pk, positions__post=Post.LORD)
    house = House.objects.filter(seen_by(seat), headed, state=State.APPROVED).first()
    # All the players see a succession, so a hidden Head's waits.
    if not house or (person.is_hidden and house.is_open):
        return ""
    return _form(house, person.sheet_id or person.pk)


def leave_post(person: Person, event: Event, by: Seat) -> None:
    """A Head, and an heir with Influence invested, stay listed until the Narrator settles that."""
    if by.campaign.game != "sifrp":
        return
    if event.kind == Death.kind:
        family = Kin.whole(by.campaign).blood(person.pk)
        placed = House.objects.filter(line_places__person=person, state=State.APPROVED)
        for house in {*_houses_headed_by(family), *placed}:
            ledger = HouseLedger(house, by)
            # A player may record the death, and know less of the line than fills the holdings.
            heir = Household(house, a_narrator(by), ledger.book, living=person.pk).get(person.pk)
            # A post in another household is not given up for this.
            if heir and not Position.objects.filter(person=person).exclude(house=house).exists():
                named_people.write_in_heir(ledger, heir)
    if not (position := Position.objects.filter(person=person).first()):
        return
    if position.house.acting_steward == person.name:
        rows.put(position.house, "acting_steward", "", by=by)
    if position.post != Post.LORD and not position.holding_id:
        positions.remove(HouseLedger(position.house, by), position)
        posts.settle_head(position.house_id, by)


def successors_needed(seat: Seat) -> list[Need]:
    if not seat.is_narrator:
        return []
    ours = Q(house__campaign=seat.campaign_id, house__state=State.APPROVED)
    unsettled = Q(post=Post.LORD) | Q(holding__isnull=False)
    dead = Position.objects.filter(ours, unsettled, person__is_dead=True).select_related("house")
    return [
        Need(
            each.house,
            f"{each.person} of {each.house} is dead",
            "Choose the new Head" if each.post == Post.LORD else "Settle the heir’s Influence",
            _form(each.house, each.pk),
            "Open",
        )
        for each in dead
    ]


def _houses_headed_by(people: set[UUID]) -> QuerySet[House]:
    seated = Character.objects.filter(is_head=True, person__in=people).values("house")
    named = Position.objects.filter(post=Post.LORD, person__in=people).values("house")
    return House.objects.filter(Q(pk__in=seated) | Q(pk__in=named), state=State.APPROVED)


def _form(house: House, who: UUID) -> str:
    return reverse("house-succession", args=[house.campaign_id, house.pk, who])
