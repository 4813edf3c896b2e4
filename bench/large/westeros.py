"""A large SIFRP campaign's house rules, houses and characters."""

from itertools import cycle, islice
from typing import Any

from bench.large.writing import place_of, subject_columns
from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Visibility
from characters.models import Character, HeldQuality, Item, Rank
from characters.services.builder import editing
from houses.models import RESOURCES, House, HouseHolding, HouseUnit, Investment, UnitType
from houses.services.entering_play import take_its_place
from rules.models import CatalogEntry, key_of
from rules.sifrp.character.sheet import Place
from rules.store import catalog_key, rulebook, set_house_rule

RANKS = {
    **{"status": 4, "fighting": 4, "athletics": 3, "endurance": 3, "agility": 3, "warfare": 3},
    **{"fighting.long-blades": 2, "status.stewardship": 1},
}
QUALITIES = ("tough", "stubborn")
GOODS = ("weapons/longsword", "weapons/shield", "armor/mail")
ESTATE = ("plains", "hamlet", "hall", "unit", "hills", "stream", "artisan", "unit")


def add_house_rules(count: int, narrator: Seat) -> None:
    """Benefits and gear in turn."""
    campaign, rules = narrator.campaign, []
    for number in range(count):
        kind, slug = ("gear" if number % 2 else "qualities"), f"own-{number}"
        rule = CatalogEntry(
            key=key_of(campaign.pk, kind, slug),
            game=campaign.game,
            campaign=campaign,
            kind=kind,
            slug=slug,
            position=number,
        )
        rule.definition = _gear(number) if number % 2 else _benefit(number)
        rules.append(rule)
    *others, last = rules
    CatalogEntry.objects.bulk_create(others)
    set_house_rule(campaign, last.kind, last.slug, last.definition)  # The rulebook is read again.


def _gear(number: int) -> dict[str, Any]:
    return {"name": f"Cloth of {place_of(number)}", "group": "Equipment", "price": "2 ss"}


def _benefit(number: int) -> dict[str, Any]:
    return {
        "name": f"Born in {place_of(number)}",
        "group": "ability",
        "summary": "Used to hard country: +1 to the result of Survival tests.",
        "requires": [{"rank": "endurance", "at_least": 2 + number % 3}],
        "effects": [{"on": "survival", "result": 1}],
    }


@one_action()
def add_houses(count: int, holdings: int, narrator: Seat) -> list[House]:
    """The first is the players'. Every one takes a turn each month."""
    lock(narrator)
    houses = []
    for number in range(count):
        house = House.objects.create(
            campaign=narrator.campaign,
            kind="house",
            name=f"House {place_of(number)}",
            state=State.APPROVED,
            is_shared=True,
            is_active=True,
            acting_steward="The maester",
            visibility=Visibility.KNOWN if number % 2 else Visibility.OPEN,
            realm_entry_id="sifrp/realms/north",
        )
        take_its_place(house, dict.fromkeys(RESOURCES, 30 + 4 * holdings), narrator)
        _add_holdings(holdings, house)
        houses.append(house)
    return houses


def _add_holdings(count: int, house: House) -> None:
    book, domain = rulebook(house.campaign), None
    rows, paid, units = [], [], []
    for slug in islice(cycle(ESTATE), count):
        entry = book.holdings[slug]
        row = HouseHolding(house=house, entry_id=f"sifrp/holdings/{slug}")
        if entry.kind == "domain":
            domain = row
        elif slug == "unit":
            units.append(HouseUnit(holding=row, training_id="sifrp/trainings/trained"))
        else:
            row.domain, row.choice = domain, "Weapons" if slug == "artisan" else ""
        cost = {"power": 7} if slug == "unit" else entry.cost
        paid += [Investment(holding=row, resource=key, points=cost[key]) for key in cost]
        rows.append(row)
    HouseHolding.objects.bulk_create(rows)
    Investment.objects.bulk_create(paid)
    HouseUnit.objects.bulk_create(units)
    UnitType.objects.bulk_create(
        UnitType(unit=unit, entry_id="sifrp/unit_types/infantry", position=0) for unit in units
    )


def add_characters(
    count: int, houses: list[House], narrator: Seat, players: list[Seat]
) -> list[Character]:
    """The party is of the first house, and the first of them is its Steward."""
    campaign, book = narrator.campaign, rulebook(narrator.campaign)
    cast = [
        Character.objects.create(
            kind="character",
            sex="male",
            house=houses[0 if number < len(players) else number % len(houses)],
            is_steward=number == 0,
            coin=100_000,
            xp=30,
            destiny=2,
            **subject_columns(number, narrator, players),
        )
        for number in range(count)
    ]
    ranks = {
        catalog_key(campaign, "specialties" if "." in key else "abilities", key): value
        for key, value in RANKS.items()
    }
    Rank.objects.bulk_create(
        Rank(character=each, entry_id=key, value=ranks[key]) for each in cast for key in ranks
    )
    HeldQuality.objects.bulk_create(
        HeldQuality(character=each, entry_id=f"sifrp/qualities/{slug}")
        for each in cast
        for slug in QUALITIES
    )
    Item.objects.bulk_create(
        Item.of(campaign, book.goods[key], character=each, place=Place.READY.value)
        for each in cast
        for key in GOODS
    )
    return cast


def add_possessions(count: int, hero: Character) -> None:
    """Up to `count`: a weapon for every four pieces of gear."""
    book = rulebook(hero.campaign)
    weapons = cycle(each for each in book.weapons.values() if not each.innate)
    gear = cycle(book.gear.values())
    Item.objects.bulk_create(
        Item.of(hero.campaign, next(gear if number % 5 else weapons), character=hero)
        for number in range(count - len(GOODS))
    )


def add_draft(player: Seat) -> Character:
    draft = editing.begin_character("Wyl", player, by=player)
    for key, rank in {"fighting": 4, "fighting.axes": 2, "agility": 3, "will": 3}.items():
        editing.set_rank(draft, key, rank, by=player)
    return draft
