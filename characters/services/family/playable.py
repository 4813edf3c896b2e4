"""A draft for someone who is on the family tree and has no sheet."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, Subquery

from campaigns.actions import one_action
from campaigns.models import Seat, State, Visibility
from campaigns.models.subjects import LIVING
from campaigns.problems import Refusal
from campaigns.services.leaving import ENDS
from characters import alliances
from characters.household import Household
from characters.models import Character
from characters.services.builder import editing
from characters.services.family import surnames
from characters.services.growth import qualities
from characters.services.household import membership, posts
from families.kin import Kin, Relative
from families.models import Person
from families.services import common, linking, secrets
from houses.models import House, Position, Post
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import aging
from rules.sifrp.houses import household
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


@dataclass(frozen=True)
class Station:
    """What a Head of House or an heir brings to their sheet."""

    house: House
    benefit: Quality
    status: int | None


@one_action()
def begin(
    person: Person,
    player: Seat | None,
    house: House | None,
    drawbacks: Collection[Quality] = (),
    *,
    takes_station: bool = False,
    by: Seat,
) -> Character:
    """Until approval the person stays as they are, except that a player must know of theirs."""
    common.hold(by, person)
    if reason := why_not(person):
        raise Refusal(reason)
    if player and person.is_hidden:
        secrets.reveal(person, by=by)
    book = rulebook(by.campaign)
    station = station_of(person.pk, house, by) if house and takes_station else None
    character = editing.begin_character(person.name, player, is_hidden=not player, by=by)
    if not (player or person.is_hidden):
        character.visibility = Visibility.KNOWN
    membership.check_open_to(character, house)
    character.house, character.sex = house, person.sex
    character.portrait_id = person.portrait_id
    if person.born is not None:
        character.age = aging.band_of(max(by.campaign.year - person.born, 0), book).slug
    character.save()
    linking.attach(person, character, by)
    for each in drawbacks:
        qualities.give(character, each, _choice(each, person, by), character.sheet(book))
    if station:
        qualities.give(character, station.benefit, "", character.sheet(book))
        if station.status:
            character.set_rank("status", station.status)
    character.save()
    return character


def station_of(person: UUID, house: House, seat: Seat) -> Station | None:
    people = Household(house, seat, rulebook(seat.campaign))
    member, head = people.get(person), people.head
    if head and member is head:
        return Station(house, household.benefit_of("head", people.book), people.head_status)
    if not (member and member.is_heir):
        return None
    # An heir's Status would tell that of a Head whose sheet players cannot see.
    status = None if head and head.is_closed else people.due_to(member)
    return Station(house, household.benefit_of("heir", people.book), status)


def heads_to_play(seat: Seat) -> list[tuple[Position, UUID]]:
    """Each Head with no sheet, with the player who played the last one and now has nobody."""
    playing = Character.objects.filter(player=OuterRef("player"), beast="", state__in=LIVING)
    former = Character.objects.filter(
        ~Exists(playing),
        house=OuterRef("house"),
        player__isnull=False,
        state__in=ENDS,
        pk__in=posts.head_benefits(seat).values("character"),
    )
    heads = Position.objects.filter(
        house__campaign=seat.campaign_id,
        house__state=State.APPROVED,
        house__visibility=Visibility.OPEN,
        post=Post.LORD,
        person__sheet=None,
        person__is_dead=False,
        person__is_hidden=False,
    ).annotate(player=Subquery(former.order_by("-created_at").values("player")[:1]))
    return [(each, each.player) for each in heads.select_related("house") if each.player]


def why_not(person: Person | Relative) -> str:
    if person.is_dead:
        return f"{person} is dead."
    return f"{person} already has a sheet." if person.sheet else ""


def usual_house(person: Relative, kin: Kin) -> UUID | None:
    """A ward lives with the guardian. Anyone with no house lives with a spouse or a parent."""
    guardian = kin.guardian(person.id)
    others = (kin.spouse(person.id), *kin.parents(person.id))
    near = [each.id for each in (guardian, person, *others) if each]
    homes = dict(Person.objects.filter(pk__in=near).values_list("pk", alliances.home()))
    return next((homes[each] for each in near if homes.get(each)), None)


def fitting_drawbacks(person: Relative, kin: Kin, book: Rulebook) -> list[Quality]:
    """Those that the tree already says of them."""
    is_ward = bool(kin.guardian(person.id))
    return [
        each
        for each in book.drawbacks.values()
        if not each.is_hidden
        if (is_ward and each.station == "ward")
        or (person.is_bastard and household.gives_surname(each))
    ]


def _choice(drawback: Quality, person: Person, by: Seat) -> str:
    """A bastard keeps the surname that they already bear, or else takes their realm's."""
    if not (drawback.choice and household.gives_surname(drawback)):
        return ""
    kin = Kin.of(by)
    realm = surnames.birth_realm(kin[person.pk], kin, by)
    names = (person.name.split()[-1], realm.bastard_name if realm else "")
    return next((each for each in names if each in drawback.choice.options), "")
