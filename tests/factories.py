"""Accounts, campaigns, seats, characters, houses and knights, stored without taps or approvals."""

from dataclasses import replace

import factory
from django.db.models import F
from factory.django import DjangoModelFactory, Password

from campaigns.actions import lock, one_action
from campaigns.events import EnteredPlay, GroupChanged
from campaigns.games import GAMES
from campaigns.models import Account, Campaign, Request, Role, Seat, State
from campaigns.models.accounts import folded_name
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.services import approval
from campaigns.services.log import record
from characters.events.builder import RolledForCreation
from characters.ledger import Ledger
from characters.models import Character, Item, Language, Rank
from characters.services.growth import qualities
from characters.services.household import posts
from dice.records import RollRecord
from houses.models import House
from houses.services.entering_play import take_its_place
from knights.models import Knight
from knights.statistics import Numbers
from rules.sifrp.character import costs, drawbacks
from rules.sifrp.economy import purse, shop
from rules.sifrp.ranks import FREE_RANK
from rules.store import catalog_key, pendragon, rulebook
from tests.loaded_dice import always


class AccountFactory(DjangoModelFactory):
    """A server has one account of each name, whichever campaigns it sits at."""

    class Meta:
        model = Account
        django_get_or_create = ["name"]

    name = factory.Sequence("Player {}".format)
    folded = factory.LazyAttribute(lambda account: folded_name(account.name))
    password = Password(None)


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "The Test"
    game = "sifrp"
    month = factory.LazyAttribute(lambda each: GAMES[each.game].first_year * MONTHS_IN_A_YEAR)


class SeatFactory(DjangoModelFactory):
    class Meta:
        model = Seat
        skip_postgeneration_save = True

    campaign = factory.SubFactory(CampaignFactory)
    account = factory.SubFactory(AccountFactory)
    role = Role.PLAYER

    @factory.post_generation
    def logged(self, *_):
        did = "created the campaign" if self.is_narrator else "joined the campaign"
        record(self, GroupChanged(), f"{self} {did}.")


class HouseFactory(DjangoModelFactory):
    """With `resources`, for the Narrator's seat `by`. In play, its first scores are in the log."""

    class Meta:
        model = House

    campaign = factory.SelfAttribute("by.campaign")
    kind = "house"
    name = "House Test"
    state = State.APPROVED
    is_shared = True
    visibility = "open"
    is_active = factory.LazyAttribute(lambda house: house.visibility == "open")
    realm = "north"

    @factory.lazy_attribute
    def liege(self):
        return rulebook(self.campaign).realms[self.realm].liege if self.realm else ""

    @classmethod
    @one_action()
    def _create(cls, model, *, by, resources, **columns):
        if columns["state"] == State.DRAFT:
            return model.objects.create(**columns, **resources, founding={"chosen": resources})
        lock(by)
        house = model.objects.create(**columns)
        take_its_place(house, resources, by)
        return house


class KnightFactory(DjangoModelFactory):
    """A British Christian Cymric knight in play. A trait that is not given is 10."""

    class Meta:
        model = Knight

    player = factory.SubFactory(SeatFactory, campaign__game="pendragon")
    campaign = factory.SelfAttribute("player.campaign")
    kind = "knight"
    name = "Sir Elad"
    state = State.APPROVED
    checks = factory.Transformer((), transform=sorted)
    attributes = {"siz": 14, "dex": 11, "str": 13, "con": 14, "app": 11}
    traits = {"valorous": 15}
    directed_traits = ()

    @factory.lazy_attribute
    def skills(self):
        return dict(pendragon(self.campaign).skill_lists["cymric-knight"].skills)

    @factory.lazy_attribute
    def passions(self):
        return {each.name: each.start for each in pendragon(self.campaign).passions.values()}

    @classmethod
    def _create(cls, model, **columns):
        numbers = {name: columns.pop(name) for name in vars(Numbers({}, {}, {}, {}))}
        knight = model.objects.create(**columns)
        numbers["traits"] = dict.fromkeys(pendragon(knight.campaign).traits, 10) | numbers["traits"]
        Numbers(**numbers).give_to(knight)
        return knight


class CharacterFactory(DjangoModelFactory):
    """Made from a `recipe` for the seat `by`. It is in play if `approved_by` a Narrator.

    Every die of the starting coin shows 3, and Noble's Garb takes what must still be spent.
    """

    class Meta:
        model = Character

    campaign = factory.SelfAttribute("by.campaign")
    kind = "character"
    player = factory.LazyAttribute(lambda each: None if each.by.is_narrator else each.by)
    house = factory.LazyAttribute(lambda each: posts.players_house(each.campaign.pk))
    name = factory.SelfAttribute("recipe.name")
    age = factory.SelfAttribute("recipe.age")
    sex = factory.SelfAttribute("recipe.sex")
    description = factory.SelfAttribute("recipe.description")
    approved_by = None

    @factory.lazy_attribute
    def concept(self):
        return {part: [line] for part, line in self.recipe.concept.items()}

    @classmethod
    def _create(cls, model, *, recipe, by, approved_by, **columns):
        character, book = model.objects.create(**columns), rulebook(by.campaign)
        _give_ranks(character, recipe)
        _give_free_goods(character, book)
        for slug, _, choice in (each.partition("=") for each in recipe.qualities):
            qualities.give(character, book.qualities[slug], choice, character.sheet(book))
        sheet = character.sheet(book)
        coin = _outfit(character, sheet, recipe.goods, by) if recipe.goods else 0
        if approved_by:
            _put_in_play(character, sheet, coin, by, approved_by)
        return character


def _give_ranks(character, recipe):
    def rank(key, value):
        entry = catalog_key(character.campaign, "specialties" if "." in key else "abilities", key)
        return Rank(character=character, entry_id=entry, value=value)

    Rank.objects.bulk_create(
        rank(key, value)
        for key, value in recipe.ranks.items()
        if value != (0 if "." in key else FREE_RANK)
    )
    Language.objects.bulk_create(
        Language(character=character, name=name, value=value)
        for name, value in recipe.languages.items()
    )


def _give_free_goods(character, book):
    Item.objects.bulk_create(
        Item.of(character.campaign, good, character=character, is_given=True)
        for good in book.goods.values()
        if good.free and not good.is_hidden
    )


def _outfit(character, sheet, keys, by):
    """Returns the pennies that are left."""
    book, factor, bought = sheet.book, costs.price_factor(sheet), []
    dragons = _roll_coin(character, sheet, by)

    def buy(good, **columns):
        price = good.price or 0
        bought.append(Item.of(by.campaign, good, character=character, price=price, **columns))

    def left():
        return purse.Purse(dragons, sum(each.price * factor * each.quantity for each in bought))

    for good in (book.goods[key] for key in keys):
        buy(good, place=shop.first_place(sheet, good))
        sheet = replace(sheet, possessions=(*sheet.possessions, bought[-1].possession(book)))
    garb = book.gear["nobles-garb"]
    if suits := -(-left().still_to_spend // (garb.price * factor)):
        buy(garb, quantity=suits)
    Item.objects.bulk_create(bought)
    return left().left


def _roll_coin(character, sheet, by):
    roll = RollRecord.of_test(purse.starting_test(sheet).roll(always(3)))
    result = f"{roll.total} gd"
    payload = RolledForCreation(roll=roll.but(outcome=result, is_good=True))
    text = f"Rolled {roll.total} for starting coin: {result}."
    character.creation_rolls.create(
        table="coin",
        total=roll.total,
        result=result,
        fingerprint=purse.fingerprint(sheet),
        event=record(by, payload, text, subject=character, for_player=True),
    )
    return roll.total


@one_action()
def _put_in_play(character, sheet, coin, by, narrator):
    """Its coin and Destiny come through the ledger, so that the log adds up to them."""
    character.requests.create(
        kind=approval.KIND, title=f"Approve {character}", asked_by=by, answer=Request.Answer.GRANTED
    )
    approval.move(character, State.APPROVED)
    if (factor := costs.price_factor(sheet)) != 1:
        character.items.update(price=F("price") * factor)
    ledger = Ledger(character, narrator)
    ledger.add("coin", coin)
    ledger.add("destiny", max(drawbacks.starting_destiny(sheet), 0))
    ledger.record(EnteredPlay(), f"{character} enters play.", for_player=False)
    if sheet.has_station("head"):
        posts.settle_head(character.house_id, narrator)
    character.refresh_from_db()
