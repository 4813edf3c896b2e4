"""What a knight rolls against, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from dice.core.d20 import D20, Grade, Rolled
from dice.core.plain import Sum
from dice.core.tests import Line
from rules.pendragon import harm, ideals, stats
from rules.pendragon.derived import derive
from rules.pendragon.sheet import FAMOUS, Affliction, Inspiration, Sheet
from rules.pendragon.stats import Stat

INSPIRED, CRITICALLY_INSPIRED, DISHEARTENED = 10, 20, -5
MOST_HORSE_DICE = 20


@dataclass(frozen=True)
class RollEffects:
    text: str = ""
    check: str = ""  # The key of what earns one without the Narrator's say.
    shift: int = 0  # To the passion that was rolled.
    inspiration: Inspiration | None = None
    affliction: str = ""
    then: Stat | None = None  # The opposite trait, which must now be rolled.


def check_can_roll(sheet: Sheet, stat: Stat, wounds: Sequence[int]) -> None:
    """Attributes stay open: a rider who passes out still rolls DEX not to fall."""
    if stat.kind != "attribute" and harm.is_unconscious(derive(sheet), wounds):
        raise Refusal(f"{sheet.name} is unconscious, and cannot roll {stat.name} until healed.")
    if stat.kind == "passion" and sheet.affliction == Affliction.MADDENED:
        raise Refusal(
            f"{sheet.name} is maddened, and cannot roll passions until the Narrator ends it."
        )


def prepare(sheet: Sheet, stat: Stat, modifier: int = 0, directed: str = "") -> D20:
    """`directed` is the key of a directed trait. It adds only to its own trait."""
    test = D20(stat.name, stat.value, (Line(str(stat.value), stat.name),))
    for name, each in stats.directed(sheet, stat.key) if directed else ():
        if each.key == directed:
            test = test.plus(each.value, name)
    if (inspired := sheet.inspiration) and inspired.skill == stat.key:
        bonus = max(stat.value, CRITICALLY_INSPIRED) if inspired.is_critical else INSPIRED
        test = test.plus(bonus, f"inspired by {inspired.passion}")
    if sheet.affliction == Affliction.DISHEARTENED:
        test = test.plus(DISHEARTENED, sheet.affliction)
    return test.plus(modifier, "modifier")


def opposing(sheet: Sheet, stat: Stat, modifier: int = 0) -> D20:
    """The other side of someone else's roll, under its owner's name."""
    return replace(prepare(sheet, stat, modifier), name=f"{sheet.name}’s {stat.name}")


def roll_effects(sheet: Sheet, stat: Stat, grade: Grade) -> RollEffects:
    """Of an unopposed roll."""
    if stat.kind == "trait":
        return _of_a_trait(stat, stats.opposite(sheet, stat), grade)
    return _of_a_passion(stat, grade) if stat.kind == "passion" else RollEffects()


def of_the_opposite(rolled: Rolled) -> RollEffects:
    """The second roll, after a failed trait, never earns a check."""
    if rolled.succeeds:
        return RollEffects(f"You must play the character as {rolled.test.name}.")
    return RollEffects("Both traits failed, so the player chooses freely.")


def after_the_scene(affliction: str) -> str:
    return Affliction.MELANCHOLY if affliction == Affliction.DISHEARTENED else affliction


def is_inspired_by_romance(sheet: Sheet, key: str) -> bool:
    """Whether an ideal allows a roll of this to be made again."""
    if not (inspired := sheet.inspiration) or inspired.skill != key:
        return False
    return sheet.passions.get(inspired.passion, 0) >= FAMOUS and any(
        ideals.stands_in(inspired.passion, each.ideal) for each in ideals.attained(sheet)
    )


def damage(sheet: Sheet, horse: tuple[str, int] | None = None) -> tuple[Sum, list[Line]]:
    """A horse, given by its name and dice, takes the place of the rider's own SIZ and STR."""
    derived, held = derive(sheet), ideals.attained(sheet)
    extra = sum(each.bonus.damage_dice for each in held)
    own = sheet.as_foe.name if sheet.as_foe and sheet.as_foe.damage_dice else "SIZ and STR"
    source, dice = horse or (own, derived.damage_dice - extra)
    lines = [Line(f"{dice}d6", source)]
    for each in held:
        if each.bonus.damage_dice:
            lines.append(Line(f"+{each.bonus.damage_dice}d6", each.ideal.name))
        if each.bonus.damage:
            lines.append(Line(f"{each.bonus.damage:+}", each.ideal.name))
    return Sum(((dice + extra, 6),), derived.damage_bonus), lines


def check_horse(dice: int | None) -> None:
    if dice and dice > MOST_HORSE_DICE:
        raise Refusal(f"A horse deals at most {MOST_HORSE_DICE} dice of damage.")


def _of_a_trait(trait: Stat, opposite: Stat, grade: Grade) -> RollEffects:
    return {
        Grade.CRITICAL: RollEffects(f"Play the character as very {trait.name}.", check=trait.key),
        Grade.SUCCESS: RollEffects(f"Play the character as {trait.name}."),
        Grade.FAILURE: RollEffects(f"{opposite.name} is rolled next.", then=opposite),
        Grade.FUMBLE: RollEffects(f"Play the character as {opposite.name}.", check=opposite.key),
    }[grade]


def _of_a_passion(passion: Stat, grade: Grade) -> RollEffects:
    if grade == Grade.CRITICAL:
        text = f"Inspired: one skill is doubled, or gains {CRITICALLY_INSPIRED} if that is more."
        return RollEffects(text, passion.key, 1, Inspiration(passion.name, is_critical=True))
    if grade == Grade.SUCCESS:
        text = f"Inspired: one skill gains {INSPIRED}."
        return RollEffects(text, passion.key, 0, Inspiration(passion.name))
    loss = -min(passion.value, 1)
    if grade == Grade.FUMBLE:
        return RollEffects(
            "Maddened: no passion rolls until the Narrator ends the madness.",
            shift=loss,
            affliction=Affliction.MADDENED,
        )
    text = f"Disheartened: {DISHEARTENED} on rolls for the scene, then melancholy."
    return RollEffects(text, shift=loss, affliction=Affliction.DISHEARTENED)
