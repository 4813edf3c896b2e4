"""Which special tests a character can do now."""

from campaigns.problems import Refusal
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.economy.money import coins


def known_to(sheet: Sheet) -> dict[str, SpecialTest]:
    """By key: those of the character's own qualities, then everyone's."""
    own = {
        f"{held.quality.slug}/{place}": special_test
        for held in sheet.qualities
        if not held.penalties_removed
        for place, special_test in enumerate(held.quality.rolls)
    }
    return own | {key: e for key, e in sheet.book.special_tests.items() if suits(sheet, e)}


def suits(sheet: Sheet, special_test: SpecialTest) -> bool:
    """A beast only fights and recovers."""
    if not sheet.beast:
        return True
    is_bodily = special_test.mends or special_test.in_scenes or "combat" in special_test.situation
    return bool(is_bodily) and any(map(sheet.has, special_test.tests))


def is_called_for(sheet: Sheet, special_test: SpecialTest) -> bool:
    """Whether there is any point to it, as there is none in mending what is whole."""
    if special_test.during and special_test.during not in (
        key.partition(":")[0] for key in sheet.states
    ):
        return False
    return not special_test.mends or bool(harm_of(sheet, special_test.mends))


def harm_of(sheet: Sheet, kind: str) -> int:
    return sheet.damage if kind == "damage" else sheet.conditions.get(kind, 0)


def stake_of(sheet: Sheet, special_test: SpecialTest, named: int | None) -> int:
    """What is put at risk, at list price: the least, unless another is named."""
    if not special_test.stake:
        return 0
    gear = sheet.book.gear[special_test.stake]
    least, most = gear.price or 0, gear.price_to or gear.price or 0
    if named is not None and not least <= named <= most:
        raise Refusal(f"{gear} are from {coins(least)} to {coins(most)}.")
    return named or least
