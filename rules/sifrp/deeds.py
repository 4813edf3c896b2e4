"""Which deeds a character can do now."""

from campaigns.problems import Refusal
from rules.sifrp.catalog.deeds import Deed
from rules.sifrp.money import coins
from rules.sifrp.sheet import Sheet


def known_to(sheet: Sheet) -> dict[str, Deed]:
    """By key: those of the character's own qualities, then everyone's."""
    own = {
        f"{held.quality.slug}/{place}": deed
        for held in sheet.qualities
        if not held.is_quelled
        for place, deed in enumerate(held.quality.rolls)
    }
    return own | dict(sheet.book.deeds)


def is_called_for(sheet: Sheet, deed: Deed) -> bool:
    """Whether there is any point to it, as there is none in mending what is whole."""
    if deed.during and deed.during not in (key.partition(":")[0] for key in sheet.states):
        return False
    return not deed.mends or bool(harm_of(sheet, deed.mends))


def harm_of(sheet: Sheet, kind: str) -> int:
    return sheet.damage if kind == "damage" else sheet.conditions.get(kind, 0)


def stake_of(sheet: Sheet, deed: Deed, named: int | None) -> int:
    """What is put at risk, at list price: the least, unless another is named."""
    if not deed.stake:
        return 0
    gear = sheet.book.gear[deed.stake]
    least, most = gear.price or 0, gear.price_to or gear.price or 0
    if named is not None and not least <= named <= most:
        raise Refusal(f"{gear} are from {coins(least)} to {coins(most)}.")
    return named or least
