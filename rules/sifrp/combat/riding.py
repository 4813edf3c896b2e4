"""Which horse can be ridden or barded, and what barding costs."""

from rules.sifrp.catalog.goods import Armor
from rules.sifrp.character import costs
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import Horse, horses_of
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import harm
from rules.sifrp.economy import shop

UNHORSED = "unhorsed"  # What a blow can leave on a rider.
PRONE = "prone"


def why_down(horse: Horse) -> str:
    """Empty for one that can carry a rider."""
    if harm.is_dead(horse.sheet):
        return f"{horse.sheet.name} is dead."
    if horse.thing.is_out_of_play:
        return f"{horse.sheet.name} is not in play."
    if harm.is_defeated(Derived(horse.sheet), "fight"):
        return f"{horse.sheet.name} has no Health left."
    return ""


def why_not_mount(rider: Sheet, horse: Horse) -> str:
    if state := keeps_on_foot(rider):
        return f"{rider.name} cannot mount while {state}."
    return why_down(horse)


def keeps_on_foot(rider: Sheet) -> str:
    """The name of a state in which nobody can mount, if they are in one."""
    book = rider.book
    states = (each for each in (PRONE, *book.holds) if each in rider.states)
    return next((book.situations[each].name.lower() for each in states), "")


def best_horse(owner: Sheet) -> Horse | None:
    """The one that is ridden, or else the fittest for a fight. None if none can carry a rider."""

    def worth(horse: Horse) -> tuple[bool, bool, bool, int]:
        health = Derived(horse.sheet).health.value - horse.sheet.damage
        return horse.is_ridden, not horse.is_unruly, horse.beast.is_war_trained, health

    return max((each for each in horses_of(owner) if not why_down(each)), key=worth, default=None)


def why_no_barding(horse: Horse) -> str:
    if not horse.beast.takes_barding:
        return f"A {horse.beast.name.lower()} cannot wear barding."
    return why_down(horse) if harm.is_dead(horse.sheet) else ""


def barding_times(buyer: Sheet) -> int:
    """What this buyer pays for barding, in times the armor's list price."""
    return costs.price_factor(buyer) * buyer.book.figure("barding-price")


def barding_price(armor: Armor, buyer: Sheet) -> int:
    return shop.list_price(armor, buyer.book.makes["common"]) * barding_times(buyer)
