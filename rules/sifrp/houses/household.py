"""What a house's people are due, and what they may give it."""

from collections.abc import Collection

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.houses import Realm
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import spendable
from rules.sifrp.rulebook import Rulebook


def heir_status(head_status: int) -> int:
    return max(head_status - 1, 1)


def successor_status(own: int, predecessor: int, highest: int) -> int:
    """The seat's Status, as far as Influence still bears it. Nobody is lowered by inheriting."""
    return max(own, min(predecessor, highest))


def benefit_of(station: str, book: Rulebook) -> Quality:
    return next(each for each in book.benefits.values() if each.station == station)


def titles(sheet: Sheet, *, is_head: bool, is_steward: bool, posts_only: bool = False) -> list[str]:
    """A former Head may still hold the benefit, but has the title no longer.

    `posts_only` leaves out all but Head, Heir and Steward, for a reader who cannot see the sheet.
    """
    untitled = ("",) if is_head else ("", "head")
    held = (each.quality for each in sheet.qualities)
    held = (each for each in held if not posts_only or each.station in ("head", "heir"))
    stations = [each.name for each in held if each.station not in untitled]
    return [*stations, "Steward"] if is_steward else stations


def heirlooms(sheet: Sheet) -> list[Held]:
    return [held for held in sheet.benefits if held.quality.grants("weapon")]


def gives_surname(quality: Quality) -> bool:
    return quality.grants("surname")


def bastards_name(name: str, families: Collection[str], born_in: Realm, book: Rulebook) -> str:
    """With the realm's surname in place of a parent's. Empty if it has a bastard's already."""
    surnames = {each.bastard_name for each in book.realms.values()}
    if not born_in.bastard_name or surnames & set(name.split()[1:]):
        return ""
    for family in families:
        name = name.removesuffix(f" {family}")
    return f"{name} {born_in.bastard_name}"


def surname(sheet: Sheet, born_in: Realm | None) -> str:
    """The one borne in place of the family's: as chosen, or else as the realm gives it."""
    held = next((each for each in sheet.qualities if gives_surname(each.quality)), None)
    if not held:
        return ""
    return choices.chosen(held, sheet) or (born_in.bastard_name if born_in else "")


def is_bastard_born(sheet: Sheet) -> bool:
    return any(gives_surname(each.quality) for each in sheet.qualities)


def retainers(estate: Estate) -> set[str]:
    """The posts that finished holdings bring."""
    return {effect.retainer for _, effect in estate.effects() if effect.retainer}


def why_no_gifts(sheet: Sheet) -> str:
    source = EffectContext.of(sheet).source_of(EffectTarget.BAR, "gifts")
    return source and f"As a {source}, {sheet.name} cannot give Glory or coin to the house."


def wealth_price(book: Rulebook) -> int:
    """In pennies."""
    return book.figure("wealth-dragons") * DRAGON


def dice_price(book: Rulebook, dice: int) -> int:
    """The Influence spent for bonus dice in an intrigue."""
    return dice * book.figure("intrigue-die-influence")


def dice_afforded(estate: Estate) -> int:
    return spendable(estate, "influence") // dice_price(estate.book, 1)
