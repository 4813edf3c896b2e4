"""A draft for someone who is on the family tree and has no sheet."""

from collections.abc import Collection
from uuid import UUID

from campaigns.actions import one_action
from campaigns.models import Seat, Visibility
from campaigns.problems import Refusal
from characters import alliances
from characters.models import Character
from characters.services.builder import editing
from characters.services.family import surnames
from characters.services.growth import qualities
from characters.services.household import membership
from families.kin import Kin, Relative, year_of
from families.models import Person
from families.services import common, linking, secrets
from houses.models import House
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import aging
from rules.sifrp.houses import household
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


@one_action()
def begin(
    person: Person,
    player: Seat | None,
    house: House | None,
    drawbacks: Collection[Quality] = (),
    *,
    by: Seat,
) -> Character:
    """Until approval the person stays as they are, except that a player must know of theirs."""
    common.hold(by, person)
    if reason := why_not(person):
        raise Refusal(reason)
    if player and person.is_hidden:
        secrets.reveal(person, by=by)
    book = rulebook(by.campaign)
    character = editing.begin_character(person.name, player, is_hidden=not player, by=by)
    if not (player or person.is_hidden):
        character.visibility = Visibility.KNOWN
    membership.check_open_to(character, house)
    character.house, character.sex = house, person.sex
    character.portrait_id = person.portrait_id
    if person.born is not None:
        character.age = aging.band_of(max(year_of(by.campaign) - person.born, 0), book).slug
    character.save()
    linking.attach(person, character, by)
    for each in drawbacks:
        qualities.give(character, each, _choice(each, person, by), character.sheet(book))
    character.save()
    return character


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
