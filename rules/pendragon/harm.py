"""Blows, wounds and healing."""

from collections.abc import Sequence
from fractions import Fraction

from campaigns.words import listed
from rules.pendragon.derived import Derived
from rules.pendragon.sheet import BEDRIDDEN, Sheet


def wound_from(blow: int, protection: int) -> int:
    return max(blow - protection, 0)


def must_roll_to_stay_up(derived: Derived, blow: int) -> bool:
    return derived.knockdown <= blow < 2 * derived.knockdown


def is_major(derived: Derived, wound: int) -> bool:
    return wound >= derived.major_wound


def is_mortal(derived: Derived, wound: int) -> bool:
    return wound >= derived.hit_points


def is_major_not_mortal(derived: Derived, wound: int) -> bool:
    """Only such a wound calls for the rolls of a Major Wound."""
    return is_major(derived, wound) and not is_mortal(derived, wound)


def deadline(is_mortal_wound: bool) -> str:
    """For someone with no Hit Points left."""
    by_when = "within an hour" if is_mortal_wound else "by midnight"
    return f"First Aid must bring Hit Points up to 1 {by_when}."


def shocks(derived: Derived, blow: int, wound: int) -> list[str]:
    """Knockdown is measured before armor, and a Major Wound after it."""
    effects = []
    if blow >= 2 * derived.knockdown:
        effects.append("Knocked down, with no roll.")
    elif must_roll_to_stay_up(derived, blow):
        effects.append("Knockdown: roll DEX, or Horsemanship if mounted.")
    if is_mortal(derived, wound):
        effects.append(f"This is a Mortal Wound. {deadline(is_mortal_wound=True)}")
    elif is_major(derived, wound):
        effects.append("This is a Major Wound.")
    return effects


def hit_points_left(derived: Derived, wounds: Sequence[int]) -> int:
    return derived.hit_points - sum(wounds)


def share_left(derived: Derived, wounds: Sequence[int]) -> Fraction:
    """Of the Hit Points, from 0 to 1."""
    return Fraction(max(hit_points_left(derived, wounds), 0), max(derived.hit_points, 1))


def is_unconscious(derived: Derived, wounds: Sequence[int]) -> bool:
    return derived.has_passed_out or hit_points_left(derived, wounds) < max(derived.unconscious, 1)


def health_warning(derived: Derived, wounds: Sequence[int]) -> str:
    if hit_points_left(derived, wounds) <= 0:
        return "Unconscious, with no Hit Points left."
    return "Unconscious." if is_unconscious(derived, wounds) else ""


def bedridden(sheet: Sheet) -> str:
    """`Bedridden: STR is 3.`, or nothing."""
    values = sheet.attributes.items()
    low = [f"{sheet.book.attributes[slug]} is {n}" for slug, n in values if n <= BEDRIDDEN]
    return f"Bedridden: {listed(low)}." if low else ""


def has_wasted_away(sheet: Sheet) -> bool:
    """An attribute at 0 is death."""
    return min(sheet.attributes.values()) <= 0
