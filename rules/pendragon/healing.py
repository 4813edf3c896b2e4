"""First Aid, Chirurgery and weeks of rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from dice.core.d20 import D20, SUCCESSES, Grade, Rolled
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon import harm
from rules.pendragon.derived import Derived, derive
from rules.pendragon.losses import loss_rolls
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet
from rules.pendragon.table_rolls import ONE_D20, TableRoll

FIRST_AID, CHIRURGERY = "skill:first-aid", "skill:chirurgery"
EFFORTS = ("light", "moderate", "strenuous")
FIGURES = (
    *("first-aid-die", "first-aid-critical", "healer-fumble-die"),
    *("deterioration-die", "dirty-conditions", *(f"{each}-exertion" for each in EFFORTS)),
)
MORTAL_LOSS_ROLLS = 3
USUAL_WEEKS_TENDED = 2


@dataclass(frozen=True)
class Treatment:
    healed: int = 0
    damage: int = 0
    rolls: tuple[TableRoll, ...] = ()


@dataclass(frozen=True)
class Week:
    grade: Grade | None  # Of its Chirurgery, if there was any.
    tending: TableRoll | None  # That roll, if it was made during the rest.
    rolls: tuple[TableRoll, ...]


@dataclass(frozen=True)
class Rest:
    weeks: tuple[Week, ...]
    wounds: tuple[int, ...]  # What is left of each.
    deterioration: int  # What is left of the damage that these weeks did.

    @property
    def weeks_tended(self) -> int:
        return sum(each.grade in SUCCESSES for each in self.weeks)


def calls_for_chirurgery(derived: Derived, wounds: Sequence[int]) -> bool:
    """Just after the last of `wounds` was taken."""
    is_grave = harm.is_major(derived, wounds[-1]) or harm.is_mortal(derived, wounds[-1])
    return is_grave or harm.is_unconscious(derived, wounds)


def first_aid(grade: Grade, wound: int, book: Rulebook, dice: Dice) -> Treatment:
    """It heals no more than is left of the wound."""
    if grade not in SUCCESSES:
        return blunder(grade, book, dice)
    bonus = book.figures["first-aid-critical"].value if grade == Grade.CRITICAL else 0
    thrown = throw(_die("first-aid-die", book, bonus), dice)
    healed = min(thrown.total, wound)
    return Treatment(healed, rolls=(TableRoll("Healing", thrown, f"{healed} healed"),))


def blunder(grade: Grade | None, book: Rulebook, dice: Dice, name: str = "Fumble") -> Treatment:
    """What a healer's roll does at once, if it is a fumble."""
    if grade != Grade.FUMBLE:
        return Treatment()
    return _damage(name, "healer-fumble-die", book, dice)


def in_conditions(test: D20, book: Rulebook, *, is_dirty: bool) -> D20:
    return test.plus(-book.figures["dirty-conditions"].value * is_dirty, "dirty conditions")


def exertion(effort: str, book: Rulebook) -> int:
    return book.figures[f"{effort}-exertion"].value


def rest(
    sheet: Sheet,
    wounds: Sequence[int],
    weeks: int,
    dice: Dice,
    *,
    needs_chirurgery: bool = False,
    rolled: Grade | None = None,
    healer: D20 | None = None,
) -> Rest:
    """`rolled` is the Chirurgery of the first week. The `healer` rolls for any other.

    It stops early once all is healed, or when deterioration takes the last Hit Point.
    """
    derived, left, past = derive(sheet), [*wounds, 0], list[Week]()
    for number in range(1, weeks + 1):
        week, damage = Week(None, None, ()), 0
        if needs_chirurgery:
            week, damage = _week(f"Week {number}", sheet.book, rolled, healer, dice)
        rolled = None
        left[-1] += damage
        left = _mended(left, derived.healing_rate * (2 if week.grade == Grade.CRITICAL else 1))
        past.append(week)
        if not any(left) or (damage and harm.hit_points_left(derived, left) <= 0):
            break
    return Rest(tuple(past), tuple(left[:-1]), left[-1])


def mortal_losses(sheet: Sheet, dice: Dice) -> list[TableRoll]:
    """For someone who has been saved from a Mortal Wound."""
    return loss_rolls(sheet, MORTAL_LOSS_ROLLS, dice)


def _week(
    name: str, book: Rulebook, grade: Grade | None, healer: D20 | None, dice: Dice
) -> tuple[Week, int]:
    """Of someone who needs Chirurgery, and the damage that it does."""
    tending, harms = None, []
    if healer and not grade:
        thrown = throw(ONE_D20, dice)
        grade = Rolled(healer, thrown.total).grade
        tending = TableRoll(f"{name}: Chirurgery", thrown, grade)
        harms.append(blunder(grade, book, dice, f"{name}: fumble"))
    if grade not in SUCCESSES:
        harms.append(_damage(f"{name}: deterioration", "deterioration-die", book, dice))
    rolls = tuple(roll for each in harms for roll in each.rolls)
    return Week(grade, tending, rolls), sum(each.damage for each in harms)


def _mended(wounds: Sequence[int], points: int) -> list[int]:
    """The oldest mends first."""
    left = []
    for wound in wounds:
        left.append(max(wound - points, 0))
        points = max(points - wound, 0)
    return left


def _damage(name: str, figure: str, book: Rulebook, dice: Dice) -> Treatment:
    thrown = throw(_die(figure, book), dice)
    roll = TableRoll(name, thrown, f"{thrown.total} damage")
    return Treatment(damage=thrown.total, rolls=(roll,))


def _die(figure: str, book: Rulebook, bonus: int = 0) -> Sum:
    return Sum(((1, book.figures[figure].value),), bonus)
