"""Buying, making and selling things, and what comes without buying."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.problems import Refusal
from dice.core.plain import Sum
from rules.names import fold
from rules.sifrp.catalog.amounts import half
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.goods import Armor, Good, Make, Weapon
from rules.sifrp.character import choices
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Held, Place, Possession, Sheet
from rules.sifrp.combat.weapons_and_armor import HANDS, needs_both_hands
from rules.sifrp.economy.money import coins
from rules.sifrp.houses.estate import Estate
from rules.sifrp.rulebook import Rulebook

DAYS_TO_MAKE = Sum(((1, 6),), -1)
FEWEST_DAYS_TO_MAKE = 1


@dataclass(frozen=True)
class Home:
    """What a house's holdings do for those of its household who buy in its lands."""

    discount: int = 0  # Percent.
    forged: tuple[str, ...] = ()  # Makes that cost no more than the common one.

    @classmethod
    def of(cls, estate: Estate) -> "Home":
        effects = [effect for _, effect in estate.effects()]
        forged = sorted({each.forges for each in effects if each.forges})
        return cls(max((each.discount for each in effects), default=0), tuple(forged))

    def __bool__(self) -> bool:
        return bool(self.discount or self.forged)

    @property
    def key(self) -> str:
        """For a page to say which terms it showed."""
        return " ".join([str(self.discount), *self.forged])


@dataclass(frozen=True)
class Terms:
    """How one buyer's prices differ from the list."""

    factor: int = 1
    making: bool = False  # A maker buys only the materials, and has no help from the house's forge.
    home: Home = Home()

    def price(self, good: Good, make: Make, named: int | None = None) -> int:
        """For one. The discount is rounded down to the penny."""
        asked = list_price(good, make, named) * self.factor
        if self.making:
            asked = half(asked)
        elif make.price and make.slug in self.home.forged:
            asked //= make.price
        return asked - asked * self.home.discount // 100


def list_price(good: Good, make: Make, named: int | None = None) -> int:
    """`named` picks a price where the catalog gives a range."""
    if not is_sold(good):
        raise Refusal(f"No shop sells {good}.")
    if make.price is None or not _comes_in(good, make):
        raise Refusal(f"No shop has {good} of {make.name.lower()} make.")
    least = good.price or 0
    if named is not None and not least <= named <= (good.price_to or least):
        span = f"from {coins(least)} to {coins(good.price_to)}" if good.price_to else coins(least)
        raise Refusal(f"The price of {good} is {span}.")
    return (least if named is None else named) * make.price


def can_make_goods(sheet: Sheet) -> bool:
    return bool(EffectContext.of(sheet).source_of(EffectTarget.ALLOW, "making-goods"))


def resale_price(paid: int) -> int:
    return half(paid)


def good_named(name: str, book: Rulebook) -> Good | None:
    wanted = fold(name)
    goods = book.goods.values()
    return next((each for each in goods if wanted in map(fold, (each.name, *each.aliases))), None)


def check_loot(good: Good | None, make: Make) -> None:
    """Loot need not be for sale, and may be of any make."""
    if good:
        good.check_on_offer()
    if good and not isinstance(good, Weapon) and make.price != 1:
        raise Refusal(f"Only a weapon can be {make.name.lower()}, and {good} is not a weapon.")


def is_sold(good: Good) -> bool:
    """A staff or a sling is had for the asking. Other things without a price are only given."""
    return not good.is_hidden and (good.price is not None or isinstance(good, Weapon))


def makes_of(good: Good, book: Rulebook) -> list[Make]:
    return [make for make in book.makes.values() if _comes_in(good, make)]


def _comes_in(good: Good, make: Make) -> bool:
    """Only a weapon that has a price can be bought finer."""
    return make.price == 1 or bool(make.price and good.price and isinstance(good, Weapon))


def first_place(sheet: Sheet, good: Good | None) -> Place:
    """Where a new thing goes: armor is worn and a weapon held, if there is room."""
    if isinstance(good, Armor):
        return Place.STORED if sheet.armor else Place.READY
    if isinstance(good, Weapon) and not good.free:
        held = [each.good for each in sheet.in_hand if isinstance(each.good, Weapon)]
        kinds = [_is_shield(each) for each in [*held, good]]
        hands = sum(HANDS if needs_both_hands(sheet, each) else 1 for each in [*held, good])
        fits = hands <= HANDS and len(set(kinds)) == len(kinds)
        return Place.READY if fits else Place.CARRIED
    return Place.CARRIED


def _is_shield(weapon: Weapon) -> bool:
    return weapon.attacks[0].specialty == "fighting.shields"


def granted_with(sheet: Sheet, held: Held) -> Iterator[Possession]:
    for effect in held.quality.effects:
        if effect.target != EffectTarget.GRANT:
            continue
        if gear := sheet.book.gear.get(effect.word):
            yield Possession(gear.name, gear)
        elif effect.word == "weapon":
            weapon = sheet.book.weapons[choices.chosen(held, sheet)]
            yield Possession(weapon.name, weapon, "extraordinary", first_place(sheet, weapon))
