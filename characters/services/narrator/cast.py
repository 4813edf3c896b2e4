"""New NPCs, from an archetype, a template or a copy: hidden, and straight into play.

Their rows are saved outside the ledger. An undo marks the NPC as abandoned, with its rows.
"""

import copy as copying
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.db.models import Model

from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.services import cast
from campaigns.text import fold
from characters.household import Household
from characters.models import Character, Item, Language, Rank
from characters.services.gear import items
from characters.services.growth import qualities
from characters.services.household import posts
from dice.core.source import Dice, fair
from families.services import linking
from houses.models import House
from houses.services import positions
from rules.sifrp import generator
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.beasts import Beast
from rules.sifrp.character import costs, drawbacks
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.economy.purse import Purse
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

M = TypeVar("M", bound=Model)
# Not their house, posts, purse, harm or private notes.
COPIED = (
    *("beast", "age", "aged_to", "sex", "concept", "description"),
    *("portrait_id", "was_brought_in"),
)
AS_NEW: dict[str, Any] = dict.fromkeys(items.HARM, 0) | {"harmed_on": {}, "is_cohort": False}
SEEDS = 1_000_000


@dataclass(frozen=True)
class Wishes:
    """What is left empty comes from the archetype, the template or the original."""

    age: str = ""
    sex: str = ""
    house: House | None = None


NO_WISHES = Wishes()


@one_action()
def create_from_archetype(
    archetype: Archetype,
    name: str,
    count: int,
    wishes: Wishes = NO_WISHES,
    *,
    by: Seat,
    dice: Dice = fair,
) -> list[Character]:
    """Each is generated afresh, and with no name each gets a name of its own."""
    lock(by)
    book, made = rulebook(by.campaign), []
    for given in cast.names_for(name, count, by) if name else [""] * count:
        seed, limits = dice(SEEDS), _limits(wishes.house, given, book, by)
        age = book.ages.get(wishes.age)
        done = generator.new_character(
            book, seed=seed, archetype=archetype, age=age, sex=wishes.sex, limits=limits
        )
        family = wishes.house.family_name if wishes.house and archetype.station else ""
        drawn = generator.full_name(done.sheet, archetype, seed, family)
        own = replace(wishes, age=done.sheet.age.slug, sex=done.sheet.sex)
        with _new(given or cast.names_for(drawn, 1, by)[0], archetype, own, by) as character:
            character.archetype = archetype.slug
            give_ranks(character, done.ranks)
            for held in done.qualities:
                qualities.give(character, held.quality, held.choice, done.sheet)
            character.concept = {part: list(lines) for part, lines in done.concept.items()}
            character.destiny = max(drawbacks.starting_destiny(done.sheet), 0)
            _equip(character, done.sheet, archetype, seed, limits.realm)
            character.save()
        made.append(character)
    return made


@one_action()
def create_from_template(
    template_slug: str, name: str, count: int, wishes: Wishes = NO_WISHES, *, by: Seat
) -> list[Character]:
    """With no name, they take the template's."""
    lock(by)
    book = rulebook(by.campaign)
    if not (template := book.templates.get(template_slug)):
        raise Refusal("There is no such template.")
    made = []
    for each in cast.names_for(name or template.name, count, by):
        with _new(each, template, wishes, by, age=template.age, was_brought_in=True) as character:
            give_ranks(character, template.ranks)
            for good in (book.goods[key] for key in template.goods):
                items.add(character, Item.of(by.campaign, good, price=good.price or 0), book)
        made.append(character)
    return made


@one_action()
def create_beasts(
    beast: Beast, name: str, count: int, wishes: Wishes = NO_WISHES, *, by: Seat
) -> list[Character]:
    lock(by)
    made = []
    for each in cast.names_for(name or beast.name, count, by):
        with _new(each, beast, wishes, by, beast=beast.slug, was_brought_in=True) as character:
            give_ranks(character, beast.ranks)
        made.append(character)
    return made


def give_ranks(character: Character, ranks: Mapping[str, int]) -> None:
    for key, rank in ranks.items():
        character.set_rank(key, rank)


@one_action()
def copy(
    subject: Subject, name: str, count: int, wishes: Wishes = NO_WISHES, *, by: Seat
) -> list[Character]:
    lock(by)
    original = Character.objects.get(pk=subject.pk)
    fields = {field: getattr(original, field) for field in COPIED}
    fields["destiny"] = original.destiny + original.destiny_reserved + original.destiny_spent
    made = []
    for each in cast.names_for(name or cast.name_of_copies(original), count, by):
        with _new(each, original, wishes, by, **copying.deepcopy(fields)) as character:
            _copy_rows(original, character)
        made.append(character)
    return made


@contextmanager
def _new(
    name: str, made_from: object, wishes: Wishes, by: Seat, **fields: Any
) -> Iterator[Character]:
    """The block fills in the sheet. The NPC then takes its place in its house."""
    wishes = Wishes(sex=wishes.sex) if fields.get("beast") else wishes
    house = wishes.house
    if house and not house.in_play:
        raise Refusal(f"{house} is not in play.")
    fields |= {key: value for key in ("age", "sex", "house") if (value := getattr(wishes, key))}
    if wishes.age:
        fields.pop("aged_to", None)
    character = Character.objects.create(
        campaign=by.campaign,
        kind="character",
        name=name,
        state=State.APPROVED,
        visibility=Visibility.HIDDEN,
        **fields,
    )
    yield character
    if house:
        _check_one_head(character, house, by)
    cast.announce(character, made_from, by)
    if house:
        _link_to_name(character, house, by)
        posts.settle_head(house.pk, by)


def _limits(house: House | None, name: str, book: Rulebook, by: Seat) -> generator.Limits:
    if not house:
        return generator.Limits()
    people = Household(house, by, book)
    head = people.head
    is_taken = head and (head.character or fold(str(head)) != fold(name))
    head_status = people.head_status if is_taken else None
    highest = people.estate.highest_status
    return generator.Limits(highest_status=highest, head_status=head_status, realm=house.realm)


def _equip(character: Character, sheet: Sheet, archetype: Archetype, seed: int, realm: str) -> None:
    """From the coin that an average roll gives. The NPC keeps what is left."""
    purse, factor = Purse(generator.usual_dragons(sheet), 0), costs.price_factor(sheet)
    character.coin = purse.given
    shopping = generator.shop_for(sheet, purse, seed=seed, archetype=archetype, realm=realm)
    for each in shopping.purchases:
        price = each.price * factor
        items.add_purchase(character, each, price, sheet.book)
        character.coin -= price * each.quantity


def _copy_rows(original: Character, character: Character) -> None:
    ranks: list[Rank | Language] = [*original.ranks.all(), *original.languages.all()]
    for rank in ranks:
        rank.character = character
        rank.save(force_insert=True)
    for drawback in original.bought_off.all():
        _twin(drawback, character=character)
    held = {row.pk: _twin(row, character=character) for row in original.qualities.all()}
    twins: dict[uuid.UUID | None, Item] = {}
    for item in sorted(original.items.all(), key=lambda each: each.is_barding):
        granted_by = held[item.granted_by_id] if item.granted_by_id else None
        links = {"granted_by": granted_by, "worn_by": twins.get(item.worn_by_id)}
        twins[item.pk] = _twin(item, character=character, **links, **AS_NEW)
    for adjustment in original.adjustments.all():
        _twin(adjustment, character=character)
    for waiver in original.waivers.all():
        _twin(waiver, subject=character)


def _twin(row: M, **fields: Any) -> M:
    twin = copying.copy(row)
    for field, value in (fields | {"pk": uuid.uuid4()}).items():
        setattr(twin, field, value)
    twin.save(force_insert=True)
    return twin


def _check_one_head(character: Character, house: House, by: Seat) -> None:
    if character.sheet(rulebook(by.campaign)).has_station("head"):
        head = house.members.filter(is_head=True).first() or posts.named_head(character)
        if head:
            raise Refusal(f"{house} already has a Head of House: {head}.")


def _link_to_name(character: Character, house: House, by: Seat) -> None:
    """Someone whom the household already lists by that name now has this sheet."""
    for each in house.positions.filter(person__sheet=None, person__is_dead=False):
        if fold(each.person.name) == fold(character.name):
            # A hidden sheet would take them off the players' family tree.
            if positions.is_on_players_tree(each.person):
                cast.reveal(character, by=by)
                character.refresh_from_db()
            linking.attach(each.person, character, by)
            return
