"""What is named when a quality is taken: Talented's ability, Weapon Mastery's weapon."""

from collections.abc import Mapping
from functools import lru_cache

from campaigns.text import by_name
from rules.names import fold
from rules.sifrp.catalog.qualities import Choice, Quality
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.rulebook import Rulebook

LONGEST_CHOICE = 80


@lru_cache(maxsize=256)
def options(choice: Choice, book: Rulebook) -> Mapping[str, str]:
    """Everything that could be chosen, with its label. Free text has no options."""
    match choice.of:
        case "ability":
            return {slug: ability.name for slug, ability in book.abilities.items()}
        case "specialty" if choice.within:
            return {each.slug: each.name for each in book.specialties_of[choice.within]}
        case "specialty":
            return {slug: book.test_name(slug) for slug in book.specialties}
        case "weapon":
            weapons = by_name(book.weapons.values())
            return {each.slug: each.name for each in weapons if not (choice.owned and each.innate)}
        case _:
            return {option: option for option in choice.options}


def open_options(quality: Quality, sheet: Sheet) -> dict[str, str]:
    """Those that this character could choose now."""
    choice = quality.choice
    if not choice:
        return {}
    taken = sheet.choices(quality.slug) if quality.repeat != "freely" else []
    unknown = _unknown_weapons(sheet) if choice.of == "weapon" else []
    barred = {*taken, *unknown}
    return {
        value: label
        for value, label in options(choice, sheet.book).items()
        if value not in barred
        and (not choice.among or value in sheet.choices(choice.among))
        and (not choice.rank or sheet.rank(value) >= choice.rank)
    }


def _unknown_weapons(sheet: Sheet) -> list[str]:
    """Those that came with a hidden sheet, unless this character has one."""
    owned = {each.good.key for each in sheet.possessions if each.good}
    weapons = sheet.book.weapons.values()
    return [each.slug for each in weapons if each.is_secret and each.key not in owned]


def chosen(held: Held, sheet: Sheet) -> str:
    """The choice, or what stands for one left out."""
    choice = held.quality.choice
    if held.choice or not choice or choice.default is None:
        return held.choice
    return next(iter(sheet.choices(choice.among)), choice.default)


def choice_label(held: Held, book: Rulebook) -> str:
    """A choice that the catalog lacks keeps its own words, for the message that refuses it."""
    match held.quality.choice and held.quality.choice.of:
        case "ability" | "specialty" if held.choice in (*book.abilities, *book.specialties):
            return book.testable(held.choice).name
        case "weapon" if held.choice in book.weapons:
            return book.weapons[held.choice].name
        case _:
            return held.choice


def label(held: Held, book: Rulebook) -> str:
    """`Tough`, `Talented (Fighting)`."""
    choice = choice_label(held, book)
    return f"{held.quality.name} ({choice})" if choice else held.quality.name


def identity(held: Held) -> tuple[str, str]:
    """Two qualities with the same identity are the same one, taken twice."""
    return held.quality.slug, fold(held.choice)
